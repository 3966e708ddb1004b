import SectionalCore
import SectionalPlugins

/// Numbers by value, then text without regard to case or accents, and last whatever has no value.
struct SortKey {
  private enum Rank: Comparable { case number, text, nothing }

  private let rank: Rank
  private var number: Double = 0
  /// For a number too large for a `Double` to tell from its neighbours.
  private var digits: DecimalNumber?
  private var text: String = ""

  /// The keys of a list's values. Texts that are all dates go by their instants, whatever their zones and forms.
  static func keys(for values: [DataValue]) -> [SortKey] { (instants(of: values) ?? values).map(SortKey.init) }

  private static func instants(of values: [DataValue]) -> [DataValue]? {
    var instants: [DataValue] = []
    for value in values {
      if value.text == "" {
        instants.append(.null)
        continue
      }
      guard case .text(let text) = value, let date = Timestamp(spelled: text) else { return nil }
      instants.append(.number(date.instant))
    }
    return instants
  }

  private init(_ value: DataValue) {
    switch value {
    case .bool, .integer, .largeInteger, .number:
      rank = .number
      number = value.number ?? (value.isTrue ? 1 : 0)
      if abs(number) >= 0x1p53 { digits = value.decimal }
    case .text(let string):
      rank = .text
      text = string.sortKey
    case .null, .list, .object:
      rank = .nothing
    }
  }

  func precedes(_ other: SortKey, descending: Bool) -> Bool {
    guard rank == other.rank else { return rank < other.rank }
    return descending ? other.isLess(than: self) : isLess(than: other)
  }

  private func isLess(than other: SortKey) -> Bool {
    guard number == other.number else { return number < other.number }
    if let digits, let otherDigits = other.digits { return digits < otherDigits }
    return text < other.text
  }
}
