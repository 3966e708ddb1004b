import SectionalScripting

/// What an audit looks at.
public struct AuditOptions: Sendable {
  /// The ways in which the screen is shown.
  public var configurations: [AuditConfiguration]
  /// Whether all text is lengthened and accented, as a translation might be.
  public var pseudoLocalizes: Bool
  /// The most cells to look at in each configuration, for a quick sample. By default every cell is looked at.
  public var cellLimit: Int?
  /// Whether data that did not load is an error. Once steps are taken it is one more state to look at.
  var requiresData: Bool = true

  /// Creates options.
  public init(
    configurations: [AuditConfiguration] = AuditConfiguration.combining(), pseudoLocalizes: Bool = false,
    cellLimit: Int? = nil
  ) {
    self.configurations = configurations
    self.pseudoLocalizes = pseudoLocalizes
    self.cellLimit = cellLimit
  }

  package var cellsPerConfiguration: Int { max(1, cellLimit ?? .max) }
}

/// Lays a screen out in many configurations and reports its visual faults.
///
/// ```swift
/// #expect(try audit(screen).passed)
/// ```
///
/// - Parameters:
///   - screen: The screen. It is left as it is, unless there is a script.
///   - script: Steps to run on the screen, after each of which it is audited again.
///   - options: The configurations, and how much to look at.
/// - Returns: One finding for each cause.
/// - Throws: If the screen cannot be shown in some configuration, or a step fails.
@MainActor
public func audit(
  _ screen: Screen, playing script: ScreenScript? = nil, options: AuditOptions = AuditOptions()
) throws(ScreenError) -> AuditReport {
  let sendsWrites = screen.world.sendsWrites
  defer { screen.context.loader.world.sendsWrites = sendsWrites }
  let subject = AuditSubject(scenario: script.map(AuditSubject.Scenario.script) ?? .opening, options: options) {
    screen
  }
  return try subject.report(of: [subject.run()])
}

/// Finds the states of a screen by tapping, typing, adjusting and swiping, and audits each. It also reports actions that fail.
///
/// The screens' events go nowhere. Closures of a screen that is written in Swift do run, so give each a model of its own.
///
/// - Parameters:
///   - exploration: The budget and the seed.
///   - options: The configurations that each state is audited in.
///   - makeScreen: Makes the screen as it opens. It is called for each path that is tried.
/// - Returns: One finding for each cause, with the steps that lead to it, and what was not reached.
/// - Throws: If the screen cannot be made or shown.
@MainActor
public func explore(
  _ exploration: ExplorationOptions = ExplorationOptions(), options: AuditOptions = AuditOptions(),
  makeScreen: @escaping @MainActor () throws -> Screen
) throws(ScreenError) -> AuditReport {
  let subject = AuditSubject(scenario: .exploration(exploration), options: options, makeScreen: makeScreen)
  return try subject.report(of: [subject.run()])
}
