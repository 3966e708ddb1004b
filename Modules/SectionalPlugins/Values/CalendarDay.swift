/// A day of the Gregorian calendar, which ISO 8601 also uses for the years before it was introduced.
///
/// The C library's `timegm` fails before 1900 on Apple's systems, so days are counted here.
package struct CalendarDay: Hashable, Sendable {
  package static var seconds: Double { 86_400 }

  /// The calendar repeats after 400 years. Years are counted from March, so that a leap day ends its year.
  private static var daysPerCycle: Int { 146_097 }
  /// The days from March 1 of the year 0 to January 1, 1970.
  private static var daysBefore1970: Int { 719_468 }

  package let year: Int
  /// The month, from 1.
  package let month: Int
  package let day: Int

  /// Creates a day, or nil if there is no such day.
  package init?(year: Int, month: Int, day: Int) {
    guard (1...12).contains(month), (1...Self.length(ofMonth: month, in: year)).contains(day) else { return nil }
    self.year = year
    self.month = month
    self.day = day
  }

  /// Creates the day on which a clock shows some seconds since 1970.
  package init(containing seconds: Double) {
    let days = Int((seconds / Self.seconds).rounded(.down)) + Self.daysBefore1970
    let cycle = (days >= 0 ? days : days - Self.daysPerCycle + 1) / Self.daysPerCycle
    let dayOfCycle = days - cycle * Self.daysPerCycle
    let yearOfCycle = (dayOfCycle - dayOfCycle / 1460 + dayOfCycle / 36_524 - dayOfCycle / 146_096) / 365
    let dayOfYear = dayOfCycle - Self.days(inYears: yearOfCycle)
    let monthsSinceMarch = (5 * dayOfYear + 2) / 153
    day = dayOfYear - Self.days(inMonths: monthsSinceMarch) + 1
    month = (monthsSinceMarch + 2) % 12 + 1
    year = cycle * 400 + yearOfCycle + (month <= 2 ? 1 : 0)
  }

  /// The seconds since 1970 that a clock shows when the day begins.
  package var start: Double { Double(daysSince1970) * Self.seconds }

  /// The day of the week, from 0 for Sunday.
  package var weekday: Int { (daysSince1970 % 7 + 11) % 7 }

  private var daysSince1970: Int {
    let years = month <= 2 ? year - 1 : year
    let cycle = (years >= 0 ? years : years - 399) / 400
    let dayOfCycle = Self.days(inYears: years - cycle * 400) + Self.days(inMonths: (month + 9) % 12) + day - 1
    return cycle * Self.daysPerCycle + dayOfCycle - Self.daysBefore1970
  }

  /// The seconds since 1970 in the years that ISO 8601 writes with four digits.
  package static var writableSeconds: ClosedRange<Double> { -62_135_596_800...253_402_300_799 }

  /// The same day of a later or earlier month, or that month's last day if it is shorter.
  package func adding(months count: Int) -> CalendarDay {
    let months = Double(year * 12 + month - 1 + count)
    let year = Int((months / 12).rounded(.down))
    let month = Int(months) - year * 12 + 1
    return CalendarDay(year: year, month: month, day: min(day, Self.length(ofMonth: month, in: year))) ?? self
  }

  package static func length(ofMonth month: Int, in year: Int) -> Int {
    switch month {
    case 2: year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400)) ? 29 : 28
    case 4, 6, 9, 11: 30
    default: 31
    }
  }

  private static func days(inYears count: Int) -> Int { count * 365 + count / 4 - count / 100 }
  private static func days(inMonths count: Int) -> Int { (153 * count + 2) / 5 }
}

extension CalendarDay {
  static let monthNames: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]
  static let weekdayNames: [String] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
}

extension Int {
  /// The digits of a number that is not negative, with zeros in front to fill a width.
  func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }
}
