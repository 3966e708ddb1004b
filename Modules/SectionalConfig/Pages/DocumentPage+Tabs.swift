import SectionalData
import SectionalPlugins
import SectionalScreen

extension DocumentPage {
  /// The first page of one of its tabs. For a screen from the network that is blank until the screen has come.
  func makeTabPage(
    at path: String, passing passed: [String: SourcedValue], over pages: [Page], on navigator: Navigator,
    reportingAt place: SourcePlace
  ) throws(ScreenError) -> Page {
    let blank = navigator.makePage(state: PageState(isIsolated: true))
    var loaded: Result<ScreenDocument, any Error>?
    _ = loadScreen(at: path, reportingAt: place) { [weak self, weak blank] result in
      loaded = result
      guard let self, let blank, let navigator = blank.navigator else { return }
      do {
        let document = try result.get()
        warnOfUnknownStates(passed.keys, in: document, at: place)
        guard !document.hasTabs else { throw ScreenError(TabSet.nestingMessage, at: place) }
        try Self.load(
          document.starting(from: passed, passed: Set(passed.keys)), on: blank, of: navigator, animated: false)
      } catch { context.problems.report(ScreenError(error, at: place)) }
    }
    guard let loaded else { return blank }
    let document: ScreenDocument
    do { document = try loaded.get() } catch { throw ScreenError(error, at: place) }
    warnOfUnknownStates(passed.keys, in: document, at: place)
    return try Self.makePage(document, passing: passed, over: pages, on: navigator)
  }

  func warnOfUnknownStates(_ names: some Sequence<String>, in other: ScreenDocument, at place: SourcePlace) {
    for name in names.sorted() where other.program.states[name] == nil {
      context.problems.warn("the screen that opens has no <state> named \(name.quoted)", at: place)
    }
  }
}
