import SectionalCore
import SectionalPlugins
import SectionalRender

/// What taps and keys do to a date picker's choice and to its panel.
struct DateEditor {
  let scale: DateScale
  var chosen: Double?
  /// Nil while the picker is closed.
  var panel: DatePanel?
  let now: Double

  /// Where a step starts from.
  private var current: Double { chosen ?? scale.held(now) }

  mutating func choose(_ reading: Double) {
    let held = scale.held(reading)
    chosen = held
    panel?.anchor = held
  }

  mutating func tap(_ id: String?) {
    switch (id, panel) {
    case (DatePanel.dateID, _), (DatePanel.timeID, _):
      let wantsTime = id == DatePanel.timeID
      if panel?.showsTime == wantsTime { panel = nil } else { open(wantsTime ? .times : .days) }
    case (_, nil): advance()
    case (_, let open?):
      guard let effect = open.page(chosen: chosen, on: scale).buttons.first(where: { $0.id == id })?.effect else {
        return
      }
      switch effect {
      case .choose(let reading): choose(reading)
      case .show(let other): panel = other
      }
    }
  }

  /// Opens the next panel, or closes the last.
  mutating func advance() {
    switch panel?.level {
    case nil: open(scale.mode == .time ? .times : .days)
    case .months, .years: panel?.level = .days
    case .days where scale.mode == .both: open(.times)
    case .days, .times: panel = nil
    }
  }

  private mutating func open(_ level: DatePanel.Level) {
    panel = DatePanel(level: level, anchor: current, today: CalendarDay(containing: now))
  }

  /// With nothing chosen, the first step chooses the present.
  mutating func step(_ count: Int) {
    let unit = scale.mode == .time ? 60 : CalendarDay.seconds
    choose(chosen.map { $0 + Double(count) * unit } ?? current)
  }

  /// Returns false for a key that means nothing here.
  mutating func press(_ press: KeyPress, isRightToLeft: Bool) -> Bool {
    guard let open = panel, press.modifiers.isSubset(of: .shift) else { return false }
    let isFar = press.modifiers.contains(.shift)
    let forward: Double = (press.key == .right) != isRightToLeft ? 1 : -1
    func move(by seconds: Double) {
      choose(chosen == nil ? open.anchor : open.anchor + seconds)
      if !open.showsTime { panel?.level = .days }
    }
    switch press.key {
    case .escape: panel = nil
    case .enter, .space:
      if chosen == nil { choose(open.anchor) }
      advance()
    case .left where open.showsTime, .right where open.showsTime: move(by: forward * (isFar ? 300 : 60))
    case .up where open.showsTime: move(by: 3600)
    case .down where open.showsTime: move(by: -3600)
    case _ where open.showsTime: return false
    case .left, .right: move(by: forward * CalendarDay.seconds)
    case .up: move(by: -7 * CalendarDay.seconds)
    case .down: move(by: 7 * CalendarDay.seconds)
    case .pageUp, .pageDown:
      move(by: open.anchor(afterMonths: (press.key == .pageUp ? -1 : 1) * (isFar ? 12 : 1)) - open.anchor)
    case .home: move(by: Double(1 - open.day.day) * CalendarDay.seconds)
    case .end:
      move(
        by: Double(CalendarDay.length(ofMonth: open.day.month, in: open.day.year) - open.day.day) * CalendarDay.seconds)
    default: return false
    }
    return true
  }
}
