import SectionalData

/// A list of things that a user does to a screen, and of what the world answers.
public struct ScreenScript: Sendable {
  /// One thing to do. The static members, such as ``tap(_:)``, make them.
  public struct Command: Sendable {
    /// What sort of step it is.
    package enum Role: Sendable {
      /// The user does something, or time passes.
      case input
      /// The user only scrolls.
      case scroll
      /// It says how the network answers from now on.
      case stub(StubResponse)
      /// It only looks.
      case observation
    }

    /// What a step asks of whoever plays the script.
    public enum Output: Equatable, Sendable {
      /// A report of what is in view.
      case dump
      /// A picture at a path.
      case render(String)
    }

    /// What it asks of whoever plays the script, if anything.
    public internal(set) var output: Output?
    /// The step in words, or nil for one that a snapshot does not record.
    package let title: String?
    package let role: Role
    /// The items that it names.
    let items: [ItemKey]
    /// Whether a user could do it while a question is open.
    var ignoresQuestions: Bool = false
    /// Whether it can be the first thing that is done to a screen, before that is laid out.
    var needsLayout: Bool = true
    /// An item that it expects not to show. One that never exists is misspelt.
    var absentItem: ItemKey?
    let perform: @MainActor (ScriptPlayer) throws -> Void

    init(
      _ title: String?, role: Role = .input, naming items: [ItemKey] = [],
      perform: @escaping @MainActor (ScriptPlayer) throws -> Void
    ) {
      self.title = title
      self.role = role
      self.items = items
      self.perform = perform
      ignoresQuestions = !isInput
    }

    /// Whether something happens in it.
    package var isInput: Bool {
      switch role {
      case .input, .scroll: true
      case .stub, .observation: false
      }
    }

    package var isScroll: Bool { if case .scroll = role { true } else { false } }
    package var stub: StubResponse? { if case .stub(let response) = role { response } else { nil } }

    func with(_ change: (inout Command) -> Void) -> Command {
      var command = self
      change(&command)
      return command
    }
  }

  /// A command, and where it is written.
  public struct Step: Sendable {
    /// What to do.
    public let command: Command
    /// Where it is written.
    public let place: SourcePlace?

    /// Creates a step.
    public init(_ command: Command, at place: SourcePlace? = nil) {
      self.command = command
      self.place = place
    }
  }

  /// The steps, in order.
  public var steps: [Step]

  /// Creates a script.
  public init(_ steps: [Step]) { self.steps = steps }

  /// The world to load a screen in that the script will be played on.
  ///
  /// Its clock is manual, and the responses that stand before any other step answer the screen's first load.
  public func world(basedOn base: World = World()) -> World {
    let leading = steps.prefix { $0.command.stub != nil }
    var world = base
    world.clock = .manual
    world.responses += leading.compactMap(\.command.stub)
    world.laterResponses = steps.dropFirst(leading.count).compactMap(\.command.stub)
    return world
  }
}
