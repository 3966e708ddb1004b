import SectionalCore
import SectionalPlugins

/// Numbers by value, then text without regard to case or accents, and last whatever has no value.
struct SortKey {
  private enum Rank: Comparable { case number, text, nothing }

  private let rank: Rank
  private var number: Double = 0
  /// The folded text, or the digits of a number that a `Double` cannot tell from its neighbours.
  private var text: String = ""

  init(_ value: DataValue) {
    switch value {
    case .bool, .integer, .largeInteger, .number:
      rank = .number
      number = value.number ?? (value.isTrue ? 1 : 0)
      if abs(number) >= 0x1p53 { text = value.text ?? "" }
    case .text(let string):
      rank = .text
      text = string.folded
    case .null, .list, .object:
      rank = .nothing
    }
  }

  /// The key of a date's instant, whatever its zone and form. An empty date has no value, and other text no such key.
  init?(date value: DataValue) {
    guard value.text != "" else {
      self.init(.null)
      return
    }
    guard case .text(let text) = value, let date = Timestamp(spelled: text) else { return nil }
    self.init(.number(date.instant))
  }

  func precedes(_ other: SortKey, descending: Bool = false) -> Bool {
    guard rank == other.rank else { return rank < other.rank }
    return descending ? other.isLess(than: self) : isLess(than: other)
  }

  private func isLess(than other: SortKey) -> Bool {
    guard number == other.number else { return number < other.number }
    if rank == .number, !text.isEmpty, let own = DecimalNumber(text), let others = DecimalNumber(other.text) {
      return own < others
    }
    return text < other.text
  }
}
