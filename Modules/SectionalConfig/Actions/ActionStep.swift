import SectionalData
import SectionalPlugins
import SectionalScreen

/// One action of a run. It does for the action's body what that asks of its `ActionContext`.
@MainActor
final class ActionStep: ActionPerformer {
  typealias Completion = @MainActor (Result<DataValue, any Error>) -> Void

  let node: Node
  let scope: Scope?
  private weak var run: ActionRun?
  /// The origin of all that the body has been given so far. Whatever it writes may be made from that.
  var origin: ValueOrigin
  /// The screen that it has loaded, and has yet to open.
  var loadedScreen: ScreenDocument?
  /// The attribute that names the place which it has claimed.
  private var claimed: Setting?
  /// The writes that had claimed that place before it. Their responses are older than its own.
  private var earlierWrites: [ActionStep] = []
  /// Whether a later action has filled the place that it has claimed.
  private var isOvertaken: Bool = false
  /// The attribute that names the status which it has set to loading.
  private var loadingStatus: Setting?

  init(_ node: Node, in scope: Scope?, of run: ActionRun) {
    self.node = node
    self.scope = scope
    self.run = run
    origin = node.settings.reduce(.screen) { origin, setting in
      guard let expression = setting.expression, node.rule.readings[setting.slot].passesValue else { return origin }
      return origin.joined(with: run.editor.evaluator.origin(of: expression, in: scope))
    }
  }

  /// A body may hand its context to a task of its own, which must not act once the run has ended.
  private func activeRun() throws -> ActionRun {
    guard let run, run.isActive else { throw CancellationError() }
    return run
  }

  // MARK: State

  func state(at attribute: AnyAttribute) throws -> DataValue {
    let evaluator = try activeRun().editor.evaluator
    guard let setting = node[attribute], let path = try path(of: setting) else { return .null }
    origin = origin.joined(with: evaluator.globals.origin(of: path.root))
    return evaluator.globals[path] ?? .null
  }

  func edit(_ attribute: AnyAttribute, by edit: StateEdit) throws {
    let run = try activeRun()
    guard let setting = node[attribute], let path = try path(of: setting) ?? warnOfMissingRecord(setting) else {
      return
    }
    if setting.slot == claimed?.slot {
      // The actions after a write still need its own response, however late that is.
      guard !isOvertaken || run.goesOnToRead(path.root) else { return }
      for write in earlierWrites { write.isOvertaken = true }
    }
    let editor = run.editor
    var edit = edit
    if attribute.syntax.treatment == .statePath(.status), case .set(.object(var status)) = edit {
      loadingStatus = status["loading"] == true ? setting : nil
      // A status that several loads share is idle only once the last of them has ended.
      if status["failed"] != true, editor.runs.contains(where: { $0.step?.path(namedBy: \.loadingStatus) == path }) {
        status["loading"] = true
        edit = .set(.object(status))
      }
    }
    // A key becomes part of the state too, and may be a server's text.
    let reads = path.keys.isEmpty ? [] : setting.expression?.reads ?? []
    let whole = editor.evaluator.origin(ofAny: reads, in: scope).joined(with: origin)
    do throws(ValueError) {
      switch edit {
      case .set(let value):
        // A value that is written out is the author's wish, as when a field is cleared. Only data gives way to the user.
        let entry = origin == .screen ? nil : run.entryAtFirstLoad
        try editor.keepingEntries(after: entry ?? .max) { () throws(ValueError) in
          try editor.set(path, to: SourcedValue(value, from: whole))
        }
      case .append(let elements): try editor.insert(elements, from: whole, into: path)
      case .insert(let elements, let index, let holdsPlace):
        let count = if case .list(let list)? = editor.evaluator.globals[path] { list.count } else { 0 }
        if holdsPlace, !elements.isEmpty { run.page?.holdsPlaceInNextUpdate = true }
        try editor.insert(elements, from: whole, into: path, before: index < count ? max(0, index) : nil)
      case .remove: if try !editor.remove(path) { warn("there is nothing at '\(path)' to remove") }
      }
    } catch { throw ScreenError(changing: path, error, at: node.place) }
  }

  func claim(_ attribute: AnyAttribute) throws -> Bool {
    let run = try activeRun()
    guard let setting = node[attribute] else { return true }
    guard let path = try path(of: setting) ?? warnOfMissingRecord(setting) else { return false }
    claimed = setting
    let rivals = ([(run.editor, path)] + run.home.otherEditors(sharing: path)).flatMap { editor, path in
      editor.runs.filter { $0 !== run && $0.step?.path(namedBy: \.claimed) == path }
    }
    earlierWrites = rivals.filter(\.isWriting).compactMap(\.step)
    if !rivals.isEmpty { run.leavingTransaction { for rival in rivals { rival.cancel() } } }
    return true
  }

  private func path(namedBy setting: (ActionStep) -> Setting?) -> DataPath? {
    setting(self).flatMap { try? run?.editor.evaluator.target(of: $0, in: scope) }
  }

  /// Nil if the path starts at a record that has left its list.
  private func path(of setting: Setting) throws -> DataPath? {
    let evaluator = try activeRun().editor.evaluator
    return try evaluator.require { () throws(Fault) in try evaluator.target(of: setting, in: scope) }
  }

  private func warnOfMissingRecord(_ setting: Setting) -> DataPath? {
    run?.home.warnOfMissingRecord(namedBy: setting)
    return nil
  }

  private func warn(_ message: String, cause: Diagnostic.Cause? = nil) {
    run?.home.context.problems.tell(Diagnostic(.warning, message, at: node.place, cause: cause))
  }

  // MARK: Effects

  func runInstead(handlerNamed name: String) throws -> Bool {
    let run = try activeRun()
    let handlers = node.children.filter { $0.name == name && run.editor.evaluator.holds($0.conditions, in: scope) }
    run.replaceRemainingActions(with: handlers.flatMap(\.children), in: scope)
    return !handlers.isEmpty
  }

  func perform(_ effect: ActionEffect) throws {
    let run = try activeRun()
    switch effect {
    case .warn(let message, let cause): warn(message, cause: cause)
    case .skipRemainingActions: run.skipRemainingActions()
    case .onRollback(let handler): run.rollbackHandlers.append(handler)
    case .send(let event, let value): run.leavingTransaction { run.home.context.send(event: event, value: value) }
    case .reload(let name): try run.leavingTransaction { try run.home.reload(dataNamed: name, at: node.place) }
    case .scroll(let item, let alignment):
      if !run.isCovered { run.leavingTransaction { run.page?.scroll(to: item, at: alignment, warningAt: node.place) } }
    case .focus(let item, let selectsAll):
      if !run.isCovered {
        run.leavingTransaction { run.page?.focus(item, selectsAll: selectsAll, warningAt: node.place) }
      }
    case .goBack(let value): goBack(returning: value, in: run)
    case .show(let toast): show(toast, in: run)
    case .copy(let text):
      try requireUser(to: "copy", in: run)
      run.leavingTransaction { run.home.context.copy(text) }
    case .openURL(let url):
      try requireUser(to: "open a URL", in: run)
      try run.leavingTransaction { try run.home.context.open(url: url, at: node.place) }
    }
  }

  // MARK: Waiting

  func start(_ wait: ActionWait, completion: @escaping @MainActor (Result<DataValue, any Error>) -> Void) {
    do {
      let run = try activeRun()
      switch wait {
      case .sleep(let duration):
        run.wait(isLoad: false, completion: completion) { finish in
          run.home.context.loader.schedule(after: duration) { finish(.success(.null)) }.cancel
        }
      case .confirm(let question): ask(question, in: run, completion: completion)
      case .fetch(let attribute, let options): try fetch(attribute, options: options, in: run, completion: completion)
      case .alert(let title, let message, let button):
        alert(title, message: message, button: button, in: run, completion: completion)
      case .loadScreen(let path): loadScreen(at: path, in: run, completion: completion)
      case .present(let presentation, let states, let waits):
        try present(as: presentation, passing: states, waitsForValue: waits, in: run, completion: completion)
      }
    } catch { completion(.failure(error)) }
  }
}

extension ScreenError {
  init(changing path: DataPath, _ error: ValueError, at place: SourcePlace?) {
    self.init("\(path.description.quoted) cannot be changed: \(error.reason)", at: place)
  }
}
