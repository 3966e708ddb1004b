import SectionalCore

/// How numbers, dates and the order of text go in one locale and time zone.
public protocol Localizer: Sendable {
  /// The tag of the language that the reader wants text in. Nil with no locale.
  var language: String? { get }

  /// The library that its spellings come from, such as "ICU 72.1", since they change between versions. Nil for none.
  var dataVersion: String? { get }

  /// The one of some languages that suits a reader of another best. Nil if that reader would understand none.
  func language(closestTo wanted: String, among offered: [String]) -> String?

  /// Spells a number, which is given as plain decimal digits so that none is lost.
  func format(digits: String, as style: NumberStyle) throws -> String

  /// Reads a number as the reader types it, and returns it in plain decimal digits. Nil if it is not spelled that way.
  func digits(ofTyped text: String) -> String?

  /// The same time in the reader's zone, if there is one.
  func inReadersZone(_ time: Timestamp) -> Timestamp

  /// Spells a date or a time, in the reader's zone.
  func format(_ time: Timestamp, as style: DateStyle) throws -> String

  /// Says how long before or after one time another is, as in "3 hours ago".
  func format(_ time: Timestamp, relativeTo now: Timestamp) throws -> String

  /// The day that a week begins with, from 0 for Sunday.
  var firstWeekday: Int { get }
  /// Names a part of a date in the Gregorian calendar, whichever calendar the locale prefers.
  func name(of part: CalendarPart, at time: Timestamp) -> String
  /// Bytes that stand in the order that the texts should.
  func sortKey(for text: String) -> [UInt8]

  /// The text as a search sees it, with no case and no accents.
  func folded(_ text: String) -> String

  /// The letter of an index that some text is filed under.
  func initial(of text: String) -> String

  /// The text in capitals.
  func uppercased(_ text: String) -> String

  /// The text in small letters.
  func lowercased(_ text: String) -> String

  /// The form that a number takes in a language: `zero`, `one`, `two`, `few`, `many` or `other`.
  ///
  /// The number is given in plain decimal digits as it is shown, since "1 star" and "1.0 stars" differ.
  func pluralCategory(ofDigits digits: String, in language: String) -> String
}

/// A way to spell a number.
public enum NumberStyle: Hashable, Sendable {
  /// With exactly so many decimals, or else with up to six.
  case decimal(places: Int? = nil)
  /// An amount of money, by its ISO 4217 code.
  case currency(String)
  /// A fraction of one, as so many in a hundred.
  case percent(places: Int = 0)
  /// Rounded and short, as 1.2M.
  case compact
}

/// A way to spell a date, or a part of one.
public enum DateStyle: String, Sendable, CaseIterable {
  case short, medium, long, full
  /// The month with its year.
  case month
  case year
  /// The hour and the minute.
  case time
}

/// What a date picker names.
public enum CalendarPart: Sendable {
  /// The whole day, as Mar 5, 2026.
  case day
  /// The whole day with its weekday, as a screen reader says it.
  case fullDay
  /// The month with its year, as March 2026.
  case monthAndYear
  /// The month, shortened.
  case month
  /// The weekday, shortened.
  case weekday
  /// The weekday, as one letter.
  case narrowWeekday
  /// AM or PM.
  case halfOfDay
}

extension Localizer {
  /// By default a week begins on Sunday.
  public var firstWeekday: Int { 0 }

  /// By default the names are English.
  public func name(of part: CalendarPart, at time: Timestamp) -> String {
    switch part {
    case .day: PlainLocalizer().format(time, as: .medium)
    case .fullDay: PlainLocalizer().format(time, as: .full)
    case .monthAndYear: PlainLocalizer().format(time, as: .month)
    case .month: String(CalendarDay.monthNames[time.day.month - 1].prefix(3))
    case .weekday: String(CalendarDay.weekdayNames[time.day.weekday].prefix(3))
    case .narrowWeekday: String(CalendarDay.weekdayNames[time.day.weekday].prefix(1))
    case .halfOfDay: time.hour < 12 ? "AM" : "PM"
    }
  }

  /// By default no library is named.
  public var dataVersion: String? { nil }

  /// Spells a number.
  public func format(_ number: some Numeric & CustomStringConvertible, as style: NumberStyle) throws -> String {
    guard let exact = DecimalNumber(number.description) else { throw ValueError("it takes a number") }
    return try format(digits: exact.description, as: style)
  }

  /// A number as the reader would type it: in the locale's digits, with every decimal and no grouping.
  package func typedSpelling(of number: DecimalNumber) -> String {
    guard let shown = try? format(digits: number.description, as: .decimal(places: number.fraction.count)) else {
      return number.description
    }
    let digits = shown.filter(\.isNumber)
    let separator = (try? format(digits: "1.5", as: .decimal()))?.filter { !$0.isNumber } ?? "."
    let decimals = digits.suffix(min(number.fraction.count, digits.count - 1))
    return (number.isNegative ? "-" : "") + digits.dropLast(decimals.count)
      + (decimals.isEmpty ? "" : separator + decimals)
  }

  /// The time at which the clock that shows a date shows another reading. It names a zone if that date does.
  package func time(atWallClock reading: Double, like date: Timestamp) -> Timestamp {
    let own = Timestamp(wallClock: reading, offset: inReadersZone(date).offset, precision: date.precision)
    // This keeps to one side of an hour that a change of the clocks repeats.
    guard inReadersZone(own).wallClock != reading else { return own }
    let instant = instant(of: Timestamp(wallClock: reading, offset: nil, precision: .time))
    return inReadersZone(Timestamp(wallClock: instant, offset: 0, precision: .time))
  }

  /// The seconds since 1970 at which a date begins. One that names no zone goes by the reader's clock.
  package func instant(of date: Timestamp) -> Double {
    guard date.offset == nil else { return date.instant }
    func offset(at instant: Double) -> Double {
      inReadersZone(Timestamp(wallClock: instant, offset: 0, precision: .time)).offset ?? 0
    }
    let before = offset(at: date.wallClock - CalendarDay.seconds)
    let after = offset(at: date.wallClock - before)
    // A time that a change of the clocks skips or repeats takes the offset from before the change.
    return date.wallClock - (after == before || offset(at: date.wallClock - after) == after ? after : before)
  }

  /// Sorts things by a text of each. Those with equal texts keep their order.
  public func sorted<Element>(_ elements: some Sequence<Element>, by text: (Element) -> String) -> [Element] {
    let all = Array(elements)
    return SortKey.order(of: all.map { SortKey(.text(text($0)), by: self) }).map { all[Int($0)] }
  }

  /// Whether a search for a term finds some text.
  public func text(_ text: String, contains term: String) -> Bool {
    Array(folded(text).utf8).firstOffset(of: ArraySlice(folded(term).utf8), from: 0) != nil
  }
}
