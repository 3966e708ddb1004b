/// The tabs that a page has at one moment.
package struct TabsDefinition: Sendable {
  /// What a tab looks like.
  package struct Label: Identifiable, Equatable, Sendable {
    package let id: ItemID
    let title: String
    let icon: String?
    let badge: String?

    /// A badge that is empty or zero does not show.
    package init(id: ItemID, title: String, icon: String?, badge: String?) {
      self.id = id
      self.title = title
      self.icon = icon
      self.badge = badge == "" || badge == "0" ? nil : badge
    }
  }

  package struct Tab: Sendable {
    package typealias PageMaker = @MainActor (_ owner: Page, _ below: [Page], Navigator) throws(ScreenError) -> Page

    let label: Label
    /// What its first page is made from. When that changes, the tab starts again.
    let source: String?
    let makePage: PageMaker

    package init(_ label: Label, source: String?, makePage: @escaping PageMaker) {
      self.label = label
      self.source = source
      self.makePage = makePage
    }
  }

  /// A value that follows the selected tab.
  package struct Selection: Sendable {
    let id: ItemID?
    let write: @MainActor (ItemID, _ owner: Page) -> Void

    package init(id: ItemID?, write: @escaping @MainActor (ItemID, _ owner: Page) -> Void) {
      self.id = id
      self.write = write
    }
  }

  let tabs: [Tab]
  let selection: Selection?

  package init(_ tabs: [Tab], selection: Selection?) {
    self.tabs = tabs
    self.selection = selection
  }
}
