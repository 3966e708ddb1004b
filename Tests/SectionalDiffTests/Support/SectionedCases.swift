import SectionalDiff

import struct SectionalTesting.SeededGenerator

extension [Section] {
  var paths: [ItemPath] {
    indices.flatMap { section in self[section].items.indices.map { ItemPath(section: section, item: $0) } }
  }

  subscript(path: ItemPath) -> Item<Int> { self[path.section].items[path.item] }
}

func diff(_ old: [Section], _ new: [Section]) -> SectionedChangeset {
  SectionedChangeset(from: old, to: new, items: \.items) { $0.title == $1.title }
}

func path(_ section: Int, _ item: Int) -> ItemPath { ItemPath(section: section, item: item) }

/// Pairs of old and new data: exhaustive when small, seeded when larger.
enum SectionedCases: CaseIterable {
  case exhaustive, uniqueIDs, repeatedIDs

  var pairs: [(old: [Section], new: [Section])] {
    switch self {
    case .exhaustive: Self.small(ids: [[], [0], [0, 1]], against: [[], [1], [2], [1, 0], [2, 0], [0, 1]])
    case .uniqueIDs: Self.seeded(idLimit: 1 << 40)
    case .repeatedIDs: Self.seeded(idLimit: 8)
    }
  }

  /// Every way to fill the given sections with up to two items each and three in all, from two ids.
  private static func small(ids: [[Int]], against newIDs: [[Int]]) -> [(old: [Section], new: [Section])] {
    func fillings(_ ids: [Int]) -> [[Section]] {
      ids.reduce([[]]) { lists, id in
        lists.flatMap { list in allLists(length: 2, limit: 2).map { list + [Section(id, $0)] } }
      }
      .filter { $0.paths.count <= 3 }
    }
    return ids.flatMap(fillings).flatMap { old in newIDs.flatMap(fillings).map { (old, $0) } }
  }

  private static func seeded(idLimit: Int) -> [(old: [Section], new: [Section])] {
    var random = SeededGenerator(seed: idLimit)
    return (0..<200).map { _ in
      let old = (0..<random.below(12)).map { _ in
        Section(random.below(idLimit), (0..<random.below(12)).map { _ in random.below(idLimit) })
      }
      var new = random.edited(old.map { Item(id: $0.id) }, edits: random.below(6), idLimit: idLimit).map { header in
        let items = old.first { $0.id == header.id }?.items ?? []
        return Section(
          id: header.id, title: header.content, items: random.edited(items, edits: random.below(4), idLimit: idLimit))
      }
      for path in old.paths where !new.isEmpty && random.below(6) == 0 {
        let item = Item(id: old[path].id, content: random.below(2))
        for section in new.indices { new[section].items.removeAll { $0.id == item.id } }
        let section = random.below(new.count)
        new[section].items.insert(item, at: random.below(new[section].items.count + 1))
      }
      return (old, new)
    }
  }
}
