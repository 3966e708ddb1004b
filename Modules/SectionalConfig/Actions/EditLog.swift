import SectionalCore

/// What a run of actions has done to the state so far, so that a loop's variable goes on meaning its own element.
struct EditLog {
  enum Edit {
    /// An element left its list, and those after it moved up.
    case removal(from: DataPath, index: Int, element: DataValue)
    case replacement(at: DataPath, old: DataValue, new: DataValue)
    /// Something has changed, and every element is where it was.
    case inPlace
  }

  enum Fate {
    case at(DataPath)
    /// It is not in the state any more, and last had this value.
    case gone(DataValue)
  }

  private var edits: [Edit] = []

  var epoch: Int { edits.count }

  /// Whether anything has changed since a location was taken.
  func hasChanges(since epoch: Int) -> Bool { epoch < edits.count }

  mutating func record(_ edit: Edit) { edits.append(edit) }

  /// What has become of the element that was at a place.
  func fate(of start: DataPath, since epoch: Int) -> Fate {
    var path = start
    for edit in edits[epoch...] {
      switch edit {
      case .inPlace: continue
      case .removal(let list, let index, let element):
        guard path.keys.count > list.keys.count, path.starts(with: list), let own = Int(path.keys[list.keys.count])
        else { continue }
        if own == index { return .gone(element.value(at: path.keys.dropFirst(list.keys.count + 1)) ?? .null) }
        if own > index { path.keys[list.keys.count] = String(own - 1) }
      case .replacement(let outer, let old, let new):
        guard path.keys.count > outer.keys.count, path.starts(with: outer) else { continue }
        let inner = path.keys.dropFirst(outer.keys.count)
        let before = old.value(at: inner) ?? .null
        guard new.value(at: inner) != before else { continue }
        // In a list that was made anew, it is wherever the very same record is.
        guard before.isContainer, case .list(let elements)? = new.value(at: inner.dropLast()),
          let index = elements.firstIndex(where: before.isIdentical)
        else { return .gone(before) }
        path.keys[path.keys.count - 1] = String(index)
      }
    }
    return .at(path)
  }
}
