#if XML
  import Sectional

  /// Something that must hold in every run. Each run has its own instances, which may remember what they have seen.
  @MainActor
  protocol Invariant: AnyObject {
    func willTake(_ step: Step, in run: Run)
    func didTake(_ step: Step, in run: Run) throws
    /// Runs when nothing loads or moves any more.
    func checkAtRest(_ run: Run) throws
  }

  extension Invariant {
    func willTake(_ step: Step, in run: Run) {}
    func didTake(_ step: Step, in run: Run) throws {}
    func checkAtRest(_ run: Run) throws {}
  }

  struct Violation: Error {
    /// What should have held. Shrinking keeps to one rule.
    let rule: String
    let message: String

    init(_ rule: String, _ message: String) {
      self.rule = rule
      self.message = message
    }
  }

  extension Run {
    /// Only a generated app reports what each of its elements does, so only there can that be checked.
    static func invariants(for scenario: Scenario) -> [any Invariant] {
      [NoErrors(), FreshPicture(), TypingLands(), PlaceHolds(), PagesAreFreed(), RestartRemembers()]
        + (scenario.isGenerated
          ? [TapsLand(), AnswersLand(), TypedTextStays(), ResponsesFit(), WritesHappenOnce()] : [])
    }

    func values(ofEvents name: String) -> [String] { events.filter { $0.name == name }.map(\.value) }
  }

  /// No input and no response leads to an error.
  final class NoErrors: Invariant {
    func didTake(_ step: Step, in run: Run) throws {
      if let error = run.problems.first(where: { $0.severity == .error }) { throw Violation("no errors", "\(error)") }
    }
  }
#endif
