import SectionalCore

/// The latest sizes by item and proposal, so that an item that changes its line or section is not measured again.
struct SizeCache {
  private struct Key: Hashable {
    var path: ItemPath
    var proposal: SizeProposal
  }

  private static var generationSize: Int { 256 }
  private var recent: [Key: CellSize] = [:]
  private var older: [Key: CellSize] = [:]

  subscript(path: ItemPath, proposal: SizeProposal) -> CellSize? {
    get {
      let key = Key(path: path, proposal: proposal)
      return recent[key] ?? older[key]
    }
    set {
      if recent.count >= Self.generationSize {
        swap(&recent, &older)
        recent.removeAll(keepingCapacity: true)
      }
      recent[Key(path: path, proposal: proposal)] = newValue
    }
  }

  /// Follows items to their new paths, and forgets those that have none.
  mutating func remap(_ newPath: (ItemPath) -> ItemPath?) {
    func remapped(_ sizes: [Key: CellSize]) -> [Key: CellSize] {
      sizes.reduce(into: [:]) { result, entry in
        if let path = newPath(entry.key.path) { result[Key(path: path, proposal: entry.key.proposal)] = entry.value }
      }
    }
    (recent, older) = (remapped(recent), remapped(older))
  }
}
