/// The bar at the top of a screen: its title, a button to go back if there is somewhere to go, and the app's buttons.
///
/// ```swift
/// NavigationBar(largeTitle: true) { ButtonLabel("Edit").onTap { model.isEditing.toggle() } }
///   .accessory { SearchFieldControl(text: model.query).onChange { model.query = $0 } }
/// ```
public struct NavigationBar: Sendable {
  static let rowID: ItemID = ItemID("navigation-bar")
  static let largeTitleID: ItemID = ItemID("large-title")
  static var accessoryInsets: Insets { Insets(leading: 16, bottom: 10, trailing: 16) }

  private let title: String?
  private let hasLargeTitle: Bool
  private let trailing: [any CellContent]
  private var leading: [any CellContent] = []
  private var accessories: [any CellContent] = []

  /// Creates a navigation bar.
  ///
  /// - Parameters:
  ///   - title: By default the screen's.
  ///   - largeTitle: Whether the title is large while the content rests at its start.
  ///   - buttons: What stands at the trailing end.
  public init(
    _ title: String? = nil, largeTitle: Bool = false, @CellContentBuilder buttons: () -> [any CellContent] = { [] }
  ) {
    self.title = title
    hasLargeTitle = largeTitle
    trailing = buttons()
  }

  /// Sets what stands at the leading end, after the back button.
  public func leading(@CellContentBuilder buttons: () -> [any CellContent]) -> NavigationBar {
    var bar = self
    bar.leading = buttons()
    return bar
  }

  /// Sets what stands under the title and stays in view, such as a search field or a picker.
  public func accessory(@CellContentBuilder content: () -> [any CellContent]) -> NavigationBar {
    var bar = self
    bar.accessories = content()
    return bar
  }

  /// The three bars that it is made of, as far as it needs them.
  package func sections(showing supplement: (any CellContent) -> Supplement) -> [AnySection] {
    func section(_ id: ItemID, _ content: any CellContent, collapses: Bool = false) -> AnySection {
      var bar = SectionBar(supplement(content), edge: .top)
      bar.backdrop = BarBackground.material
      bar.collapses = collapses
      return AnySection(id: id, bar: bar)
    }
    let row = NavigationRow(title: title, hasLargeTitle: hasLargeTitle, leading: leading, trailing: trailing)
    var sections = [section(Self.rowID, row)]
    if hasLargeTitle { sections.append(section(Self.largeTitleID, LargeTitle(title: title), collapses: true)) }
    if !accessories.isEmpty {
      let stack = VerticalStack(spacing: 8) { accessories }
      sections.append(section(ItemID("navigation-accessory"), stack.padding(Self.accessoryInsets)))
    }
    return sections
  }
}

struct NavigationRow: PageContent {
  let title: String?
  let hasLargeTitle: Bool
  let leading: [any CellContent]
  let trailing: [any CellContent]

  func body(on page: PageStatus, in context: ContentContext) -> any CellContent {
    let shownTitle = !hasLargeTitle || page.isLargeTitleCollapsed ? page.barTitle(given: title) : nil
    if page.barTitle(given: title) == nil, leading.isEmpty, trailing.isEmpty { return VerticalStack {} }
    let button = (page.hostShowsToolbar ? nil : page.backTitle).map {
      page.backClosesSheet ? closeButton(labelled: $0, in: context) : backButton(labelled: $0, in: context)
    }
    // GNOME has the close button at the trailing end, and iOS at the leading one.
    let closesAtEnd = page.backClosesSheet && context.theme.idiom == .desktop
    // Equal shares keep the title in the middle for as long as it fits there.
    return HorizontalStack {
      HorizontalStack(spacing: 8) {
        if !closesAtEnd { button }
        leading
      }
      .grow().layoutPriority(1)
      if let shownTitle {
        let color = page.barColors(in: context.environment.appearance).title
        Expendable(TextBlock(shownTitle, style: .headline, color: color, lineLimit: 1), gapBefore: 8)
      }
      HorizontalStack(spacing: 8, justification: .end) {
        trailing
        if closesAtEnd { button }
      }
      .grow().layoutPriority(1).margin(Insets(leading: 8))
    }
    .padding(Insets(vertical: 0, horizontal: context.isTerminal ? 16 : 12)).styled {
      $0.minHeight = .points(context.isTerminal ? 16 : 44)
    }
    .textSize(upTo: .xxl)
  }

  private func closeButton(labelled label: String, in context: ContentContext) -> any CellContent {
    let side = context.theme.controlHeight
    let cross = Icon("close", size: side * 0.42, color: .secondaryLabel).size(width: side * 0.7, height: side * 0.7)
    let face =
      context.isTerminal
      ? TextBlock(label, color: .accent).styled { _ in }
      : OverlayStack { cross.background(.fill).cornerRadius(side) }.size(width: side, height: side)
    return face.id("back").accessibilityLabel(label).described { $0.action = BackAction() }
  }

  private func backButton(labelled label: String, in context: ContentContext) -> any CellContent {
    let face =
      context.isTerminal
      ? TextBlock("‹ " + label, color: .accent).styled { _ in }
      : Icon("chevron.backward", size: 36, color: .accent).size(width: 44, height: context.theme.controlHeight).margin(
        Insets(leading: -12))
    return face.id("back").accessibilityLabel(label).described { $0.action = BackAction() }
  }
}

private struct LargeTitle: PageContent {
  let title: String?

  func body(on page: PageStatus, in context: ContentContext) -> any CellContent {
    guard let shownTitle = page.barTitle(given: title) else { return VerticalStack {} }
    return TextBlock(
      shownTitle, style: .largeTitle, weight: .bold,
      color: page.barColors(in: context.environment.appearance).title,
      lineLimit: context.environment.textSize.isAccessibilitySize ? 3 : 1
    )
    .padding(Insets(top: context.isTerminal ? 0 : 3, leading: 16, bottom: context.isTerminal ? 0 : 8, trailing: 16))
  }
}

private struct BackAction: PageHook {
  /// Snapshots have it as code, like any other button of a Swift screen.
  var summary: String { "run code" }

  func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?) {
    guard let navigator = page.navigator, let target = navigator.layout.pane(of: page)?.closable else { return }
    navigator.close(target)
  }
}
