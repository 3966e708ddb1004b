import SectionalCore

/// The elements of a screen and of all that it includes, in document order and in a few flat arrays.
///
/// A screen of a million rows is kept like this, and a row becomes objects only while it is measured or shown.
/// Only the compiler changes it, before it is shared. It is a class because a struct was copied for every read.
final class Markup: @unchecked Sendable {
  struct Node {
    /// An index into `names`, or `Markup.none` for text, which is held as the node's one attribute.
    var name: Int32
    var line: Int32
    var column: Int32
    var firstAttribute: Int32
    var attributeEnd: Int32
    /// The index just past its last descendant.
    var end: Int32 = 0
    /// Its rule in the grammar, once it is checked and found to have one.
    var rule: Int32 = Markup.none
    var traits: Traits = []

    var attributes: Range<Int> { Int(firstAttribute)..<Int(attributeEnd) }
    var isText: Bool { name == Markup.none }
  }

  /// What checking found out about a node.
  struct Traits: OptionSet {
    let rawValue: UInt8

    /// It or something in it must be expanded to be fully checked.
    static let isDynamic: Traits = Traits(rawValue: 1)
    /// It or something in it reads the state.
    static let readsState: Traits = Traits(rawValue: 2)
    /// It or something in it reads the environment.
    static let readsEnvironment: Traits = Traits(rawValue: 4)
    /// It or something in it has an error.
    static let isFaulty: Traits = Traits(rawValue: 8)
    /// It has an `if` or an `unless` itself.
    static let isConditional: Traits = Traits(rawValue: 16)

    /// It is a cell itself, which spares a long list looking up each row's rule.
    static let isCell: Traits = Traits(rawValue: 32)

    /// Those that do not pass to the elements around it.
    static let own: Traits = [.isConditional, .isCell]
    static let isVolatile: Traits = [.readsState, .readsEnvironment]
  }

  struct Attribute {
    var name: Int32
    /// Where its value ends in `bytes`, and so where the next one starts.
    var end: Int32
    var line: Int32
    var column: Int32
    /// Its index among its rule's attributes, once it is checked and found valid.
    var slot: Int32 = Markup.none
  }

  struct File {
    /// The path as messages give it.
    var path: String
    var firstNode: Int
    var firstAttribute: Int
  }

  static var none: Int32 { -1 }

  @exclusivity(unchecked) var nodes: [Node] = []
  @exclusivity(unchecked) var attributes: [Attribute] = []
  @exclusivity(unchecked) var bytes: [UInt8] = []
  @exclusivity(unchecked) var files: [File] = []
  /// Whether there is a brace anywhere. The longest screens are generated and have none, which spares looking at each value.
  @exclusivity(unchecked) var holdsBraces: Bool = false
  @exclusivity(unchecked) private(set) var names: [String] = []
  private var nameIndices: [String: Int32] = [:]

  /// Makes room for a file of some size. Room that stays unused is never touched, and so costs nothing.
  func reserveRoom(forFileOfSize size: Int) {
    bytes.reserveLargeCapacity(bytes.count + size)
    nodes.reserveLargeCapacity(nodes.count + min(size / 6, Limits.writtenElements))
    attributes.reserveLargeCapacity(attributes.count + size / 12)
  }

  func intern(_ name: String) -> Int32 {
    if let index = nameIndices[name] { return index }
    nameIndices[name] = Int32(names.count)
    names.append(name)
    return Int32(names.count - 1)
  }

  /// `Markup.none` for a name that is nowhere written.
  func index(ofName name: String) -> Int32 { nameIndices[name] ?? Self.none }

  /// Makes an attribute of the bytes that were added since the last one.
  func endAttribute(named name: Int32, at position: TextPosition) {
    attributes.append(Attribute(name: name, end: Int32(bytes.count), line: position.line, column: position.column))
  }

  func name(of node: Int) -> String { nodes[node].isText ? "" : names[Int(nodes[node].name)] }
  func name(ofAttribute index: Int) -> String { names[Int(attributes[index].name)] }

  func length(of index: Int) -> Int { Int(attributes[index].end &- (index > 0 ? attributes[index - 1].end : 0)) }

  func withBytes<Value>(of index: Int, _ read: (UnsafeBufferPointer<UInt8>) -> Value) -> Value {
    let (end, length) = (Int(attributes[index].end), length(of: index))
    return bytes.withUnsafeBufferPointer { read(UnsafeBufferPointer(rebasing: $0[end - length..<end])) }
  }

  func text(of index: Int) -> String { withBytes(of: index) { String(decoding: $0, as: UTF8.self) } }

  func attribute(named name: String, of node: Int) -> Int? {
    nodes[node].isText ? nil : nodes[node].attributes.first { self.name(ofAttribute: $0) == name }
  }

  func attribute(named name: Int32, of element: Int) -> Int? {
    nodes[element].attributes.first { attributes[$0].name == name }
  }

  func value(named name: String, of node: Int) -> String? { attribute(named: name, of: node).map(text(of:)) }

  func children(of node: Int) -> Children { Children(nodes: nodes, current: node + 1, end: Int(nodes[node].end)) }

  struct Children: Sequence, IteratorProtocol {
    let nodes: [Node]
    var current: Int
    let end: Int

    mutating func next() -> Int? {
      guard current < end else { return nil }
      defer { current = Int(nodes[current].end) }
      return current
    }
  }

  /// Whether an element and all in it is spelled just as one of other markup is.
  func isSpelled(_ node: Int, as otherNode: Int, of other: Markup) -> Bool {
    guard Int(nodes[node].end) - node == Int(other.nodes[otherNode].end) - otherNode else { return false }
    func areAlike(_ name: Int32, _ otherName: Int32) -> Bool {
      name < 0 || otherName < 0 ? name == otherName : names[Int(name)] == other.names[Int(otherName)]
    }
    return zip(node..<Int(nodes[node].end), otherNode...).allSatisfy { mine, theirs in
      let (a, b) = (nodes[mine], other.nodes[theirs])
      return areAlike(a.name, b.name) && Int(a.end) - mine == Int(b.end) - theirs
        && a.attributes.elementsEqual(b.attributes) { mine, theirs in
          areAlike(attributes[mine].name, other.attributes[theirs].name)
            && withBytes(of: mine) { other.withBytes(of: theirs, $0.equals) }
        }
    }
  }

  private func file(of node: Int) -> Int { files.partitionPoint { $0.firstNode > node } - 1 }
  func file(ofAttribute index: Int) -> Int { files.partitionPoint { $0.firstAttribute > index } - 1 }

  func place(of node: Int) -> SourcePlace {
    SourcePlace(path: files[file(of: node)].path, line: Int(nodes[node].line), column: Int(nodes[node].column))
  }

  func place(ofAttribute index: Int) -> SourcePlace {
    SourcePlace(
      path: files[file(ofAttribute: index)].path, line: Int(attributes[index].line),
      column: Int(attributes[index].column))
  }
}
