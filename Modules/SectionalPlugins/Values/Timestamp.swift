import CPosix
import SectionalCore

/// A date and time as it is written, with its own zone.
public struct Timestamp: Sendable {
  /// The forms that are read, as they complete "it takes …".
  package static let forms: String =
    "a date such as 2026-03-05, 2026-03-05T14:05:00Z or Thu, 05 Mar 2026 14:05:00 GMT, a year, or seconds or milliseconds since 1970"

  /// Seconds since 1970. A time with no zone counts as UTC.
  public let instant: Double
  /// Its zone, in seconds east of Greenwich. Nil where it names none, and so reads the same everywhere.
  public private(set) var offset: Double?
  /// False for a day with no time.
  public private(set) var hasTime: Bool = true

  /// Seconds since 1970 by a clock in its own zone.
  public var wallClock: Double { instant + (offset ?? 0) }

  private var fields: tm {
    var (seconds, fields) = (time_t(wallClock.rounded(.down)), tm())
    gmtime_r(&seconds, &fields)
    return fields
  }

  var year: Int { Int(fields.tm_year) + 1900 }
  /// From 1.
  var month: Int { Int(fields.tm_mon) + 1 }
  var day: Int { Int(fields.tm_mday) }
  /// From 0, for Sunday.
  var weekday: Int { Int(fields.tm_wday) }
  var hour: Int { Int(fields.tm_hour) }
  var minute: Int { Int(fields.tm_min) }

  /// The same instant in another zone. One that names no zone stays as it is.
  public func moved(toOffset seconds: Double) -> Timestamp {
    var moved = self
    moved.offset = offset.map { _ in seconds.clamped(to: -86_400...86_400) }
    return moved
  }

  /// Reads a date in text, a year, or a count since 1970. Nil for anything else, and for a day that does not exist.
  public init?(_ value: DataValue) {
    guard let text = value.text?.trimmed else { return nil }
    guard let number = value.number ?? DataValue.text(text).number else {
      self.init(spelled: text)
      return
    }
    let isYear = text.utf8.count == 4 && Int(text) ?? 0 >= 1000
    let isDay = text.utf8.count == 8 && (19_000_101...29_991_231).contains(number)
    if isYear || isDay, let date = Timestamp(spelled: isYear ? text + "-01" : text) {
      self = date
    } else if isDay {
      return nil
    } else {
      // As seconds, this many would lie past the year 5000.
      self.init(secondsSince1970: abs(number) < 1e11 ? number : number / 1000)
    }
  }

  /// Creates a time in UTC. Nil outside the years 1 to 5000.
  public init?(secondsSince1970 seconds: Double) {
    guard (-62_135_596_800..<1e11).contains(seconds) else { return nil }
    instant = seconds
    offset = 0
  }

  /// Reads ISO 8601, RFC 822 or the form of `asctime`.
  package init?(spelled text: String) {
    guard text.utf8.count <= 100, let read = Self.dayFormats.lazy.compactMap({ Self.read(text, dayFormat: $0) }).first
    else { return nil }
    self = read
  }

  /// In the last two the year follows the time.
  private static let dayFormats: [String] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y-%m", "%a, %d %b %y ", "%a, %d %b %Y", "%d %b %y ", "%d %b %Y", "%a %b %d %Y",
    "%a %b %d",
  ]
  private static let timeFormats: [String] = ["%H:%M:%S", "%H:%M", "%H%M%S", "%H%M", "%H"]

  private static func read(_ text: String, dayFormat: String) -> Timestamp? {
    var scanner = Scanner(rest: text[...])
    let spellsYearFirst = dayFormat.hasPrefix("%Y")
    guard !spellsYearFirst || (text.utf8.count > 6 && text.utf8.prefix(4).allSatisfy { (0x30...0x39).contains($0) }),
      dayFormat != "%Y%m%d" || text.prefix(while: \.isNumber).count == 8, scanner.take(dayFormat)
    else { return nil }
    // A two-digit year must not stop in the middle of four.
    if dayFormat.hasSuffix(" "), text.dropLast(scanner.rest.count).last != " " { return nil }
    if dayFormat == "%Y-%m", !scanner.rest.isEmpty { return nil }

    var (fraction, offset, hasTime) = (0.0, Double?.none, false)
    if !scanner.rest.isEmpty {
      let isISO = scanner.skip(while: { $0 == "T" || $0 == "t" }).count == 1
      scanner.skip { $0 == " " }
      // Only after a `T` may a time do without colons.
      if timeFormats.prefix(isISO ? 5 : 2).contains(where: { scanner.take($0) }) {
        hasTime = true
        fraction = scanner.takeFraction()
      } else if isISO {
        return nil
      }
      scanner.skip { $0 == " " }
      let length = scanner.rest.count
      guard let zone = scanner.takeZone() else { return nil }
      if scanner.rest.count < length { offset = zone }
    }
    guard dayFormat.contains(where: { $0 == "Y" || $0 == "y" }) || scanner.take(" %Y"), scanner.rest.isEmpty else {
      return nil
    }
    return Timestamp(fields: scanner.fields, plus: fraction, offset: offset, hasTime: hasTime)
  }

  private init?(fields: tm, plus fraction: Double, offset: Double?, hasTime: Bool) {
    var midnight = tm()
    midnight.tm_year = fields.tm_year
    midnight.tm_mon = fields.tm_mon
    midnight.tm_mday = fields.tm_mday
    let start = timegm(&midnight)
    // The calendar carries a day that does not exist into the next month.
    guard midnight.tm_mday == fields.tm_mday else { return nil }
    // A leap second stays in its minute.
    instant =
      Double(start) + Double(fields.tm_hour * 3600 + fields.tm_min * 60 + min(fields.tm_sec, 59)) + fraction
      - (offset ?? 0)
    self.offset = offset
    self.hasTime = hasTime
  }

  /// Takes the parts of a date from the front of some text.
  private struct Scanner {
    /// Hours east of Greenwich. RFC 2822 has any other name count as UTC.
    private static let zones: [Substring: Double] = [
      "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "BST": 1, "CET": 1,
      "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11, "UTC": 0, "UT": 0, "Z": 0,
      "z": 0,
    ]

    var rest: Substring
    var fields: tm = {
      var fields = tm()
      fields.tm_mday = 1
      return fields
    }()

    mutating func take(_ format: String) -> Bool {
      var attempt = fields
      let length = rest.withCString { start in strptime(start, format, &attempt).map { UnsafePointer($0) - start } }
      guard let length else { return false }
      fields = attempt
      rest = Substring(rest.utf8.dropFirst(length))
      return true
    }

    @discardableResult
    mutating func skip(while isSkipped: (Character) -> Bool) -> Substring {
      let skipped = rest.prefix(while: isSkipped)
      rest = rest[skipped.endIndex...]
      return skipped
    }

    mutating func takeFraction() -> Double {
      guard rest.first == "." || rest.first == "," else { return 0 }
      rest.removeFirst()
      return Double("0." + skip(while: \.isNumber)) ?? 0
    }

    /// Seconds east of Greenwich, or nil for a word that names no zone.
    mutating func takeZone() -> Double? {
      guard var offset = takeZoneName() else { return nil }
      if rest.first == "+" || rest.first == "-" {
        guard take("%z") else { return nil }
        offset = Double(fields.tm_gmtoff)
        // Go repeats the zone by name.
        guard takeZoneName() != nil else { return nil }
      }
      // Java and JavaScript add the zone's long name.
      if (rest.first == "[" && rest.last == "]") || (rest.first == "(" && rest.last == ")") { rest = "" }
      return offset
    }

    private mutating func takeZoneName() -> Double? {
      skip { $0 == " " }
      let name = skip(while: \.isLetter)
      if let hours = Self.zones[name] { return hours * 3600 }
      let isAbbreviation = (3...5).contains(name.count) && name.last == "T" && name.allSatisfy(\.isUppercase)
      return name.isEmpty || isAbbreviation ? 0 : nil
    }
  }
}
