import SectionalScripting

/// An item or a part, as a script names it.
struct ItemName: Hashable, Sendable {
  let id: String
  var section: String?

  var key: ItemKey { section.map { ItemKey(id, in: $0) } ?? ItemKey(id) }
}

extension WrittenStep {
  /// A step that is done to an item, or with nil to the screen.
  init(_ name: String, on item: ItemName?, _ attributes: KeyValuePairs<String, String?> = [:]) {
    self.init(name, [("item", item?.id), ("section", item?.section)] + attributes.map { ($0, $1) })
  }

  var isResponse: Bool { name == "respond" }

  var item: ItemName? { self["item"].map { ItemName(id: $0, section: self["section"]) } }

  static func wait(_ duration: Duration) -> WrittenStep {
    let seconds = duration / .seconds(1)
    return WrittenStep("wait", [("seconds", Int(exactly: seconds).map(String.init) ?? String(seconds))])
  }
}
