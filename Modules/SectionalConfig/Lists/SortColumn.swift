import SectionalCore
import SectionalPlugins

/// The order of a list by some keys. Elements with equal keys keep the order that they have.
struct SortColumn: Column {
  /// Above this many new elements, sorting all is quicker than finding each its place.
  private static let mostInsertions: Int = 256

  /// The positions of the elements, in order.
  private(set) var order: [Int32] = []
  /// Whether any key has had a fault.
  private(set) var hasFaults: Bool = false
  private var columns: [SortKeys]

  init(descends: [Bool], localizer: any Localizer) {
    columns = descends.map { SortKeys(descends: $0, localizer: localizer) }
  }

  /// - Parameter values: For each element, the list of its keys.
  mutating func replace(_ range: Range<Int>, with values: [DataValue?]) {
    hasFaults = hasFaults || values.contains { $0 == nil }
    var keepsOrder = values.count <= Self.mostInsertions
    for index in columns.indices {
      let keys = values.map { if case .list(let keys)? = $0 { keys[index] } else { DataValue.null } }
      if !columns[index].replace(range, with: keys) { keepsOrder = false }
    }
    guard keepsOrder else {
      order = SortKey.order(of: columns[0].keys, descending: columns[0].descends) {
        columns.count == 1 ? $0 < $1 : precedes($0, $1)
      }
      return
    }
    let (start, end, shift) = (Int32(range.lowerBound), Int32(range.upperBound), Int32(values.count - range.count))
    if !range.isEmpty { order.removeAll { $0 >= start && $0 < end } }
    if shift != 0 { order = order.map { $0 >= end ? $0 + shift : $0 } }
    for position in start..<start + Int32(values.count) {
      order.insert(position, at: order.partitionPoint { precedes(position, $0) })
    }
  }

  private func precedes(_ a: Int32, _ b: Int32) -> Bool {
    for column in columns {
      if let result = column.keys[Int(a)].precedes(column.keys[Int(b)], descending: column.descends) { return result }
    }
    return a < b
  }
}
