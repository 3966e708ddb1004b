import SectionalData
import SectionalPlugins

/// The places in the state that the user has entered a value at, so that data which arrives later does not erase it.
struct UserEntries {
  fileprivate enum Place {
    /// A control of this page. Its scope is tracked, so that an entry in a row follows that row's record.
    case control(Setting, Scope?)
    /// A control of another page, which shares the state.
    case shared(DataPath)
  }

  /// The number of the latest entry. A load notes it when it begins.
  fileprivate(set) var latest: Int = 0
  fileprivate var all: [(place: Place, number: Int)] = []
}

extension StateEditor {
  /// Notes that the user has changed a bound control.
  func noteEntry(at binding: Element.Binding) {
    noteEntry(at: .control(binding.setting, track(binding.scope, reading: [])))
  }

  /// Notes that the user has changed a shared state on another page.
  func noteEntry(at path: DataPath) { noteEntry(at: .shared(path)) }

  private func noteEntry(at place: UserEntries.Place) {
    entries.latest += 1
    if let earlier = entries.all.firstIndex(where: { path(of: $0.place) == path(of: place) }),
      case .control(_, let scope) = entries.all.remove(at: earlier).place
    {
      release(scope)
    }
    entries.all.append((place, entries.latest))
  }

  /// Makes some edits, and then puts back what the user has entered since an earlier entry.
  func keepingEntries(after number: Int, _ edits: () throws(ValueError) -> Void) throws(ValueError) {
    let kept = entries.all.filter { $0.number > number }.compactMap { place, _ in
      path(of: place).map { (place: place, path: $0, root: evaluator.globals.sourcedValue(of: $0.root)) }
    }
    try edits()
    for (place, old, root) in kept {
      let tracked = if case .control = place { path(of: place) } else { DataPath?.none }
      let keys = tracked?.keys ?? root.value.keys(leadingLike: old.keys[...], in: evaluator.globals[old.root])
      // The new data may have no such place any more, and the entry then goes with what held it.
      guard let keys else { continue }
      let entered = SourcedValue(root.value.value(at: old.keys) ?? .null, from: root.origin)
      try? set(DataPath(root: old.root, keys: keys), to: entered)
    }
  }

  private func path(of place: UserEntries.Place) -> DataPath? {
    switch place {
    case .control(let setting, let scope): (try? evaluator.target(of: setting, in: scope)) ?? nil
    case .shared(let path): path
    }
  }
}
