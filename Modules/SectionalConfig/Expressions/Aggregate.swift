import SectionalCore
import SectionalPlugins

/// The functions that take a whole list.
enum Aggregate: String, CaseIterable, Sendable {
  case sum, count, min, max, any, all

  /// Whether it asks only if each value is true, so that a missing key is no error.
  var isLogical: Bool { self == .any || self == .all }

  func apply(to values: some Collection<DataValue>, by localizer: any Localizer) throws(ValueError) -> DataValue {
    switch self {
    case .count: return .integer(values.count { !$0.isNull && $0 != .bool(false) })
    case .any: return .bool(values.contains(where: \.isTrue))
    case .all: return .bool(values.allSatisfy(\.isTrue))
    case .sum: return try Self.total(of: values)
    case .min, .max:
      let best = try extreme(of: values, by: localizer)
      guard best.isText, Timestamp(best) == nil else { return best }
      // As in `sort-by`, text that cannot be read is neither the first nor the last of a list of dates.
      let dates = values.filter { Timestamp(unmistakable: $0) != nil }
      guard !dates.isEmpty, 2 * dates.count >= values.count(where: \.isTrue) else { return best }
      return try extreme(of: values.filter { Timestamp($0) != nil }, by: localizer)
    }
  }

  private func extreme(of values: some Sequence<DataValue>, by localizer: any Localizer) throws(ValueError) -> DataValue
  {
    let beats: Comparison = self == .min ? .below : .above
    var best = DataValue.null
    for value in values where !value.isNull {
      if try beats.holds(value, best.isNull ? value : best, by: localizer) || best.isNull { best = value }
    }
    return best
  }

  /// Fractions are added with Neumaier's compensation, so that a long list of prices comes out to the cent.
  private static func total(of values: some Sequence<DataValue>) throws(ValueError) -> DataValue {
    var (whole, large) = (0, DataValue.integer(0))
    var (fractions, lost, size) = (0.0, 0.0, 0.0)
    for value in values {
      switch value {
      case .null: continue
      case .integer(let number) where !whole.addingReportingOverflow(number).overflow: whole += number
      case .integer, .largeInteger: large = try Arithmetic.add.apply(large, value)
      case .number(let number):
        let next = fractions + number
        lost += abs(fractions) >= abs(number) ? (fractions - next) + number : (number - next) + fractions
        fractions = next
        size += abs(number)
      default: throw ValueError("'sum' takes numbers, not \(value.kindInWords)")
      }
    }
    let exact = try Arithmetic.add.apply(large, .integer(whole))
    return size == 0
      ? exact : try Arithmetic.add.apply(exact, Arithmetic.roundingOffError(fractions + lost, scale: size))
  }
}
