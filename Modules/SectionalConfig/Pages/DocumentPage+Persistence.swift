import SectionalData
import SectionalScreen

extension DocumentPage {
  /// Has the page share with the app each state that a document declares with `persist`.
  ///
  /// A value that `<open with>` has passed stays the page's own.
  func sharePersistedStates(of document: ScreenDocument, on navigator: Navigator) {
    let names = document.program.persistedStates.filter { !document.passedStates.contains($0) }
    guard !names.isEmpty else { return }
    let (app, initialValues) = (context.app, document.initialValues)
    app.connect(to: document.world.store)
    app.onOutsideChange = { [weak navigator, state = app.state] in navigator?.stateDidChange($0, in: state) }
    let new = names.filter { app.state[$0] == nil }
    for name in names {
      guard let first = state[name] ?? initialValues[name] else { continue }
      app.declare(name, on: state, first: first, ignoresStore: document.start.options.state[name] != nil)
    }
    warnOfPlainStates(named: new, hidingThoseOf: document, on: navigator)
    // A value from data is kept at once. Otherwise the state would start again whenever that data loads.
    let fromData = document.statesStartedFromLoadedData
    let unsaved = new.filter { fromData.contains($0) && !app.isStored($0) && document.start.options.state[$0] == nil }
    if !unsaved.isEmpty { app.save(unsaved) }
  }

  /// Has `<restart/>` start the app again from a document.
  static func setRestart(from document: ScreenDocument, on navigator: Navigator) {
    navigator.context.app.restart = { [weak navigator] in
      guard let navigator else { return }
      let context = navigator.context
      // An action that outlives the pages holds only the states of the app that has ended.
      let restart = context.app.restart
      context.app = AppState(in: context)
      context.app.restart = restart
      let page = navigator.startAgain()
      let fresh = try document.restarted(in: context.loader, environment: navigator.environment)
      try load(fresh, on: page, of: navigator, animated: false)
    }
  }

  /// A page that is already open cannot come to share the app's state, so the two would drift apart unseen.
  private func warnOfPlainStates(named names: [String], hidingThoseOf document: ScreenDocument, on navigator: Navigator)
  {
    for other in navigator.pages where !other.state.isIsolated {
      let declarations = (other.model as? DocumentPage)?.document.program.stateDeclarations ?? [:]
      for name in names where other.state.ownCell(named: name) != nil {
        guard let plain = declarations[name], !plain.isPageScoped, !plain.isPersisted else { continue }
        context.problems.warn(
          "the state \(name.quoted) at \(plain.place) opened before this one, and so is another state; "
            + "give it persist=\"true\" too, or scope=\"page\"", at: document.program.stateDeclarations[name]?.place)
      }
    }
  }
}

extension Program {
  /// The states that are declared with `persist`, in ascending order.
  var persistedStates: [String] { stateDeclarations.filter(\.value.isPersisted).keys.sorted() }
}

extension ScreenDocument {
  /// What the store has for a state that is declared with `persist`.
  func storedValue(of state: Variable) -> SourcedValue? {
    program.stateDeclarations[state.name]?.isPersisted == true ? world.store?.content(named: state.name) : nil
  }

  /// The values that its stored states had when it was loaded, which its other states may have started from.
  var initialPersistedValues: [String: SourcedValue] {
    initialValues.filter {
      program.stateDeclarations[$0.key]?.isPersisted == true && world.store?.contains($0.key) == true
    }
  }

  fileprivate var statesStartedFromLoadedData: Set<String> {
    let awaited = program.data.filter { $0.isDeferred && start.results[$0.name] == nil }
    return program.states(startingFrom: program.data.flatMap(\.outputs))
      .subtracting(program.states(startingFrom: awaited.flatMap(\.outputs)))
  }

  /// The same screen as a new launch would load it, with what a running screen's store has now.
  fileprivate func restarted(in loader: Loader, environment given: LayoutEnvironment) throws(ScreenError)
    -> ScreenDocument
  {
    var (copy, world, environment) = (self, loader.world, given)
    loader.forgetResponses()
    copy.history = (Memo(), Memo())
    copy.answers = [:]
    copy.givenStates = [:]
    for data in program.data where data.isDeferred { copy = try copy.receiving(nil, for: data.name) }
    world.network = urlLoader
    environment.now = loader.now(startingAt: given.now)
    let moment = copy.moment(state: [:], environment: environment, world: world)
    var options = moment.options
    options.state = options.state.filter { world.store?.contains($0.key) != true }
    copy.start = moment.with(moment.globals, options: options)
    var problems = copy.startStates(noting: Problems())
    if !problems.hasErrors { copy.loadDeferredData(using: loader, noting: &problems) }
    guard !problems.hasErrors else { throw ScreenError(problems.diagnostics) }
    return copy
  }
}
