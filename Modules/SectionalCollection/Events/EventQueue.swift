import SectionalCore

/// The app's handlers that wait until the layout pass is over, since they may scroll or update.
@MainActor
final class EventQueue {
  private var pending: ArraySlice<@MainActor () -> Void> = []

  func post(_ handler: @escaping @MainActor () -> Void) { pending.append(handler) }

  func post(_ event: ItemEvent, to paths: some Sequence<ItemPath>, in snapshot: Snapshot) {
    for path in paths.filter({ snapshot.sections[$0.section].items.responds(to: event) }).sorted() {
      let items = snapshot.sections[path.section].items
      post { items.send(event, at: path.item) }
    }
  }

  func deliver() {
    while let handler = pending.popFirst() { handler() }
    // A slice keeps what it has dropped.
    pending = []
  }
}
