import SectionalCore
import SectionalPlugins

/// What an open date picker shows. One list of buttons serves both to draw it and to answer a tap.
struct DatePanel: Hashable, Sendable {
  enum Level { case days, months, years, times }

  enum Effect {
    case choose(Double)
    case show(DatePanel)
  }

  struct Button {
    let id: String
    var title: String = ""
    /// Nil if it is out of bounds.
    var effect: Effect?
    var isChosen: Bool = false
    var isToday: Bool = false
  }

  struct Page {
    let heading: Button
    let previous: Button
    let next: Button
    var columnTitles: [String] = []
    /// Tables of buttons, each with its number of columns. Nil leaves a place empty.
    let grids: [(columns: Int, cells: [Button?])]

    var buttons: [Button] { [heading, previous, next] + grids.flatMap(\.cells).compactMap(\.self) }
  }

  static var dateID: String { "picker-date" }
  static var timeID: String { "picker-time" }
  private static var yearsPerPage: Int { 20 }

  var level: Level
  /// A reading in the month that shows, with the time of day that a choice keeps.
  var anchor: Double
  let today: CalendarDay

  var showsTime: Bool { level == .times }
  var day: CalendarDay { CalendarDay(containing: anchor) }

  func anchor(afterMonths count: Int) -> Double { anchor + day.adding(months: count).start - day.start }

  func page(chosen: Double?, on scale: DateScale) -> Page {
    switch level {
    case .days: days(chosen: chosen, on: scale)
    case .months: months(on: scale)
    case .years: years(on: scale)
    case .times: times(isChosen: chosen != nil, on: scale)
    }
  }

  /// The start of a month, counted from the one that shows.
  private func start(ofMonth offset: Int) -> Double {
    let other = day.adding(months: offset)
    return other.start - Double(other.day - 1) * CalendarDay.seconds
  }

  /// A button that shows some months, counted from the one that shows, if anything in them can be chosen.
  private func link(
    _ id: String, _ title: String = "", to level: Level, moving offset: Int, within months: Range<Int>,
    on scale: DateScale
  ) -> Button {
    let other = DatePanel(level: level, anchor: scale.held(anchor(afterMonths: offset)), today: today)
    let isAllowed = scale.allows(from: start(ofMonth: months.lowerBound), before: start(ofMonth: months.upperBound))
    return Button(id: id, title: title, effect: isAllowed ? .show(other) : nil)
  }

  /// The buttons above a page that covers some months.
  private func page(
    _ title: String, leadingTo above: Level, covering months: Range<Int>, cells: [Button?], columns: Int,
    on scale: DateScale
  ) -> Page {
    func turn(_ id: String, by offset: Int) -> Button {
      link(id, to: level, moving: offset, within: months.lowerBound + offset..<months.upperBound + offset, on: scale)
    }
    return Page(
      heading: Button(
        id: "picker-title", title: title, effect: .show(DatePanel(level: above, anchor: anchor, today: today))),
      previous: turn("picker-previous", by: -months.count), next: turn("picker-next", by: months.count),
      grids: [(columns, cells)])
  }

  private func days(chosen: Double?, on scale: DateScale) -> Page {
    let first = start(ofMonth: 0)
    let blanks = (CalendarDay(containing: first).weekday - scale.localizer.firstWeekday + 7) % 7
    let cells: [Button?] = (0..<CalendarDay.length(ofMonth: day.month, in: day.year)).map { index in
      let start = first + Double(index) * CalendarDay.seconds
      let isAllowed = scale.allows(from: start, before: start + CalendarDay.seconds)
      return Button(
        id: "day-" + Timestamp(reading: start).isoDay, title: scale.numeral(index + 1),
        effect: isAllowed ? .choose(start + anchor - day.start) : nil,
        isChosen: chosen.map { CalendarDay(containing: $0).start } == start, isToday: today.start == start)
    }
    func weekdays(_ part: CalendarPart) -> [String] {
      (0..<7).map {
        scale.localizer.name(of: part, at: Timestamp(reading: first + Double($0 - blanks) * CalendarDay.seconds))
      }
    }
    var page = page(
      scale.localizer.name(of: .monthAndYear, at: Timestamp(reading: anchor)), leadingTo: .months, covering: 0..<1,
      cells: Array(repeating: nil, count: blanks) + cells, columns: 7, on: scale)
    let names = weekdays(.weekday)
    page.columnTitles = names.allSatisfy { $0.count <= 3 } ? names : weekdays(.narrowWeekday)
    return page
  }

  private func months(on scale: DateScale) -> Page {
    let year = 1 - day.month..<13 - day.month
    let cells: [Button?] = year.map { offset in
      let title = scale.localizer.name(of: .month, at: Timestamp(reading: start(ofMonth: offset)))
      var button = link(
        "month-\(day.month + offset)", title, to: .days, moving: offset, within: offset..<offset + 1, on: scale)
      button.isChosen = offset == 0
      return button
    }
    return page(scale.numeral(day.year), leadingTo: .years, covering: year, cells: cells, columns: 3, on: scale)
  }

  private func years(on scale: DateScale) -> Page {
    let first = day.year - day.year % Self.yearsPerPage
    let end = first + Self.yearsPerPage
    func january(of year: Int) -> Int { (year - day.year) * 12 + 1 - day.month }
    let cells: [Button?] = (first..<end).map { year in
      var button = link(
        "year-\(year)", scale.numeral(year), to: .months, moving: (year - day.year) * 12,
        within: january(of: year)..<january(of: year + 1), on: scale)
      button.isChosen = year == day.year
      return button
    }
    return page(
      scale.numeral(first) + " – " + scale.numeral(end - 1), leadingTo: .days,
      covering: january(of: first)..<january(of: end),
      cells: cells, columns: 4, on: scale)
  }

  private func times(isChosen: Bool, on scale: DateScale) -> Page {
    let time = Timestamp(reading: anchor)
    /// A button for a span of minutes in the day, which chooses the one at an offset in it.
    func choice(_ id: String, _ title: String, from start: Int, count: Int, offset: Int = 0) -> Button {
      let reading = day.start + Double(start) * 60
      let isAllowed = scale.allows(from: reading, before: reading + Double(count) * 60)
      return Button(
        id: id, title: title, effect: isAllowed ? .choose(reading + Double(offset) * 60) : nil,
        isChosen: isChosen && (start..<start + count).contains(time.hour * 60 + time.minute))
    }
    let minute = time.hour * 60 + time.minute
    let twelve = scale.hasTwelveHours
    let halves: [Button?] = [0, 720].map { start in
      let title = scale.localizer.name(of: .halfOfDay, at: Timestamp(reading: Double(start) * 60))
      return choice(start == 0 ? "picker-am" : "picker-pm", title, from: start, count: 720, offset: minute % 720)
    }
    let hours: [Button?] = (twelve ? time.hour / 12 * 12..<time.hour / 12 * 12 + 12 : 0..<24).map { hour in
      let title = twelve ? scale.numeral((hour + 11) % 12 + 1) : scale.numeral(hour, width: 2)
      return choice("hour-\(hour)", title, from: hour * 60, count: 60, offset: time.minute)
    }
    let minutes: [Button?] = stride(from: 0, to: 60, by: 5).map {
      choice("minute-\($0)", ":" + scale.numeral($0, width: 2), from: time.hour * 60 + $0, count: 1)
    }
    return Page(
      heading: Button(id: "picker-title", title: scale.timeTitle(of: anchor)),
      previous: choice("picker-previous", "", from: minute - 1, count: 1),
      next: choice("picker-next", "", from: minute + 1, count: 1),
      grids: (twelve ? [(2, halves)] : []) + [(6, hours), (6, minutes)])
  }
}
