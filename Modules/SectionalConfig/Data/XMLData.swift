import SectionalCore
import SectionalPlugins

extension DataSourceKind {
  static let xml: DataSourceKind = DataSourceKind(
    "xml", help: "XML or a feed, as its root element.", fileExtensions: ["xml", "rss", "atom"]
  ) { input in
    var bytes = try input.read()
    // Many feeds are printed with blank lines before their declaration.
    if let first = bytes.firstIndex(where: { $0 > 0x20 }), bytes[first...].starts(with: "<?xml".utf8) {
      bytes.removeFirst(first)
    }
    var builder = DataBuilder()
    builder.add(try MarkupParser.parse(InputFile(bytes: bytes), path: input.name, as: .data).root, isRoot: true)
    if let excess = builder.excess { throw ValueError(excess) }
    return builder.finish()
  }
}

extension DataBuilder {
  fileprivate mutating func add(_ element: MarkupElement, isRoot: Bool = false) {
    var (names, children, hasText) = ([String](), [String: [MarkupElement]](), element["type"]?.value == "xhtml")
    for child in element.children {
      if let text = child.text {
        hasText = hasText || !text.isBlank
      } else {
        if children[child.name] == nil { names.append(child.name) }
        children[child.name, default: []].append(child)
      }
    }
    // With the text inside its children, so that a word in bold is not lost.
    var text: DataValue { .text(element.descendants.compactMap { $0.text?.value }.joined().trimmed) }
    guard isRoot || !names.isEmpty || element.attributeCount > 0 else { return add(text) }
    beginElement()
    for attribute in element.attributes {
      add(key: "@" + attribute.name)
      add(.text(attribute.value))
    }
    if hasText {
      add(key: DataObject.textKey)
      add(text)
    }
    for name in names where excess == nil {
      let occurrences = children[name] ?? []
      add(key: name)
      if occurrences.count > 1 { beginList() }
      for child in occurrences { add(child) }
      if occurrences.count > 1 { end() }
    }
    end()
  }
}
