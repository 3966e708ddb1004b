extension Array {
  subscript<Item>(path: ItemPath) -> Item where Element == [Item] {
    get { self[path.section][path.item] }
    set { self[path.section][path.item] = newValue }
  }

  func items<Item>(_ items: KeyPath<Element, [Item]>) -> [[Item]] { map { $0[keyPath: items] } }

  /// These sections, each with the items at its index in `newItems`.
  func replacing<Item>(_ items: WritableKeyPath<Element, [Item]>, with newItems: [[Item]]) -> Self {
    zip(self, newItems).map { section, newItems in
      var section = section
      section[keyPath: items] = newItems
      return section
    }
  }
}

extension [ItemPath] {
  /// The item indices of these paths, for each of `counts.count` sections.
  func itemsBySection(counts: [Int]) throws(ChangesetError) -> [[Int]] {
    var items = [[Int]](repeating: [], count: counts.count)
    for path in self {
      guard counts.indices.contains(path.section), (0..<counts[path.section]).contains(path.item) else {
        throw .pathOutOfRange(path)
      }
      items[path.section].append(path.item)
    }
    return items
  }
}
