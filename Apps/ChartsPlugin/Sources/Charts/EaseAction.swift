import Sectional

extension ActionKind {
  /// `<ease state="move" to="1" seconds="0.5"/>` moves a number to another, a little at a time, so that a meter fills.
  static var ease: ActionKind {
    let target = Attribute("state", .statePath, required: true, help: "The number to change.")
    let end = Attribute("to", .number, default: "1", help: "Its last value.")
    let duration = Attribute("seconds", .seconds, default: "0.5", help: "How long the change takes.")
    let stepCount = 10

    return ActionKind("ease", help: "Changes a number gradually.", attributes: [target, end, duration]) { action in
      guard let start = try Double(data: action.state(target)) else { throw ValueError("<ease> changes only a number") }
      // A second tap takes over from the first, or the two would pull the number in turn.
      guard try action.claim(target) else { return }
      for step in 1...stepCount {
        try await action.sleep(for: action[duration] / stepCount)
        let progress = Double(step) / Double(stepCount)
        try action.set(target, to: .number(start * (1 - progress) + action[end] * progress))
      }
    }
  }
}
