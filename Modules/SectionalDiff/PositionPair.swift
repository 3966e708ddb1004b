/// Where one element stands before and after a change.
public struct PositionPair<Position: Hashable & Comparable & Sendable>: Sendable, Hashable {
  /// The position in the old data.
  public var from: Position
  /// The position in the new data.
  public var to: Position

  /// Pairs an old position with a new one.
  @inlinable
  public init(from: Position, to: Position) {
    self.from = from
    self.to = to
  }
}

extension Array {
  func sortedByDestination<Position>() -> Self where Element == PositionPair<Position> {
    sorted { $0.to < $1.to }
  }
}
