#if ICU
  import SectionalPlugins

  /// A zone's rule for every year, as POSIX writes it in `TZ`: `CET-1CEST,M3.5.0,M10.5.0/3`.
  struct RecurringZoneRule: Sendable {
    /// When in a year the clocks change.
    fileprivate struct Change {
      enum Day {
        /// A weekday of a month. The fifth week is the last.
        case weekday(Int, week: Int, month: Int)
        /// The days since January 1.
        case ofYear(Int, countsLeapDay: Bool)
      }

      let day: Day
      /// The seconds since that day's midnight, which may lead into other days.
      let time: Double
    }

    /// The seconds east of Greenwich.
    private let standard: Double
    private var daylight: (offset: Double, start: Change, end: Change)?

    init?(_ text: String) {
      var text = text
      guard let rule = text.withUTF8({ RecurringZoneRule(ByteScanner($0)) }) else { return nil }
      self = rule
    }

    private init?(_ start: ByteScanner) {
      var scanner = start
      // POSIX counts hours to the west.
      guard scanner.takeZoneName(), let west = scanner.takeDuration() else { return nil }
      standard = -west
      if scanner.takeZoneName() {
        let offset = -(scanner.takeDuration() ?? west - 3600)
        guard let start = scanner.takeChange(), let end = scanner.takeChange() else { return nil }
        daylight = (offset, start, end)
      }
      guard scanner.isAtEnd else { return nil }
    }

    func offset(at instant: Double) -> Double {
      guard let daylight else { return standard }
      let year = CalendarDay(containing: instant + standard).year
      let start = daylight.start.wallClock(in: year) - standard
      let end = daylight.end.wallClock(in: year) - daylight.offset
      // South of the equator, summer spans the new year.
      let isSummer = start < end ? (start..<end).contains(instant) : !(end..<start).contains(instant)
      return isSummer ? daylight.offset : standard
    }
  }

  extension RecurringZoneRule.Change {
    func wallClock(in year: Int) -> Double {
      switch day {
      case .weekday(let weekday, let week, let month):
        guard let first = CalendarDay(year: year, month: month, day: 1) else { return 0 }
        var days = (weekday - first.weekday + 7) % 7 + 7 * (week - 1)
        if days >= CalendarDay.length(ofMonth: month, in: year) { days -= 7 }
        return first.start + Double(days) * CalendarDay.seconds + time
      case .ofYear(let days, let countsLeapDay):
        let skipsLeapDay = !countsLeapDay && days >= 31 + 28 && CalendarDay.length(ofMonth: 2, in: year) == 29
        let first = CalendarDay(year: year, month: 1, day: 1)?.start ?? 0
        return first + Double(days + (skipsLeapDay ? 1 : 0)) * CalendarDay.seconds + time
      }
    }
  }

  extension ByteScanner {
    fileprivate mutating func takeZoneName() -> Bool {
      let start = position
      skip(from: "<", through: ">")
      return position > start || takeLetters() != nil
    }

    /// Takes `[+-]h[:mm[:ss]]`, and returns it in seconds.
    fileprivate mutating func takeDuration() -> Double? {
      let sign = take("+") ? 1 : take("-") ? -1 : 1
      guard var seconds = takeNumber(digits: 1...3) else { return nil }
      for _ in 0..<2 { seconds = seconds * 60 + (take(":") ? takeNumber(digits: 1...2) ?? 0 : 0) }
      return Double(sign * seconds)
    }

    fileprivate mutating func takeChange() -> RecurringZoneRule.Change? {
      guard take(","), let day = takeDay(), let time = take("/") ? takeDuration() : 2 * 3600 else { return nil }
      return RecurringZoneRule.Change(day: day, time: time)
    }

    private mutating func takeDay() -> RecurringZoneRule.Change.Day? {
      if take("J") { return takeNumber(digits: 1...3).map { .ofYear($0 - 1, countsLeapDay: false) } }
      guard take("M") else { return takeNumber(digits: 1...3).map { .ofYear($0, countsLeapDay: true) } }
      guard let month = takeNumber(digits: 1...2), take("."), let week = takeNumber(digits: 1...1), take("."),
        let weekday = takeNumber(digits: 1...1), (1...12).contains(month), (1...5).contains(week), weekday < 7
      else { return nil }
      return .weekday(weekday, week: week, month: month)
    }
  }
#endif
