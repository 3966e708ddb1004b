import SectionalCore

/// The shadow that a box casts, as `box-shadow` in CSS. It never shows through the box.
public struct BoxShadow: Hashable, Sendable {
  /// The most that a shadow is moved or blurred by.
  package static let greatestLength: Double = 200

  /// How far it is moved to the right and down.
  public var offset: Point
  /// How far it fades to each side of its edge.
  public var blur: Double
  /// The colour.
  public var color: ThemeColor

  /// Creates a shadow.
  public init(x: Double = 0, y: Double = 4, blur: Double = 12, color: ThemeColor = ThemeColor(RGBA(0, alpha: 0.2))) {
    offset = Point(x: x, y: y)
    self.blur = blur
    self.color = color
  }

  /// The shadow in one appearance.
  public func resolved(for appearance: Appearance) -> ResolvedShadow {
    func limited(_ length: Double) -> Double {
      length.asDistance.clamped(to: -Self.greatestLength...Self.greatestLength)
    }
    return ResolvedShadow(
      offset: Point(x: limited(offset.x), y: limited(offset.y)), blur: max(0, limited(blur)),
      color: color.resolved(for: appearance))
  }
}

/// A shadow in one appearance.
public struct ResolvedShadow: Equatable, Sendable {
  /// How far it is moved.
  public let offset: Point
  /// Twice the standard deviation of its Gaussian blur.
  public let blur: Double
  /// The colour.
  public var color: RGBA

  package init(offset: Point, blur: Double, color: RGBA) {
    self.offset = offset
    self.blur = blur
    self.color = color
  }

  /// The rectangle that holds all that can be seen of a box's shadow.
  public func extent(around box: Rect) -> Rect {
    box.offsetBy(dx: offset.x, dy: offset.y).inset(by: Insets(-1.5 * blur))
  }
}
