import SectionalCore

/// The arithmetic of a row or column: how many children it holds, and where they go once their sizes are known.
struct StackPlan {
  private static var greatestCount: Int { LayoutLimits.elementsInView }

  /// How many children a full stack holds.
  private(set) var count: Int = 0
  let fillsByMeasure: Bool
  private let group: LayoutItem
  private let axis: ScrollAxis
  private let inner: Size
  private let scale: Double
  /// Whether the stack's length is that of its children.
  private let fitsChildren: Bool

  init(_ group: LayoutItem, axis: ScrollAxis, inner: Size, isSelfSizing: Bool, solver: GroupSolver) {
    self.group = group
    self.axis = axis
    self.inner = inner
    scale = solver.scale
    fillsByMeasure = solver.fillsByMeasure(group)
    if case .count = group.fill { fitsChildren = false } else { fitsChildren = isSelfSizing }
    switch group.fill {
    case .count(let count), .repeating(let count): self.count = count.clamped(to: 1...Self.greatestCount)
    case .cycle where fillsByMeasure: count = Self.greatestCount
    case .cycle where group.dimension(axis).isSelfSizing: count = group.children.count
    case .cycle: count = max(largestCountThatFits(), child(0).dimension(axis).isSelfSizing ? 1 : 0)
    }
  }

  func child(_ index: Int) -> LayoutItem { group.children[index % group.children.count] }

  /// What the children's fractions refer to.
  var container: Size { container(for: fillsByMeasure ? group.children.count : count) }

  private func container(for count: Int) -> Size {
    var container = inner
    container[axis] = (inner[axis] - gaps(count)).asLength
    return container
  }

  private func gaps(_ count: Int) -> Double { group.spacing.points * Double(max(0, count - 1)) }

  func forcedLength(of child: LayoutItem) -> Double? {
    guard case .count = group.fill else { return nil }
    return (container[axis] / Double(count) - child.edgeSpacing.points(axis)).asLength.cutToPixel(scale: scale)
  }

  /// Sums a figure over the first children of the endless cycle, without visiting each.
  private func sum(first count: Int, _ figure: (LayoutItem) -> Double) -> Double {
    let (rounds, rest) = count.quotientAndRemainder(dividingBy: group.children.count)
    return group.children.indices.reduce(0) { $0 + figure(group.children[$1]) * Double(rounds + ($1 < rest ? 1 : 0)) }
  }

  /// The unmeasured lengths of the first children, with their edge spacing.
  private func nominalLength(first count: Int, in container: Size) -> Double {
    sum(first: count) {
      (forcedLength(of: $0) ?? $0.dimension(axis).cutLength(in: container, scale: scale)) + $0.edgeSpacing.points(axis)
    }
  }

  private func largestCountThatFits() -> Int {
    func overflows(_ count: Int) -> Bool {
      let container = container(for: count)
      // Gaps that use up the whole length would shrink fractional children to nothing, which always fits.
      return (count > 1 && container[axis] <= 0)
        || nominalLength(first: count, in: container) + gaps(count) > inner[axis] + 1e-6
    }
    var bound = 2
    while bound < Self.greatestCount, !overflows(bound) { bound *= 2 }
    return (1..<min(bound, Self.greatestCount) + 1).partitionPoint(where: overflows) - 1
  }

  /// Gives uniform children the length of the largest self-sizing one.
  func equalize(_ blocks: inout [Block]) {
    for side in ScrollAxis.allCases where group.children.contains(where: { $0.dimension(side).isUniform }) {
      let selfSizing = blocks.indices.filter { child($0).dimension(side).isSelfSizing }
      let largest = selfSizing.map { blocks[$0].size[side] }.max() ?? 0
      for index in selfSizing where child(index).dimension(side).isUniform { blocks[index].size[side] = largest }
    }
  }

  func arrange(_ blocks: inout [Block], in parent: inout Block, fitsAcross: Bool) {
    let across = axis.flipped
    var (length, breadth) = (0.0, 0.0)
    for (index, block) in blocks.enumerated() {
      length += block.size[axis] + child(index).edgeSpacing.points(axis)
      breadth = max(breadth, block.size[across] + child(index).edgeSpacing.points(across))
    }
    if fitsAcross { parent.size[across] = breadth } else { breadth = inner[across] }
    if fitsChildren { parent.size[axis] = length + gaps(blocks.count) }

    // A part-filled stack spreads its spare room as a full one would, so that its slots stay in line.
    let full = fitsChildren || fillsByMeasure ? blocks.count : count
    let missing = nominalLength(first: full, in: container) - nominalLength(first: blocks.count, in: container)
    let shares = sum(first: full) { $0.edgeSpacing.shares(axis) } + group.spacing.shares * Double(max(0, full - 1))
    let share = shares > 0 && !fitsChildren ? (inner[axis] - length - missing - gaps(full)) / shares : 0
    func points(_ spacing: LayoutSpacing) -> Double { spacing.points + spacing.shares * share }
    parent.unusedLength = missing + points(group.spacing) * Double(full - blocks.count)

    let corner = Point(x: parent.insets.leading, y: parent.insets.top)
    var position = corner[axis]
    for index in blocks.indices {
      let edges = child(index).edgeSpacing
      position += points(edges.before(axis))
      blocks[index].origin[axis] = position
      blocks[index].origin[across] =
        corner[across] + edges.start(of: blocks[index].size[across], in: breadth, along: across)
      position += blocks[index].size[axis] + points(edges.after(axis)) + points(group.spacing)
    }
  }
}
