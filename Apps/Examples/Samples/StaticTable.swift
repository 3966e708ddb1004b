import Sectional

/// A capability of our own. The library knows nothing of it.
protocol Counted {
  var count: Int? { get }
}

enum Mailbox: String, CaseIterable, Titled, Counted {
  case inbox = "Inbox"
  case drafts = "Drafts"
  case gap = ""
  case archive = "Archive"

  var title: String { rawValue }
  var count: Int? { self == .inbox ? 12 : nil }
}

/// Rows from an enum, with no indices, no casts, and a type of cell chosen for each model.
@MainActor func showStaticTable(in collection: CollectionView) {
  let counts = Capability { (row: inout Row, model: any Counted) in row.value = model.count.map(String.init) }
  collection.apply {
    ListSection(id: "mail", models: Mailbox.allCases, capabilities: [counts]) { $0 == .gap ? Box.self : Row.self }
      .onSelect { mailbox in print(mailbox.title) }
  }
}
