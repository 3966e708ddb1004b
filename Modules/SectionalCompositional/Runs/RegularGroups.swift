import SectionalCore

/// Groups that each hold the same number of items.
final class RegularGroups: GroupRun {
  let solver: GroupSolver
  private(set) var overhang: Size
  private let badgeNames: [String]
  /// A full group and the last one, before measuring.
  private let templates: (full: GroupSolver.Solution, last: GroupSolver.Solution)
  private var badgesPerGroup: [String: Int] = [:]
  private var lines: LineTrack
  /// Own sizes, with NaN for a length that a cell does not have.
  private var sizes: SparseSizes = SparseSizes()
  /// Recent measured groups, since scrolling asks for the same ones frame after frame.
  private var solved: [Int: GroupSolver.Solution] = [:]

  init(_ solver: GroupSolver, itemCount: Int, spacing: Double, badgeNames: [String]) {
    self.solver = solver
    self.badgeNames = badgeNames
    var measures = false
    let full =
      itemCount == 0
      ? GroupSolver.Solution()
      : solver.solve(itemCount: itemCount) { _, _ in
        measures = true
        return CellSize()
      }
    let rest = full.itemCount == 0 ? 0 : itemCount % full.itemCount
    let last = rest == 0 ? full : solver.solve(itemCount: rest) { _, _ in CellSize() }
    templates = (full, last)
    overhang = last.overhang(atLeast: full.overhang(atLeast: .zero))
    lines = LineTrack(
      itemCount: full.itemCount == 0 ? 0 : itemCount, itemsPerLine: max(1, full.itemCount),
      estimate: full.size[solver.runAxis], lastEstimate: last.size[solver.runAxis], spacing: spacing,
      isSelfSizing: measures)
    _ = full.numbered(firstItem: 0, badgeNames: badgeNames, counts: &badgesPerGroup)
  }

  var isEmpty: Bool { lines.itemCount == 0 }
  var length: Double { lines.length }
  var estimatedSize: Size { templates.full.size }

  func placement(ofItem item: Int) -> Placement? {
    guard !isEmpty else { return nil }
    let line = lines.line(item / lines.itemsPerLine)
    return contents(of: line).placements.first { $0.path.role == .cell && $0.path.item == item }?
      .shifted(by: line.start, along: solver.runAxis)
  }

  func forEachGroup(from low: Double, to high: Double, limit: Int, _ body: (Line, Double, [Placement]) -> Void) {
    lines.forEachLine(from: low, to: high, limit: limit / max(1, templates.full.placements.count)) { line in
      let (breadth, placements) = contents(of: line)
      body(line, breadth, placements)
    }
  }

  private func contents(of line: Line) -> (breadth: Double, placements: [Placement]) {
    let items = lines.items(inLine: line.index)
    let template = items.upperBound == lines.itemCount ? templates.last : templates.full
    let solution = lines.isSelfSizing && line.isMeasured ? solved[items.lowerBound] ?? solve(items) : template
    var counts = badgesPerGroup.isEmpty ? [:] : badgesPerGroup.mapValues { $0 * line.index }
    var placements = solution.numbered(firstItem: items.lowerBound, badgeNames: badgeNames, counts: &counts)
    if !line.isMeasured { for index in placements.indices { placements[index].isEstimated = true } }
    return (solution.size[solver.runAxis.flipped], placements)
  }

  private func solve(_ items: Range<Int>, measuringWith sizer: ItemSizer? = nil) -> GroupSolver.Solution {
    let solution = solver.solve(itemCount: items.count) { offset, proposal in
      let item = items.lowerBound + offset
      if let sizer {
        sizes[item] = sizer.size(ofItem: item, fitting: proposal).resolved(or: Size(width: .nan, height: .nan))
      }
      let own = sizes[item]
      return CellSize(width: own.width.isNaN ? nil : own.width, height: own.height.isNaN ? nil : own.height)
    }
    if solved.count >= 256 { solved.removeAll(keepingCapacity: true) }
    solved[items.lowerBound] = solution
    return solution
  }

  func measure(_ region: MeasureRegion, origin: Double, using sizer: ItemSizer) {
    lines.measure(region, origin: origin, using: sizer) { items in
      let solution = solve(items, measuringWith: sizer)
      overhang = solution.overhang(atLeast: overhang)
      return solution.size[solver.runAxis]
    }
  }

  func inherit(from old: any GroupRun, after change: ItemChange) {
    guard let old = old as? RegularGroups, old.solver.measuresAlike(solver) else { return }
    // Sizes are stored by index, so they hold only up to the first item that shifted.
    guard lines.inherit(from: &old.lines, after: change, splicing: false) else { return }
    swap(&sizes, &old.sizes)
    overhang = Size(width: max(overhang.width, old.overhang.width), height: max(overhang.height, old.overhang.height))
  }
}

extension GroupSolver {
  /// Whether both give the same frames, which a change in the viewport's height alone seldom affects.
  func measuresAlike(_ other: GroupSolver) -> Bool {
    func usesHeight(_ dimension: LayoutDimension) -> Bool {
      if case .fractionalHeight = dimension { true } else { false }
    }
    return root == other.root && runAxis == other.runAxis && scale == other.scale
      && container.width == other.container.width
      && (container.height == other.container.height || !(usesHeight(root.width) || usesHeight(root.height)))
  }
}
