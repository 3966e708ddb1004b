import SectionalData

extension Navigator {
  private var states: [PageState] { [context.app.state] + pages.map(\.state) }

  /// Every page's state. Where several have a name, the one nearest the front counts.
  package func state(includingIsolated: Bool) -> [String: DataValue] {
    states.filter { includingIsolated || !$0.isIsolated }.reduce(into: [:]) {
      $0.merge($1.values.mapValues(\.value)) { $1 }
    }
  }

  /// A name that no page has goes to the first, where any page that opens later can share it.
  func setState(_ name: String, to value: DataValue) {
    let state = states.last { !$0.isIsolated && $0[name] != nil } ?? pages[0].state
    guard state[name]?.value != value else { return }
    // The app may be passing on a part of what the state held, so the origin stays.
    state.assign([name: SourcedValue(value, from: state[name]?.origin ?? .screen)])
    stateDidChange([name], in: state)
  }

  /// Updates the pages in view that see any of some states, and then tells the app.
  ///
  /// - Parameters:
  ///   - names: The states that have changed.
  ///   - state: The page state that they are named in.
  ///   - updated: A page that shows the change already.
  package func stateDidChange(_ names: [String], in state: PageState, except updated: Page? = nil) {
    changing {
      for page in layout.livePages
      where page !== updated && names.contains(where: { page.state.shares($0, with: state) }) {
        page.refresh(animated: true)
      }
    }
    guard !state.isIsolated else { return }
    for name in names.sorted() { context.onStateChange?(name, state[name]?.value ?? .null) }
  }
}
