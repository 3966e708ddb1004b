import SectionalCore
import SectionalPlugins

/// A place in the data or the state.
struct DataPath: Hashable, Sendable, CustomStringConvertible {
  let root: Variable
  /// Keys, and positions as their digits.
  var keys: [String] = []

  var isInState: Bool { root.origin == .state }
  var description: String { ([root.name] + keys).joined(separator: ".") }

  func appending(_ key: String) -> DataPath { DataPath(root: root, keys: keys + [key]) }

  /// Whether it is another place, or lies inside that.
  func starts(with other: DataPath) -> Bool { root == other.root && keys.starts(with: other.keys) }

  /// Where this place is once an element has been inserted into a list.
  func shifted(byInsertionAt position: Int, in list: DataPath) -> DataPath {
    let depth = list.keys.count
    guard keys.count > depth, starts(with: list), let index = Int(keys[depth]), index >= position else { return self }
    var moved = self
    moved.keys[depth] = String(index + 1)
    return moved
  }
}

extension Globals {
  subscript(path: DataPath) -> DataValue? { self[path.root].value(at: path.keys) }

  /// Changes what is at a place. That is nil while there is nothing, and becoming nil removes it.
  mutating func modify(_ path: DataPath, _ change: (inout DataValue?) throws(ValueError) -> Void) throws(ValueError) {
    // Taken out, so that a long list is changed in place once nothing else holds it.
    var value: DataValue? = self[path.root]
    self[path.root] = .null
    defer { self[path.root] = value ?? .null }
    try Self.modify(&value, at: path.keys[...], change)
  }

  private static func modify(
    _ value: inout DataValue?, at keys: ArraySlice<String>, _ change: (inout DataValue?) throws(ValueError) -> Void
  ) throws(ValueError) {
    guard let key = keys.first else { return try change(&value) }
    if key == "0", value?.isElement == true { value = value?.asListOfElements }
    if var elements = value.takeList() {
      defer { value = .list(elements) }
      guard let index = Int(key), elements.indices.contains(index) else {
        throw ValueError("the list has \(elements.count) elements, and none at \(key.quoted)")
      }
      var element: DataValue? = elements[index]
      elements[index] = .null
      defer { if let element { elements[index] = element } else { elements.remove(at: index) } }
      try modify(&element, at: keys.dropFirst(), change)
    } else if var members = value?.isNull == false ? value.takeObject() : [:] {
      defer { value = .object(members) }
      try modify(&members[key], at: keys.dropFirst(), change)
    } else {
      throw ValueError("it leads into \(value?.kindInWords ?? ""), which has no \(key.quoted)")
    }
  }
}

extension DataValue? {
  /// Inserts elements into a list, or at its end if no position is given. Null counts as an empty list.
  mutating func insert(_ elements: [DataValue], before position: Int?) throws(ValueError) {
    if self?.isElement == true { self = self?.asListOfElements }
    guard var list = self?.isNull == false ? takeList() : [] else {
      throw ValueError("it is \(self?.kindInWords ?? ""), and not a list\(self?.listAdvice ?? "")")
    }
    defer { self = .list(list) }
    guard list.count + elements.count <= Limits.dataValues else { throw .tooManyValues }
    list.insert(contentsOf: elements, at: Swift.min(position ?? list.count, list.count))
  }
}

// Each leaves nil behind, so that what it returns can be changed in place. A `switch` would keep a reference of its own.
extension DataValue? {
  @inline(never) fileprivate mutating func takeList() -> [DataValue]? {
    guard case .list(let elements) = self else { return nil }
    self = nil
    return elements
  }

  @inline(never) fileprivate mutating func takeObject() -> DataObject? {
    guard case .object(let members) = self else { return nil }
    self = nil
    return members
  }
}

extension DataValue {
  func value(at keys: some Sequence<String>) -> DataValue? { keys.reduce(self) { $0?[$1] } }
}
