import SectionalCore

/// The last change to a long list.
private final class LastEdit {
  var old: [DataValue]
  let new: [DataValue]
  let edit: ListEdit

  init(from old: [DataValue], to new: [DataValue]) {
    self.old = old
    self.new = new
    edit = ListEdit(from: old, to: new)
  }
}

extension Memo {
  private static var longListThreshold: Int { 256 }

  /// How one list differs from another. Every column and section of a list asks the same, so the last answer is kept.
  func edit(from old: [DataValue], to new: [DataValue], at location: DataPath?) -> ListEdit {
    guard new.count >= Self.longListThreshold, !old.isIdentical(to: new) else { return ListEdit(from: old, to: new) }
    let key = Key(self, LastEdit.self, location: location)
    let known = take(key, as: LastEdit.self).flatMap {
      $0.old.isIdentical(to: old) && $0.new.isIdentical(to: new) ? $0 : nil
    }
    let last = known ?? LastEdit(from: old, to: new)
    put(last, for: key, cost: new.count)
    return last.edit
  }

  /// A copy of a long list, made by bringing its version before up to date.
  ///
  /// What shows holds on to a list, so it cannot be changed in place, and a fresh copy touches every record twice. The
  /// version before has mostly been let go by now, and then two arrays take turns.
  func recycledCopy(of list: [DataValue], at location: DataPath) -> [DataValue]? {
    guard list.count >= Self.longListThreshold,
      let last = take(Key(self, LastEdit.self, location: location), as: LastEdit.self),
      last.new.isIdentical(to: list), last.edit.splices.count <= 8
    else { return nil }
    var copy: [DataValue] = []
    swap(&copy, &last.old)
    for (old, new) in last.edit.splices {
      copy.replaceSubrange(new.lowerBound..<new.lowerBound + old.count, with: list[new])
    }
    return copy
  }
}
