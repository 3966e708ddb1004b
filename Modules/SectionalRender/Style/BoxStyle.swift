import SectionalCore

/// The size, spacing and decoration that any content can have.
public struct BoxStyle: Sendable {
  /// A length, or a limit on one.
  public enum Length: Hashable, Sendable {
    /// A number of points.
    case points(Double)
    /// For a width or height in a stack, a fraction of the stack's inner size. Otherwise, a fraction of the width that
    /// the cell offers, or of the viewport's height.
    case fraction(Double)

    var points: Double? { if case .points(let points) = self { points.asLength } else { nil } }

    func length(in container: Double) -> Double {
      switch self {
      case .points(let points): points.asLength
      case .fraction(let fraction): (fraction * container).asLength
      }
    }
  }

  /// Its own width, with padding and without margin.
  public var width: Length?
  /// Its own height.
  public var height: Length?
  /// The least width.
  public var minWidth: Length?
  /// The greatest width.
  public var maxWidth: Length?
  /// The least height.
  public var minHeight: Length?
  /// The greatest height.
  public var maxHeight: Length?
  /// Width over height.
  public var aspectRatio: Double?
  /// Where it stands in its stack or cell, in place of the stack's alignment.
  public var alignment: ContentAlignment?
  /// Its share of the spare room along its stack.
  public var grow: Double?
  /// In a row that is too narrow, text and pictures of a lower priority give way first.
  public var layoutPriority: Int = 0
  /// Room outside the background.
  public var margin: Insets = .zero
  /// Room inside the background.
  public var padding: Insets = .zero
  /// The fill behind it.
  public var background: ThemeColor?
  /// A gradient behind it, over the background.
  public var gradient: GradientFill?
  /// The shadow of its box.
  public var shadow: BoxShadow?
  /// The opacity of it and all that it holds, as one picture.
  public var opacity: Double = 1
  /// The line just inside its edge.
  public var border: BoxBorder?
  /// The rounding of its corners, which also clips what it holds.
  public var corners: CornerRadii = .zero

  /// Creates a style that changes nothing.
  public init() {}
}

/// Content that paints a shape of its own, which a background, border or corners given to it should go to.
package protocol ShapedContent: CellContent {
  /// Only its paint counts.
  var paint: BoxStyle? { get set }
}

extension BoxStyle {
  package var hasPaint: Bool {
    background != nil || border != nil || corners != .zero || gradient != nil || shadow != nil
  }

  mutating func removePaint() { (background, gradient, shadow, border, corners) = (nil, nil, nil, nil, .zero) }

  /// Draws what lies behind the content of a box.
  func drawBackground(in edge: Rect, _ corners: CornerRadii, context: ContentContext, into list: inout DisplayList) {
    let appearance = context.environment.appearance
    if let shadow { list.append(.shadow(edge, corners, shadow.resolved(for: appearance))) }
    if let background { list.append(.fill(edge, corners, context.color(background))) }
    guard var gradient else { return }
    for index in gradient.stops.indices { gradient.stops[index].color = context.theme[gradient.stops[index].color] }
    list.append(.gradient(edge, corners, gradient.resolved(in: edge, for: appearance)))
  }

  func drawBorder(in edge: Rect, _ corners: CornerRadii, context: ContentContext, into list: inout DisplayList) {
    guard let border, border.width > 0 else { return }
    list.append(.border(edge, corners, context.color(border.color), width: border.width.asLength))
  }

  mutating func takePaint(from other: BoxStyle?) {
    guard let other else { return }
    if other.background != nil || other.gradient != nil { (background, gradient) = (other.background, other.gradient) }
    shadow = other.shadow ?? shadow
    border = other.border ?? border
    if other.corners != .zero { corners = other.corners }
  }
}

/// A line around content.
public struct BoxBorder: Hashable, Sendable {
  /// The thickness in points.
  public var width: Double
  /// The colour.
  public var color: ThemeColor

  /// Creates a border.
  public init(width: Double = 1, color: ThemeColor = .separator) {
    self.width = width
    self.color = color
  }
}

/// The radii of four corners. In content, left is the leading side.
public struct CornerRadii: Hashable, Sendable {
  /// The top left radius.
  public var topLeft: Double
  /// The top right radius.
  public var topRight: Double
  /// The bottom right radius.
  public var bottomRight: Double
  /// The bottom left radius.
  public var bottomLeft: Double

  /// Square corners.
  public static var zero: CornerRadii { CornerRadii(0) }

  /// Creates four radii, clockwise from the top left.
  public init(topLeft: Double, topRight: Double, bottomRight: Double, bottomLeft: Double) {
    self.topLeft = topLeft
    self.topRight = topRight
    self.bottomRight = bottomRight
    self.bottomLeft = bottomLeft
  }

  /// Creates four equal radii.
  public init(_ radius: Double) {
    self.init(topLeft: radius, topRight: radius, bottomRight: radius, bottomLeft: radius)
  }

  /// The radii, each cut down to what a rectangle of this size can take.
  public func fitted(to size: Size) -> CornerRadii {
    func fit(_ radius: Double) -> Double { min(radius.asLength, size.width / 2, size.height / 2) }
    return CornerRadii(
      topLeft: fit(topLeft), topRight: fit(topRight), bottomRight: fit(bottomRight), bottomLeft: fit(bottomLeft))
  }

  var mirrored: CornerRadii {
    CornerRadii(topLeft: topRight, topRight: topLeft, bottomRight: bottomLeft, bottomLeft: bottomRight)
  }
}

/// Where content stands in room that is larger than it.
public enum ContentAlignment: String, Sendable, CaseIterable {
  /// Stretched over all of it.
  case fill
  /// In a row, with its first line of text level with its neighbours'. Elsewhere, at the start.
  case baseline
  case start, center, end, leading, trailing, top, bottom
  case topLeading = "top-leading"
  case topTrailing = "top-trailing"
  case bottomLeading = "bottom-leading"
  case bottomTrailing = "bottom-trailing"

  /// The share of the spare room that goes before the content, or nil to fill.
  func position(along axis: ScrollAxis) -> Double? {
    switch (self, axis) {
    case (.fill, _): nil
    case (.start, _), (.baseline, _), (.topLeading, _), (.leading, .horizontal), (.top, .vertical),
      (.topTrailing, .vertical),
      (.bottomLeading, .horizontal):
      0
    case (.end, _), (.bottomTrailing, _), (.trailing, .horizontal), (.bottom, .vertical), (.topTrailing, .horizontal),
      (.bottomLeading, .vertical):
      1
    default: 0.5
    }
  }
}
