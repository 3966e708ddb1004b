import SectionalCore
import SectionalPlugins

extension Compiler {
  /// Compiles a screen with all that it includes. The program is usable as far as it has no errors.
  func compileScreen(_ sources: Sources) -> Program {
    roots = sources.roots
    let names = sources.data.map { ($0.name, Variable.Origin.data) } + sources.states.map { ($0.name, .state) }
    var variables =
      Environment.slots + names.enumerated().map { Variable($1.0, .global(slot: Environment.slots.count + $0, $1.1)) }
    globals = Dictionary(uniqueKeysWithValues: variables.dropFirst(Environment.slots.count).map { ($0.name, $0) })
    unreadData = Set(sources.data.compactMap { $0.value == nil ? globals[$0.name] : nil })
    for data in sources.data.filter({ $0.store != nil }).compactMap({ globals[$0.name] }) {
      variables.append(Variable("\(data.name)|count", .global(slot: variables.count, .data)))
      rowCounts[data] = variables.last
    }
    declareTemplates(sources.templates, theme: sources.theme)

    let rule = grammar.rules[grammar.screen]
    var visible = Names(theme: sources.theme)
    let bare = Context(names: visible).inside(rule, body: rule.body)
    let constants = ScreenConstants(
      sources.content.filter { isConstant($0, in: bare) },
      beside: sources.declarations, compiler: self)
    visible.globals = Names.Globals(
      names: names.map(\.0) + constants.names,
      lookUp: { [globals] (name, place) throws(ValueError) in
        if let variable = globals[name] { return Expression(.variable(variable), at: place) }
        return try constants.meaning(of: name, at: place)
      }, declares: { [globals] in globals[$0] != nil || constants.declares($0) })
    let outside = Context(names: visible)
    let inside = outside.inside(rule, body: rule.body)
    constants.compileAll(in: inside)

    for root in sources.roots {
      _ = compile(root.children.filter { Declaration(rawValue: $0.name) ?? .template != .template }, in: inside)
    }
    _ = compile(sources.catalogs, in: inside)
    for root in sources.roots.dropFirst() { _ = compile(root, as: rule, in: outside, content: Content()) }
    let content = compile(sources.content.filter { !isConstant($0, in: inside) }, in: inside)
    let root = compile(sources.roots[0], as: rule, in: outside, content: content)
    for place in selectionBindings where !allowsSelection {
      problems.add(
        Diagnostic(
          .warning, "'selected' needs selection=\"single\" or \"multiple\", on the section or the screen", at: place))
    }
    let starts = starts(of: sources)
    let data = compileData(sources.data, starts: starts, in: inside)
    refusePersistedStatuses(statuses.union(data.compactMap(\.status)), in: sources)
    // What a secret starts from is one too.
    for (state, value) in starts.reversed() where secrets.contains(state.name) { noteSecrets(readBy: value) }
    return Program(
      grammar: grammar, root: root, variables: variables, starts: starts,
      stateDeclarations: Dictionary(uniqueKeysWithValues: sources.states.map { ($0.name, $0.declaration) }),
      secrets: secrets,
      assignedStates: assignedStates, statuses: Array(statuses.union(data.compactMap(\.status))), files: sources.files,
      urls: sources.urls, hasFilters: hasFilters, data: data, strings: sources.strings)
  }

  /// Compiles a script, in which nothing is a binding.
  func compileScript(_ root: MarkupElement, files: FileAccess) -> Program {
    let node = compile(root, as: grammar.rules[grammar.script], in: Context(names: Names(theme: [:])))
    return Program(grammar: grammar, root: node, variables: Environment.slots, files: files)
  }

  /// A state starts from data, from its status, or from a state above it.
  private func starts(of sources: Sources) -> [(state: Variable, value: Expression)] {
    let statuses = sources.data.compactMap(\.status?.value.trimmed)
    var visible = globals.filter { $0.value.origin == .data || statuses.contains($0.key) }
    var names = Names(theme: sources.theme)
    names.globals = Names.Globals(
      lookUp: { name, place in visible[name].map { Expression(.variable($0), at: place) } },
      declares: { visible[$0] != nil })
    return sources.states.compactMap { name, written, _ in
      guard let state = globals[name] else { return nil }
      defer { visible[name] = state }
      let place = written?.place ?? sources.roots[0].place
      if let written, !written.holdsBrace {
        warnIfMeantAsExpression(written.value, at: place, in: Context(names: names))
      }
      let bound = written.flatMap { $0.holdsBrace ? start($0, names: names, among: Array(visible.keys)) : nil }
      return (state, bound ?? Expression(.constant(written.map { DataValue(setting: $0.value) } ?? .null), at: place))
    }
  }

  /// Braces that make no binding are text, as in `value="{}"`.
  private func start(_ attribute: MarkupAttribute, names: Names, among visible: [String]) -> Expression? {
    let resolver = Resolver(
      grammar: grammar, place: attribute.place, names: names,
      advice: { didYouMean($0, among: visible.sorted()) ?? "; a state starts from data, or from a state above it" },
      warn: { self.problems.add(Diagnostic(.warning, $0, at: attribute.place)) }, rowCounts: rowCounts)
    do {
      let pieces = try ExpressionParser.pieces(attribute.value)
      guard pieces.contains(where: { if case .binding = $0 { true } else { false } }) else { return nil }
      let expression = try resolver.text(pieces)
      noteWholeReads(of: expression, onlyLooksAtStart: false)
      return expression.reads.isDisjoint(with: unreadData)
        ? expression : Expression(.constant(.null), at: attribute.place)
    } catch {
      let opening = attribute.value.drop { $0 != "{" }.dropFirst().first { !$0.isWhitespace }
      guard opening != "}", opening != "\"" else { return nil }
      resolver.warn("the value is plain text, since \(error.advice ?? "")")
      return nil
    }
  }
}

/// The `<let>`s that stand directly in a screen. They may read one another in any order, short of a cycle.
private final class ScreenConstants {
  private(set) var names: [String] = []

  private unowned let compiler: Compiler
  private var context: Context?
  private var written: [String: MarkupElement] = [:]
  private var compiled: [String: Expression] = [:]
  private var chain: [String] = []

  init(_ elements: [MarkupElement], beside declarations: [String: SourcePlace], compiler: Compiler) {
    self.compiler = compiler
    for element in elements {
      guard let name = element[Format.name.name]?.validName(noting: &compiler.problems) else {
        _ = compiler.compileConstant(element, in: Context(names: Names(theme: [:])))
        continue
      }
      if let first = declarations[name] ?? written[name]?.place {
        compiler.problems.error("'\(name)' is already declared at \(first)", at: element.place)
      } else {
        written[name] = element
        names.append(name)
      }
    }
  }

  func declares(_ name: String) -> Bool { written[name] != nil }

  func compileAll(in context: Context) {
    self.context = context
    for (name, element) in names.compactMap({ name in written[name].map { (name, $0) } }) {
      _ = try? meaning(of: name, at: element.place)
    }
    // The context holds this object.
    self.context = nil
  }

  func meaning(of name: String, at place: SourcePlace) throws(ValueError) -> Expression? {
    if compiled[name] == nil, let element = written[name], let context {
      guard !chain.contains(name) else {
        throw ValueError("<let>s form a cycle: \((chain + [name]).joined(separator: " -> "))")
      }
      guard chain.count < Limits.nesting else { throw .tooDeep }
      chain.append(name)
      compiled[name] = compiler.compileConstant(element, in: context)?.value
      chain.removeLast()
    }
    return compiled[name].map { Expression(.named(name, $0), at: place) }
  }
}
