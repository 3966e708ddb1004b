import SectionalData

/// One state's value. Pages that share the state hold the same cell.
@MainActor
package final class StateCell {
  package fileprivate(set) var content: SourcedValue
  /// For a persisted state, what saves it.
  weak var app: AppState?

  fileprivate init(_ content: SourcedValue) { self.content = content }
}

/// The states that one page sees: its own, and those that it shares with a page under it.
@MainActor
package final class PageState {
  /// Whether the page came from the network. It then shares nothing, and the app does not see its state.
  package let isIsolated: Bool
  private var cells: [String: StateCell]
  private var sharedNames: Set<String>

  package init(sharing shared: [String: StateCell] = [:], isIsolated: Bool = false) {
    self.isIsolated = isIsolated
    cells = shared
    sharedNames = Set(shared.keys)
  }

  package var values: [String: SourcedValue] { cells.mapValues(\.content) }

  package subscript(name: String) -> SourcedValue? { cells[name]?.content }

  /// Nil unless the page owns the state.
  package func ownCell(named name: String) -> StateCell? { isShared(name) ? nil : cells[name] }

  /// Whether a page under it owns the state.
  package func isShared(_ name: String) -> Bool { sharedNames.contains(name) }

  /// Whether the state is one of the app's persisted ones.
  package func isPersisted(_ name: String) -> Bool { cells[name]?.app != nil }

  /// Whether the state is a persisted one that the store has a value for, and so never starts again.
  package func isStored(_ name: String) -> Bool { cells[name]?.app?.isStored(name) == true }

  /// Whether both pages mean the same state by a name.
  package func shares(_ name: String, with other: PageState) -> Bool {
    cells[name] != nil && cells[name] === other.cells[name]
  }

  /// Shares those of some cells that it has no state for yet.
  package func share(_ others: [String: StateCell]) {
    sharedNames.formUnion(others.keys.filter { cells[$0] == nil })
    cells.merge(others) { own, _ in own }
  }

  /// Becomes the owner of the states that it shares with some pages that it replaces.
  func takeOver(from replaced: [PageState]) {
    sharedNames = sharedNames.filter { name in !replaced.contains { $0.ownCell(named: name) === cells[name] } }
  }

  func replaceCell(named name: String, withShared cell: StateCell) {
    cells[name] = cell
    sharedNames.insert(name)
  }

  /// Changes values, and tells nobody but the store. A name that is new becomes its own.
  package func assign(_ changes: [String: SourcedValue], saving: Bool = true) {
    for (name, content) in changes {
      if let cell = cells[name] { cell.content = content } else { cells[name] = StateCell(content) }
    }
    let persisted = saving ? changes.keys.filter(isPersisted) : []
    persisted.first.flatMap { cells[$0]?.app }?.save(persisted)
  }
}
