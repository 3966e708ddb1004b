import SectionalCore

/// A date as it is written: a day, a time on the reader's clock, or an instant with its own zone.
public struct Timestamp: Sendable {
  /// The smallest unit that a date names.
  package enum Precision: Comparable, Sendable { case year, month, day, time }

  /// Seconds since 1970. A time with no zone counts as UTC.
  public let instant: Double
  /// Its zone, in seconds east of Greenwich. Nil where it names none, and so reads the same everywhere.
  public private(set) var offset: Double?
  package let precision: Precision

  /// False for a day with no time.
  public var hasTime: Bool { precision == .time }

  /// Seconds since 1970 by a clock in its own zone.
  public var wallClock: Double { instant + (offset ?? 0) }

  /// The day in its own zone.
  package var day: CalendarDay { CalendarDay(containing: wallClock) }
  package var hour: Int { secondOfDay / 3600 }
  package var minute: Int { secondOfDay / 60 % 60 }
  private var secondOfDay: Int { Int(wallClock - day.start) }

  /// The same instant in another zone. One that names no zone stays as it is.
  public func moved(toOffset seconds: Double) -> Timestamp {
    var moved = self
    moved.offset = offset.map { _ in seconds.clamped(to: -86_400...86_400) }
    return moved
  }

  package init(wallClock: Double, offset: Double?, precision: Precision) {
    instant = wallClock - (offset ?? 0)
    self.offset = offset
    self.precision = precision
  }

  /// Creates a time in UTC. Nil outside the years 1 to 5000.
  public init?(secondsSince1970 seconds: Double) {
    guard (-62_135_596_800..<1e11).contains(seconds) else { return nil }
    self.init(wallClock: seconds, offset: 0, precision: .time)
  }

  /// Reads a date in text, a year, or a count since 1970. Nil for anything else, and for a day that does not exist.
  public init?(_ value: DataValue) {
    let scalar = value.scalar
    if case .text(let text) = scalar, let date = try? DateParser.date(in: text) {
      self = date
    } else if let number = scalar.number ?? scalar.text.flatMap({ DataValue.text($0.trimmed).number }) {
      self.init(number: number)
    } else {
      return nil
    }
  }

  /// Reads text that can only be meant as a date, because it spells out a day. A bare number is not such text.
  package init?(unmistakable value: DataValue) {
    guard case .text(let text) = value.scalar, let date = try? DateParser.date(in: text), date.precision >= .day
    else { return nil }
    self = date
  }

  /// Reads a time with no day, such as `14:05`, as one on the first day of 1970.
  package init?(timeOfDay text: String) {
    guard text.utf8.contains(UInt8(ascii: ":")), let time = try? DateParser.date(in: "1970-01-01T" + text.trimmed),
      time.offset == nil, time.wallClock < CalendarDay.seconds
    else { return nil }
    self = time
  }

  private init?(number: Double) {
    switch Int(exactly: number) {
    case let year? where (1000...9999).contains(year):
      guard let day = CalendarDay(year: year, month: 1, day: 1) else { return nil }
      self.init(wallClock: day.start, offset: nil, precision: .year)
    case let digits? where (19_000_101...29_991_231).contains(digits):
      guard let day = CalendarDay(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100) else {
        return nil
      }
      self.init(wallClock: day.start, offset: nil, precision: .day)
    // As milliseconds, these fourteen digits would lie past the year 2500.
    case let digits? where (19_000_101_000_000...29_991_231_235_959).contains(digits):
      guard let date = try? DateParser.date(in: "\(digits / 1_000_000)T\((digits % 1_000_000).padded(to: 6))") else {
        return nil
      }
      self = date
    // As seconds, this many would lie past the year 5000.
    default: self.init(secondsSince1970: abs(number) < 1e11 ? number : number / 1000)
    }
  }

  /// Says why a value cannot be read as a date.
  package static func error(reading value: DataValue) -> ValueError {
    do {
      _ = try DateParser.date(in: value.text ?? "")
    } catch .unknownZone(let name) {
      return ValueError("the time zone '\(name)' is unknown or ambiguous; write its offset, as in +05:30")
    } catch {}
    return ValueError(
      "it takes a date such as 2026-03-05, 2026-03-05T14:05:00Z or Thu, 05 Mar 2026 14:05:00 GMT, a year, "
        + "or seconds or milliseconds since 1970, and a day that exists")
  }

  /// The date in ISO 8601, to the microsecond: a day alone, a time with no zone, or an instant in UTC.
  package var iso: String {
    let seconds = instant.rounded(.down)
    let utc = Timestamp(wallClock: seconds, offset: nil, precision: precision)
    let day = "\(utc.day.year.padded(to: 4))-\(utc.day.month.padded(to: 2))-\(utc.day.day.padded(to: 2))"
    guard hasTime else { return day }
    let clock = [utc.hour, utc.minute, utc.secondOfDay % 60].map { $0.padded(to: 2) }.joined(separator: ":")
    var fraction = min(Int(((instant - seconds) * 1e6).rounded()), 999_999).padded(to: 6)
    while fraction.last == "0" { fraction.removeLast() }
    return day + "T" + clock + (fraction.isEmpty ? "" : "." + fraction) + (offset == nil ? "" : "Z")
  }
}

extension Timestamp {
  /// The day in its own zone, as `2026-03-05`.
  package var isoDay: String { Timestamp(wallClock: wallClock, offset: nil, precision: .day).iso }
  /// The time of day in its own zone, as `14:05`.
  package var isoTime: String { hour.padded(to: 2) + ":" + minute.padded(to: 2) }

  /// The date in ISO 8601 with its own offset, which decides its day for a reader who has no time zone.
  package var isoInOwnZone: String {
    guard let minutes = offset.flatMap({ Int(exactly: $0 / 60) }), minutes != 0 else { return iso }
    return Timestamp(wallClock: wallClock, offset: nil, precision: precision).iso + (minutes < 0 ? "-" : "+")
      + (abs(minutes) / 60).padded(to: 2) + ":" + (abs(minutes) % 60).padded(to: 2)
  }
}

extension DataValue {
  /// The value in a form that is known for a date wherever it goes. Nil if it cannot be read as a date.
  ///
  /// A date is text that spells out a day, so that it can be stored, sent and shown like any other value.
  package var asDate: DataValue? {
    Timestamp(unmistakable: self) != nil ? scalar : Timestamp(self).map { .text($0.iso) }
  }
}
