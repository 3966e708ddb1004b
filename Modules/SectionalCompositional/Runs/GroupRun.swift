import SectionalCore

/// A section's groups, one after another along their run axis, with positions that start at zero.
protocol GroupRun: AnyObject {
  var solver: GroupSolver { get }
  /// Whether no item is shown.
  var isEmpty: Bool { get }
  var length: Double { get }
  /// A group's size before it is measured.
  var estimatedSize: Size { get }
  /// How far frames reach past their group along the run axis, and across it.
  var overhang: Size { get }

  func placement(ofItem item: Int) -> Placement?
  /// Visits the groups between two positions, with their breadth across the run and their frames from their start.
  /// It may stop once it has passed on more frames than the limit.
  func forEachGroup(
    from low: Double, to high: Double, limit: Int, _ body: (Line, _ breadth: Double, [Placement]) -> Void)
  /// Measures a region whose vertical extent stands for the run axis.
  func measure(_ region: MeasureRegion, origin: Double, using sizer: ItemSizer)
  func inherit(from old: any GroupRun, after change: ItemChange)
}

extension GroupSolver.Solution {
  func overhang(atLeast least: Size) -> Size {
    placements.reduce(least) {
      Size(
        width: max($0.width, -$1.frame.x, $1.frame.maxX - size.width),
        height: max($0.height, -$1.frame.y, $1.frame.maxY - size.height))
    }
  }

  /// The placements with their true item indices, and with badges numbered on from each name's count so far.
  func numbered(firstItem: Int, badgeNames: [String], counts: inout [String: Int]) -> [Placement] {
    placements.map { original in
      var placement = original
      placement.path.item += firstItem
      placement.index = placement.path.item
      if placement.path.role == .badge {
        let name = badgeNames[placement.path.badge]
        placement.index = counts[name, default: 0]
        counts[name] = placement.index + 1
      }
      return placement
    }
  }
}
