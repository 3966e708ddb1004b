import SectionalCore
import SectionalPlugins

/// What an attribute or a text comes to.
struct Evaluated {
  var value: DataValue
  /// Where it was given. Its attribute is the one to edit if the value is wrong.
  var origin: Scope.Origin
  var isLiteral: Bool = false
  /// In text that joins words and bindings, the bytes that each binding brought.
  var isolates: [Range<Int>] = []

  /// The value, with a literal `true` or `3` taken for what it spells.
  var typed: DataValue { isLiteral ? value.text.map(DataValue.init(literal:)) ?? value : value }
  /// Likewise for a condition or a state, where `False` is false too.
  var meaning: DataValue {
    guard isLiteral || origin.isWritten, case .text(let text) = value else { return value }
    return DataValue(setting: text)
  }
}

extension Expander {
  /// Nil after an error, or for a missing key where that is allowed.
  func value(of attribute: Int, in scope: Scope, isOptional: Bool = false) -> Evaluated? {
    let own = Scope.Origin(attribute: attribute)
    guard let pattern = program.pattern(of: attribute) else {
      return Evaluated(value: .text(markup.text(of: attribute)), origin: own, isLiteral: true)
    }
    if let binding = pattern.only { return value(of: binding, at: attribute, in: scope, isOptional: isOptional) }
    var (text, origin) = ("", own)
    var isolates: [Range<Int>] = []
    gathering: for piece in pattern.pieces {
      switch piece {
      case .literal(let literal):
        text += literal
      case .binding(let binding):
        guard let found = value(of: binding, at: attribute, in: scope),
          let part = self.text(of: found, at: attribute, from: binding)
        else { return nil }
        if !isSkimming, !part.isEmpty { isolates.append(text.utf8.count..<text.utf8.count + part.utf8.count) }
        if !isSkimming, !found.isolates.isEmpty {
          isolates.replaceSubrange((isolates.count - 1)..., with: found.isolates.shifted(by: text.utf8.count))
        }
        text += part
        guard text.utf8.count <= Limits.textLength else { break gathering }
        origin.position = origin.position ?? found.origin.position
      }
    }
    return self.text(of: Evaluated(value: .text(text), origin: origin), at: attribute).map {
      Evaluated(value: .text($0), origin: origin, isolates: isolates)
    }
  }

  private func value(of binding: Binding, at attribute: Int, in scope: Scope, isOptional: Bool = false) -> Evaluated? {
    guard let variable = scope.variable(binding.root) else { return nil }
    var origin = variable.origin
    let isolates = binding.path.count == 1 && binding.steps.isEmpty ? variable.isolates : []
    if binding.path.count > 1 || !binding.steps.isEmpty || origin.attribute == nil { origin.attribute = attribute }
    return follow(binding, from: currentValue(of: variable), skipping: 1, origin: origin, isOptional: isOptional).map {
      Evaluated(value: $0, origin: origin, isolates: isolates)
    }
  }

  /// A variable's value. While actions run, that follows what they have done to the state.
  private func currentValue(of variable: Scope) -> DataValue {
    guard let liveState else { return variable.value }
    if let (attribute, scope) = variable.argument { return value(of: attribute, in: scope)?.typed ?? .null }
    return variable.origin.isState && variable.caller == nil
      ? liveState(variable.name) ?? variable.value : variable.value
  }

  /// Walks the rest of a binding's path from a value, and then through its formatters.
  func follow(
    _ binding: Binding, from start: DataValue, skipping: Int, origin: Scope.Origin, isOptional: Bool,
    forSorting: Bool = false
  )
    -> DataValue?
  {
    var (value, isFound) = (start, true)
    for index in skipping..<binding.path.count {
      guard let next = value[binding.path[index]] else {
        guard isOptional || binding.hasDefault || (origin.isState && value.isNull) else {
          report(origin, topic: binding.spelling, Self.missing(binding, at: index, in: value))
          return nil
        }
        if isLoading { noteAbsence(of: binding.path[index], in: value, origin: origin) }
        (value, isFound) = (.null, false)
        break
      }
      value = next
    }
    if isLoading, isFound, isOptional || binding.hasDefault, let attribute = origin.attribute {
      absences[attribute] = .some(nil)
    }
    for (formatter, argument) in binding.steps {
      do {
        if forSorting, let sortValue = formatter.sortValue { return try sortValue(value) }
        value = try formatter.format(value, argument)
      } catch {
        let (reason, shown) = ((error as? ValueError)?.advice ?? "\(error)", value.text?.quoted ?? value.kindInWords)
        report(
          origin, topic: formatter.name,
          "'\(formatter.name)' cannot format '\(binding.spelling)', which is \(shown): \(reason)")
        return nil
      }
    }
    return value
  }

  /// A key that may be missing is still likely misspelt if it always is, beside one that is nearly the same.
  private func noteAbsence(of key: String, in value: DataValue, origin: Scope.Origin) {
    guard let attribute = origin.attribute, absences[attribute] == nil, origin.position ?? 0 < 50,
      case .object(let members) = value,
      let advice = didYouMean(key, among: members.keys.sorted())
    else { return }
    absences[attribute] = "the data never has the key '\(key)' here\(advice)"
  }

  func warnOfAbsences() {
    for case (let attribute, let message?) in absences {
      problems.add(Diagnostic(.warning, message, at: markup.place(ofAttribute: attribute)))
    }
  }

  private static func missing(_ binding: Binding, at index: Int, in value: DataValue) -> String {
    let (key, holder) = (
      binding.path[index], index == 0 ? "the element" : "'\(binding.path[..<index].joined(separator: "."))'"
    )
    let cure = "; give it a default, as in {\(binding.spelling)|default:…}, or put it under if=\"\(binding.spelling)\""
    if case .list = value, ["length", "count", "size"].contains(key) {
      return "\(holder) is a list; write {\(binding.path[..<index].joined(separator: "."))|count} for its length"
    }
    guard case .object(let members) = value else {
      return "'\(binding.spelling)' is missing: \(holder) is \(value.kindInWords) with no '\(key)'\(cure)"
    }
    return "'\(binding.spelling)' is missing: \(holder) has no key '\(key)'"
      + (didYouMean(key, among: members.keys.sorted()) ?? cure)
  }

  func report(
    _ origin: Scope.Origin, severity: Diagnostic.Severity = .error, topic: String, _ message: @autoclosure () -> String
  ) {
    guard isChecking else { return }
    let round = origin.position.map { "in element \($0) of the loop, " } ?? ""
    problems.add(
      severity, at: origin.attribute.map(markup.place(ofAttribute:)), topic: topic, round + message())
  }

  private func text(of found: Evaluated, at attribute: Int, from binding: Binding? = nil) -> String? {
    guard let text = found.value.text else {
      let binding = (binding ?? program.pattern(of: attribute)?.only)?.spelling ?? ""
      report(
        found.origin, topic: "shape",
        "'\(binding)' is \(found.value.kindInWords), which cannot be shown as text; name a key in it, or use |count or |join"
      )
      return nil
    }
    guard text.utf8.count <= Limits.textLength else {
      report(found.origin, topic: "length", "the text is longer than the limit of \(Limits.textLength) bytes")
      return nil
    }
    return text
  }

  /// The text that stands inside an element.
  func text(of node: Int, in scope: Scope) -> String {
    var whole: String?
    var isolates: [Range<Int>] = []
    for child in markup.children(of: node) where markup.nodes[child].isText {
      let attribute = Int(markup.nodes[child].firstAttribute)
      guard markup.attributes[attribute].slot >= 0 else { continue }
      if isSkimming, program.pattern(of: attribute) == nil {
        var length = 0
        markup.withBytes(of: attribute) { $0.collapseWhiteSpace { _ in length += 1 } }
        countText(length: length, at: node)
        continue
      }
      guard let found = value(of: attribute, in: scope),
        let piece = found.isLiteral ? found.value.text?.collapsingWhiteSpace : text(of: found, at: attribute)
      else { continue }
      countText(length: piece.utf8.count, at: node)
      guard !hasStopped else { break }
      isolates += found.isolates.shifted(by: whole.map { $0.utf8.count + 1 } ?? 0)
      if whole == nil { whole = piece } else { whole?.append(" " + piece) }
    }
    if let whole, !isolates.isEmpty { textIsolates[whole] = isolates }
    return whole ?? ""
  }

  /// An element's attributes. One that a binding makes null is left out, so that its default stands.
  func values(of node: Int, rule: Rule, in scope: Scope, slots: Range<Int> = 0..<Int.max) -> [Element.Value] {
    var values: [Element.Value] = []
    let attributes = markup.nodes[node].attributes
    for attribute in attributes {
      let slot = Int(markup.attributes[attribute].slot)
      guard slots.contains(slot), case let reading = rule.readings[slot], !reading.isPath else { continue }
      let isKept =
        !isSkimming || rule.category != .cell || (depth == 1 && (slot == Element.idSlot || slot == Element.levelSlot))
      if !isKept, reading != .file, program.pattern(of: attribute) == nil {
        countText(length: markup.length(of: attribute), at: node)
        continue
      }
      guard let found = value(of: attribute, in: scope),
        let value = settle(found, at: attribute, as: rule.attributes[slot], reading: reading)
      else { continue }
      if case .text(let text) = value { countText(length: text.utf8.count, at: node) }
      guard isKept else { continue }
      if !found.isolates.isEmpty, case .text(let text) = value { textIsolates[text] = found.isolates }
      if values.isEmpty { values.reserveCapacity(attributes.upperBound - attribute) }
      values.append(Element.Value(slot: slot, value: value))
    }
    return values
  }

  private func settle(_ found: Evaluated, at attribute: Int, as declaration: AnyAttribute, reading: Rule.Reading)
    -> DataValue?
  {
    if reading == .anyValue { return found.meaning }
    guard !found.value.isNull else { return nil }
    if reading == .flag, !found.value.isText { return .text(String(found.value.isTrue)) }
    guard let text = text(of: found, at: attribute) else { return nil }
    switch reading {
    case .file:
      return file(
        text.trimmed, isImage: declaration.syntax.treatment == .image, origin: found.origin, attribute: attribute
      ).map(DataValue.text)
    case .stateName where program.declarations.state[text] == nil:
      let advice =
        didYouMean(text, among: program.declarations.state.keys.sorted())
        ?? "; declare it with <state name=\"\(text)\" value=\"…\"/>"
      report(found.origin, topic: text, "there is no state \(text.quoted)\(advice)")
      return nil
    case .typed where !found.isLiteral, .flag where !found.isLiteral:
      // An empty parameter stands for an attribute that is not given.
      return text.isEmpty || !isValid(text, as: declaration, origin: found.origin) ? nil : .text(text)
    default:
      return .text(text)
    }
  }

  private func isValid(_ text: String, as declaration: AnyAttribute, origin: Scope.Origin) -> Bool {
    guard isChecking, case let key = ObjectIdentifier(declaration), validValues[key]?.contains(text) != true else {
      return true
    }
    guard !problems.hasEnoughInvalidValues else { return false }
    do {
      _ = try declaration.parse(text)
      if validValues[key]?.count ?? 0 < 1024 { validValues[key, default: []].insert(text) }
      return true
    } catch {
      problems.noteInvalidValue()
      report(origin, topic: declaration.name, declaration.complaint(about: text, error))
      return false
    }
  }
}

extension [Range<Int>] {
  fileprivate func shifted(by distance: Int) -> Self { map { $0.lowerBound + distance..<$0.upperBound + distance } }
}
