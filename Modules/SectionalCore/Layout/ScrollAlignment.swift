/// Where in the viewport an item is brought.
public enum ScrollAlignment: String, Sendable, CaseIterable {
  case start
  case center
  case end
}
