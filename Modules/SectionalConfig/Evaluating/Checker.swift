import SectionalCore
import SectionalPlugins
import SectionalScreen

/// Checks a screen when it is first loaded. Besides what shows, it has the evaluator try what another state or device
/// would show, and every action. It decides which of the faults in those are real, and gathers what deserves a warning.
final class Checker {
  /// What is being evaluated.
  enum Assumption {
    /// It shows now.
    case shown
    /// It is an action, and one before it may supply a key that is missing now.
    case action
    /// It shows only in another state.
    case hidden
  }

  enum Verdict {
    case certain
    /// It will be a fault when it shows, as far as the file can tell.
    case likely
    /// The state may well be different by then.
    case excused
  }

  var missingKeys: MissingKeyTracker = MissingKeyTracker()
  /// The keys that `localized` has been given.
  var usedStrings: [String: SourcePlace] = [:]
  /// Each action's kind reviews it once, however many rows have it.
  private var reviewedActions: Set<ObjectIdentifier> = []
  private(set) var assumption: Assumption = .shown
  /// Whether it is inside a list of actions. Lists are then cut short, since every row may have an action that goes
  /// through all the others.
  private(set) var isInActions: Bool = false

  func assumingHidden(_ work: () -> Void) {
    let outer = assumption
    assumption = .hidden
    work()
    assumption = outer
  }

  func checkActions(_ nodes: [Node], in scope: Scope?, using evaluator: Evaluator) {
    let (outer, wasInActions) = (assumption, isInActions)
    if outer == .shown { assumption = .action }
    isInActions = true
    evaluator.visit(nodes, in: scope, with: Visitor(element: evaluator.check, hidden: evaluator.check))
    isInActions = wasInActions
    assumption = outer
  }

  /// Finds what is wrong with an action's attributes however the state stands.
  func review(action element: Element, using evaluator: Evaluator) {
    let (program, action) = (evaluator.moment.program, element.node)
    if case .action(let kind) = element.rule.role, reviewedActions.insert(ObjectIdentifier(action)).inserted {
      var source = element.kindElement(at: evaluator.moment)
      source.hasActions = action.children.contains { $0.rule.part == nil }
      for diagnostic in kind.review(source) { evaluator.problems.add(diagnostic) }
    }
    if let message = Fetch.fault(in: action) { evaluator.problems.error(message, at: action.place) }
    for setting in action.settings where setting.expression == nil {
      do throws(ScreenError) {
        switch action.rule.attributes[setting.slot].syntax.treatment {
        case .dataName: _ = try program.reloadableData(named: setting.text.trimmed, at: action.place)
        case .link: try setting.text.trimmed.requireOpenableURL(at: action.place)
        case .dataFormat: _ = try program.grammar.formats.kind(named: setting.text, at: action.place)
        case .dataLocation where !setting.text.isURL && !action.place.path.isURL:
          _ = try (try? evaluator.dataLocation(of: setting, in: nil))?.require(at: action.place)
        default: break
        }
      } catch { evaluator.problems.add(error) }
    }
  }

  func verdict(on fault: Fault, using evaluator: Evaluator) -> Verdict {
    let mayBeExcused = assumption == .hidden || (assumption == .action && fault.missingKey != nil)
    guard mayBeExcused, evaluator.readsState(fault.expression, in: fault.scope), !fault.isLikelyTypo else {
      return .certain
    }
    guard fault.missingKey == nil, !isInActions else { return .excused }
    // A list or an object is hardly going to turn into text.
    guard fault.topic != Fault.shapeTopic else { return .likely }
    // A state that is blank waits for its value, and one that the file assigns to may become anything.
    let isFixed = fault.scope.sources(of: fault.expression.reads).allSatisfy { variable in
      variable.origin == .state && evaluator.globals[variable].isTrue
        && !evaluator.moment.program.assignedStates.contains(variable)
    }
    return isFixed ? .likely : .excused
  }
}
