#if XML
  import Sectional
  import SectionalData

  /// One app on a simulated host, from its launch through some steps. The same scenario and steps always give the same run.
  @MainActor
  final class Run {
    struct Event {
      let name: String
      let value: String
    }

    private static let gestureCount: Int = 24
    /// Longer than any response, toast or debounce takes, and than several of them in a row.
    private static let longestRest: Int = 40_000

    let scenario: Scenario
    let screen: Screen
    let metrics: SimulatedMetrics = SimulatedMetrics()
    let host: SimulatedHost
    /// What the current step has led to.
    private(set) var events: [Event] = []
    private(set) var problems: [Diagnostic] = []
    /// Where the pointer is, while it is down.
    private(set) var pointer: Point?
    private(set) var stepNumber: Int = 0

    private var network: Network
    private var time: Double = 0
    private let invariants: [any Invariant]

    private init(_ scenario: Scenario) throws {
      self.scenario = scenario
      network = scenario.firstNetwork
      var options = LoadOptions.standard
      options.world.clock = .manual
      options.world.responses = scenario.responses(in: network, atStep: 0)
      options.waitsForData = false
      let environment = LayoutEnvironment(size: scenario.size)
      let document = try ScreenDocument(contentsOf: scenario.path, options: options, environment: environment)
      screen = try Screen(document, environment: environment, metrics: metrics)
      host = scenario.hostEditsText ? SimulatedEditingHost() : SimulatedHost()
      invariants = Self.invariants(for: scenario)
      if scenario.isDesktop { screen.theme = .desktop }
      screen.onEvent = { [weak self] in self?.events.append(Event(name: $0, value: $1.text ?? "")) }
      screen.onWarning = { [weak self] in self?.problems.append($0) }
      screen.host = host
      pass(milliseconds: 0, drawing: true)
    }

    /// Lets a random user loose, and returns the steps up to the first violation.
    static func improvise(_ scenario: Scenario) throws -> (steps: [Step], violation: Violation?) {
      let run = try Run(scenario)
      var user = RandomUser(seed: scenario.seed)
      var taken: [Step] = []
      for gesture in 0...gestureCount {
        for step in gesture < gestureCount ? user.nextSteps(in: run) : [.rest] {
          taken.append(step)
          if let violation = run.take(step) { return (taken, violation) }
        }
      }
      return (taken, nil)
    }

    static func replay(_ steps: [Step], of scenario: Scenario) throws -> Violation? {
      let run = try Run(scenario)
      for step in steps { if let violation = run.take(step) { return violation } }
      return nil
    }

    /// The requests that the current step has made.
    var requests: [String] { screen.requests }

    /// Whether the last frame shows the screen as it is, with nothing in motion.
    var isStill: Bool { !host.needsFrame }

    private func take(_ step: Step) -> Violation? {
      stepNumber += 1
      if case .network(let new) = step { network = new }
      if case .rest = step { network = .good }
      screen.context.loader.world.responses = scenario.responses(in: network, atStep: stepNumber)
      for invariant in invariants { invariant.willTake(step, in: self) }
      do {
        try perform(step)
        for invariant in invariants { try invariant.didTake(step, in: self) }
        if case .rest = step { for invariant in invariants { try invariant.checkAtRest(self) } }
      } catch { return error as? Violation ?? Violation("no errors", "\(error)") }
      events = []
      problems = []
      screen.context.loader.requests = []
      return nil
    }

    private func perform(_ step: Step) throws {
      switch step {
      case .press(let point, let button):
        if pointer != nil { screen.send(.pointerCancelled, at: time) }
        pointer = point
        screen.send(.pointerDown(point, button), at: time)
      case .move(let point):
        if pointer != nil { pointer = point }
        screen.send(.pointerMoved(point), at: time)
      case .release: if let point = pointer.take() { screen.send(.pointerUp(point), at: time) }
      case .wheel(let notches, let point): screen.send(.wheel(notches: Point(x: 0, y: notches), at: point), at: time)
      case .key(let press): host.type(press, into: screen, at: time)
      case .frame(let milliseconds): pass(milliseconds: milliseconds, drawing: true)
      case .stall(let milliseconds): pass(milliseconds: milliseconds, drawing: false)
      case .network: break
      case .resize(let size):
        screen.environment.size = size
        host.setNeedsFrame()
      case .refresh: if screen.openMenu == nil { screen.pullToRefresh() }
      case .restart:
        if pointer.take() != nil { screen.send(.pointerCancelled, at: time) }
        try screen.context.app.restart?()
      case .rest: try rest()
      }
      deliver()
    }

    /// Hands over all that other threads have to bring. It settles nothing, unlike `finishLoading()`.
    private func deliver() {
      let queue = screen.context.loader.queue
      while queue.waitForResult() { queue.deliver() }
    }

    private func pass(milliseconds: Int, drawing: Bool) {
      let timers = screen.context.loader.timers
      let end = timers.elapsed + .milliseconds(milliseconds)
      while timers.fireNext(until: end) { deliver() }
      time += Double(milliseconds) / 1000
      if drawing { host.drawIfNeeded(screen, at: time) }
      deliver()
    }

    private var isBusy: Bool {
      screen.navigator.toasts.current != nil || screen.navigator.allPages.contains(where: \.tasks.isLoading)
        || screen.context.loader.isWriting
    }

    private func rest() throws {
      if pointer.take() != nil { screen.send(.pointerCancelled, at: time) }
      // A frame may start a load, and that load a frame, so it must be calm several times in a row. A spinner never stops.
      var calmCount = 0
      for _ in 0..<Self.longestRest / 250 {
        pass(milliseconds: 250, drawing: true)
        calmCount = isBusy ? 0 : calmCount + 1
        if calmCount >= (isStill && host.missingImages.isEmpty ? 2 : 20) { return }
      }
      throw Violation("every load ends", "something still loads after \(Self.longestRest / 1000) s")
    }
  }
#endif
