#if XML
  import Sectional

  /// A tap goes to the element that was under the pointer when it went down, once, or else to none.
  final class TapsLand: Invariant {
    private struct Press {
      /// What was seen there. Nil if it reports no taps.
      let id: String?
      /// Whether nothing has happened since that could rightly call the tap off.
      var isCertain: Bool
    }

    /// Nil if the user could not see what the press would hit.
    private var press: Press?
    private var lastTap: String?

    func willTake(_ step: Step, in run: Run) {
      switch step {
      case .press(let point, let button):
        press = nil
        guard run.isStill, run.screen.activePanes.allSatisfy({ $0.page.input.overlays.all.isEmpty }),
          let pane = run.screen.navigator.layout.activePanes.first(where: { $0.frame.contains(point) })
        else { return }
        let target = pane.page.collection.target(at: pane.local(point))
        let taker = target?.nodePath.lastIndex { $0.attributes.action != nil || $0.control != nil }
        let id = taker.flatMap { target?.nodePath[...$0].reversed().lazy.compactMap(\.id).first }
        press = Press(id: id, isCertain: button != .secondary && !run.screen.isOnDivider(point))
      case .release: break
      default: press?.isCertain = false
      }
    }

    func didTake(_ step: Step, in run: Run) throws {
      // A sidebar activates its selected row by itself.
      let hasSidebar = run.screen.navigator.layout.side != nil
      let taps = run.values(ofEvents: "tap").filter { !hasSidebar || !$0.hasPrefix("row-") || $0 == press?.id }
      guard taps.count <= 1 else { throw Violation("a tap lands once", "one step sent \(taps)") }
      guard case .release = step, let press = press.take() else { return }
      if let tap = taps.first, tap != press.id {
        throw Violation("a tap lands where it was aimed", "'\(press.id ?? "nothing")' was pressed, and '\(tap)' ran")
      }
      // A button whose write is under way ignores taps.
      if taps.isEmpty, press.isCertain, let id = press.id, ["get-", "star-", "drop-"].contains(where: id.hasPrefix) {
        throw Violation("no tap is lost", "'\(id)' was tapped, and did nothing")
      }
    }
  }

  /// An answer goes to the question that was seen, and no question takes the place of an open one.
  final class AnswersLand: Invariant {
    private var open: String?
    private var seen: String?

    func willTake(_ step: Step, in run: Run) {
      open = run.screen.question
      // A click answers what showed when it began.
      if case .release = step { return }
      if run.pointer == nil { seen = run.host.question }
    }

    func didTake(_ step: Step, in run: Run) throws {
      let answers = run.values(ofEvents: "agreed")
      if let answer = answers.first, answers.count > 1 || answer != open || step.isPassive {
        throw Violation("an answer goes to its question", "'\(open ?? "")' was open, and \(answers) went ahead")
      }
      if let answer = answers.first, case .release = step, answer != seen {
        throw Violation("an unseen question is not answered", "'\(answer)' went ahead, and no frame had shown it")
      }
      if step.isPassive, let open, let now = run.screen.question, now != open {
        throw Violation("questions take turns", "'\(open)' turned into '\(now)'")
      }
    }
  }
#endif
