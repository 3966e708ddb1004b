#if XML
  import Sectional

  /// Nothing keeps a page that has closed.
  final class PagesAreFreed: Invariant {
    private struct Seen {
      weak var page: Page?
    }

    private var seen: [Seen] = []

    func didTake(_ step: Step, in run: Run) {
      seen += run.screen.navigator.allPages.filter { page in !seen.contains { $0.page === page } }.map(Seen.init)
    }

    func checkAtRest(_ run: Run) throws {
      // Actions that wait for an answer may have left their page.
      guard run.screen.question == nil,
        let kept = seen.compactMap(\.page).first(where: { $0.navigator == nil })
      else { return }
      throw Violation("closed pages are freed", "the page of \(kept.model?.file.path ?? "") is still in memory")
    }
  }

  /// After a restart, each persisted state has the value that it had before.
  final class RestartRemembers: Invariant {
    private var before: [String: DataValue] = [:]

    func willTake(_ step: Step, in run: Run) {
      if case .restart = step { before = run.screen.context.app.state.values.mapValues(\.value) }
    }

    func didTake(_ step: Step, in run: Run) throws {
      guard case .restart = step else { return }
      for (name, now) in run.screen.context.app.state.values where before[name] ?? now.value != now.value {
        throw Violation("a restart remembers", "'\(name)' is \(now.value), and was \(before[name] ?? .null)")
      }
    }
  }
#endif
