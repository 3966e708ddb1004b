import SectionalCore

/// The attributes by which an action or a script's step names an item.
package enum ItemAttributes {
  package static let item: Attribute<String?> = Attribute("item", .text, required: true, help: "The item's id.")
  package static let section: Attribute<String?> = Attribute(
    "section", .text, help: "The section's id, where the item's alone is not enough.")
  package static let at: Attribute<ScrollAlignment> = Attribute(
    "at", .keyword, default: "start", help: "Where in the viewport to bring the item.")
}

extension ItemKey {
  /// The item that an element's `item` and `section` name.
  package init(_ element: KindElement) {
    let id = element[ItemAttributes.item] ?? ""
    self = element[ItemAttributes.section].map { ItemKey(id, in: $0) } ?? ItemKey(id)
  }
}
