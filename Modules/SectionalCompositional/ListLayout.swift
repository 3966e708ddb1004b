import SectionalCore

/// Self-sizing rows with the margins and separators of an iOS 26 list.
public struct ListLayout: SectionLayout {
  /// The list's look.
  public var appearance: ListAppearance
  /// Whether a line is drawn between rows.
  public var showsSeparators: Bool

  /// The gap above the header. By default 22 points in a plain list, and none in any other.
  public var headerTopPadding: Double?

  /// Creates a list.
  public init(_ appearance: ListAppearance = .plain, separators: Bool = true, headerTopPadding: Double? = nil) {
    self.headerTopPadding = headerTopPadding
    self.appearance = appearance
    self.showsSeparators = separators
  }

  /// Makes the state for one section.
  public func makeState(in context: LayoutContext) -> any LayoutState {
    var conventions = LayoutConventions()
    conventions.margins = margins(in: context)
    conventions.pinsBoundaries = appearance == .plain
    conventions.listAppearance = appearance
    return ColumnState(
      length: .estimated(52), spacing: 0,
      insets: Insets(leading: conventions.margins.leading, trailing: conventions.margins.trailing),
      separatorInset: showsSeparators ? 16 : nil, conventions: conventions, context: context)
  }

  private func margins(in context: LayoutContext) -> Insets {
    let aboveHeader = context.hasHeader ? headerTopPadding?.asLength ?? (appearance == .plain ? 22 : 0) : nil
    switch appearance {
    case .plain:
      return Insets(top: aboveHeader ?? 0)
    case .sidebar:
      return Insets(top: aboveHeader ?? 0, leading: 16, bottom: 10, trailing: 16)
    case .grouped, .insetGrouped:
      // Two groups are 35 apart. Each gives half, and a header or footer stands in place of its half.
      let side: Double = appearance == .insetGrouped ? 16 : 0
      let top = aboveHeader ?? (context.isFirstSection ? 35 : 17.5)
      let bottom = context.isLastSection ? 20 : context.hasFooter ? 0 : 17.5
      return Insets(top: top, leading: side, bottom: bottom, trailing: side)
    }
  }
}

extension SectionLayout where Self == ListLayout {
  /// Self-sizing rows with the margins and separators of an iOS 26 list.
  public static func list(
    _ appearance: ListAppearance = .plain, separators: Bool = true, headerTopPadding: Double? = nil
  ) -> ListLayout {
    ListLayout(appearance, separators: separators, headerTopPadding: headerTopPadding)
  }
}
