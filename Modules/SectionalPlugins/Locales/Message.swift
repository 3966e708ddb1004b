import SectionalCore

/// One string of a catalog in one language.
indirect enum Message: Sendable {
  /// The part of a string that `%#@name@` stands for, which varies with an argument of its own.
  struct Substitution: Sendable {
    /// The argument's position, from 1.
    let argument: Int?
    /// How `%arg` spells the argument.
    let placeholder: Placeholder?
    let message: Message
  }

  case format(String, substitutions: [String: Substitution] = [:])
  /// The forms by plural category, among which is `other`.
  case plural([String: Message])

  /// Reads a localization, or returns nil if it is not translated yet. Substitutions hold in every variation beside them.
  init?(_ unit: DataValue, substitutions outer: [String: Substitution] = [:]) throws(ValueError) {
    var substitutions = outer
    if case .object(let written)? = unit["substitutions"] {
      for (name, part) in written { substitutions[name] = try Substitution(part) }
    }
    if case .object(let forms)? = unit["variations"]?["plural"] {
      var messages: [String: Message] = [:]
      for (category, form) in forms { messages[category] = try Message(form, substitutions: substitutions) }
      guard !messages.isEmpty else { return nil }
      guard messages["other"] != nil else { throw ValueError("has plural forms, but not 'other'") }
      self = .plural(messages)
    } else if let devices = unit["variations"]?["device"] {
      guard let own = devices["iphone"] ?? devices["other"],
        let message = try Message(own, substitutions: substitutions)
      else { return nil }
      self = message
    } else {
      guard let text = unit["stringUnit"]?["value"]?.text, !text.isEmpty || unit["stringUnit"]?["state"] == "translated"
      else { return nil }
      self = .format(text, substitutions: substitutions)
    }
  }

  /// The text of its most general form.
  var generalFormat: String {
    switch self {
    case .format(let text, _): text
    case .plural(let forms): forms["other"]?.generalFormat ?? ""
    }
  }
}

extension Message.Substitution {
  fileprivate init?(_ part: DataValue) throws(ValueError) {
    guard let message = try Message(part) else { return nil }
    self.message = message
    argument = part["argNum"]?.text.flatMap { Int($0) }
    var specifier = (part["formatSpecifier"]?.text ?? "")[...]
    placeholder = Placeholder(taking: &specifier)
  }
}
