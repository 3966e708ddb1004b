import SectionalData

extension Screen {
  /// Blocks until the app can exit and lose nothing: until its writes have ended, and its persisted states are on disk.
  ///
  /// A window and a terminal do this when they close. A write that fails meanwhile is a warning, and the store reports a
  /// failure to its own handler.
  public func prepareToExit() {
    context.loader.finishWrites { [problems = context.problems] in problems.warn("\($0) has failed: \($1)") }
    try? world.store?.flush()
  }
}
