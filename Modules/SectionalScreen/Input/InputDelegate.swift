/// All that the input of a page needs of it, besides its collection.
@MainActor
protocol InputDelegate: ActionResponder {
  var collection: CollectionView { get }
  var theme: Theme { get }
  /// Seconds since 1970 on the world's clock.
  var now: Double { get }
  var host: (any ScreenHost)? { get }
  /// Whether the host has a search field of its own, which takes the letters that are typed.
  var hostTakesTyping: Bool { get }

  var isInFront: Bool { get }
  /// Whether it is a sidebar that has no room for its content, so that selecting an item shows nothing.
  var isCollapsedSidebar: Bool { get }
  /// Whether its content reads any observable model.
  var readsModels: Bool { get }
  /// The whole screen and its safe area, in the page's coordinates. A menu may reach out of a sheet or a pane.
  var overlayBounds: (frame: Rect, safeArea: Insets) { get }

  /// Runs an action of an element's, as that element now stands.
  func run(_ action: (any TapAction)?, of path: ElementPath?)
  /// Runs such an action once nothing else is under way.
  func runSoon(_ action: (any TapAction)?, of path: ElementPath?)
  /// Runs those actions now, so that they come before one that the user is about to set off.
  func runWaitingHooks()
  /// Returns false if there is no need to activate the item.
  func beginActivation(at path: ItemPath) -> Bool
  /// Has the keys come to this page, where two stand side by side.
  func takeKeyboard()
  /// Each of these returns false if it has nothing to do.
  @discardableResult func goBack() -> Bool
  @discardableResult func pullToRefresh() -> Bool
  func runShortcut(_ press: KeyPress) -> Bool

  /// Runs something once the page shows what has changed in its models so far.
  func afterFollowingModels(_ body: @escaping @MainActor () -> Void)
  func copy(_ text: String)
  func warn(_ message: String)
  func menuDidClose()
  func translation(of word: String) -> String
  /// What an overlay is measured and drawn in. The time is that of the host's clock, for one that is animated.
  func overlayContext(width: Double, time: Double) -> ContentContext
}

extension Page {
  var now: Double { context.loader.now(startingAt: collection.environment.now) }
}
