/// Makes a page's content from its state, and loads what that needs. A screen file has one for each page that it shows on.
@MainActor
package protocol PageModel: AnyObject {
  /// What an audit or a snapshot can ask about the file.
  var file: any ScreenFile { get }
  /// Whether what it shows depends on the time, or on a database that may change.
  var needsPolling: Bool { get }

  /// What the page shows now.
  func definition() throws(ScreenError) -> ScreenDefinition
  /// Starts whatever loads the page needs, now that it shows its latest state.
  func pageDidUpdate()
  /// Looks for changes that nothing announces.
  func poll()
  /// Whether an item that does not show is still in its list, and only a filter hides it.
  func hides(_ key: ItemKey) -> Bool

  /// Shows another file on the page, as an update.
  func load(fileAt path: String) throws(ScreenError)
  /// Makes a new page from its file, to be opened over some others.
  func makePage(over pages: [Page], on navigator: Navigator) throws(ScreenError) -> Page
  /// Gives a blank page the same file, data and state. From scratch, it reuses nothing that this one has worked out.
  func copy(to page: Page, of navigator: Navigator, fromScratch: Bool) throws(ScreenError)
}

/// An action that needs its whole page, and may go on after the event that started it.
package protocol PageHook: ResolvedAction {
  /// - Parameters:
  ///   - page: The page to act on.
  ///   - completion: Runs when the action has ended, and what it did shows.
  @MainActor func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?)
}

extension PageHook {
  @MainActor package func perform(on responder: any ActionResponder) {
    (responder as? Page).map { run(on: $0, completion: nil) }
  }
}
