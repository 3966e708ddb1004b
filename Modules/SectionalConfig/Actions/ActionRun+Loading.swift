import SectionalData
import SectionalPlugins
import SectionalScreen

// The actions that load something. Those after them are postponed until it is there.
extension ActionRun {
  func fetch(_ node: Node, format: String?, in scope: Scope?) {
    guard let setting = node[Format.fetchSource], let target = path(of: node[Format.fetchTarget], in: scope) else {
      return
    }
    let (source, moment) = (
      setting.expression ?? Expression(.constant(.text(setting.text)), at: node.place), evaluator.moment
    )
    guard
      let found = evaluator.attempt({ () throws(Fault) in try evaluator.location(of: .data, namedBy: source, in: scope)
      })
    else { return }
    // With nothing to load, as after a list's last page, the rest is dropped too.
    evaluator.postponed = []
    guard let found else { return }
    func setStatus(_ value: DataValue) {
      if let path = path(of: node[Format.fetchStatus], in: scope) { set(path, to: value, at: node.place) }
      commit()
    }
    func abandon(status: DataValue) {
      discard()
      setStatus(status)
    }
    commit()
    screen.page.tasks.start("fetch \(target)", onAbandon: { abandon(status: LoadStatus.idle) }) { cancellation in
      let (formats, location) = (
        moment.program.grammar.formats, try found.mapError { ScreenError($0.message, at: source.place) }.get()
      )
      let kind = try format.map { try formats.kind(named: $0, at: node.place) } ?? formats.kind(forFile: location.name)
      let (input, name) = try location.open(
        using: moment.options.urlLoader, blaming: source.place, cancellation: cancellation)
      return try formats.read(input, named: name, as: kind, blaming: source.place)
    } completion: { [self] outcome in
      catchUp()
      switch outcome {
      case .success(let value):
        if let path = path(of: node[Format.fetchStatus], in: scope) { set(path, to: LoadStatus.idle, at: node.place) }
        if let path = path(of: node[Format.fetchTarget], in: scope) { set(path, to: value, at: node.place) }
        guard !resume() else { return true }
        abandon(status: LoadStatus.failed(ScreenError(evaluator.problems.diagnostics)))
      case .failure(let error):
        abandon(status: LoadStatus.failed(error))
        if node[Format.fetchStatus] == nil {
          for problem in (error as? ScreenError)?.diagnostics ?? [] { screen.warn(problem.message, at: problem.place) }
        }
      }
      return false
    }
    catchUp()
    setStatus(LoadStatus.loading)
  }

  /// Carries out the postponed actions. Returns false after an error.
  private func resume() -> Bool {
    evaluator.budget = Budget()
    for (node, scope) in evaluator.postponed.take() ?? [] { perform([node], in: scope) }
    finish()
    return !hasFailed
  }

  func reload(_ name: String, at place: SourcePlace) {
    commit()
    do {
      let data = try evaluator.moment.program.reloadableData(named: name, at: place)
      (page?.loader as? DataLoader)?.reload(data)
    } catch { evaluator.problems.add(error) }
    catchUp()
  }

  func open(_ path: String, passing passed: DataValue, at place: SourcePlace) {
    guard case .object(let members) = passed.isNull ? [:] : passed else {
      return evaluator.problems.error(
        "'with' takes an object, as in with=\"{record(book: b)}\", and this is \(passed.kindInWords)", at: place)
    }
    commit()
    let (moment, environment, states) = (
      evaluator.moment, screen.environment, Dictionary(uniqueKeysWithValues: members.map { ($0, $1) })
    )
    // Its data may depend on the state, and so is loaded once it shows.
    let load: @Sendable (Cancellation) throws -> ScreenDocument = {
      try ScreenDocument.load(
        path, besides: moment, waitsForData: false, environment: environment, blaming: place, cancellation: $0)
    }
    guard path.isURL else {
      show(Result { try load(Cancellation()) }, setting: states, at: place)
      return
    }
    evaluator.postponed = []
    screen.page.tasks.start("open", work: load) { [self] in show($0, setting: states, at: place) && resume() }
  }

  /// Returns whether it opened.
  @discardableResult private func show(
    _ loaded: Result<ScreenDocument, any Error>, setting states: [String: DataValue], at place: SourcePlace
  ) -> Bool {
    defer { catchUp() }
    do {
      let document = try loaded.get()
      for name in states.keys.sorted() where document.initialState[name] == nil {
        screen.warn("the screen that opens has no <state> named \(name.quoted)", at: place)
      }
      try screen.open(document, setting: states)
      return true
    } catch {
      screen.report(error as? ScreenError ?? ScreenError(error.reason, at: place))
      return false
    }
  }
}
