import SectionalScreen

/// Decides which of a new page's states it shares with the pages under it.
///
/// A state is shared if a page further down, made from another file, owns one of that name. The new page keeps a state
/// to itself if the value is passed to it, or if the declaration says that it is about this page: a load's status, or a
/// value that starts from data or from a passed value. Two pages that include one such declaration do share it.
@MainActor
struct StateSharing {
  private let document: ScreenDocument
  /// The pages that it may share with, the nearest first.
  private let owners: [(state: PageState, document: ScreenDocument?)]

  init(for document: ScreenDocument, over pages: [Page], app: AppState) {
    self.document = document
    let identity = ScreenDocument.identity(ofFile: document.path)
    let below = pages.reversed().map { ($0.state, ($0.model as? DocumentPage)?.document) } + [(app.state, nil)]
    owners = below.filter { state, other in
      !document.isRemote && !state.isIsolated && other.map { ScreenDocument.identity(ofFile: $0.path) } != identity
    }
  }

  /// The cells to share, by name.
  func cells(passing passed: Set<String>) -> [String: StateCell] {
    let program = document.program
    let sources = program.variables.filter { $0.origin == .data || ($0.origin == .state && passed.contains($0.name)) }
    let aboutThisPage = program.states(startingFrom: sources + program.statuses).union(program.statuses.map(\.name))
    var shared: [String: StateCell] = [:]
    for (name, declaration) in program.stateDeclarations where !passed.contains(name) && !declaration.isPageScoped {
      // A persisted state is the app's, whatever the pages between have.
      guard !declaration.isPersisted else { continue }
      shared[name] =
        owners.lazy.compactMap { state, other -> StateCell? in
          let theirs = other?.program.stateDeclarations[name]
          guard theirs?.isPageScoped != true, !aboutThisPage.contains(name) || declaration.isInSameFile(as: theirs)
          else { return nil }
          return state.ownCell(named: name)
        }.first
    }
    return shared
  }
}

/// How a `<state>` is declared, as far as sharing it goes.
struct StateDeclaration: Sendable {
  let place: SourcePlace
  /// Whether it has `scope="page"`.
  var isPageScoped: Bool = false
  var isPersisted: Bool = false

  fileprivate func isInSameFile(as other: StateDeclaration?) -> Bool {
    other.map { ScreenDocument.identity(ofFile: $0.place.path) } == ScreenDocument.identity(ofFile: place.path)
  }
}
