/// Distances from the four edges of a rectangle, in points.
public struct Insets: Hashable, Sendable {
  /// The distance from the top.
  public var top: Double
  /// The distance from the side where reading starts.
  public var leading: Double
  /// The distance from the bottom.
  public var bottom: Double
  /// The distance from the side where reading ends.
  public var trailing: Double

  /// No insets.
  public static var zero: Insets { Insets(0) }

  /// Creates insets edge by edge.
  public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets that are equal on opposite edges.
  public init(vertical: Double, horizontal: Double) {
    self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }

  /// Creates insets that are equal all round.
  public init(_ all: Double) { self.init(vertical: all, horizontal: all) }

  /// Leading and trailing together.
  public var horizontal: Double { leading + trailing }
  /// Top and bottom together.
  public var vertical: Double { top + bottom }

  /// Adds insets edge by edge.
  public static func + (a: Insets, b: Insets) -> Insets {
    Insets(
      top: a.top + b.top, leading: a.leading + b.leading, bottom: a.bottom + b.bottom,
      trailing: a.trailing + b.trailing)
  }

  package func sum(along axis: ScrollAxis) -> Double { axis == .vertical ? vertical : horizontal }

  package var transposed: Insets { Insets(top: leading, leading: top, bottom: trailing, trailing: bottom) }
  package var mirrored: Insets { Insets(top: top, leading: trailing, bottom: bottom, trailing: leading) }

  package func map(_ transform: (Double) -> Double) -> Insets {
    Insets(top: transform(top), leading: transform(leading), bottom: transform(bottom), trailing: transform(trailing))
  }
}

/// A set of edges that names a point of a rectangle. On an axis with neither edge or both, the point is centred.
public struct LayoutEdges: OptionSet, Hashable, Sendable {
  /// One bit an edge.
  public let rawValue: UInt8

  /// Creates a set from its bits.
  public init(rawValue: UInt8) { self.rawValue = rawValue }

  /// The top edge.
  public static let top: LayoutEdges = LayoutEdges(rawValue: 1)
  /// The edge where reading starts.
  public static let leading: LayoutEdges = LayoutEdges(rawValue: 2)
  /// The bottom edge.
  public static let bottom: LayoutEdges = LayoutEdges(rawValue: 4)
  /// The edge where reading ends.
  public static let trailing: LayoutEdges = LayoutEdges(rawValue: 8)
  /// The middle.
  public static let center: LayoutEdges = []

  /// The point as fractions of a rectangle's size.
  package var unitPoint: Point {
    func fraction(_ start: LayoutEdges, _ end: LayoutEdges) -> Double {
      contains(start) == contains(end) ? 0.5 : contains(start) ? 0 : 1
    }
    return Point(x: fraction(.leading, .trailing), y: fraction(.top, .bottom))
  }

  package var transposed: LayoutEdges { LayoutEdges(rawValue: (rawValue & 0b0101) << 1 | (rawValue & 0b1010) >> 1) }
}
