import SectionalCore

/// Cells that show nothing at the moment, by class.
@MainActor
struct ReusePool {
  private var idle: [ObjectIdentifier: [any Cell]] = [:]
  private(set) var createdCount: Int = 0

  mutating func dequeue(_ type: any Cell.Type) -> any Cell {
    if let cell = idle[ObjectIdentifier(type)]?.popLast() { return cell }
    createdCount += 1
    return type.init()
  }

  /// Takes back a cell that has been prepared for reuse.
  mutating func enqueue(_ cell: any Cell) { idle[ObjectIdentifier(type(of: cell)), default: []].append(cell) }
}
