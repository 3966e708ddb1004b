import SectionalData
import SectionalPlugins

/// The places in the state that the user has entered a value at, so that data which arrives later does not erase it.
struct UserEntries {
  fileprivate struct Entry {
    let setting: Setting
    /// A tracked scope, so that an entry in a row follows that row's record.
    let scope: Scope?
    let number: Int
  }

  /// The number of the latest entry. A load notes it when it begins.
  fileprivate(set) var latest: Int = 0
  fileprivate var all: [Entry] = []
}

extension StateEditor {
  /// Notes that the user has changed a bound control.
  func noteEntry(at binding: Element.Binding) {
    entries.latest += 1
    let entry = UserEntries.Entry(
      setting: binding.setting, scope: track(binding.scope, reading: []), number: entries.latest)
    if let earlier = entries.all.firstIndex(where: { path(of: $0) == path(of: entry) }) {
      release(entries.all.remove(at: earlier).scope)
    }
    entries.all.append(entry)
  }

  /// Makes some edits, and then puts back what the user has entered since an earlier entry.
  func keepingEntries(after number: Int, _ edits: () throws(ValueError) -> Void) throws(ValueError) {
    let kept = entries.all.filter { $0.number > number }.compactMap { entry in
      path(of: entry).map { path in
        (entry, SourcedValue(evaluator.globals[path] ?? .null, from: evaluator.globals.origin(of: path.root)))
      }
    }
    try edits()
    // The new data may have no such place any more, and the entry then goes with what held it.
    for (entry, value) in kept { if let path = path(of: entry) { try? set(path, to: value) } }
  }

  private func path(of entry: UserEntries.Entry) -> DataPath? {
    (try? evaluator.target(of: entry.setting, in: entry.scope)) ?? nil
  }
}
