import SectionalCore
import SectionalData
import SectionalPlugins

extension Evaluator {
  /// An element with its attributes, and the node and scope that its children come from.
  ///
  /// For a call, that is the root of the template, with the common attributes of each call laid over its own.
  func head(of node: Node, in scope: Scope?) -> (element: Element, body: Node, scope: Scope?)? {
    guard let (body, inner) = root(of: node, in: scope) else {
      if isLoading { checkHiddenRoot(of: node, in: scope) }
      return nil
    }
    var element = Element(rule: body.rule, node: node, definition: body === node ? nil : body)
    element.values.reserveCapacity(body.settings.count)
    for setting in body.settings { add(setting, of: body, to: &element, in: inner) }
    for (call, outer) in calls(from: inner, upTo: scope) {
      // Common attributes have the same slots in every rule of a category.
      for setting in call.settings {
        if setting.slot < call.rule.commonCount {
          add(setting, of: call, to: &element, in: outer)
        } else if isLoading, let expression = setting.expression {
          _ = attempt { () throws(Fault) in try value(of: expression, in: outer) }
        }
      }
    }
    if isLoading { checkHiddenRoot(of: node, in: scope) }
    return (element, body, inner)
  }

  /// The calls that lead from one scope into another, the innermost first, each with the scope that it stands in.
  func calls(from inner: Scope?, upTo outer: Scope?) -> [(node: Node, scope: Scope?)] {
    var (found, next) = ([(node: Node, scope: Scope?)](), inner)
    while next !== outer, let (node, inside) = next.call {
      next = inside.parent
      found.append((node, next))
    }
    return found
  }

  private func checkHiddenRoot(of node: Node, in scope: Scope?) {
    guard case .call(let template) = node.rule.role, template.mayHide, template.category == .cell, !node.isFaulty else {
      return
    }
    visit([template.root], in: Scope(.call(node), in: scope), with: Visitor(element: { _, _ in }, hidden: check))
  }

  /// Evaluates an element only for its problems.
  func check(_ node: Node, in scope: Scope?) {
    if let element = element(of: node, in: scope), element.rule.category == .layout { _ = layout(of: element) }
  }

  func element(of node: Node, in scope: Scope?) -> Element? {
    if budget[.depth] == 0 { budget.beginCell() }
    spend(1, of: .elementsInCell, at: node)
    spend(1, of: .depth, at: node)
    defer { spend(-1, of: .depth, at: node) }
    guard !budget.isOverBudget, case (var element, let body, let inner)? = head(of: node, in: scope) else { return nil }
    if element.rule.category == .cell { element.place = place }
    if element.rule.part?.holdsActions == true {
      element.actions = ActionList(node: node, scope: scope, moment: moment)
      checker?.checkActions(node.children, in: scope, using: self)
      return element
    }

    if case .action = node.rule.role { checker?.review(action: element, using: self) }
    guard !body.texts.isEmpty || !body.children.isEmpty || !node.children.isEmpty || body !== node else {
      review(element)
      return element
    }
    let calls = calls(from: inner, upTo: scope)
    for call in calls.reversed() { callStack.append(call.node) }
    defer { callStack.removeLast(calls.count) }
    if !body.texts.isEmpty { addText(of: body, to: &element, in: inner) }
    if !body.children.isEmpty { element.children = elements(of: body.children, in: inner) }
    for (call, outer) in calls where !call.children.isEmpty {
      // A call's other children are those of `<children/>`.
      let isOwn = { (child: Node) in child.rule.part?.belongsToCell == true || call.rule.body?.kinds.isEmpty == true }
      // Apart from the places of the root's own parts.
      place.append(-1)
      element.children += elements(of: call.children.filter(isOwn), in: outer)
      place.removeLast()
    }
    review(element)
    return element
  }

  private func elements(of nodes: [Node], in scope: Scope?) -> [Element] {
    var made: [Element] = []
    made.reserveCapacity(nodes.count)
    let visitor = Visitor(
      element: { [self] in element(of: $0, in: $1).map { made.append($0) } }, hidden: isLoading ? check : nil)
    visit(nodes, in: scope, with: visitor)
    return made
  }

  /// Finds the faults that no single attribute shows.
  private func review(_ element: Element) {
    if element.rule.takesOneCell, element.children.count > 1, let extra = element.cells.dropFirst().first {
      problems.error(
        "<\(element.rule.name)> holds one cell; put several in a <vstack> or an <hstack>", at: extra.node.place)
    }
    guard let kind = element.rule.cellKind, kind.boundType == nil || element.takesValue else { return }
    if isLoading, kind.reviewedAttribute.map({ element[$0] != nil }) ?? true {
      for diagnostic in kind.review?(element.kindElement(at: moment)) ?? [] { problems.add(diagnostic) }
    }
    if let value = element.binding?.value, !value.isNull, let type = kind.boundType, !type.accepts(value),
      !isHidden
    {
      problems.error(
        "<\(element.rule.name)> takes \(type.forms), and its state is \(value.kindInWords)", at: element.node.place)
    }
  }

  /// The layout that an element stands for, unless its kind finds fault with it.
  func layout(of element: Element) -> (layout: any SectionLayout, kind: LayoutKind, source: KindElement)? {
    guard case .layout(let kind) = element.rule.role, !element.node.isFaulty else { return nil }
    let source = element.kindElement(at: moment)
    let found = kind.review(source)
    for diagnostic in found { problems.add(diagnostic) }
    return found.contains { $0.severity == .error } ? nil : (kind.makeLayout(source), kind, source)
  }

  // MARK: Attributes and text

  private func addText(of node: Node, to element: inout Element, in scope: Scope?) {
    var isolates: [Range<Int>] = []
    let format = node.rule.cellKind?.takesSpans == true ? element.parsed(SpanMarkup.format) ?? .plain : .plain
    if format != .plain, node.place.path.isURL { element.textBase = moment.program.urls[node.place.path] }
    for (index, setting) in node.texts.enumerated() where !budget.isOverBudget {
      if index > 0 { element.text += " " }
      let start = element.text.utf8.count
      if let expression = setting.expression {
        attempt { () throws(Fault) in
          let phrase = try phrase(of: expression, in: scope)
          guard format == .plain else {
            // A whole article may be longer than other texts. Its reader has a limit of its own.
            let value = (format == .html ? phrase.value.elementMarkup : nil) ?? phrase.value
            if let whole = value.text {
              element.text += whole
            } else {
              element.text += try text(of: value, from: expression, in: scope)
            }
            if case let origin = origin(of: expression, in: scope), origin.isRemote {
              element.textBase = origin.location
            }
            return
          }
          element.text += try text(of: phrase.value, from: expression, in: scope)
          isolates += phrase.isolates.shifted(by: start)
        }
      } else {
        element.text += setting.text.collapsingWhiteSpace
      }
      spend(min(element.text.utf8.count - start, Limits.textLength), of: .textInCell, at: node)
    }
    if !isolates.isEmpty { element.isolates[element.text] = isolates }
  }

  /// An attribute that a binding makes null is left out, so that its default stands.
  private func add(_ setting: Setting, of node: Node, to element: inout Element, in scope: Scope?) {
    guard !setting.isPlain || node.rule.category == nil else {
      spend(budget[.depth] > 0 ? setting.text.utf8.count : 0, of: .textInCell, at: node)
      return element.values.append(
        Element.Value(slot: setting.slot, value: .text(setting.text), parsed: setting.parsed))
    }
    let (attribute, reading) = (node.rule.attributes[setting.slot], node.rule.readings[setting.slot])
    attempt { () throws(Fault) in
      if case .target = reading {
        let value = try boundValue(of: setting, in: scope)
        if attribute === ControlAttributes.bind.erased {
          element.binding = Element.Binding(setting: setting, scope: scope, moment: moment, value: value)
        } else if case .action = node.rule.role {
          element.values.append(Element.Value(slot: setting.slot, value: .text(setting.text)))
        }
        return
      }
      if case .dataLocation = reading, try dataLocation(of: setting, in: scope) == nil { return }
      let phrase =
        try setting.expression.map { (given) throws(Fault) in try self.phrase(of: given, in: scope) }
        ?? InterpolatedValue(value: .text(setting.text))
      guard let value = try settle(phrase, of: setting, as: attribute, reading: reading, in: scope) else {
        return
      }
      if case .text(let text) = value.value {
        if budget[.depth] > 0 { spend(text.utf8.count, of: .textInCell, at: node) }
        if !phrase.isolates.isEmpty { element.isolates[text] = phrase.isolates }
      }
      element.values.append(value)
    }
  }

  /// What is at the place in the state that an attribute names.
  func boundValue(of setting: Setting, in scope: Scope?) throws(Fault) -> DataValue {
    // Evaluating it notes a key that may be misspelt.
    if isLoading, let expression = setting.expression { _ = try value(of: expression, in: scope) }
    return try target(of: setting, in: scope).flatMap { globals[$0] } ?? .null
  }

  private func settle(
    _ phrase: InterpolatedValue, of setting: Setting, as attribute: AnyAttribute, reading: Rule.Reading,
    in scope: Scope?
  ) throws(Fault) -> Element.Value? {
    func settled(_ value: DataValue?, parsed: (any Sendable)? = nil) -> Element.Value? {
      value.map { Element.Value(slot: setting.slot, value: $0, parsed: parsed) }
    }
    let value = phrase.value
    guard let expression = setting.expression else {
      switch reading {
      case .anyValue: return settled(DataValue(setting: setting.text))
      case .file: return settled(try file(named: setting.text, by: setting, as: attribute, in: scope))
      default: return settled(value, parsed: setting.parsed)
      }
    }
    if case .anyValue = reading { return settled(meaning(of: value, from: expression, in: scope)) }
    guard !value.isNull else { return nil }
    if case .flag = reading, !value.isText { return settled(.text(String(value.isTrue))) }
    let text = try text(of: value, from: expression, in: scope)
    switch reading {
    case .file: return settled(try file(named: text, values: phrase.isolates, by: setting, as: attribute, in: scope))
    case .typed where attribute.syntax.treatment == .link:
      return settled(.text(text.encodingForURL(phrase.isolates).trimmed))
    case .typed, .flag:
      return parse(text, as: attribute, from: expression, in: scope).flatMap { settled(.text(text), parsed: $0) }
    default: return settled(.text(text))
    }
  }

  /// Nil after an error, and for an empty parameter, which stands for an attribute that is not given.
  private func parse(_ text: String, as attribute: AnyAttribute, from expression: Expression, in scope: Scope?)
    -> (any Sendable)?
  {
    guard !text.isEmpty, !problems.hasEnoughInvalidValues else { return nil }
    do { return try literals.value(of: text, as: attribute) } catch {
      guard !isHidden || !readsState(expression, in: scope) else { return nil }
      problems.noteInvalidValue()
      let place = place(of: expression, in: scope)
      report(.error, at: place, about: expression, in: scope, topic: attribute.name, error.reason)
      return nil
    }
  }

  /// The file or URL that a value names. For an image that cannot be had, empty text, which draws a placeholder.
  private func file(
    named text: String, values: [Range<Int>] = [], by setting: Setting, as attribute: AnyAttribute, in scope: Scope?
  ) throws(Fault) -> DataValue? {
    let subject = FileResolver.Subject(attribute.syntax.treatment)
    guard !text.trimmed.isEmpty || !subject.isAsset else { return nil }
    guard subject != .image || moment.options.findsImages else { return .text(text.trimmed) }
    guard let written = setting.place else { return nil }
    switch try location(of: subject, named: text, values: values, by: setting.expression, at: written, in: scope) {
    case .success(.file(let path, let real)): return .text(subject.isAsset ? real : path)
    case .success(.url(let url)): return .text(url)
    case .failure(let problem):
      report(
        problem.severity, at: setting.expression.map { place(of: $0, in: scope) } ?? written, about: setting.expression,
        in: scope, topic: problem.topic, cause: problem.cause, problem.message)
      return subject == .image ? "" : nil
    }
  }
}
