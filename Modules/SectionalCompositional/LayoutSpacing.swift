import SectionalCore

/// A gap, in the vocabulary of `NSCollectionLayoutSpacing`.
public enum LayoutSpacing: Hashable, Sendable {
  /// Exactly this many points.
  case fixed(Double)
  /// At least this many points, and a share of the spare room.
  case flexible(Double)

  package var points: Double {
    switch self {
    case .fixed(let points), .flexible(let points): points.asLength
    }
  }

  /// How many shares of the spare room it takes.
  var shares: Double { if case .flexible = self { 1 } else { 0 } }
}

/// Room outside a slot or group.
public struct EdgeSpacing: Hashable, Sendable {
  /// The room above.
  public var top: LayoutSpacing
  /// The room on the side where reading starts.
  public var leading: LayoutSpacing
  /// The room below.
  public var bottom: LayoutSpacing
  /// The room on the side where reading ends.
  public var trailing: LayoutSpacing

  /// Creates edge spacing, by default none.
  public init(
    top: LayoutSpacing = .fixed(0), leading: LayoutSpacing = .fixed(0), bottom: LayoutSpacing = .fixed(0),
    trailing: LayoutSpacing = .fixed(0)
  ) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  func before(_ axis: ScrollAxis) -> LayoutSpacing { axis == .vertical ? top : leading }
  func after(_ axis: ScrollAxis) -> LayoutSpacing { axis == .vertical ? bottom : trailing }
  package func points(_ axis: ScrollAxis) -> Double { before(axis).points + after(axis).points }
  func shares(_ axis: ScrollAxis) -> Double { before(axis).shares + after(axis).shares }

  /// Where something of one length starts in room of another, which flexible edges share out.
  func start(of length: Double, in room: Double, along axis: ScrollAxis) -> Double {
    let spare = room - length - points(axis)
    return before(axis).points + (before(axis).shares > 0 ? spare / shares(axis) : 0)
  }

  var transposed: EdgeSpacing { EdgeSpacing(top: leading, leading: top, bottom: trailing, trailing: bottom) }
}
