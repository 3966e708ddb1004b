/// A width or a height in a layout, in the vocabulary of `NSCollectionLayoutDimension`.
public enum LayoutDimension: Hashable, Sendable {
  /// A number of points.
  case absolute(Double)
  /// A fraction of the container's width, plus some points.
  case fractionalWidth(Double, plus: Double = 0)
  /// A fraction of the container's height, plus some points.
  case fractionalHeight(Double, plus: Double = 0)
  /// The cell's own length. The estimate stands until the cell is measured, or if it has none.
  case estimated(Double)
  /// The length of the largest self-sizing sibling.
  case uniformAcrossSiblings(estimate: Double)

  /// Whether the length comes from measuring cells.
  public var isSelfSizing: Bool {
    switch self {
    case .estimated, .uniformAcrossSiblings: true
    default: false
    }
  }

  /// The length in points, or the estimate of a self-sizing one.
  public func length(in container: Size) -> Double {
    switch self {
    case .absolute(let points): points.asLength
    case .fractionalWidth(let fraction, let points): (fraction * container.width + points).asLength
    case .fractionalHeight(let fraction, let points): (fraction * container.height + points).asLength
    // Cells estimated at nothing would never reach the viewport, and so never be measured.
    case .estimated(let estimate), .uniformAcrossSiblings(let estimate): max(1, estimate.asLength)
    }
  }

  package var isUniform: Bool { if case .uniformAcrossSiblings = self { true } else { false } }

  package var transposed: LayoutDimension {
    switch self {
    case .fractionalWidth(let fraction, let points): .fractionalHeight(fraction, plus: points)
    case .fractionalHeight(let fraction, let points): .fractionalWidth(fraction, plus: points)
    default: self
    }
  }
}

/// A shift of a badge, header or footer from its aligned place.
public struct LayoutOffset: Hashable, Sendable {
  /// The shift in points.
  public var points: Point
  /// A further shift, as fractions of the moved element's own size.
  public var fractions: Point

  /// No shift.
  public static var zero: LayoutOffset { LayoutOffset() }

  /// Creates a shift.
  public init(points: Point = .zero, fractions: Point = .zero) {
    self.points = points
    self.fractions = fractions
  }

  package func distance(for size: Size) -> Point {
    Point(x: (points.x + fractions.x * size.width).asDistance, y: (points.y + fractions.y * size.height).asDistance)
  }

  package var transposed: LayoutOffset {
    LayoutOffset(points: Point(x: points.y, y: points.x), fractions: Point(x: fractions.y, y: fractions.x))
  }
}

/// How many columns a grid has.
public enum ColumnCount: Hashable, Sendable, ExpressibleByIntegerLiteral {
  /// This many.
  case fixed(Int)
  /// As many as fit at this width or more.
  case minimumWidth(Double)

  /// Creates a fixed count.
  public init(integerLiteral value: Int) { self = .fixed(value) }

  /// The count, and the width of one column.
  package func divide(_ width: Double, spacing: Double, limit: Int = 10_000) -> (count: Int, width: Double) {
    let count =
      switch self {
      case .fixed(let count): count.clamped(to: 1...limit)
      case .minimumWidth(let least): ((width + spacing) / (least.asLength + spacing) + 1e-9).asCount(in: 1...limit)
      }
    return (count, ((width - spacing * Double(count - 1)) / Double(count)).asLength)
  }
}
