import SectionalData

/// The persisted states that a screen's pages have declared. They belong to the app, as if to a page beneath all others.
@MainActor
package final class AppState: StoreObserver {
  package let state: PageState = PageState()
  /// Runs when something other than this screen has changed some of the states.
  package var onOutsideChange: (([String]) -> Void)?
  /// Closes every page, and opens the first again. A screen that is built in Swift cannot do that.
  package var restart: (() throws -> Void)?
  private let loader: Loader
  private let problems: ProblemReporter

  package init(in context: ScreenContext) {
    loader = context.loader
    problems = context.problems
  }

  /// Gives the screen's world a store that it may write to, unless it has one.
  ///
  /// - Parameter fallback: The store to use if the world has none.
  package func connect(to fallback: StateStore?) {
    let given = loader.world.store ?? fallback ?? StateStore()
    let store = given.isReadOnly ? given.copy() : given
    loader.world.store = store
    store.addObserver(self)
  }

  /// Whether the store has a value for a state. Until it has, the state's declaration gives the value.
  package func isStored(_ name: String) -> Bool { loader.world.store?.contains(name) == true }

  /// Has a page share a persisted state, which is made if no page has declared it yet.
  ///
  /// - Parameters:
  ///   - name: The state's name.
  ///   - page: The states of the page that declares it.
  ///   - first: The value that a new state starts from, unless the store has one.
  ///   - ignoresStore: Whether it starts from `first` whatever the store has.
  package func declare(_ name: String, on page: PageState, first: SourcedValue, ignoresStore: Bool) {
    if state[name] == nil {
      state.assign([name: (ignoresStore ? nil : loader.world.store?.content(named: name)) ?? first])
      state.ownCell(named: name)?.app = self
    }
    if let cell = state.ownCell(named: name) { page.replaceCell(named: name, withShared: cell) }
  }

  /// Passes the values of some states to the store, as one change.
  package func save(_ names: [String]) {
    let changes = names.map { ($0, state[$0].map { StoreEntry.value(withoutSecrets($0)) }) }
    loader.world.store?.update(Dictionary(uniqueKeysWithValues: changes), by: self)
  }

  /// A value's origin is stored with it, and the path of that URL may hold a token.
  private func withoutSecrets(_ content: SourcedValue) -> SourcedValue {
    guard content.origin.isRemote, let url = content.origin.location?.withoutSecrets,
      case let masked = problems.secrets.masking(url), masked != url
    else { return content }
    return SourcedValue(content.value, from: ValueOrigin(location: masked.isURL ? masked : "https://•••/"))
  }

  package func store(_ store: StateStore, didChange names: [String]) {
    let declared = names.filter { state[$0] != nil }
    guard store === loader.world.store, !declared.isEmpty else { return }
    for name in declared {
      state.assign([name: store.content(named: name) ?? SourcedValue(.null, from: .screen)], saving: false)
    }
    onOutsideChange?(declared)
  }
}
