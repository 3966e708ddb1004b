import SectionalCore

/// A supplementary element anchored to a slot or group. The section or the item supplies its content, by name.
public struct LayoutBadge: Hashable, Sendable {
  /// The name that content is supplied under.
  public var name: String
  /// The width. Fractions refer to the slot or group; a badge is not measured.
  public var width: LayoutDimension
  /// The height.
  public var height: LayoutDimension
  /// The point of the slot or group that the badge is fixed to.
  public var anchor: LayoutEdges
  /// The badge's own point that meets it. By default the same as ``anchor``, which puts the badge inside.
  public var selfAnchor: LayoutEdges?
  /// A shift from there.
  public var offset: LayoutOffset
  /// Its place among all the badges that the layout declares.
  var ordinal: Int = 0

  /// Creates a badge.
  public init(
    _ name: String, width: LayoutDimension, height: LayoutDimension, anchor: LayoutEdges = [.top, .trailing],
    selfAnchor: LayoutEdges? = nil, offset: LayoutOffset = .zero
  ) {
    self.name = name
    self.width = width
    self.height = height
    self.anchor = anchor
    self.selfAnchor = selfAnchor
    self.offset = offset
  }

  func frame(on host: Rect, scale: Double) -> Rect {
    let size = Size(
      width: width.cutLength(in: host.size, scale: scale), height: height.cutLength(in: host.size, scale: scale))
    let (target, own, shift) = (anchor.unitPoint, (selfAnchor ?? anchor).unitPoint, offset.distance(for: size))
    let origin = Point(
      x: host.x + target.x * host.width - own.x * size.width + shift.x,
      y: host.y + target.y * host.height - own.y * size.height + shift.y)
    return Rect(origin: origin, size: size)
  }

  var transposed: LayoutBadge {
    LayoutBadge(
      name, width: height.transposed, height: width.transposed, anchor: anchor.transposed,
      selfAnchor: selfAnchor?.transposed, offset: offset.transposed)
  }
}

extension LayoutDimension {
  /// The length, with a fractional one cut down to a whole pixel as iOS 17 does.
  func cutLength(in container: Size, scale: Double) -> Double {
    switch self {
    case .fractionalWidth, .fractionalHeight: length(in: container).cutToPixel(scale: scale)
    default: length(in: container)
    }
  }
}

extension Double {
  func cutToPixel(scale: Double) -> Double { (self * scale + 1e-6).rounded(.down) / scale }
}
