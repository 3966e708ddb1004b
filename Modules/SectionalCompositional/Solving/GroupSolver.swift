import SectionalCore

/// Lays out one top-level group, given the items that are left and a way to learn their sizes.
struct GroupSolver: Equatable {
  let root: LayoutItem
  let container: Size
  /// The direction in which one group follows another.
  let runAxis: ScrollAxis
  /// Whether a fixed column takes as many self-sizing slots as fit when measured, as a row always does.
  /// Along the scroll axis it goes by their estimates, so that the section can be measured lazily.
  let fillsColumnsByMeasure: Bool
  let scale: Double

  struct Solution {
    var itemCount: Int = 0
    /// The group's size with its edge spacing.
    var size: Size = .zero
    /// Frames relative to the group's start, with item indices from zero.
    var placements: [Placement] = []
  }

  /// Whether the number of items in a group depends on their sizes.
  var fillsByMeasure: Bool { root.contains(where: fillsByMeasure) }

  func fillsByMeasure(_ group: LayoutItem) -> Bool {
    guard case .stack(let axis) = group.arrangement, group.fill == .cycle else { return false }
    return (axis == .horizontal || fillsColumnsByMeasure) && !group.dimension(axis).isSelfSizing
      && group.children.contains { $0.dimension(axis).isSelfSizing }
  }

  /// The estimated frame of the only cell, if a group is nothing but one cell of self-sizing height.
  var plainRow: Rect? {
    guard root.height.isSelfSizing, root.children.count == 1, case let slot = root.children[0],
      slot.arrangement == .slot, slot.height.isSelfSizing, !slot.width.isSelfSizing, !root.width.isSelfSizing
    else { return nil }
    var isMeasured = false
    let solution = solve(itemCount: 2) { _, proposal in
      isMeasured = proposal.height.exact == nil
      return CellSize()
    }
    guard isMeasured, solution.placements.count == 1, case let frame = solution.placements[0].frame else { return nil }
    return frame.y == 0 && frame.height == solution.size.height ? frame : nil
  }

  func solve(itemCount: Int, size: (Int, SizeProposal) -> CellSize) -> Solution {
    withoutActuallyEscaping(size) { size in
      var builder = BlockBuilder(solver: self, itemCount: min(itemCount, LayoutLimits.elementsInView), size: size)
      let across = runAxis.flipped
      // Even in a carousel, nothing sizes itself wider than the screen.
      let room = Size(width: (container.width - root.edgeSpacing.points(.horizontal)).asLength, height: .infinity)
      var block = builder.build(root, in: container, room: room)
      guard builder.nextItem > 0 else { return Solution() }
      if root.arrangement == .stack(runAxis) { block.size[runAxis] = max(0, block.size[runAxis] - block.unusedLength) }

      let edges = root.edgeSpacing
      block.origin[runAxis] = edges.before(runAxis).points
      block.origin[across] =
        runAxis == .vertical ? edges.start(of: block.size.width, in: container.width, along: across) : edges.top.points
      var solution = Solution(itemCount: builder.nextItem, size: block.size)
      for axis in ScrollAxis.allCases { solution.size[axis] += edges.points(axis) }
      block.place(at: .zero, scale: scale, into: &solution.placements)
      return solution
    }
  }
}

/// A slot or group with its size settled, and its place inside its parent.
struct Block {
  var isSlot: Bool
  var firstItem: Int
  var origin: Point = .zero
  var size: Size
  var insets: Insets
  var badges: [LayoutBadge]
  var children: [Block] = []
  /// What the missing children of a part-filled stack would have taken.
  var unusedLength: Double = 0
  /// What takes a slot's absolute lengths to the nearest pixel. It moves nothing that follows.
  var rounding: Size = .zero

  func place(at parent: Point, scale: Double, into placements: inout [Placement]) {
    let frame = Rect(origin: origin, size: size).offsetBy(dx: parent.x, dy: parent.y)
    let inner = Rect(x: frame.x, y: frame.y, width: size.width + rounding.width, height: size.height + rounding.height)
      .inset(by: insets)
    if isSlot { placements.append(Placement(item: firstItem, frame: inner)) }
    for child in children { child.place(at: frame.origin, scale: scale, into: &placements) }
    for badge in badges {
      let path = ElementPath(.badge, item: firstItem, badge: badge.ordinal)
      placements.append(Placement(path, frame: badge.frame(on: inner, scale: scale)))
    }
  }
}
