/// Decides when the actions for a near end may run, on a page that loads.
///
/// A row that says "Loading" changes the number of items, and so would ask for more: during each load, and for ever once
/// the list has ended or the server has failed.
struct NearEndGate {
  /// The number of items when the actions started a load that is still under way.
  private var countAtStart: Int?
  private var isWaiting: Bool = false
  /// Set when such a load has added nothing, until the reader leaves the end or another load succeeds.
  private var isExhausted: Bool = false

  /// Returns whether they may run now.
  mutating func admit(whileLoading isLoading: Bool) -> Bool {
    isWaiting = isLoading
    return !isLoading && !isExhausted
  }

  mutating func noteLoadStarted(atCount count: Int) { countAtStart = count }

  mutating func noteEndLeft() {
    isWaiting = false
    isExhausted = false
  }

  /// Returns whether they should run now, since they had to wait.
  mutating func noteLoadsEnded(succeeded: Bool, atCount count: Int) -> Bool {
    isExhausted = !succeeded || countAtStart.take().map { count <= $0 } == true
    countAtStart = nil
    defer { isWaiting = false }
    return isWaiting && !isExhausted
  }
}
