import SectionalScripting

/// The rule `silent-failure`: whether a screen tells its user that a request has failed.
///
/// It does if words or a picture come into view that it shows neither on the way to the request, nor while that waits, nor
/// after a success, nor after an empty response. So a spinner that stays, "No results" and a switch that flips back tell nothing.
@MainActor
struct FailureNotice {
  /// How often it waits for a timer, since a screen may try again and tell of the failure only then.
  private static let maxWaits: Int = 3

  private let subject: AuditSubject
  private let trial: NetworkTrial

  init(in trial: NetworkTrial, of subject: AuditSubject) {
    self.subject = subject
    self.trial = trial
  }

  func isMissing(after failure: NetworkTrial.Answer) -> Bool {
    guard let replay = trial.replay(with: failure, of: subject) else { return false }
    var ordinary = signsOnTheWay
    var later: [WrittenStep] = []
    while true {
      for answer in [nil, NetworkTrial.Answer.held, .empty] {
        // An empty response may itself be a failure, if the screen cannot show it. What shows then is not ordinary.
        guard let other = try? Replay(of: subject, steps: trial.steps(with: answer) + later), other.failures.isEmpty
        else { continue }
        ordinary.formUnion(other.screen.allSigns.union(other.screen.signsInView(around: trial.trigger.first?.item)))
      }
      guard replay.screen.signsInView(around: trial.trigger.first?.item).isSubset(of: ordinary) else { return false }
      guard let step = step(after: later, on: replay.screen), (try? replay.take(step)) != nil else { return true }
      later.append(step)
    }
  }

  private var signsOnTheWay: Set<String> {
    guard let steps = trial.before, let replay = try? Replay(of: subject, steps: []) else { return [] }
    var signs = replay.screen.allSigns
    for step in steps where (try? replay.take(step)) != nil { signs.formUnion(replay.screen.allSigns) }
    return signs
  }

  /// What may yet bring the failure to light. A page that was covered can tell of it only when the user is back.
  private func step(after taken: [WrittenStep], on screen: Screen) -> WrittenStep? {
    if taken.count < Self.maxWaits, let delay = screen.context.loader.timers.nextDelay { return .wait(delay) }
    return screen.canGoBack && taken.count < 2 * Self.maxWaits ? WrittenStep("back") : nil
  }
}

// A sign is a text, an icon or an image that can be seen.
extension Screen {
  fileprivate var allSigns: Set<String> { signs { $0.pathsToExplore + $0.visibleElements.map(\.placement.path) } }

  /// A script taps an item wherever it lies, and a user would have had it in view.
  fileprivate func signsInView(around item: ItemName?) -> Set<String> {
    signs { collection in
      var areas = [collection.viewportBounds]
      if let path = item.flatMap({ collection.target($0.key)?.path }), let frame = collection.measuredFrame(at: path) {
        areas.append(Rect(center: frame.center, size: areas[0].size))
      }
      // A list loads more a viewport before its edge, and the user is on the way there.
      if collection.reportsNearEnd || page.reportsNearStart {
        areas.append(areas[0].inset(by: Insets(vertical: -areas[0].height, horizontal: -areas[0].width)))
      }
      return collection.visibleElements.map(\.placement.path) + areas.flatMap(collection.placements(in:)).map(\.path)
    }
  }

  private func signs(among paths: (CollectionView) -> [ElementPath]) -> Set<String> {
    var signs: Set<String> = []
    for pane in activePanes {
      for path in paths(pane.collection) {
        guard let frame = pane.collection.measuredFrame(at: path) else { continue }
        signs.formUnion(pane.collection.withDrawnCell(at: path, frame: frame, \.displayList.signs) ?? [])
      }
      // An alert with nothing but its OK says nothing.
      guard let menu = pane.openMenu else { continue }
      signs.formUnion(menu.list.signs.subtracting(menu.targets.compactMap(\.node.text)))
    }
    return signs
  }
}

extension DisplayList {
  fileprivate var signs: Set<String> {
    var (signs, opacities) = (Set<String>(), [Double]())
    for command in commands {
      let isSeen = opacities.reduce(1, *) > 0.1
      switch command {
      case .beginGroup(let opacity): opacities.append(opacity)
      case .endGroup: _ = opacities.popLast()
      case .text(let run) where isSeen && run.color.alpha > 0.1: signs.insert(run.paragraph.text)
      case .icon(let name, _, _) where isSeen, .image(let name, _, _) where isSeen: signs.insert("<\(name)>")
      default: break
      }
    }
    return signs
  }
}
