import SectionalData

/// The `xml:base` that applies inside an element, which the links of a feed are relative to.
struct XMLBase {
  /// The attributes and the elements that hold a link in RSS, Atom and their common extensions.
  private static let linkAttributes: Set<String> = ["href", "src", "url", "rdf:about", "rdf:resource"]
  private static let linkElements: Set<String> = ["link", "url", "uri", "icon", "logo", "comments"]

  /// A URL, or a path from the document's folder.
  private var base: String
  /// Links stay as they are written until an element sets a base.
  private var isSet: Bool = false

  init(document name: String) { base = name.isURL ? name : "" }

  func inside(_ element: MarkupElement) -> XMLBase {
    guard let own = element["xml:base"] else { return self }
    var inner = self
    inner.base = resolving(own.value.trimmed)
    inner.isSet = true
    return inner
  }

  func resolving(_ value: String, ofAttribute name: String) -> String {
    isSet && Self.linkAttributes.contains(name) ? resolving(value.trimmed) : value
  }

  func resolving(_ text: String, ofElement name: String) -> String {
    isSet && !text.isEmpty && Self.linkElements.contains(name) ? resolving(text) : text
  }

  private func resolving(_ link: String) -> String {
    guard !link.isEmpty else { return base }
    guard !link.prefix(while: { !"/?#".contains($0) }).contains(":") else { return link }
    if base.isURL { return link.resolved(against: base) }
    guard !link.hasPrefix("/"), let slash = base.lastIndex(of: "/") else { return link }
    return base[...slash] + link
  }
}
