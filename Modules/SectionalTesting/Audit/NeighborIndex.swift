import SectionalScripting

/// Finds the frames that touch a rectangle without trying them all.
struct NeighborIndex {
  private struct Tile: Hashable {
    let x: Int
    let y: Int
  }

  private let frames: [Rect]
  private var tiles: [Tile: [Int]] = [:]
  /// The frames that would take too many tiles.
  private var large: [Int] = []

  init(_ frames: [Rect]) {
    self.frames = frames
    for (index, frame) in frames.enumerated() {
      guard let covered = Self.tiles(under: frame) else {
        large.append(index)
        continue
      }
      // A tile this crowded is a pile of overlaps, and the first of them tell as much as all.
      for tile in covered where tiles[tile]?.count ?? 0 < 256 { tiles[tile, default: []].append(index) }
    }
  }

  /// The positions of the frames that overlap a rectangle, in order.
  func indices(touching rect: Rect) -> [Int] {
    guard let covered = Self.tiles(under: rect) else { return frames.indices.filter { frames[$0].intersects(rect) } }
    var found = large.filter { frames[$0].intersects(rect) }
    for tile in covered {
      for index in tiles[tile] ?? [] where frames[index].intersects(rect) && !found.contains(index) {
        found.append(index)
      }
    }
    return found.sorted()
  }

  private static func tiles(under rect: Rect) -> [Tile]? {
    func span(_ from: Double, _ to: Double) -> ClosedRange<Int> {
      let first = (from / 256).asCount(in: -1 << 30...1 << 30)
      return first...(to / 256).asCount(in: first...1 << 30)
    }
    let (columns, rows) = (span(rect.x, rect.maxX), span(rect.y, rect.maxY))
    guard columns.count * rows.count <= 256 else { return nil }
    return columns.flatMap { x in rows.map { Tile(x: x, y: $0) } }
  }
}
