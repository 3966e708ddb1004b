/// What the cells of a page are told of it.
struct PageStatus: Equatable, Sendable {
  var title: String?
  var theme: Theme = .iOS
  var fontFile: String?
  var background: ThemeColor?
  var recordsColors: Bool = false
  var prose: ProseMemory?
  /// Whether the host shows the page's toolbar and its back button itself.
  var hostShowsToolbar: Bool = false
  /// Whether the host shows the page's title too.
  var hostShowsTitle: Bool = false
  /// The word for going back, if there is a page to go back to.
  var backTitle: String?
  /// Whether going back closes a sheet, and so shows as a cross.
  var backClosesSheet: Bool = false
  var menuTitle: String = "Menu"
  var moreTitle: String = "More"
  var isLargeTitleCollapsed: Bool = false
  var indexEntries: [SectionIndex.Entry] = []
  /// The entry whose sections are at the top of the view.
  var currentIndexEntry: Int = 0

  /// The title for a navigation bar, unless the window's own bar says the same just above it.
  func barTitle(given: String?) -> String? {
    hostShowsTitle && (given == nil || given == title) ? nil : given ?? title ?? ""
  }

  /// The tint of a bar's material and the colour of a title on it. They are the theme's, but for a page whose own
  /// background is dark in light mode, or light in dark mode.
  func barColors(in appearance: Appearance) -> (material: RGBA, title: ThemeColor) {
    let (label, opposite) = (theme[.label].resolved(for: appearance), RGBA(appearance == .light ? 0xFFFFFF : 0))
    guard let own = background.map({ theme[$0].resolved(for: appearance) }), own.alpha == 1,
      opposite.contrast(against: own) > label.contrast(against: own)
    else { return (theme[.material].resolved(for: appearance), .label) }
    return (own.opacity(0.92), ThemeColor(opposite))
  }
}

/// The content of a bar that depends on the page.
protocol PageContent: CompositeContent {
  func body(on page: PageStatus, in context: ContentContext) -> any CellContent
}

extension PageContent {
  func body(in context: ContentContext) -> any CellContent { body(on: PageStatus(), in: context) }
}

extension Page {
  /// Follows where the collection has scrolled to.
  func followScrolling() {
    let bars = collection.visibleBars
    guard !bars.isEmpty else { return }
    var new = status
    // The small title takes over once the letters of the large one have gone, a little before its margin has.
    new.isLargeTitleCollapsed = !bars.contains { $0.bar.collapses && $0.area.height > 12 }
    if !status.indexEntries.isEmpty {
      let covered = bars.filter { $0.bar.edge == .top }.map(\.area.maxY).max() ?? 0
      let first = collection.visibleElements.first { $0.placement.path.role == .cell && $0.frame.maxY > covered + 1 }
      new.currentIndexEntry = status.indexEntries.lastIndex { $0.section <= first?.placement.path.section ?? 0 } ?? 0
    }
    status = new
  }
}
