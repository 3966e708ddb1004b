import SectionalCore
import SectionalPlugins

/// Turns a date picker's values into readings of the user's clock, in seconds since 1970, and back.
struct DateScale {
  let mode: DatePickerControl.Mode
  let localizer: any Localizer
  private let holdsInstant: Bool
  private var least: Double = CalendarDay.writableSeconds.lowerBound
  private var most: Double = CalendarDay.writableSeconds.upperBound
  /// Whether a reading is only a time of day, on the first day of 1970.
  private var lacksDay: Bool { mode == .time && !holdsInstant }

  init(of picker: DatePickerControl, localizer: any Localizer) {
    mode = picker.mode
    holdsInstant = picker.holdsInstant
    self.localizer = localizer
    let endsWithDay = mode != .time && picker.latest.timestamp?.hasTime == false
    least = reading(of: picker.earliest) ?? (lacksDay ? 0 : least)
    most =
      reading(of: picker.latest).map { $0 + (endsWithDay ? CalendarDay.seconds - 60 : 0) }
      ?? (lacksDay ? CalendarDay.seconds - 60 : most)
  }

  var isEmpty: Bool { least > most }

  func reading(of value: DatePickerControl.Value) -> Double? {
    value.timestamp.map { relevantPart(of: localizer.inReadersZone($0).wallClock) }
  }

  /// The reading at an instant, to the minute.
  func reading(atInstant seconds: Double) -> Double {
    let instant = (seconds.clamped(to: CalendarDay.writableSeconds) / 60).rounded(.down) * 60
    return relevantPart(
      of: localizer.inReadersZone(Timestamp(wallClock: instant, offset: 0, precision: .time)).wallClock)
  }

  private func relevantPart(of reading: Double) -> Double {
    let midnight = CalendarDay(containing: reading).start
    return lacksDay ? reading - midnight : mode == .date && !holdsInstant ? midnight : reading
  }

  func held(_ reading: Double) -> Double { relevantPart(of: max(least, min(reading, most))) }

  /// Whether anything in a span of time can be chosen.
  func allows(from start: Double, before end: Double) -> Bool { start <= most && end > least }

  /// The value for a reading. If it has a day and a time, another value says whether it names a zone.
  func value(at reading: Double, like other: DatePickerControl.Value) -> DatePickerControl.Value {
    let local = Timestamp(reading: reading)
    guard mode == .both || holdsInstant else {
      return .init(stringLiteral: mode == .date ? local.isoDay : local.isoTime)
    }
    let model =
      other.timestamp.flatMap { $0.hasTime ? $0 : nil } ?? Timestamp(wallClock: reading, offset: 0, precision: .time)
    let time = localizer.time(atWallClock: reading, like: model)
    let utc = time.moved(toOffset: 0)
    return .init(stringLiteral: localizer.inReadersZone(utc).wallClock == time.wallClock ? utc.iso : time.isoInOwnZone)
  }

  /// The day, the time or both, in words.
  func titles(of reading: Double, isSpoken: Bool = false) -> [(isTime: Bool, text: String)] {
    let day = (false, localizer.name(of: isSpoken ? .fullDay : .day, at: Timestamp(reading: reading)))
    return (mode == .time ? [] : [day]) + (mode == .date ? [] : [(true, timeTitle(of: reading))])
  }

  func timeTitle(of reading: Double) -> String {
    (try? localizer.format(Timestamp(reading: reading), as: .time)) ?? Timestamp(reading: reading).isoTime
  }

  /// Whether the locale tells one in the afternoon from one at night by words alone.
  var hasTwelveHours: Bool { timeTitle(of: 3600).filter(\.isNumber) == timeTitle(of: 13 * 3600).filter(\.isNumber) }

  func numeral(_ number: Int, width: Int = 1) -> String {
    func spell(_ number: Int) -> String { DecimalNumber(String(number)).map(localizer.typedSpelling) ?? "" }
    return String(repeating: spell(0), count: max(0, width - String(number).count)) + spell(number)
  }
}

extension Timestamp {
  init(reading: Double) { self.init(wallClock: reading, offset: nil, precision: .time) }
}
