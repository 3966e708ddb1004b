/// The screen that a section has opened for an item. It closes when the item leaves the list, so that it never shows or
/// changes what is gone.
@MainActor
final class Destination {
  let item: ItemID
  private weak var screen: Screen?
  private weak var origin: Page?
  private var checkedRevision: Int
  private var isItemListed: Bool = true

  init(_ screen: Screen, for item: ItemID, on origin: Page) {
    self.screen = screen
    self.item = item
    self.origin = origin
    checkedRevision = origin.collection.revision
    // The list has its say first, since the screen's own closures may look the item up.
    screen.page.models.shouldFollow = { [self] in
      if isItemListed { self.origin?.models.follow() }
      return closeIfGone()
    }
  }

  /// Whether it shows in a pane of its own, beside the list.
  var isBeside: Bool {
    origin != nil && origin === origin?.navigator?.layout.side?.page && screen?.navigator.isLent == true
  }

  /// Returns whether the item is still there.
  @discardableResult func closeIfGone() -> Bool {
    guard isItemListed, let collection = origin?.collection, collection.revision != checkedRevision else {
      return isItemListed
    }
    checkedRevision = collection.revision
    isItemListed = collection.snapshot.path(of: item) != nil
    guard !isItemListed, let screen else { return isItemListed }
    if screen.navigator.isLent { screen.activeNavigator.close(screen.page) }
    return false
  }
}

extension Page {
  /// Opens the destination of an item, if its section has one.
  func openDestination(at path: ItemPath) {
    let section = collection.shownSnapshot.sections[path.section]
    guard let make = section.links?.destination, case let id = section.items.id(at: path.item),
      destination?.item != id || destination?.isBeside != true,
      let screen = section.items.item(at: path.item).flatMap(make)
    else { return }
    destination = screen.page.model == nil ? Destination(screen, for: id, on: self) : nil
    do { try open(screen, as: .push) } catch { context.problems.report(error) }
  }

  /// Has the keys go on from the item whose screen has just closed.
  func restOnDestinationItem() {
    guard let item = destination.flatMap({ collection.shownItems.path(of: $0.item) }) else { return }
    input.focus.rest(at: ElementPath(item))
  }

  /// A pane that is open shows the one item that has just been selected.
  func followSelectionInPane(_ change: SelectionChange) {
    guard sidebar == nil, destination?.isBeside == true, change.selected.count == 1,
      let path = collection.shownItems.path(of: change.selected[0]),
      case let mode = collection.selectionMode(ofSection: path.section),
      collection.selectedKeys.keys.count(where: { collection.selectionMode(ofSection: $0.section) == mode }) == 1
    else { return }
    openDestination(at: path)
  }
}
