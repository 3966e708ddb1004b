/// Which pages show, and where. It is a function of the list of pages and the environment.
@MainActor
package struct PaneLayout {
  /// What the app and the user have said about the side pane.
  struct SideOptions {
    /// The least width at which a screen that the first page opens from Swift stands beside that.
    var splitWidth: Double?
    /// Where the user has dragged the divider to.
    var draggedWidth: Double?
  }

  /// The least width at which a desktop shows tabs as a sidebar, and the width of that.
  private static let widthForTabSidebar: Double = 720
  private static let tabSidebarWidth: Double = 220
  /// A sidebar shows only if it leaves its content this much.
  private static let leastContentWidth: Double = 400
  /// The least widths that dragging the divider leaves.
  private static let leastSideWidth: Double = 120
  private static let leastMainWidth: Double = 200
  /// The share of the width that a list has beside its detail.
  private static let listShare: Double = 0.55
  /// Sheets further down than this are covered by those over them, and are not drawn.
  private static let shownSheetCount: Int = 2

  let size: Size
  let safeArea: Insets
  /// The pages in view, from back to front.
  package private(set) var panes: [Pane] = []
  /// The pages whose tabs show as a bar, each with its level. They are in no pane, and follow their state all the same.
  private var tabOwners: [(page: Page, level: Int)] = []

  /// A layout that shows nothing.
  init(size: Size, safeArea: Insets) {
    self.size = size
    self.safeArea = safeArea
  }

  init(of pages: [Page], in environment: LayoutEnvironment, theme: Theme, grid: Size?, options: SideOptions) {
    self.init(size: environment.size, safeArea: environment.safeArea)
    let starts = [0] + pages.indices.dropFirst().filter { pages[$0].isSheet }
    for (level, start) in starts.enumerated() where level == 0 || level >= starts.count - Self.shownSheetCount {
      let stack = pages[start..<(level + 1 < starts.count ? starts[level + 1] : pages.count)]
      var main = Pane(page: pages[stack.endIndex - 1], frame: Rect(size: size), safeArea: safeArea, level: level)
      var side: Pane?
      if level > 0 {
        let shape = SheetShape(height: pages[start].sheetHeight, in: environment.sanitized, theme: theme, grid: grid)
        main.sheet = shape
        main.frame = shape.frame
        main.safeArea = shape.safeArea
      } else if let (page, width) = sidePage(in: stack, theme: theme, options: options) {
        side = divide(&main, givingSideTo: page, width: options.draggedWidth ?? width, in: environment, grid: grid)
      }

      let owners = stack.filter { $0.tabs != nil && $0 !== side?.page && $0 !== main.page }
      tabOwners += owners.map { ($0, level) }
      main.tabs = owners.last?.tabs
      main.closable = Self.closable(under: stack.endIndex - 1, in: pages, beside: side?.page)
      if let page = side?.page, let index = pages.firstIndex(of: page) {
        side?.closable = Self.closable(under: index, in: pages, beside: nil)
        // A sidebar whose content has not opened yet is alone.
        if page === main.page { side?.tabs = main.tabs }
      }
      panes += [side, main.page === side?.page ? nil : main].compactMap(\.self)
    }
  }

  /// The nearest page that wants to stand at the side, and has the room.
  private func sidePage(in stack: ArraySlice<Page>, theme: Theme, options: SideOptions) -> (page: Page, width: Double)?
  {
    for page in stack.reversed() {
      if let width = page.sidebarWidth, size.width >= width + Self.leastContentWidth { return (page, width) }
      if page.tabs != nil, theme.idiom == .desktop, size.width >= Self.widthForTabSidebar {
        return (page, Self.tabSidebarWidth)
      }
    }
    guard let least = options.splitWidth, size.width >= least, stack.count > 1, stack[0].sidebarWidth == nil,
      stack[1].owner != nil, stack[1].entry == .pushed
    else { return nil }
    return (stack[0], size.width * Self.listShare)
  }

  /// Cuts the side pane off the leading end of the main one.
  private func divide(
    _ main: inout Pane, givingSideTo page: Page, width wanted: Double, in environment: LayoutEnvironment, grid: Size?
  ) -> Pane {
    let step = grid?.width ?? 1
    let width = max(Self.leastSideWidth, min(wanted + safeArea.leading, size.width - Self.leastMainWidth))
    let edge = (width / step).rounded() * step
    var side = Pane(page: page, frame: Rect(x: 0, y: 0, width: edge, height: size.height), safeArea: safeArea, level: 0)
    side.isSide = true
    side.safeArea.trailing = 0
    main.safeArea.leading = 0
    // The divider lies between them.
    main.frame = Rect(x: edge + step, y: 0, width: max(0, size.width - edge - step), height: size.height)
    if environment.direction == .rightToLeft {
      side.frame = side.frame.mirrored(in: Rect(size: size))
      main.frame = main.frame.mirrored(in: Rect(size: size))
    }
    return side
  }

  /// A tab's first page closes only with its tabs, and a sidebar's content only with the sidebar.
  private static func closable(under top: Int, in pages: [Page], beside side: Page?) -> Page? {
    var index = top
    while index > 0,
      pages[index].entry == .tab
        || (pages[index].entry == .pushed && pages[index - 1] === side && side?.sidebarWidth != nil)
    { index -= 1 }
    return index > 0 ? pages[index] : nil
  }

  // MARK: Questions about it

  /// Whether one page fills the screen.
  var isWhole: Bool { panes.count <= 1 && side == nil }

  package var side: Pane? { panes.first { $0.isSide } }

  /// The list, if the side pane is no sidebar but a list that has opened a screen beside itself.
  var listBesideDetail: Page? { side.flatMap { $0.page.tabs == nil && $0.page.sidebarWidth == nil ? $0.page : nil } }

  /// The panes that take input: the sheet in front, or else all.
  package var activePanes: [Pane] { panes.filter { $0.level == panes.last?.level } }

  /// The pages that follow their state.
  package var livePages: [Page] { tabOwners.map(\.page) + panes.map(\.page) }

  /// The page that going back closes.
  var closablePage: Page? { panes.last?.closable }

  /// The line between the side pane and its content.
  func divider(direction: ReadingDirection, thickness: Double) -> Rect? {
    side.map {
      Rect(
        x: direction == .rightToLeft ? $0.frame.x - thickness : $0.frame.maxX, y: 0, width: thickness,
        height: size.height)
    }
  }

  package func pane(of page: Page) -> Pane? { panes.first { $0.page === page } }

  func isInFront(_ page: Page) -> Bool {
    (pane(of: page)?.level ?? tabOwners.first { $0.page === page }?.level) == panes.last?.level
  }

  func environment(of page: Page, in whole: LayoutEnvironment) -> LayoutEnvironment {
    guard !isWhole, let pane = pane(of: page) else { return whole }
    return whole.sized(pane.frame.size, pane.safeArea)
  }
}

extension LayoutEnvironment {
  func sized(_ size: Size, _ safeArea: Insets) -> LayoutEnvironment {
    var copy = self
    copy.size = size
    copy.safeArea = safeArea
    return copy
  }
}
