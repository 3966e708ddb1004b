extension Screen {
  /// Runs a script. Each step goes in as input, and settles before the next begins.
  ///
  /// The screen's clock is manual from then on. A step whose item has gone since an earlier step is skipped with a
  /// warning. One whose item was never there fails, as does one that leads to a screen with an error.
  ///
  /// - Parameters:
  ///   - script: The steps.
  ///   - didRun: Runs after each step, and carries out those that have an `output`.
  public func play(_ script: ScreenScript, didRun: (ScreenScript.Step) throws -> Void = { _ in }) throws {
    let player = ScriptPlayer(self)
    defer { player.stop() }
    world.laterResponses = script.steps.compactMap(\.command.stub)
    wait(.zero)
    var sightings = SeenItems(script)
    for step in script.steps {
      sightings.look(at: self)
      do { try player.take(step.command) } catch let error as SnapshotError {
        guard case .unknownItem(let key) = error, sightings.hasShown(key) else {
          throw ScreenError(error.description, at: step.place)
        }
        context.problems.warn("\(error) any more, so this step does nothing", at: step.place)
      } catch let error as ScriptPlayer.Failure {
        throw ScreenError(secretMask.masking(error.message), at: step.place)
      }
      try collection.requireUncrowded()
      guard player.errors.isEmpty else {
        let blame = Diagnostic(.error, "this step leads to a screen with an error", at: step.place, cause: .failedStep)
        throw ScreenError(player.errors + [blame])
      }
      try didRun(step)
    }

    // An item may be expected not to show before it comes, but one that never does is misspelt.
    sightings.look(at: self)
    for step in script.steps {
      guard let item = step.command.absentItem, !sightings.hasExisted(item),
        !activePanes.contains(where: { $0.target(item) != nil })
      else { continue }
      throw ScreenError("\(SnapshotError.unknownItem(item)) at any step of the script", at: step.place)
    }
  }

  /// Runs one step to the same end as a script would, and returns the errors that it leads to.
  ///
  /// - Throws: If the step cannot be taken.
  package func run(_ step: WrittenStep, typingAtOnce: Bool = false) throws(ScreenError) -> [Diagnostic] {
    let player = ScriptPlayer(self)
    player.typesAtOnce = typingAtOnce
    defer { player.stop() }
    do { try player.take(step.command()) } catch {
      throw error as? ScreenError ?? ScreenError((error as? ScriptPlayer.Failure)?.message ?? "\(error)")
    }
    for pane in activePanes { pane.collection.layoutIfNeeded() }
    return player.errors
  }
}

/// Takes a script's steps on a screen, and records what each leads to.
@MainActor
final class ScriptPlayer {
  /// Why a step cannot be taken, or does not hold.
  struct Failure: Error {
    let message: String

    init(_ message: String) { self.message = message }
  }

  let whole: Screen
  /// Whether text goes into a field in one piece, where no action would hear of each letter.
  var typesAtOnce: Bool = false
  /// What the current step works on: the whole screen, or for a step that names an item, the pane that has it.
  private(set) var screen: Screen
  private(set) var errors: [Diagnostic] = []
  /// The events of the latest step that did something.
  private(set) var events: [(name: String, value: DataValue)] = []
  private let diffThreshold: Int

  init(_ screen: Screen) {
    whole = screen
    self.screen = screen
    diffThreshold = screen.collection.backgroundDiffThreshold
    screen.context.problems.onError = { [unowned self] in errors += $0.diagnostics }
    screen.context.eventObserver = { [unowned self] in events.append(($0, $1)) }
  }

  var collection: CollectionView { screen.collection }
  var input: InputRouter { screen.page.input }

  func stop() {
    collection.backgroundDiffThreshold = diffThreshold
    screen.context.eventObserver = nil
    screen.context.problems.onError = nil
  }

  func take(_ command: ScreenScript.Command) throws {
    screen = command.items.first.flatMap { whole.pane(holding: $0) ?? whole.activePanes.first } ?? whole
    defer { screen = whole }
    collection.backgroundDiffThreshold = .max
    if command.needsLayout { collection.layoutIfNeeded() }
    if command.isInput {
      events = []
      screen.context.loader.requests = []
    }
    if !command.ignoresQuestions { try requireNoQuestion() }
    try command.perform(self)
    whole.finishLoading()
  }

  func requireNoQuestion() throws {
    guard let question = whole.question else { return }
    let buttons = whole.navigator.front.input.overlays.menuEntryIDs.reversed().map { "'\($0)'" }.joined(
      separator: " or ")
    throw Failure("the question '\(question)' is still open; tap \(buttons) first")
  }
}
