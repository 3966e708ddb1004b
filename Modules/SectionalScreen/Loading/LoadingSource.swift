import SectionalData

/// A source whose data comes later, or changes.
package protocol LoadingSource: ScreenSource {
  /// What loads its URLs, if any host is allowed.
  var urlLoader: (any URLLoader)? { get }
  /// Whether it came from the network, and so must not see the state of other screens.
  var isRemote: Bool { get }
  /// Whether what it shows depends on the time or on a store that may change.
  var needsPolling: Bool { get }

  /// The states that start from data which comes later.
  var loadedStates: Set<String> { get }

  @MainActor func makeLoader(for page: Page, on screen: Screen) -> any PageLoader
}

/// Keeps a page's data in step with its state.
@MainActor
package protocol PageLoader: AnyObject {
  /// Starts whatever the source now needs and has not got.
  func follow()
  /// Runs when the page has come to the top of the stack.
  func pageDidAppear()
  /// Looks for changes that nothing announces.
  func poll()
}
