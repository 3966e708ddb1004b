import SectionalData
import SectionalScreen

/// The state that a `selected` attribute names. It holds a list of ids, or one id where the selection is single.
struct StateSelection: SelectionLink {
  let path: DataPath
  /// The origin of the ids, which may have come from a server.
  let origin: ValueOrigin
  let moment: EvaluationContext
  let place: SourcePlace?

  @MainActor var identity: AnyHashable? { path }
  var dropsUnknownIDs: Bool { true }

  func ids(on page: Page) -> [ItemID] { entries(on: page).compactMap(Self.id(of:)) }

  func write(selected: [ItemID], deselected: [ItemID], isSingle: Bool, on page: Page) {
    let (old, collection) = (entries(on: page), page.collection)
    let dropped = Set((deselected + selected).map { ItemID($0.description) })
    // Each section lets one be selected, and among those that share the state, the newer takes the older's place.
    let kept = isSingle && !selected.isEmpty ? [] : old.filter { Self.id(of: $0).map(dropped.contains) == false }
    let paths = Dictionary(collection.selectedKeys.map { (ItemID($1.id.description), $0) }, uniquingKeysWith: min)
    let added = Set(selected.suffix(isSingle ? 1 : .max)).map { id -> DataValue in
      let item = paths[ItemID(id.description)].flatMap {
        collection.shownSnapshot.sections[$0.section].items.item(at: $0.item)
      }
      return (item as? ScreenItem)?.idValue ?? .text(id.description)
    }
    let all = kept + added
    guard Set(all.map(Self.id(of:))) != Set(old.map(Self.id(of:))) else { return }
    // They stand in the order that they show in, and those that are hidden come last.
    let last = ItemPath(section: .max, item: 0)
    let ordered = all.map { ($0, Self.id(of: $0).flatMap { paths[$0] } ?? last) }.sorted { $0.1 < $1.1 }.map(\.0)
    let isList = if case .list = value(on: page) { true } else { !isSingle || ordered.count > 1 }
    let new = SourcedValue(isList ? .list(ordered) : ordered.first ?? .null, from: origin)
    StateAssignment(path: path, value: new, moment: moment, place: place).perform(on: page)
  }

  @MainActor private func value(on page: Page) -> DataValue {
    page.state[path.root.name]?.value.value(at: path.keys) ?? .null
  }

  @MainActor private func entries(on page: Page) -> [DataValue] {
    let value = value(on: page)
    let all = if case .list(let values) = value { values } else { [value] }
    return all.filter { Self.id(of: $0) != nil }
  }

  private static func id(of entry: DataValue) -> ItemID? { entry.text.flatMap { $0.isEmpty ? nil : ItemID($0) } }
}
