import SectionalCore

/// One group, repeated for as long as there are items: UIKit's `NSCollectionLayoutSection`.
public struct CompositionalLayout: SectionLayout {
  /// Whether the groups run across the screen as a carousel, and where it comes to rest.
  public enum Scrolling: String, Sendable, CaseIterable {
    /// No carousel.
    case none
    /// Rests anywhere.
    case continuous
    /// Scrolls freely, and rests at a group's leading edge.
    case groupLeading = "group-leading"
    /// Rests at whole viewport widths.
    case paging
    /// Rests at a group's leading edge.
    case groupPaging = "group-paging"
    /// Rests with a group in the middle.
    case groupPagingCentered = "group-paging-centered"
  }

  /// The group that repeats.
  public var group: LayoutItem
  /// The gap between groups.
  public var groupSpacing: Double
  /// Room around the groups. Headers and footers follow the sides.
  public var insets: Insets
  /// Whether the section is a carousel.
  public var scrolling: Scrolling

  /// Creates a compositional layout.
  public init(group: LayoutItem, groupSpacing: Double = 0, insets: Insets = .zero, scrolling: Scrolling = .none) {
    self.group = group
    self.groupSpacing = groupSpacing
    self.insets = insets
    self.scrolling = scrolling
  }

  /// Makes the state for one section.
  public func makeState(in context: LayoutContext) -> any LayoutState {
    let insets = context.oriented(insets)
    var root = context.axis == .vertical ? group : group.transposed
    var conventions = LayoutConventions()
    conventions.margins = Insets(leading: insets.leading, trailing: insets.trailing)
    conventions.roundsAwayFromZero = true
    conventions.decoratesWhenEmpty = false
    root.numberBadges(names: &conventions.badgeNames)

    // Fractions leave out the section's insets across the direction that groups run in, and not along it.
    let isCarousel = scrolling != .none
    let across =
      isCarousel ? Insets(top: insets.top, bottom: insets.bottom) : conventions.margins
    let solver = GroupSolver(
      root: root, container: context.container.inset(by: across), runAxis: isCarousel ? .horizontal : .vertical,
      fillsColumnsByMeasure: isCarousel || context.axis == .horizontal, scale: context.scale)
    if !isCarousel, let row = solver.plainRow {
      let trailing = context.container.width - insets.leading - row.maxX
      return ColumnState(
        length: .estimated(row.height), spacing: groupSpacing,
        insets: Insets(top: insets.top, leading: insets.leading + row.x, bottom: insets.bottom, trailing: trailing),
        conventions: conventions, context: context)
    }
    let spacing = groupSpacing.asLength
    let groups: any GroupRun =
      solver.fillsByMeasure
      ? WrappingGroups(solver, itemCount: context.itemCount, spacing: spacing, badgeNames: conventions.badgeNames)
      : RegularGroups(solver, itemCount: context.itemCount, spacing: spacing, badgeNames: conventions.badgeNames)
    return CompositionalState(groups, insets: insets, scrolling: scrolling, conventions: conventions, context: context)
  }
}

extension SectionLayout where Self == CompositionalLayout {
  /// One group, repeated for as long as there are items.
  public static func compositional(
    _ group: LayoutItem, groupSpacing: Double = 0, insets: Insets = .zero,
    scrolling: CompositionalLayout.Scrolling = .none
  ) -> CompositionalLayout {
    CompositionalLayout(group: group, groupSpacing: groupSpacing, insets: insets, scrolling: scrolling)
  }
}
