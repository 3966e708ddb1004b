import SectionalCore

/// Self-sizing rows with the margins and separators of an iOS 26 list.
public struct ListLayout: SectionLayout {
  /// The list's look.
  public var appearance: ListAppearance
  /// Whether a line is drawn between rows.
  public var showsSeparators: Bool

  /// Creates a list.
  public init(_ appearance: ListAppearance = .plain, separators: Bool = true) {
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
    switch appearance {
    case .plain:
      return .zero
    case .sidebar:
      return Insets(leading: 13, bottom: 10, trailing: 13)
    case .grouped, .insetGrouped:
      let side: Double = appearance == .insetGrouped ? 16 : 0
      let top = !context.hasHeader ? 35 : context.isFirstSection ? 0 : 17.5
      return Insets(top: top, leading: side, bottom: context.isLastSection ? 20 : 0, trailing: side)
    }
  }
}

extension SectionLayout where Self == ListLayout {
  /// Self-sizing rows with the margins and separators of an iOS 26 list.
  public static func list(_ appearance: ListAppearance = .plain, separators: Bool = true) -> ListLayout {
    ListLayout(appearance, separators: separators)
  }
}
