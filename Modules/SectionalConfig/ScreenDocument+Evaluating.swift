import SectionalData
import SectionalPlugins
import SectionalScreen

// A document's initial state, and what it shows in any other.
extension ScreenDocument {
  /// The values that its `<state>` elements give.
  public var initialState: [String: DataValue] { initialValues.mapValues(\.value) }

  var initialValues: [String: SourcedValue] { program.states.mapValues(start.globals.sourcedValue) }

  /// The same screen for a page of its own, on which some states start from other values. Those that read them follow.
  func starting(from given: [String: SourcedValue], passed: Set<String>) throws(ScreenError) -> ScreenDocument {
    guard !given.isEmpty else { return self }
    var copy = self
    copy.givenStates = given
    copy.passedStates = passed
    let problems = copy.startStates(noting: Problems())
    guard !problems.hasErrors else { throw ScreenError(problems.diagnostics) }
    copy.startStatuses()
    return copy
  }

  /// The same screen, which remembers nothing that it has worked out.
  var withEmptyMemos: ScreenDocument {
    var copy = self
    copy.history = (Memo(), Memo())
    copy.start = start.with(start.globals, locale: LocaleMemo(registry: start.options.registry))
    return copy
  }

  /// The value that was passed for a state, or that the options give it, or that the store has.
  func given(_ state: Variable) -> SourcedValue? {
    passedStates.contains(state.name)
      ? givenStates[state.name]
      : start.options.state[state.name].map { SourcedValue($0, from: .screen) } ?? storedValue(of: state)
  }

  /// Works out the initial state, or only the part of it that starts from something which has changed.
  mutating func startStates(noting problems: Problems, after change: Set<Variable>? = nil, keepingGiven: Bool = true)
    -> Problems
  {
    let evaluator = Evaluator(start)
    evaluator.problems = problems
    var changed = change
    for (state, value) in program.starts where changed?.isDisjoint(with: value.reads) != true {
      // A shared state has its owner's value when the page opens, and starts again from its data like any other.
      let given = (change == nil ? givenStates[state.name] : nil) ?? (keepingGiven ? given(state) : nil)
      let initial =
        given
        ?? SourcedValue(
          evaluator.attempt { () throws(Fault) in try evaluator.value(of: value, in: nil) } ?? .null,
          from: evaluator.origin(of: value, in: nil))
      evaluator.changeGlobals { $0.assign(initial, to: state) }
      changed?.insert(state)
    }
    start = start.with(evaluator.globals)
    return evaluator.problems
  }

  func moment(state: [String: SourcedValue], environment: LayoutEnvironment, world: World) -> EvaluationContext {
    var (globals, options) = (start.globals, start.options)
    globals.adopt(environment)
    globals.adopt(state)
    options.world = world
    guard !start.locale.holds(in: environment) else { return start.with(globals, options: options) }
    let key = Memo.Key(program, LocaleMemo.self)
    let locale =
      history.shown.take(key, as: LocaleMemo.self).flatMap { $0.holds(in: environment) ? $0 : nil }
      ?? LocaleMemo(for: environment, registry: options.registry)
    history.shown.put(locale, for: key, cost: 0)
    return start.with(globals, options: options, locale: locale)
  }

  func definition(at moment: EvaluationContext) throws(ScreenError) -> ScreenDefinition {
    let evaluator = Evaluator(moment)
    let definition = DefinitionMaker(evaluator, history: history.shown).definition()
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    return definition
  }

  /// What the screen shows before it runs, with some states changed.
  package func definition(state: [String: DataValue] = [:], environment given: LayoutEnvironment) throws(ScreenError)
    -> ScreenDefinition
  {
    var (values, environment) = (initialValues, given)
    for (name, value) in state { values[name]?.value = value }
    environment.now = Loader(start.options.world).now(startingAt: given.now)
    return try definition(at: moment(state: values, environment: environment, world: start.options.world))
  }

  /// The sections as they would be if no loop had a `where` or a `limit`.
  func unfilteredSnapshot(at moment: EvaluationContext) -> Snapshot {
    let evaluator = Evaluator(moment)
    evaluator.ignoresFilters = true
    return DefinitionMaker(evaluator, history: history.unfiltered).definition().snapshot
  }
}
