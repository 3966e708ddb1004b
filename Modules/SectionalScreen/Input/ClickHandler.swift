/// What a mouse does to items on a desktop: hovering, clicks that select, and double clicks that activate.
@MainActor
final class ClickHandler {
  /// The longest pause within a double click, in seconds.
  private static let doubleClickTime: Double = 0.4

  /// How much of the end of an outline's row counts as its arrow.
  private static let arrowWidth: Double = 44

  /// Where the latest press was.
  var pressPoint: Point = .zero
  /// The keys that were held at the latest press.
  var modifiers: KeyPress.Modifiers = []

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private let selection: DesktopSelection
  private let taps: TapHandler
  private let focus: Focus
  private var last: (item: TrackedElement, time: Double)?
  private var pointer: Point?

  init(_ page: any InputDelegate, selection: DesktopSelection, taps: TapHandler, focus: Focus) {
    self.page = page
    collection = page.collection
    self.selection = selection
    self.taps = taps
    self.focus = focus
  }

  /// Returns false if the click is an ordinary tap, as on a button or on an item that cannot be selected.
  func click(_ target: Target, at time: Double) -> Bool {
    guard selection.appliesTo(target.path), let path = target.path, let item = path.itemPath,
      case .parts(_, _, item: true) = target.receiver
    else { return false }
    focus.rest(at: path)
    if let isExpanded = collection.state(at: path).isExpanded, isOnArrow(of: path),
      let key = collection.shownItems.key(at: item)
    {
      collection.setExpanded(!isExpanded, for: key)
    } else if page.isCollapsedSidebar {
      selection.choose(item, modifiers: [])
      taps.activate(target, selects: false)
    } else if let last = last.take(), last.item.path == path, time - last.time < Self.doubleClickTime, modifiers.isEmpty
    {
      taps.activate(target, selects: false)
    } else {
      last = (collection.track(path), time)
      selection.choose(item, modifiers: modifiers)
    }
    return true
  }

  private func isOnArrow(of path: ElementPath) -> Bool {
    guard let row = collection.visibleFrame(at: path) else { return false }
    return (collection.environment.direction == .leftToRight ? row.maxX - pressPoint.x : pressPoint.x - row.x)
      < Self.arrowWidth
  }

  func willOpenMenu(of item: ItemPath) { selection.include(item) }

  /// - Parameter point: Nil once the pointer has left, or something lies over the items.
  func hover(at point: Point?) {
    pointer = page.theme.idiom == .desktop ? point : nil
    let path = pointer.flatMap(collection.element(at:))?.placement.path
    let responds =
      path.map { collection.respondsToTaps(at: $0) || collection.target(at: $0)?.isCellActive == true } ?? false
    collection.hoveredPath = responds && path?.role == .cell ? path?.itemPath : nil
  }

  func followLayout() { if pointer != nil { hover(at: pointer) } }
}
