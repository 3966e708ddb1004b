import SectionalData
import SectionalPlugins
import SectionalScreen

// What an action does to the pages, and says to the user.
extension ActionStep {
  // MARK: Pages

  func loadScreen(at path: String, in run: ActionRun, completion: @escaping Completion) {
    let place = node.place
    run.leavingTransaction {
      run.wait(isLoad: true, completion: completion) { finish in
        run.home.loadScreen(at: path, reportingAt: place) { [self] loaded in
          loadedScreen = try? loaded.get()
          // The user has gone elsewhere, and so has no use for the screen or for its error.
          finish(run.isCovered ? .success(.null) : loaded.map { _ in .null })
        }.cancel
      }
    }
  }

  func present(
    as presentation: PagePresentation, passing states: DataObject, waitsForValue: Bool, in run: ActionRun,
    completion: @escaping Completion
  ) throws {
    guard let document = loadedScreen.take(), !run.isCovered, let opener = run.page else {
      return completion(.success(.null))
    }
    try requireAllowed(presentation, from: opener, waitsForValue: waitsForValue, in: run)
    run.home.warnOfUnknownStates(states.keys, in: document, at: node.place)
    let passed = Dictionary(uniqueKeysWithValues: states.map { ($0, SourcedValue($1, from: origin)) })
    let page = try run.leavingTransaction {
      try DocumentPage.open(document, as: presentation, passing: passed, from: opener)
    }
    guard waitsForValue, page.navigator != nil else {
      run.page = page.navigator?.front ?? opener
      return completion(.success(.null))
    }
    // The run stays with its own page, so that it outlives the one that it waits for.
    run.wait(isLoad: false, completion: completion) { finish in
      page.onClose = { [self] result in
        origin = origin.joined(with: result?.origin ?? .screen)
        finish(.success(result.map { [$0.value] } ?? .null))
      }
      return {}
    }
  }

  private func requireAllowed(
    _ presentation: PagePresentation, from opener: Page, waitsForValue: Bool, in run: ActionRun
  ) throws {
    guard presentation == .replace || presentation == .root else { return }
    if waitsForValue { throw ValueError("a page cannot wait for one that takes its place") }
    if run.home.document.isRemote, presentation == .root || !opener.state.isIsolated {
      throw ValueError("a screen from the network can replace only itself")
    }
  }

  func goBack(returning value: DataValue?, in run: ActionRun) {
    guard !run.isCovered, let navigator = run.page?.navigator else { return }
    // Whatever a screen from the network gives is that server's text, even if the screen has it written out.
    let document = run.home.document
    let source = document.isRemote ? origin.joined(with: ValueOrigin(location: document.path)) : origin
    run.leavingTransaction {
      if !navigator.goBack(returning: value.map { SourcedValue($0, from: source) }) {
        run.home.context.problems.tell(.noPageBefore(at: node.place))
      }
      run.page = navigator.front
    }
  }

  // MARK: Speaking to the user

  func ask(_ question: Confirmation, in run: ActionRun, completion: @escaping Completion) {
    // Nobody can answer for a page that they have left.
    guard !run.isCovered, let navigator = run.page?.navigator else { return completion(.success(false)) }
    run.leavingTransaction {
      run.wait(isLoad: false, completion: completion) { finish in
        navigator.questions.ask(question) { finish(.success(.bool($0))) }
      }
    }
  }

  /// An alert often tells of a failure, so it shows even if its page has been covered or has closed.
  func alert(_ title: String, message: String?, button: String?, in run: ActionRun, completion: @escaping Completion) {
    guard let questions = run.home.navigator?.questions else { return completion(.failure(CancellationError())) }
    run.leavingTransaction {
      guard run.page?.navigator != nil else {
        questions.alert(title: title, message: message, buttonTitle: button)
        return completion(.failure(CancellationError()))
      }
      run.wait(isLoad: false, completion: completion) { finish in
        questions.alert(title: title, message: message, buttonTitle: button) { finish(.success(.null)) }
      }
    }
  }

  /// The actions inside keep their records and their page's state until the toast has gone, even if the page closes.
  func show(_ toast: Toast, in run: ActionRun) {
    guard let navigator = run.home.navigator else { return }
    let (home, editor, actions) = (run.home, run.editor, node.children)
    let tracked = actions.isEmpty ? nil : editor.track(scope, reading: node.reads.all)
    run.leavingTransaction {
      navigator.toasts.show(toast) { [weak navigator] wasButtonTapped in
        guard wasButtonTapped, !actions.isEmpty else { return editor.release(tracked) }
        editor.catchUp()
        let inner = ActionRun([(actions, tracked)], on: home, editor: editor, completion: nil)
        if inner.isCovered { inner.page = navigator?.front }
        inner.start()
      }
    }
  }

  /// A screen from the network reaches outside the app only in answer to the user.
  func requireUser(to verb: String, in run: ActionRun) throws {
    guard run.home.document.isRemote, !run.isUserInitiated else { return }
    throw ValueError("a screen from the network can \(verb) only in answer to a tap or a key")
  }
}
