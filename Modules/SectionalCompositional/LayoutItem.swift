import SectionalCore

/// A slot for one item, or a group of slots and further groups: UIKit's `NSCollectionLayoutItem` and its group.
public struct LayoutItem: Hashable, Sendable {
  /// How the children stand.
  public enum Arrangement: Hashable, Sendable {
    /// No children: the place of one item.
    case slot
    /// One after another.
    case stack(ScrollAxis)
    /// Each at its own ``LayoutItem/x`` and ``LayoutItem/y``.
    case custom
  }

  /// How many children a stack holds.
  public enum Fill: Hashable, Sendable {
    /// The list of children, over and over until the next would not fit.
    case cycle
    /// This many, in equal shares of the group's length: UIKit's `subitem:count:`.
    case count(Int)
    /// This many, each at its own length: UIKit's `repeatingSubitem:count:`.
    case repeating(Int)
  }

  /// How the children stand.
  public var arrangement: Arrangement = .slot
  /// The width.
  public var width: LayoutDimension
  /// The height.
  public var height: LayoutDimension
  /// The slots and groups inside.
  public var children: [LayoutItem] = []
  /// How many children a stack holds.
  public var fill: Fill = .cycle
  /// The gap between children.
  public var spacing: LayoutSpacing = .fixed(0)
  /// Room inside. As in UIKit, it is ignored on a self-sizing axis.
  public var insets: Insets = .zero
  /// Room outside.
  public var edgeSpacing: EdgeSpacing = EdgeSpacing()
  /// The distance from the leading edge of a custom group.
  public var x: LayoutDimension = .absolute(0)
  /// The distance from the top of a custom group.
  public var y: LayoutDimension = .absolute(0)
  /// The badges fixed to it.
  public var badges: [LayoutBadge] = []

  /// The place of one item.
  public static func slot(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1)
  ) -> LayoutItem {
    LayoutItem(width: width, height: height)
  }

  /// A row.
  public static func horizontal(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1), fill: Fill = .cycle,
    spacing: LayoutSpacing = .fixed(0), _ children: LayoutItem...
  ) -> LayoutItem {
    LayoutItem(
      arrangement: .stack(.horizontal), width: width, height: height, children: children, fill: fill, spacing: spacing)
  }

  /// A column.
  public static func vertical(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1), fill: Fill = .cycle,
    spacing: LayoutSpacing = .fixed(0), _ children: LayoutItem...
  ) -> LayoutItem {
    LayoutItem(
      arrangement: .stack(.vertical), width: width, height: height, children: children, fill: fill, spacing: spacing)
  }

  /// A group whose children stand where ``at(x:y:)`` puts them.
  public static func custom(
    width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
    _ children: LayoutItem...
  ) -> LayoutItem {
    LayoutItem(arrangement: .custom, width: width, height: height, children: children)
  }

  /// Sets the room inside.
  public func insets(_ insets: Insets) -> LayoutItem { with { $0.insets = insets } }
  /// Sets the room outside.
  public func edgeSpacing(_ spacing: EdgeSpacing) -> LayoutItem { with { $0.edgeSpacing = spacing } }
  /// Adds a badge.
  public func badge(_ badge: LayoutBadge) -> LayoutItem { with { $0.badges.append(badge) } }
  /// Sets the place in a custom group.
  public func at(x: LayoutDimension, y: LayoutDimension) -> LayoutItem { with { ($0.x, $0.y) = (x, y) } }

  private func with(_ change: (inout LayoutItem) -> Void) -> LayoutItem {
    var copy = self
    change(&copy)
    return copy
  }

  func dimension(_ axis: ScrollAxis) -> LayoutDimension { axis == .vertical ? height : width }

  func contains(where test: (LayoutItem) -> Bool) -> Bool {
    test(self) || children.contains { $0.contains(where: test) }
  }

  var transposed: LayoutItem {
    with {
      if case .stack(let axis) = arrangement { $0.arrangement = .stack(axis.flipped) }
      ($0.width, $0.height, $0.x, $0.y) = (height.transposed, width.transposed, y.transposed, x.transposed)
      ($0.insets, $0.edgeSpacing) = (insets.transposed, edgeSpacing.transposed)
      ($0.children, $0.badges) = (children.map(\.transposed), badges.map(\.transposed))
    }
  }

  /// Gives every badge in the tree its ordinal, and lists their names.
  mutating func numberBadges(names: inout [String]) {
    for index in children.indices { children[index].numberBadges(names: &names) }
    for index in badges.indices {
      badges[index].ordinal = names.count
      names.append(badges[index].name)
    }
  }
}
