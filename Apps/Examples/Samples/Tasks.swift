import Sectional

struct Chore: Identifiable, Equatable {
  let id: String
  var isDone: Bool = false
}

/// Sectioned data with headers. A tap updates one item, and only its cell is configured again.
@MainActor func showTasks(in collection: CollectionView) {
  let days = ["Today": ["Water the ferns", "Post the parcel"], "Tomorrow": ["Oil the bike"]]
  collection.apply {
    for (day, chores) in days.sorted(by: { $0.key < $1.key }) {
      ListSection(id: day, items: chores.map { Chore(id: $0) }) { Row($0.id, accessory: $0.isDone ? .checkmark : nil) }
        .layout(.list(.plain))
        .header(day)
        .onSelect { [weak collection] chore in
          try? collection?.update { try $0.replace(chore.id, with: Chore(id: chore.id, isDone: !chore.isDone)) }
        }
    }
  }
}
