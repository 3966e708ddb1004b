import SectionalCore
import SectionalPlugins

// Arithmetic on dates, in the calendar of the reader's time zone.
extension BindingFunction {
  private enum Unit: String, CaseIterable {
    case minutes, hours, days, weeks, months, years
  }

  static let add: BindingFunction = BindingFunction(
    localized: "add", help: "A later or earlier date: add(d, 3, 'days'), or minutes, hours, weeks, months or years.",
    argumentCounts: 3...3
  ) { values, localizer in
    let word = values[2].text ?? ""
    guard let unit = Unit(rawValue: word) ?? Unit(rawValue: word + "s") else {
      let units = Unit.allCases.map(\.rawValue).joined(separator: ", ")
      throw ValueError("'add' takes one of \(units), and not \(word.quoted)")
    }
    guard let date = try Timestamp(unlessEmpty: values[0]), values[1] != .null else { return .null }
    guard let amount = values[1].number else { throw ValueError("'add' takes a number of \(unit.rawValue)") }
    guard abs(amount) < 1e10, let later = try moved(date, by: amount, unit, localizer),
      CalendarDay.writableSeconds.contains(later.wallClock)
    else { throw ValueError("the date would lie outside the years 1 to 9999") }
    return .text(later.isoInOwnZone)
  }

  /// Minutes and hours are time that passes. The longer units keep the time of day when the clocks change.
  private static func moved(_ date: Timestamp, by amount: Double, _ unit: Unit, _ localizer: any Localizer) throws
    -> Timestamp?
  {
    let local = localizer.inReadersZone(date)
    if unit == .minutes || unit == .hours {
      let instant = localizer.instant(of: date) + amount * (unit == .hours ? 3600 : 60)
      guard CalendarDay.writableSeconds.contains(instant) else { return nil }
      let later = localizer.inReadersZone(
        Timestamp(wallClock: instant, offset: 0, precision: .time).moved(toOffset: date.offset ?? 0))
      return date.offset == nil ? Timestamp(wallClock: later.wallClock, offset: nil, precision: .time) : later
    }
    guard let count = Int(exactly: amount) else { throw ValueError("'add' takes a whole number of \(unit.rawValue)") }
    let distance =
      switch unit {
      case .months, .years: local.day.adding(months: unit == .years ? count * 12 : count).start - local.day.start
      default: amount * (unit == .weeks ? 7 : 1) * CalendarDay.seconds
      }
    guard CalendarDay.writableSeconds.contains(local.wallClock + distance) else { return nil }
    return localizer.time(atWallClock: local.wallClock + distance, like: date)
  }

  static let days: BindingFunction = BindingFunction(
    localized: "days", help: "The number of calendar days from one date to another.", argumentCounts: 2...2
  ) { values, localizer in
    guard let first = try Timestamp(unlessEmpty: values[0]), let last = try Timestamp(unlessEmpty: values[1]) else {
      return .null
    }
    let seconds = localizer.inReadersZone(last).day.start - localizer.inReadersZone(first).day.start
    return .integer(Int(seconds / CalendarDay.seconds))
  }
}

extension Timestamp {
  /// Nil for a date that is left empty. It throws for one that cannot be read.
  init?(unlessEmpty value: DataValue) throws {
    guard value.text?.trimmed != "" else { return nil }
    guard let timestamp = Timestamp(value) else { throw Timestamp.error(reading: value) }
    self = timestamp
  }
}
