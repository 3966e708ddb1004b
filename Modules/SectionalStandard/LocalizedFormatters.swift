import SectionalCore
import SectionalPlugins

extension ScreenPlugin {
  /// The formatters and functions that came after ``standard``'s. Another plugin's of the same name takes the place of one.
  public static let measures: ScreenPlugin = ScreenPlugin(
    "measures", formatters: [.currency, .percent, .compact, .relative, .iso, .json, .base64, .segment],
    functions: [.date, .add, .days, .split, .matches, .contrasting]
  ).asOverridable
}

// The formatters that follow the reader's locale.
extension BindingFormatter {
  // MARK: Numbers

  static let number: BindingFormatter = numeric(
    "number", help: "With its thousands grouped; number:2 has two decimals."
  ) { .decimal(places: try places($0)) }

  fileprivate static let currency: BindingFormatter = numeric("currency", help: "An amount of money: currency:EUR.") {
    code in
    guard let code = code?.trimmed.uppercased(), code.count == 3 else {
      throw ValueError("it needs a currency's code of three letters, as in currency:EUR")
    }
    return .currency(code)
  }

  fileprivate static let percent: BindingFormatter = numeric("percent", help: "0.25 as 25%; percent:1 has one decimal.")
  { .percent(places: try places($0) ?? 0) }

  fileprivate static let compact: BindingFormatter = {
    var formatter = numeric("compact", help: "Rounded and short, as 1.2M.") { _ in .compact }
    formatter.takesArgument = false
    return formatter
  }()

  private static func places(_ argument: String?) throws -> Int? {
    guard let argument else { return nil }
    guard let places = Int(argument), (0...9).contains(places) else { throw ValueError("it takes 0 to 9 decimals") }
    return places
  }

  private static func numeric(_ name: String, help: String, style: @escaping @Sendable (String?) throws -> NumberStyle)
    -> BindingFormatter
  {
    var formatter = BindingFormatter(localized: name, help: help) { value, argument, localizer in
      value == .null ? value : .text(try localizer.format(digits: decimal(value).description, as: style(argument)))
    }
    formatter.sortValue = { value, _ in
      guard case .text = value.scalar else { return value }
      return DataValue(exactly: try decimal(value)) ?? .null
    }
    return formatter
  }

  // MARK: Dates

  static let date: BindingFormatter = {
    let styles: [DateStyle] = [.short, .medium, .long, .full]
    var formatter = timed(
      "date", help: "A date, or a time since 1970, as Mar 5, 2026; or date:short, date:long or date:full."
    ) { time, word, localizer in
      try localizer.format(time, as: styles.first { $0.rawValue == word?.trimmed } ?? .medium)
    }
    formatter.keywords = styles.map(\.rawValue)
    return formatter
  }()

  fileprivate static let relative: BindingFormatter = {
    var formatter = timed("relative", help: "Likewise, as 3 hours ago: from now, or from the date after the colon.") {
      time, other, localizer in
      guard let now = other.flatMap({ Timestamp(.text($0)) }) else {
        throw ValueError("what follows the colon is no date")
      }
      return try localizer.format(time, relativeTo: now)
    }
    formatter.defaultsToNow = true
    return formatter
  }()

  fileprivate static let iso: BindingFormatter = {
    let help =
      "A date as 2026-03-05 or 2026-03-05T14:05:00Z; iso:date and iso:time give those parts on the reader's clock."
    var formatter = timed("iso", help: help) { time, part, localizer in
      switch part?.trimmed {
      case "date": localizer.inReadersZone(time).isoDay
      case "time": localizer.inReadersZone(time).isoTime
      default: Timestamp(wallClock: time.wallClock.rounded(.down), offset: time.offset, precision: time.precision).iso
      }
    }
    formatter.keywords = ["date", "time"]
    return formatter
  }()

  static func dated(_ name: String, help: String, style: DateStyle) -> BindingFormatter {
    @Sendable func read(_ value: DataValue) throws -> Timestamp? {
      // A date picker's time has no day.
      try (style == .time ? value.text.flatMap(Timestamp.init(timeOfDay:)) : nil) ?? Timestamp(unlessEmpty: value)
    }
    var formatter = timed(name, help: help, read: read) { time, _, localizer in try localizer.format(time, as: style) }
    formatter.takesArgument = false
    if style == .time {
      formatter.sortValue = { value, localizer in
        guard let seconds = try read(value).map(localizer.inReadersZone)?.wallClock else { return .null }
        return .number((seconds / 60).rounded(.down) - (seconds / 86_400).rounded(.down) * 1440)
      }
    }
    return formatter
  }

  private static func timed(
    _ name: String, help: String,
    read: @escaping @Sendable (DataValue) throws -> Timestamp? = { try Timestamp(unlessEmpty: $0) },
    spell: @escaping @Sendable (Timestamp, String?, any Localizer) throws -> String
  ) -> BindingFormatter {
    var formatter = BindingFormatter(localized: name, help: help) { value, argument, localizer in
      try read(value).map { .text(try spell($0, argument, localizer)) } ?? .null
    }
    formatter.sortValue = { value, _ in try read(value).flatMap { _ in value.asDate } ?? .null }
    return formatter
  }
}
