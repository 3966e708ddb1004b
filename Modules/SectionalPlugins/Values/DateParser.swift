/// Reads the dates of ISO 8601, RFC 822 and `asctime`, with the liberties that feeds take.
///
/// `strptime` differs between platforms and follows the process's locale, so it is not used. Every text of a sort key
/// passes through here, so reading an ISO date or refusing other text allocates nothing.
struct DateParser {
  enum Failure: Error {
    case malformed
    case unknownZone(String)
  }

  private static var lengths: ClosedRange<Int> { 7...100 }

  private var scanner: ByteScanner
  /// Whether the date is in words, in which "9:00-11:00" is a range of times and not a time with its zone.
  private var isProse: Bool = false

  static func date(in text: String) throws(Failure) -> Timestamp {
    guard lengths.contains(text.utf8.count) else { throw .malformed }
    var text = text
    return try text.withUTF8 { bytes in
      var parser = DateParser(scanner: ByteScanner(bytes))
      return Result { () throws(Failure) in try parser.date() }
    }.get()
  }

  private mutating func date() throws(Failure) -> Timestamp {
    scanner.skipSpaces()
    let date = try scanner.digitCount >= 4 ? dateWithYearFirst() : dateWithNamedMonth()
    scanner.skipSpaces()
    guard scanner.isAtEnd else { throw .malformed }
    return date
  }

  // MARK: Days

  private mutating func dateWithYearFirst() throws(Failure) -> Timestamp {
    if let digits = scanner.takeNumber(digits: 8...8) {
      // Eight digits alone may be any number.
      guard scanner.next == "T" || scanner.next == "t" else { throw .malformed }
      return try date(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100, time: time())
    }
    guard let year = scanner.takeNumber(digits: 4...4), let separator = scanner.next,
      separator == "-" || separator == "/", scanner.take(separator), let month = scanner.takeNumber(digits: 1...2)
    else { throw .malformed }
    if scanner.take(separator) {
      guard let day = scanner.takeNumber(digits: 1...2) else { throw .malformed }
      return try date(year: year, month: month, day: day, time: time())
    }
    guard separator == "-", let first = CalendarDay(year: year, month: month, day: 1) else { throw .malformed }
    return Timestamp(wallClock: first.start, offset: nil, precision: .month)
  }

  private mutating func dateWithNamedMonth() throws(Failure) -> Timestamp {
    if let weekday = scanner.takeName(among: CalendarDay.weekdayNames) {
      skipSeparators()
      if scanner.digitCount >= 4 { return try dateWithYearFirst() }
      if let day = takeNumericDay(on: weekday) {
        return try date(year: day.year, month: day.month, day: day.day, time: time())
      }
    }
    isProse = true
    let leadingMonth = takeMonth()
    guard let day = scanner.takeNumber(digits: 1...2) else { throw .malformed }
    _ = scanner.take(word: "st") || scanner.take(word: "nd") || scanner.take(word: "rd") || scanner.take(word: "th")
    skipSeparators()
    guard let month = leadingMonth ?? takeMonth() else { throw .malformed }
    if let year = scanner.takeNumber(digits: 4...4) {
      return try date(year: year, month: month, day: day, time: time())
    }
    if leadingMonth == nil, let year = scanner.takeNumber(digits: 2...2) {
      // Without a time, nothing tells a short year from a day.
      guard case let time = try time(), time.seconds != nil else { throw .malformed }
      return try date(year: year + (year < 69 ? 2000 : 1900), month: month, day: day, time: time)
    }
    let time = try time()
    scanner.skipSpaces()
    guard let year = scanner.takeNumber(digits: 4...4) else { throw .malformed }
    return try date(year: year, month: month, day: day, time: time)
  }

  /// Takes a day such as 06/02/2026, if its weekday settles which number is the month. Drupal's feeds have those.
  private mutating func takeNumericDay(on weekday: Int) -> CalendarDay? {
    var rest = scanner
    guard let first = rest.takeNumber(digits: 1...2), rest.take("/"), let second = rest.takeNumber(digits: 1...2),
      rest.take("/"), let year = rest.takeNumber(digits: 4...4)
    else { return nil }
    let readings = [
      CalendarDay(year: year, month: first, day: second), CalendarDay(year: year, month: second, day: first),
    ]
    .filter { $0?.weekday == weekday }
    guard let day = readings.first, day == readings.last else { return nil }
    scanner = rest
    return day
  }

  private mutating func takeMonth() -> Int? {
    guard let index = scanner.takeName(among: CalendarDay.monthNames) else { return nil }
    skipSeparators()
    return index + 1
  }

  private mutating func skipSeparators() {
    repeat {
      scanner.skipSpaces()
    } while scanner.take(",") || scanner.take(".") || scanner.take("-") || scanner.take("/")
  }

  private func date(year: Int, month: Int, day: Int, time: Time) throws(Failure) -> Timestamp {
    guard let day = CalendarDay(year: year, month: month, day: day) else { throw .malformed }
    // A day is the same day for every reader, so a zone beside it must not move it.
    guard let seconds = time.seconds else { return Timestamp(wallClock: day.start, offset: nil, precision: .day) }
    return Timestamp(wallClock: day.start + seconds, offset: time.offset, precision: .time)
  }

  // MARK: Times

  /// What follows a day: the seconds since midnight, and the zone's seconds east of Greenwich.
  private typealias Time = (seconds: Double?, offset: Double?)

  private mutating func time() throws(Failure) -> Time {
    let afterDay = scanner
    if scanner.take("T") || scanner.take("t"), scanner.digitCount > 0 {
      return (try clock(mayLackColons: true), try zone())
    }
    scanner = afterDay
    _ = scanner.take(",")
    scanner.skipSpaces()
    _ = scanner.take(word: "at") || scanner.take("-")
    scanner.skipSpaces()
    // A hyphen that touches the day begins a zone, as in XML Schema's 2026-03-05-05:00.
    if scanner.digitCount > 0, afterDay.next != "-" { return (try clock(mayLackColons: false), try zone()) }
    scanner = afterDay
    let offset = try zone()
    // Otherwise a numbered name, such as 2026-03-05-1, would be read as a day with a zone.
    guard offset == nil || afterDay.next != "-" || scanner.position - afterDay.position == "-05:00".utf8.count else {
      throw .malformed
    }
    return (nil, offset)
  }

  private mutating func clock(mayLackColons: Bool) throws(Failure) -> Double {
    var hour: Int
    var minute: Int?
    var second: Int?
    if mayLackColons, let digits = scanner.takeNumber(digits: 6...6) {
      hour = digits / 10_000
      minute = digits / 100 % 100
      second = digits % 100
    } else if mayLackColons, let digits = scanner.takeNumber(digits: 4...4) {
      hour = digits / 100
      minute = digits % 100
    } else {
      guard let digits = scanner.takeNumber(digits: 1...2) else { throw .malformed }
      hour = digits
      minute = try numberAfterColon()
      second = try numberAfterColon()
    }
    let fraction = scanner.takeFraction() * (second != nil ? 1 : minute != nil ? 60 : 3600)
    if let start = takeHalfOfDay() {
      guard hour <= 12 || start == 12 && hour < 24 else { throw .malformed }
      hour = hour % 12 + start
    } else if minute == nil, !mayLackColons {
      throw .malformed
    }
    var rest = scanner.afterSpaces
    if isProse, second == nil, rest.take("-"), rest.takeNumber(digits: 1...2) != nil, rest.next == ":" {
      throw .malformed
    }
    // A leap second stays in its minute.
    let seconds = Double(hour * 3600 + (minute ?? 0) * 60 + min(second ?? 0, 59)) + fraction
    guard minute ?? 0 < 60, second ?? 0 <= 60, seconds <= CalendarDay.seconds else { throw .malformed }
    return seconds
  }

  private mutating func numberAfterColon() throws(Failure) -> Int? {
    guard scanner.take(":") else { return nil }
    guard let number = scanner.takeNumber(digits: 1...2) else { throw .malformed }
    return number
  }

  /// Takes AM or PM, and returns the hour at which that half of the day starts.
  private mutating func takeHalfOfDay() -> Int? {
    scanner.skipSpaces()
    if scanner.take(word: "am") || scanner.take(word: "a.m.") { return 0 }
    return scanner.take(word: "pm") || scanner.take(word: "p.m.") ? 12 : nil
  }

  // MARK: Zones

  private mutating func zone() throws(Failure) -> Double? {
    scanner.skipSpaces()
    var offset: Double? = scanner.take(word: "z") ? 0 : nil
    let name = offset == nil ? scanner.takeLetters() : nil
    scanner.skipSpaces()
    if let written = try numericOffset() {
      guard name.map(ZoneAbbreviation.isWellFormed) ?? true else { throw .malformed }
      offset = written
      skipRepeatedZone()
    } else if let name {
      offset = ZoneAbbreviation.offset(of: name)
      guard offset != nil else { throw ZoneAbbreviation.isWellFormed(name) ? .unknownZone(name) : .malformed }
    }
    guard offset != nil else { return nil }
    // Java and JavaScript add the zone's long name.
    scanner.skipSpaces()
    scanner.skip(from: "[", through: "]")
    scanner.skip(from: "(", through: ")")
    return offset
  }

  /// Go repeats a zone after its offset, by name or as a number.
  private mutating func skipRepeatedZone() {
    var rest = DateParser(scanner: scanner.afterSpaces)
    guard rest.takeHalfOfDay() == nil else { return }
    if rest.scanner.takeLetters().map(ZoneAbbreviation.isWellFormed) ?? ((try? rest.numericOffset()) != nil) {
      self = rest
    }
  }

  private mutating func numericOffset() throws(Failure) -> Double? {
    guard let sign = scanner.take("+") ? 1 : scanner.take("-") ? -1 : nil else { return nil }
    let hours: Int
    let minutes: Int
    if let digits = scanner.takeNumber(digits: 3...4) {
      hours = digits / 100
      minutes = digits % 100
    } else {
      guard let digits = scanner.takeNumber(digits: 1...2) else { throw .malformed }
      hours = digits
      minutes = try numberAfterColon() ?? 0
    }
    guard hours < 24, minutes < 60 else { throw .malformed }
    return Double(sign * (hours * 3600 + minutes * 60))
  }
}
