import SectionalData

extension Screen {
  /// Blocks until the app can exit and lose nothing: until its persisted states are on disk.
  ///
  /// A window and a terminal do this when they close. The store reports a failure to its own handler.
  public func prepareToExit() {
    try? world.store?.flush()
  }
}
