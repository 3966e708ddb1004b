import SectionalCore

/// The elements of one XML file, in document order and in a few flat arrays. ``MarkupElement`` reads them.
final class Markup {
  struct Node {
    /// An index into `names`, or `Markup.none` for text, which is held as the node's one attribute.
    var name: Int32
    var line: Int32
    var column: Int32
    var firstAttribute: Int32
    var attributeEnd: Int32
    /// The index just past its last descendant.
    var end: Int32 = 0
    /// Whether white space stands before it, which between spans is a space.
    var followsSpace: Bool = false
  }

  struct Attribute {
    var name: Int32
    /// Where its value ends in `bytes`, and so where the next one starts.
    var end: Int32
    var line: Int32
    var column: Int32
  }

  static var none: Int32 { -1 }

  /// The path as messages give it.
  let path: String
  let names: [String]
  fileprivate let nodes: [Node]
  fileprivate let attributes: [Attribute]
  fileprivate let bytes: [UInt8]

  init(path: String, names: [String], nodes: [Node], attributes: [Attribute], bytes: [UInt8]) {
    self.path = path
    self.names = names
    self.nodes = nodes
    self.attributes = attributes
    self.bytes = bytes
  }

  var root: MarkupElement { MarkupElement(markup: self, index: 0) }
  var elementCount: Int { nodes.count }
}

/// An element of a file, or a text.
struct MarkupElement {
  struct Children: Sequence, IteratorProtocol {
    fileprivate let markup: Markup
    fileprivate var index: Int
    fileprivate let end: Int

    mutating func next() -> MarkupElement? {
      guard index < end else { return nil }
      defer { index = Int(markup.nodes[index].end) }
      return MarkupElement(markup: markup, index: index)
    }
  }

  let markup: Markup
  fileprivate let index: Int

  private var node: Markup.Node { markup.nodes[index] }

  /// Empty for text.
  var name: String { node.name == Markup.none ? "" : markup.names[Int(node.name)] }
  var place: SourcePlace { SourcePlace(path: markup.path, line: Int(node.line), column: Int(node.column)) }
  var text: MarkupAttribute? { node.name == Markup.none ? attribute(at: 0) : nil }
  var children: Children { Children(markup: markup, index: index + 1, end: Int(node.end)) }
  var followsSpace: Bool { node.followsSpace }
  var hasChildren: Bool { Int(node.end) > index + 1 }
  var descendants: some Sequence<MarkupElement> {
    (index + 1..<Int(node.end)).lazy.map { MarkupElement(markup: markup, index: $0) }
  }

  var attributeCount: Int { node.name == Markup.none ? 0 : Int(node.attributeEnd - node.firstAttribute) }
  var attributes: [MarkupAttribute] { (0..<attributeCount).map(attribute(at:)) }

  func attribute(at offset: Int) -> MarkupAttribute {
    MarkupAttribute(markup: markup, index: Int(node.firstAttribute) + offset)
  }

  subscript(name: String) -> MarkupAttribute? {
    (0..<attributeCount).lazy.map(attribute(at:)).first { $0.name == name }
  }
}

/// An attribute of an element, or the characters of a text.
struct MarkupAttribute {
  fileprivate let markup: Markup
  fileprivate let index: Int

  private var entry: Markup.Attribute { markup.attributes[index] }
  private var range: Range<Int> { (index > 0 ? Int(markup.attributes[index - 1].end) : 0)..<Int(entry.end) }

  var name: String { markup.names[Int(entry.name)] }
  var place: SourcePlace { SourcePlace(path: markup.path, line: Int(entry.line), column: Int(entry.column)) }
  var length: Int { range.count }
  var value: String { withBytes { String(decoding: $0, as: UTF8.self) } }
  var isBlank: Bool { withBytes { $0.allSatisfy { $0 <= 0x20 } } }
  var endsWithSpace: Bool { withBytes { ($0.last ?? .max) <= 0x20 } }
  var holdsBrace: Bool { withBytes { $0.holds(UInt8(ascii: "{")) } }

  private func withBytes<Value>(_ read: (UnsafeBufferPointer<UInt8>) -> Value) -> Value {
    markup.bytes.withUnsafeBufferPointer { read(UnsafeBufferPointer(rebasing: $0[range])) }
  }
}

/// What an XML file is read as.
enum MarkupPurpose {
  case screen
  /// Data may have a DOCTYPE, HTML's entities and undeclared prefixes, and keeps the white space between its elements.
  case data
}
