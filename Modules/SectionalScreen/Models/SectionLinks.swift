/// How a section is tied to the rest of its app.
struct SectionLinks: Sendable {
  /// A model's value that follows the selection.
  @MainActor struct Selection: SelectionLink {
    let identity: AnyHashable?
    let read: @MainActor () -> [ItemID]
    let write: @MainActor (_ selected: [ItemID], _ deselected: [ItemID]) -> Void

    /// A model may name an item before the list has it.
    nonisolated var dropsUnknownIDs: Bool { false }

    func ids(on page: Page) -> [ItemID] { read() }
    func write(selected: [ItemID], deselected: [ItemID], isSingle: Bool, on page: Page) { write(selected, deselected) }
  }

  var selection: Selection?
  var destination: (@MainActor (any Sendable) -> Screen?)?
  /// The tabs that the section stands for, in a screen's builder.
  var tabs: TabsDefinition?
}

extension AnySection {
  var links: SectionLinks? { parts.links as? SectionLinks }
}

extension Snapshot {
  /// The same content for a copy of its screen, which must start no task and write to no model.
  var withoutEffects: Snapshot {
    Snapshot(
      sections.map { section in
        var inert = section
        inert.items.removeTask()
        if var links = section.links {
          links.selection = nil
          inert.parts.links = links
        }
        return inert
      })
  }
}

extension ListSection {
  fileprivate func linking(_ change: (inout SectionLinks) -> Void) -> ListSection {
    var links = parts.links as? SectionLinks ?? SectionLinks()
    change(&links)
    return with { $0.parts.links = links }
  }

  /// Opens a screen for an item when it is tapped, or on a desktop activated.
  public func destination(_ screen: @escaping @MainActor (Item) -> Screen) -> ListSection {
    linking { $0.destination = { ($0 as? Item).map(screen) } }
  }
}

extension ListSection where Item: Identifiable, Item.ID: Sendable {
  /// Lets any number of items be selected, and keeps their ids in a model. Sections may share one set.
  ///
  /// An item that leaves the list, as in a search, also leaves the set.
  @MainActor public func selection(_ ids: Binding<Set<Item.ID>>) -> ListSection {
    let link = SectionLinks.Selection(identity: ids.identity) {
      ids.wrappedValue.map { ItemID($0) }
    } write: { selected, deselected in
      let new = ids.wrappedValue.subtracting(deselected.compactMap { $0.value() }).union(
        selected.compactMap { $0.value() })
      if new != ids.wrappedValue { ids.wrappedValue = new }
    }
    return selection(.multiple).linking { $0.selection = link }
  }

  /// Lets one item be selected, and keeps its id in a model. Sections may share one value.
  @MainActor public func selection(_ id: Binding<Item.ID?>) -> ListSection {
    let link = SectionLinks.Selection(identity: id.identity) {
      id.wrappedValue.map { [ItemID($0)] } ?? []
    } write: { selected, deselected in
      let kept = id.wrappedValue.flatMap { deselected.contains(ItemID($0)) ? nil : $0 }
      if case let new = selected.last?.value() ?? kept, new != id.wrappedValue { id.wrappedValue = new }
    }
    return selection(.single).linking { $0.selection = link }
  }
}
