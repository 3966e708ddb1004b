/// One child's claim on the length of a stack, margins included, as in CSS flexbox.
struct FlexItem {
  /// The length that it grows or shrinks from.
  var base: Double = 0
  var limits: ClosedRange<Double> = 0...Double.infinity
  /// Its weight in sharing out the room that is spare or missing.
  var factor: Double = 0
  /// Whether the base is a width or height that it was given.
  var hasOwnLength: Bool = false

  /// Its length before any room is shared out.
  var length: Double { base.clamped(to: limits) }
}

extension [FlexItem] {
  /// The lengths that fill some room as nearly as the limits allow, by section 9.7 of the flexbox specification.
  func lengths(filling room: Double) -> [Double] {
    var lengths = map { $0.factor > 0 ? $0.base : $0.length }
    var unfrozen = indices.filter { self[$0].factor > 0 }
    let initialFreeSpace = room - lengths.reduce(0, +)
    while !unfrozen.isEmpty {
      for index in unfrozen { lengths[index] = self[index].base }
      let factors = unfrozen.reduce(0) { $0 + self[$1].factor }
      var freeSpace = room - lengths.reduce(0, +)
      // Factors that come to less than one take only that part of the room.
      if factors < 1, abs(initialFreeSpace * factors) < abs(freeSpace) { freeSpace = initialFreeSpace * factors }

      func target(of index: Int) -> Double { self[index].base + freeSpace * (self[index].factor / factors) }
      for index in unfrozen { lengths[index] = target(of: index).clamped(to: self[index].limits) }
      let violation = unfrozen.reduce(0) { $0 + lengths[$1] - target(of: $1) }
      guard abs(violation) > 1e-9 else { break }
      unfrozen.removeAll { violation > 0 ? lengths[$0] > target(of: $0) : lengths[$0] < target(of: $0) }
    }
    return lengths
  }
}
