import SectionalPlugins
import SectionalScripting

/// Every element that a screen may hold: the format's own, the registry's kinds, and the screen's templates.
struct Grammar: Sendable {
  private(set) var rules: [Rule] = []
  /// The rule of each kind, by name. A template takes the place of a registered kind.
  private(set) var kinds: [String: Int] = [:]
  private(set) var registeredKinds: [String: Int] = [:]
  private(set) var controls: [String: Int] = [:]
  private(set) var formatters: [String: BindingFormatter] = [:]
  private(set) var functions: [String: BindingFunction] = [:]
  /// The parts that any cell may hold.
  private(set) var cellParts: [String: Int] = [:]
  private(set) var screen: Int = 0
  private(set) var script: Int = 0
  private(set) var unknown: Int = 0
  private(set) var section: Int = 0
  let formats: DataFormats
  /// The built-in actions whose names no plugin has taken, and then those of the plugins.
  let actionKinds: [ActionKind]
  private(set) var choice: Body = Body(name: "choice")

  init(_ registry: Registry) {
    formats = DataFormats(registry)
    let registered = registry.plugins.flatMap(\.actions)
    actionKinds =
      BuiltInActions.all.filter { own in !registered.contains { $0.declaration.name == own.declaration.name } }
      + registered
    addControls()
    let oneCell = Body(name: "one-cell", kinds: [.cell], takesOneCell: true, takesControl: true)
    let actions = addActions()
    cellParts = add(
      [Format.onTap, Format.rowAction, Format.menuItem], role: Self.part, conditional: true, body: actions
    )
    .merging(add([Format.itemBadge], role: Self.part, conditional: true, body: oneCell)) { first, _ in first }
    let controlParts = add(
      [Format.onChange, Format.onSubmit, PageFormat.onFocus, PageFormat.onBlur], role: Self.part, conditional: true,
      body: actions)
    let sectionParts = add(Format.sectionParts, role: Self.part, conditional: true, body: oneCell)
    let sectionBody = Body(name: "section", kinds: [.layout, .cell], locals: sectionParts, takesControl: true)
    section = add(
      Rule(
        "section", help: "Items that share a layout.", role: .section, common: CommonAttributes.ofSections,
        own: [CommonAttributes.selection.erased, Format.selected.erased, Format.page.erased, Format.indexTitle.erased],
        body: sectionBody))
    kinds["section"] = section
    unknown = add(
      Rule("unknown", help: "", role: .unknown, common: CommonAttributes.all, own: [], body: Body(name: "empty")))

    for plugin in registry.plugins {
      for kind in plugin.cells {
        var body = cellBody(kind.declaration.contents)
        if kind.takesSpans {
          (body.name, body.takesSpans) = ("cell-holding-spans", true)
          body.locals.merge(addSpans()) { $1 }
        }
        if kind.boundType != nil {
          body.name = "control-\(kind.declaration.name)"
          body.locals.merge(controlParts.merging(add(kind.parts, role: { _ in .kindPart }, conditional: true)) { $1 }) {
            $1
          }
        }
        addKind(kind.declaration, role: .cell(kind), body: body)
      }
      for kind in plugin.sections { addKind(kind.declaration, role: .sectionKind(kind), body: sectionBody) }
      for kind in plugin.layouts { addLayout(kind) }
      for formatter in plugin.formatters { formatters[formatter.name] = formatter }
      for function in plugin.functions { functions[function.name] = function }
    }
    registeredKinds = kinds

    var declarations = add(self.declarations, role: { _ in .declaration })
    let themeBody = Body(name: "theme", locals: add(Format.themeValues, role: { _ in .declaration }))
    let templateBody = Body(
      name: "template", kinds: Set(Category.allCases), locals: add([Format.param], role: Self.part), takesControl: true)
    declarations.merge(add([Format.theme], role: { _ in .declaration }, body: themeBody)) { first, _ in first }
    declarations.merge(add([Format.template], role: { _ in .declaration }, body: templateBody)) { first, _ in first }
    declarations.merge(
      add([Format.onNearEnd, Format.onRefresh] + PageFormat.hooks, role: Self.part, conditional: true, body: actions)
    ) {
      first, _ in first
    }
    let cells = Body(name: "cells", kinds: [.cell], takesControl: true)
    let tabs = Body(name: "tabs", locals: add([PageFormat.tab], role: Self.part, conditional: true), takesControl: true)
    for (bar, body) in [
      (PageFormat.tabs, tabs),
      (BarFormat.bar, oneCell), (BarFormat.navigationBar, cells), (BarFormat.sectionIndex, Body(name: "empty")),
    ] {
      declarations[bar.name] = add(bar, role: Self.part(named: bar.name), conditional: true, body: body)
    }
    declarations[RequestFormat.service.name] = add(
      RequestFormat.service, role: .part(.service), conditional: true, body: Body(name: "empty"))
    screen = add(
      Format.screen, role: .part(.screen),
      body: Body(name: "screen", kinds: [.section], locals: declarations, takesControl: true))
    var steps = Body(name: "script")
    for kind in StepKind.all {
      steps.locals[kind.declaration.name] = add(kind.declaration, role: .step(kind), body: Body(name: "empty"))
    }
    script = add(Format.script, role: .declaration, body: steps)
  }

  /// What stands directly in a screen and holds nothing.
  var declarations: [ElementDeclaration] {
    [
      Format.include,
      ElementDeclaration(
        Format.data.name, help: Format.data.help, attributes: Format.data.attributes + formats.attributes),
      Format.stateDeclaration, Format.strings,
    ]
  }

  static func commonAttributes(of category: Category) -> [AnyAttribute] {
    switch category {
    case .cell: CommonAttributes.all
    case .layout: CommonAttributes.conditions
    case .section: CommonAttributes.ofSections
    }
  }

  /// The rule of an element inside a body, if it may stand there.
  func rule(named name: String, in body: Body) -> Int? {
    let kind = kinds[name].flatMap { rules[$0].category.map(body.kinds.contains) == true ? $0 : nil }
    if kind != nil, Format.newerNames.contains(name) { return kind }
    return body.locals[name] ?? (body.takesControl ? controls[name] : nil) ?? kind
  }

  func names(in body: Body) -> [String] {
    Set(Array(body.locals.keys) + controls.keys + kinds.keys).filter { rule(named: $0, in: body) != nil }.sorted()
  }

  /// - Parameter childBody: What may stand inside a call, if the template has `<children/>`.
  mutating func add(
    _ template: Template, named name: String, help: String, parameters: [AnyAttribute], childBody: Body?
  ) {
    var body = childBody ?? Body(name: "empty")
    body.name = "template-\(name)"
    (body.takesSpans, body.locals) = (false, body.locals.filter { !rules[$0.value].isSpan })
    if template.category == .cell {
      body.locals.merge(cellParts) { own, _ in own }
      body.takesControl = true
    }
    let common = Self.commonAttributes(of: template.category)
    kinds[name] = add(Rule(name, help: help, role: .call(template), common: common, own: parameters, body: body))
  }

  private mutating func add(_ rule: Rule) -> Int {
    rules.append(rule)
    return rules.count - 1
  }

  private mutating func add(_ declaration: ElementDeclaration, role: Rule.Role, conditional: Bool = false, body: Body?)
    -> Int
  {
    add(
      Rule(
        declaration.name, help: declaration.help, role: role, common: conditional ? CommonAttributes.conditions : [],
        own: declaration.attributes, body: body))
  }

  private mutating func add(
    _ declarations: [ElementDeclaration], role: (String) -> Rule.Role, conditional: Bool = false,
    body: Body? = Body(name: "empty")
  ) -> [String: Int] {
    declarations.reduce(into: [:]) { $0[$1.name] = add($1, role: role($1.name), conditional: conditional, body: body) }
  }

  /// Returns the body of an element that holds actions.
  private mutating func addActions() -> Body {
    // An action's handlers hold actions, so the actions' indices are settled before any is added.
    let first = rules.count + actionKinds.flatMap(\.handlers).count
    var actions = Body(name: "actions", takesControl: true, holdsActions: true)
    for (offset, kind) in actionKinds.enumerated() { actions.locals[kind.declaration.name] = first + offset }
    var bodies: [Body] = []
    for kind in actionKinds {
      let handlers = add(kind.handlers, role: { _ in .part(.handler) }, conditional: true, body: actions)
      let name = "action-\(kind.declaration.name)"
      guard !kind.holdsActions else {
        bodies.append(
          Body(name: name, locals: actions.locals.merging(handlers) { $1 }, takesControl: true, holdsActions: true))
        continue
      }
      bodies.append(handlers.isEmpty ? Body(name: "empty") : Body(name: name, locals: handlers, holdsActions: true))
    }
    for (kind, body) in zip(actionKinds, bodies) {
      _ = add(kind.declaration, role: .action(kind), conditional: true, body: body)
    }
    return actions
  }

  private mutating func addControls() {
    controls["for-each"] = add(Format.forEach, role: .forEach, conditional: true, body: nil)
    controls["choose"] = add(Format.choose, role: .choose, conditional: true, body: nil)
    controls["let"] = add(Format.constant, role: .constant, body: Body(name: "empty"))
    controls["children"] = add(Format.children, role: .children, conditional: true, body: Body(name: "empty"))
    choice.locals = add([Format.branch, Format.otherwise], role: { _ in .branch }, body: nil)
  }

  private static func part(named name: String) -> Rule.Role { Part(rawValue: name).map(Rule.Role.part) ?? .kindPart }

  private func cellBody(_ contents: ElementDeclaration.Contents) -> Body {
    var body = Self.body(named: "cell-holding-\(contents)", contents)
    (body.locals, body.takesControl) = (cellParts, true)
    return body
  }

  private static func body(named name: String, _ contents: ElementDeclaration.Contents) -> Body {
    let takesCells = contents == .oneCell || contents == .cells
    return Body(
      name: name, kinds: takesCells ? [.cell] : [], takesText: contents == .text, takesOneCell: contents == .oneCell,
      takesControl: takesCells)
  }

  private mutating func addKind(_ declaration: ElementDeclaration, role: Rule.Role, body: Body) {
    let category: Category = if case .cell = role { .cell } else if case .layout = role { .layout } else { .section }
    let common = Self.commonAttributes(of: category)
    kinds[declaration.name] = add(
      Rule(
        declaration.name, help: declaration.help, role: role, common: common, own: declaration.attributes, body: body))
  }

  private mutating func addSpans() -> [String: Int] {
    // Spans hold each other, so their indices are settled before any is added.
    let names = (SpanMarkup.spans + [SpanMarkup.lineBreak]).map(\.name)
    let indices = Dictionary(uniqueKeysWithValues: zip(names, rules.count...))
    let body = Body(name: "spans", locals: indices, takesText: true, takesSpans: true, takesControl: true)
    for span in SpanMarkup.spans { _ = add(span, role: .span, conditional: true, body: body) }
    _ = add(SpanMarkup.lineBreak, role: .span, conditional: true, body: Body(name: "empty"))
    return indices
  }

  private mutating func addLayout(_ kind: LayoutKind) {
    // Parts may hold each other, so their indices are settled before any is added.
    let indices = Dictionary(kind.parts.enumerated().map { ($1.name, rules.count + $0) }) { first, _ in first }
    func body(of declaration: ElementDeclaration) -> Body {
      var body = Self.body(named: "\(kind.declaration.name)-\(declaration.name)", declaration.contents)
      body.locals = indices.filter { declaration.partNames.contains($0.key) }
      body.takesControl = body.takesControl || !body.locals.isEmpty
      return body
    }
    for part in kind.parts { _ = add(part, role: .kindPart, conditional: true, body: body(of: part)) }
    addKind(kind.declaration, role: .layout(kind), body: body(of: kind.declaration))
  }
}
