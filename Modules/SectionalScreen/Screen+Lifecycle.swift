// What a screen does by itself.
extension Screen {
  /// The shortest interval of a timer, which is about one frame.
  package nonisolated static let shortestInterval: Duration = .milliseconds(10)

  /// Runs a task whenever the screen comes into view, and cancels it when the screen is covered or closes.
  ///
  /// A sheet over the screen leaves the task running.
  @discardableResult public func task(_ body: @escaping @MainActor () async -> Void) -> Screen {
    ownPage.lifecycle.taskBodies.append(body)
    return self
  }

  /// Runs a closure when the screen opens, and whenever it is in front again.
  @discardableResult public func onAppear(_ body: @escaping @MainActor () -> Void) -> Screen {
    ownPage.lifecycle.appAppearHooks.append(ClosureHook(body: .immediate(body)))
    return self
  }

  /// Runs a closure again and again while the screen is in front, on the clock of its ``world``.
  @discardableResult public func every(_ interval: Duration, _ body: @escaping @MainActor () -> Void) -> Screen {
    let lifecycle = ownPage.lifecycle
    // The timers of a screen file count up from zero.
    let id = -1 - lifecycle.appTimers.count
    lifecycle.appTimers.append(
      PageTimer(id: id, interval: max(interval, Self.shortestInterval), hook: ClosureHook(body: .immediate(body))))
    return self
  }

  /// Runs a closure when the start of the content is within one viewport, and again for as long as that brings items.
  ///
  /// Items that are inserted before those in view leave the reader's place as it is.
  @discardableResult public func onNearStart(_ body: @escaping @MainActor () async -> Void) -> Screen {
    ownPage.overrides.onNearStart = ClosureHook(body: .async(body))
    return self
  }
}
