/// Decides whether a screen that the first page opens shows beside it or over it, and moves it when the width changes.
///
/// A host only draws ``detail`` next to the main screen.
@MainActor
package final class Panes {
  /// The screen in the second pane.
  package private(set) var detail: Screen?
  /// The least width at which there are two panes.
  var splitWidth: Double? {
    didSet { arrange() }
  }
  /// The width of both panes together, where a host shows them side by side. By default it is the main screen's.
  package var totalWidth: Double? {
    didSet { arrange() }
  }
  /// Whether the host is able to draw a screen.
  package var canShow: (Screen) -> Bool = { _ in true }
  /// Runs when ``detail`` has become another.
  package var onChange: (() -> Void)?

  private unowned let navigator: Navigator
  private var isArranging: Bool = false

  init(of navigator: Navigator) { self.navigator = navigator }

  private var isWide: Bool { splitWidth.map { totalWidth ?? navigator.environment.size.width >= $0 } ?? false }

  /// The screen in which a question waits for an answer. The other pane takes no input meanwhile.
  package var screenWithQuestion: Screen? {
    [navigator.screen, detail].compactMap(\.self).first { $0.page.input.overlays.question != nil }
  }

  /// Puts a screen in the second pane. Returns false if it must go on the stack instead.
  func show(_ screen: Screen) -> Bool {
    guard isWide, navigator.pages.count == 1, canShow(screen) else { return false }
    closeDetail()
    detail = screen
    screen.navigator.paneOwner = navigator
    screen.onWarning = screen.onWarning ?? { [problems = navigator.context.problems] in problems.tell($0) }
    // Over the first page, it would live in that page's world.
    if screen.urlLoader == nil { screen.world = navigator.context.loader.world }
    matchDetail()
    onChange?()
    return true
  }

  @discardableResult func closeDetail() -> Screen? {
    guard let screen = detail.take() else { return nil }
    screen.navigator.paneOwner = nil
    onChange?()
    screen.collection.endDisplay()
    // The two may share their metrics, which the closed one has told to wait for images.
    navigator.context.connectImages()
    return screen
  }

  /// Moves the opened screens between the second pane and the stack, if the width has crossed ``splitWidth``.
  package func arrange() {
    guard !isArranging, splitWidth != nil || detail != nil else { return }
    isArranging = true
    defer { isArranging = false }
    matchDetail()
    let focus = (detail?.navigator ?? navigator).front.input.focus.placement
    if isWide, detail == nil, navigator.pages.dropFirst().first?.owner.map(canShow) == true,
      let opened = navigator.takeOpenedScreens(), show(opened[0])
    {
      reopen(opened.dropFirst(), on: opened[0].navigator)
    } else if !isWide, let above = detail?.navigator.takeOpenedScreens(), let first = closeDetail() {
      reopen([first] + above, on: navigator)
    } else {
      return
    }
    (detail?.navigator ?? navigator).front.input.focus.placement = focus
  }

  private func matchDetail() {
    guard let detail else { return }
    var environment = navigator.environment
    if detail.host != nil { environment.size = detail.environment.size }
    detail.environment = environment
    if detail.theme != navigator.context.theme { detail.theme = navigator.context.theme }
  }

  private func reopen(_ screens: some Sequence<Screen>, on stack: Navigator) {
    for screen in screens { do { try stack.open(screen) } catch { stack.context.problems.report(error) } }
    stack.screen?.settle()
  }
}
