import SectionalCore

final class MasonryState: LayoutState {
  private static var estimate: Double { 44 }

  private let itemCount: Int
  private let insets: Insets
  private let spacing: Double
  private let columnWidth: Double
  private var sizes: MeasuredSizes = MeasuredSizes()
  /// The frames of the items placed so far, without the insets.
  private var frames: [Rect] = []
  /// The items that stand in each column, from the top.
  private var columns: [[Int]]
  /// The columns that each item was given, which outlive its frame.
  private var homes: [Range<Int>] = []

  init(_ layout: MasonryLayout, in context: LayoutContext) {
    itemCount = context.itemCount
    insets = context.oriented(layout.insets)
    spacing = layout.spacing.asLength
    let division = layout.columns.divide(
      (context.container.width - insets.horizontal).asLength, spacing: spacing, limit: MasonryLayout.greatestColumnCount
    )
    columnWidth = division.width
    columns = Array(repeating: [], count: division.count)
  }

  var conventions: LayoutConventions {
    var conventions = LayoutConventions()
    conventions.margins = Insets(leading: insets.leading, trailing: insets.trailing)
    return conventions
  }

  var length: Double { itemCount == 0 ? 0 : max(0, estimatedTop(ofItem: itemCount) - spacing) + insets.vertical }

  private func nextTop(inColumn column: Int) -> Double { columns[column].last.map { frames[$0].maxY + spacing } ?? 0 }

  private func estimatedTop(ofItem item: Int) -> Double {
    let bottom = columns.indices.lazy.map(nextTop).max() ?? 0
    let pace = frames.isEmpty ? (Self.estimate + spacing) / Double(columns.count) : bottom / Double(frames.count)
    return bottom + Double(item - frames.count) * max(1, pace) + (frames.count < itemCount ? spacing : 0)
  }

  func placement(ofItem item: Int) -> Placement? {
    let isEstimated = item >= frames.count
    let frame =
      isEstimated ? Rect(x: 0, y: estimatedTop(ofItem: item), width: columnWidth, height: Self.estimate) : frames[item]
    return Placement(item: item, frame: frame.offsetBy(dx: insets.leading, dy: insets.top), isEstimated: isEstimated)
  }

  func collectPlacements(in rect: Rect, into placements: inout [Placement]) {
    var found: [Int] = []
    for (column, items) in columns.enumerated() {
      let first = items.partitionPoint { frames[$0].maxY + insets.top >= rect.y }
      let touching = items[first...].prefix { frames[$0].y + insets.top <= rect.maxY }
      found += touching.filter { homes[$0].lowerBound == column }
    }
    placements += found.sorted().compactMap(placement(ofItem:))
  }

  func measure(_ region: MeasureRegion, using sizer: ItemSizer) {
    let (lastItem, start, end) = region.limitsInOrder(origin: insets.top, length: length - insets.vertical)
    while frames.count < itemCount, frames.count <= lastItem {
      let tops = columns.indices.map(nextTop)
      guard let top = tops.min(), top < end, top < start || !sizer.isSpent() else { return }
      placeNextItem(tops: tops, using: sizer)
    }
  }

  private func placeNextItem(tops: [Double], using sizer: ItemSizer) {
    let item = frames.count
    let span = min(sizer.span(ofItem: item), columns.count)
    func top(from column: Int) -> Double { tops[column..<column + span].max() ?? 0 }
    if item < homes.count, homes[item].count != span { homes.removeSubrange(item...) }
    if item == homes.count {
      var (column, highest) = (0, top(from: 0))
      // A start can do no better than its own column, which rules most out without a look at the others.
      for other in 0...columns.count - span where tops[other] < highest - 1e-6 {
        if case let top = top(from: other), top < highest - 1e-6 { (column, highest) = (other, top) }
      }
      homes.append(column..<column + span)
    }
    let (home, step) = (homes[item], columnWidth + spacing)
    let width = Double(span) * step - spacing
    let height = sizes.size(ofItem: item, fitting: SizeProposal(width: .exactly(width)), using: sizer).height
    frames.append(
      Rect(
        x: Double(home.lowerBound) * step, y: top(from: home.lowerBound), width: width, height: height ?? Self.estimate)
    )
    for column in home { columns[column].append(item) }
  }

  func inheritMeasurements(from old: any LayoutState, after change: ItemChange) {
    guard let old = old as? MasonryState else { return }
    swap(&sizes, &old.sizes)
    sizes.apply(change)
    guard old.columns.count == columns.count, old.columnWidth == columnWidth, old.spacing == spacing else { return }
    swap(&homes, &old.homes)
    swap(&frames, &old.frames)
    swap(&columns, &old.columns)
    homes.removeSubrange(min(change.firstShifted ?? .max, homes.count)...)
    let kept = min(change.invalidated.min() ?? .max, homes.count, frames.count)
    frames.removeSubrange(kept...)
    for column in columns.indices {
      columns[column].removeSubrange(columns[column].partitionPoint { $0 >= kept }...)
    }
  }
}
