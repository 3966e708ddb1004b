/// Keeps the content beside a sidebar open, and in step with the sidebar's selection.
///
/// The content is whatever a tap on the selected item opens. So one screen serves as a sidebar where there is room, and as
/// the first page of a stack where there is none.
@MainActor
final class Sidebar {
  private unowned let page: Page
  /// The item whose content has been asked for.
  private var shownItem: ItemKey?
  private var isFollowing: Bool = false

  init(_ page: Page) { self.page = page }

  private var collection: CollectionView { page.collection }

  /// Notes an item that is being activated, which opens its content by itself.
  ///
  /// - Returns: False if that content shows already. Opening it again would lose what the user has done there.
  func beginActivation(at path: ItemPath) -> Bool {
    guard collection.selectionMode(ofSection: path.section) != .none else { return true }
    let item = collection.shownItems.key(at: path)
    defer { shownItem = item }
    return isFollowing || item != shownItem || !isAtSide || page.navigator?.front === page
  }

  /// Whether there is room for it. If not, it is an ordinary list.
  var isAtSide: Bool { page.navigator?.layout.side?.page === page }

  /// Notes that the page has another size. While it was no sidebar, the user may have closed its content.
  func noteResize() { if page.navigator?.front === page { shownItem = nil } }

  func follow() {
    guard !isFollowing, page.isInFront, collection.isSettled else { return }
    isFollowing = true
    defer { isFollowing = false }
    page.selection.showIfNeeded()
    // An item that is on its way may be the one that a state selects.
    if collection.selectedKeys.isEmpty, !page.tasks.isLoading, let item = itemToSelect { collection.select(item) }
    closeContentOfLastItem()
    guard collection.selectedKeys.count == 1, let (path, key) = collection.selectedKeys.first, key != shownItem,
      let target = collection.target(at: ElementPath(path))
    else { return }
    shownItem = key
    page.context.actingByItself { page.input.taps.activate(target, selects: false) }
  }

  /// With no item left to select, nothing would replace the content of one that has gone.
  private func closeContentOfLastItem() {
    guard collection.selectedKeys.isEmpty, !page.tasks.isLoading, let item = shownItem, page.model?.hides(item) != true,
      let navigator = page.navigator, let content = navigator.pages.drop(while: { $0 !== page }).dropFirst().first
    else { return }
    shownItem = nil
    navigator.close(content)
  }

  /// The item whose content shows, or else the first that can be selected.
  private var itemToSelect: ItemKey? {
    if let shownItem, collection.shownItems.path(of: shownItem) != nil { return shownItem }
    let sections = collection.shownSnapshot.sections
    let first = sections.indices.first { sections[$0].count > 0 && collection.selectionMode(ofSection: $0) != .none }
    return first.flatMap { collection.shownItems.key(at: ItemPath(section: $0, item: 0)) }
  }
}
