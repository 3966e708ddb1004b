import SectionalCore
import SectionalICU
import SectionalPlugins
import SectionalRender

extension BindingFunction {
  static let standard: [BindingFunction] = [
    number,
    BindingFunction("trim", help: "Text without the white space at its ends.") { values in
      guard let text = values[0].text else { throw ValueError("'trim' takes text, not a list or an object") }
      return .text(text.trimmed)
    },
    BindingFunction("round", help: "The nearest whole number; round(x, 2) keeps two decimals.", argumentCounts: 1...2) {
      values in
      guard let places = values.count == 1 ? 0 : Int(values[1].text ?? ""), (0...15).contains(places) else {
        throw ValueError("'round' keeps 0 to 15 decimals")
      }
      return try decimal(values[0]).flatMap { DataValue(exactly: $0.rounded(toPlaces: places)) } ?? .null
    },
    BindingFunction("floor", help: "The greatest whole number that is not above a number.") { values in
      guard case .number(let number) = values[0] else {
        return try decimal(values[0]).flatMap(DataValue.init(exactly:)) ?? .null
      }
      return Int(exactly: number.rounded(.down)).map(DataValue.integer) ?? values[0]
    },
    BindingFunction("abs", help: "A number without its sign.") { values in
      try decimal(values[0]).flatMap { DecimalNumber(String($0.description.drop { $0 == "-" })) }.flatMap(
        DataValue.init(exactly:)) ?? .null
    },
  ]

  private static let number: BindingFunction = {
    let help = "The number that text spells, or else null. A field's text is read in the user's locale."
    var function = BindingFunction("number", help: help) { values in
      values[0].text.flatMap { DecimalNumber($0.trimmed) }.flatMap(DataValue.init(exactly:)) ?? .null
    }
    function.callOnTypedText = { [call = function.call] values, localizer in
      guard case .text(let text) = values[0].scalar else { return try call(values) }
      return try localizer.digits(ofTyped: text).map { try call([.text($0)]) } ?? .null
    }
    return function
  }()

  static let date: BindingFunction = BindingFunction(
    "date", help: "The value as a date, which sorts and compares by its instant, or else null."
  ) { $0[0].asDate ?? .null }

  static let split: BindingFunction = BindingFunction(
    "split", help: "The parts of a text between the occurrences of another, as a list.", argumentCounts: 2...2
  ) { values in
    guard let text = values[0].text, let separator = values[1].text.map({ Array($0.utf8) }) else {
      throw ValueError("'split' takes text, not a list or an object")
    }
    guard !text.isEmpty, !separator.isEmpty else { return .list(text.map { .text(String($0)) }) }
    let bytes = Array(text.utf8)
    var parts: [ArraySlice<UInt8>] = []
    var start = 0
    while let end = bytes.firstOffset(of: separator[...], from: start) {
      parts.append(bytes[start..<end])
      start = end + separator.count
    }
    return .list((parts + [bytes[start...]]).map { .text(String(decoding: $0, as: UTF8.self)) })
  }

  static let matches: BindingFunction = {
    var function = BindingFunction(
      "matches", help: "Whether a regular expression matches any part of a text.", argumentCounts: 2...2
    ) { values in
      guard let text = values[0].text, let pattern = values[1].text else {
        throw ValueError("'matches' takes text, not a list or an object")
      }
      return .bool(try TextPattern.find(pattern, in: text))
    }
    function.failureCost = 50_000
    return function
  }()

  static let contrasting: BindingFunction = BindingFunction(
    "contrasting", help: "Black or white, whichever is easier to read on a colour."
  ) { values in
    guard values[0] != .null else { return .null }
    let color = try AttributeType<ThemeColor>.color.parse(values[0].text ?? "").contrasting
    return .text(color.light == color.dark ? color.light.hex : color.light.hex + "/" + color.dark.hex)
  }

  /// Nil for null.
  private static func decimal(_ value: DataValue) throws -> DecimalNumber? {
    switch value {
    case .null: nil
    case .integer, .largeInteger, .number: value.decimal
    default: throw ValueError("it takes a number; number(…) reads one from text")
    }
  }
}
