import SectionalCore
import SectionalPlugins

extension Compiler {
  func checkAttributes(of node: Int, rule: Rule, index: Int, in context: CheckingContext) -> Markup.Traits {
    var (traits, requiredSeen) = (Markup.Traits(), 0)
    if index >= memory.slots.count || memory.slots[index].isEmpty { findSlots(ofRule: index) }
    for attribute in markup.nodes[node].attributes {
      guard let slot = memory.slots[index][Int(markup.attributes[attribute].name)] else {
        if index != grammar.unknown { traits.formUnion(unknownAttribute(attribute, rule: rule)) }
        continue
      }
      if slot.isRequired { requiredSeen += 1 }
      let own = check(attribute, slot: slot, of: rule, index: index, in: context)
      if !own.contains(.isFaulty) { markup.attributes[attribute].slot = Int32(slot.index) }
      traits.formUnion(own)
    }
    guard requiredSeen < rule.requiredCount else { return traits }
    let written = markup.nodes[node].attributes.map(markup.name(ofAttribute:))
    for missing in rule.attributes where missing.isRequired && !written.contains(missing.name) {
      // A misspelt one has been reported already.
      let isMisspelt = written.contains {
        rule.slot(of: $0) == nil && suggestion(for: $0, among: [missing.name]) != nil
      }
      traits.formUnion(
        isMisspelt
          ? .isFaulty : fault("<\(rule.name)> needs the attribute '\(missing.name)'", at: markup.place(of: node)))
    }
    return traits
  }

  private func findSlots(ofRule index: Int) {
    memory.slots += repeatElement([], count: max(0, index + 1 - memory.slots.count))
    let rule = grammar.rules[index]
    memory.slots[index] = markup.names.map { name in
      rule.slot(of: name).map {
        CheckingMemory.Slot(index: $0, reading: rule.readings[$0], isRequired: rule.attributes[$0].isRequired)
      }
    }
  }

  private func unknownAttribute(_ attribute: Int, rule: Rule) -> Markup.Traits {
    let (name, known) = (markup.name(ofAttribute: attribute), rule.attributes.map(\.name))
    let own = known.dropFirst(rule.commonCount)
    let advice =
      didYouMean(name, among: own + known) ?? (own.isEmpty ? "" : "; it takes " + own.joined(separator: ", "))
    return fault("<\(rule.name)> has no attribute '\(name)'\(advice)", at: markup.place(ofAttribute: attribute))
  }

  private func check(
    _ attribute: Int, slot: CheckingMemory.Slot, of rule: Rule, index: Int, in context: CheckingContext
  )
    -> Markup.Traits
  {
    if case let traits = checkLength(of: attribute), !traits.isEmpty { return traits }
    switch slot.reading {
    case .condition:
      return compile(attribute, text: markup.text(of: attribute), isPath: true, in: context).union(.isConditional)
    case .path:
      return compile(attribute, text: markup.text(of: attribute), isPath: true, in: context)
    case .elementPath:
      return compile(attribute, text: markup.text(of: attribute), isPath: true, in: nil)
    case .text, .typed, .flag, .file, .stateName, .anyValue:
      if rule.takesBindings, holdsBrace(attribute) {
        return compile(attribute, text: markup.text(of: attribute), isPath: false, in: context)
      }
    }
    switch slot.reading {
    case .stateName where rule.category == .cell: return [.isDynamic, .readsState]
    case .file, .stateName: return .isDynamic
    case .typed, .flag: return checkLiteral(attribute, slot: slot.index, rule: index)
    default: return []
    }
  }

  func checkLength(of attribute: Int) -> Markup.Traits {
    guard markup.length(of: attribute) > Limits.textLength else { return [] }
    return fault(
      "the text is longer than the limit of \(Limits.textLength) bytes", at: markup.place(ofAttribute: attribute))
  }

  func holdsBrace(_ attribute: Int) -> Bool {
    markup.holdsBraces && markup.withBytes(of: attribute) { $0.holds(UInt8(ascii: "{")) }
  }

  private func checkLiteral(_ attribute: Int, slot: Int, rule: Int) -> Markup.Traits {
    let hash = Int(truncatingIfNeeded: markup.withBytes(of: attribute) { HashMixer.shared.hash(utf8: $0) })
    let place = (hash &+ rule &* 64 &+ slot) & (memory.validValues.count - 1)
    let known = memory.validValues[place]
    if known.rule == rule, markup.attributes[Int(known.attribute)].name == markup.attributes[attribute].name,
      markup.withBytes(of: attribute, { own in markup.withBytes(of: Int(known.attribute), own.equals) })
    {
      return []
    }
    guard !problems.hasEnoughInvalidValues else { return .isFaulty }
    let (declaration, text) = (grammar.rules[rule].attributes[slot], markup.text(of: attribute))
    do {
      _ = try declaration.parse(text)
      memory.validValues[place] = (Int32(rule), Int32(attribute))
      return []
    } catch {
      problems.noteInvalidValue()
      return fault(declaration.complaint(about: text, error), at: markup.place(ofAttribute: attribute))
    }
  }

  /// - Parameter context: Nil for a path that starts inside a loop's element, and not at a variable.
  func compile(_ attribute: Int, text: String, isPath: Bool, in context: CheckingContext?) -> Markup.Traits {
    let pattern: Pattern
    do {
      pattern =
        isPath
        ? try Pattern(path: text, formatters: grammar.formatters) : try Pattern(text, formatters: grammar.formatters)
    } catch {
      return fault(error.advice ?? "", at: markup.place(ofAttribute: attribute))
    }
    patterns += repeatElement(nil, count: max(0, attribute + 1 - patterns.count))
    patterns[attribute] = pattern
    for step in pattern.bindings.flatMap(\.steps) where step.argument?.trimmed.first == "{" {
      let cure = step.formatter.name == "is" ? "; to compare two values, use <choose> with <case value=\"{…}\">" : ""
      problems.add(
        Diagnostic(
          .warning, "what follows '\(step.formatter.name):' is plain text, and not a binding\(cure)",
          at: markup.place(ofAttribute: attribute)))
    }
    for case (let formatter, let argument?) in pattern.bindings.flatMap(\.steps) where !formatter.takesArgument {
      problems.add(
        Diagnostic(
          .warning, "'\(formatter.name)' takes nothing after a colon; remove ':\(argument)'",
          at: markup.place(ofAttribute: attribute)))
    }
    guard let context else { return .isDynamic }
    return pattern.bindings.reduce(.isDynamic) { $0.union(check($1, at: attribute, in: context)) }
  }

  private func check(_ binding: Binding, at attribute: Int, in context: CheckingContext) -> Markup.Traits {
    let root = binding.root
    guard let index = context.variables.lastIndex(of: root) else {
      return fault(
        "'\(root)' is not defined here\(advice(forUndefined: root, at: attribute, in: context))",
        at: markup.place(ofAttribute: attribute))
    }
    guard index < context.globalCount else { return [] }
    guard index < Scope.ambientNames.count else {
      return memory.unreadData.contains(root) ? .isFaulty : declarations.state[root] != nil ? .readsState : []
    }
    let members = root == "theme" ? declarations.theme : Scope.facts(about: LayoutEnvironment())
    if binding.path.count > 1, members[binding.path[1]] == nil, root == "env" || !binding.hasDefault {
      let known = members.keys.sorted()
      let advice =
        didYouMean(binding.path[1], among: known) ?? (known.isEmpty ? "" : "; it has " + known.joined(separator: ", "))
      return fault("'\(root)' has no '\(binding.path[1])'\(advice)", at: markup.place(ofAttribute: attribute))
    }
    return root == "env" ? .readsEnvironment : []
  }

  private func advice(forUndefined name: String, at attribute: Int, in context: CheckingContext) -> String {
    let element = markup.nodes.partitionPoint { $0.attributeEnd > attribute }
    if markup.name(of: element) == "for-each", markup.value(named: "as", of: element)?.trimmed == name {
      return "; a loop's variable exists only inside it, so to leave elements out, put the condition on its child"
    }
    if let template = context.template, declarations.data[name] != nil || declarations.state[name] != nil {
      return "; a template sees only its parameters, so pass it to '\(template)' as one"
    }
    if context.template == nil, loopVariables.contains(name) {
      return "; a loop variable exists only inside its <for-each>"
    }
    if let near = didYouMean(name, among: context.variables) { return near }
    if let template = context.template {
      return "; a template sees only its parameters, and '\(template)' has no such <param>"
    }
    return "; names come from <data>, <state> and <for-each>, and '{{' is a literal brace"
  }
}

extension AnyAttribute {
  func complaint(about text: String, _ error: ValueError) -> String {
    "\(text.quoted) is not a valid '\(name)': \(error.advice ?? "")"
  }
}
