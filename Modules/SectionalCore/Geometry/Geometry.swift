/// One of the two directions that content can run in.
public enum ScrollAxis: Sendable, CaseIterable {
  case vertical
  case horizontal

  /// The other axis.
  public var flipped: ScrollAxis { self == .vertical ? .horizontal : .vertical }
}

/// A position, in points.
public struct Point: Hashable, Sendable {
  /// The distance to the right.
  public var x: Double
  /// The distance down.
  public var y: Double

  /// The origin.
  public static var zero: Point { Point(x: 0, y: 0) }

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The coordinate on one axis.
  public subscript(axis: ScrollAxis) -> Double {
    get { axis == .vertical ? y : x }
    set { if axis == .vertical { y = newValue } else { x = newValue } }
  }
}

/// A width and a height, in points.
public struct Size: Hashable, Sendable {
  /// The horizontal length.
  public var width: Double
  /// The vertical length.
  public var height: Double

  /// No size.
  public static var zero: Size { Size(width: 0, height: 0) }

  /// Creates a size.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  /// The length on one axis.
  public subscript(axis: ScrollAxis) -> Double {
    get { axis == .vertical ? height : width }
    set { if axis == .vertical { height = newValue } else { width = newValue } }
  }

  package var transposed: Size { Size(width: height, height: width) }

  package func inset(by insets: Insets) -> Size {
    Size(width: max(0, width - insets.horizontal), height: max(0, height - insets.vertical))
  }
}
