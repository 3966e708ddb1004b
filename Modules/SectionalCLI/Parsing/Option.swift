import Sectional

/// One `--option` of a command.
struct Option: Sendable {
  let name: String
  var short: Character?
  /// What stands for its value in the help, or nil for a flag.
  var placeholder: String?
  let help: String

  init(_ name: String, short: Character? = nil, value placeholder: String? = nil, _ help: String) {
    self.name = name
    self.short = short
    self.placeholder = placeholder
    self.help = help
  }

  var usage: String { (short.map { "-\($0), " } ?? "") + "--\(name)" + (placeholder.map { " \($0)" } ?? "") }
}

/// A wrong call, which ends with status 2.
struct UsageError: Error {
  let message: String

  init(_ message: String) { self.message = message }
}

/// A command's arguments, sorted into options and operands.
struct Arguments {
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ words: [String], options: [Option]) throws(UsageError) {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = options.first(where: { parts[0] == "--\($0.name)" || $0.short.map { "-\($0)" } == parts[0] })
      else {
        throw UsageError(
          "unknown option '\(parts[0])'" + (didYouMean(parts[0], among: options.map { "--\($0.name)" }) ?? ""))
      }
      if option.placeholder == nil, parts.count > 1 { throw UsageError("--\(option.name) takes no value") }
      guard let value = option.placeholder == nil ? "" : parts.count > 1 ? parts[1] : rest.popFirst() else {
        throw UsageError("--\(option.name) needs a value: \(option.usage)")
      }
      values[option.name, default: []].append(value)
    }
  }

  func has(_ option: Option) -> Bool { values[option.name] != nil }
  func all(_ option: Option) -> [String] { values[option.name] ?? [] }
  func text(_ option: Option) -> String? { all(option).last }

  func value<Value>(_ option: Option, as type: AttributeType<Value>) throws(UsageError) -> Value? {
    guard let text = text(option) else { return nil }
    return try Self.parse(text, of: option, as: type)
  }

  /// The values of an option that may be repeated or hold several, parted by commas.
  func list<Value>(_ option: Option, as type: AttributeType<Value>) throws(UsageError) -> [Value]? {
    guard has(option) else { return nil }
    return try all(option).flatMap { $0.split(separator: ",", omittingEmptySubsequences: false) }.map {
      text throws(UsageError) in try Self.parse(String(text), of: option, as: type)
    }
  }

  private static func parse<Value>(_ text: String, of option: Option, as type: AttributeType<Value>)
    throws(UsageError) -> Value
  {
    do {
      return try type.parse(text)
    } catch {
      throw UsageError("'\(text)' is not a valid --\(option.name): \(error.advice ?? "")")
    }
  }

  /// The `NAME=VALUE` pairs of an option that may be repeated.
  func pairs(_ option: Option) throws(UsageError) -> [String: String] {
    var pairs: [String: String] = [:]
    for text in all(option) {
      let parts = text.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else {
        throw UsageError("'\(text)' is not a valid --\(option.name): expected \(option.placeholder ?? "")")
      }
      pairs[parts[0]] = parts[1]
    }
    return pairs
  }
}
