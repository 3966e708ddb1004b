import Sectional

/// Builds a screen in Swift from numbers that no file could hold, and scrolls, drags and updates it with more of them.
@MainActor
func driveSwiftScreen(_ choices: Choices) {
  let settings = CollectionSettings(
    axis: choices.any(), sectionSpacing: choices.number(), insets: choices.insets(), anchor: choices.any(),
    selection: choices.any())
  let screen = Screen(settings: settings, metrics: MonospaceMetrics())
  let collection = screen.collection
  collection.apply(Snapshot(choices.sections()))
  collection.onTransition = { _ in }
  for _ in 0..<12 where !choices.isSpent {
    switch choices.below(16) {
    case 0: collection.scroll(to: choices.number())
    case 1: collection.scroll(by: choices.number())
    case 2: collection.scroll(toEdge: choices.any())
    case 3: collection.scroll(toItem: choices.below(30), at: choices.maybe { choices.any() })
    case 4: collection.scrollCarousel(ofSection: choices.below(3), to: choices.number())
    case 5: _ = collection.restingCarouselOffset(ofSection: choices.below(3), near: choices.number())
    case 6: collection.beginDrag(at: choices.point())
    case 7: collection.continueDrag(to: choices.point())
    case 8: if choices.flag() { collection.endDrag() } else { collection.cancelDrag() }
    case 9: collection.moveFocus(choices.any())
    case 10: screen.tap(at: choices.point())
    case 11: collection.restorePosition(SavedPosition(item: ItemKey(choices.below(30)), distance: choices.number()))
    case 12: collection.apply(Snapshot(choices.sections()))
    case 13: _ = screen.scene(atProgress: choices.number())
    case 14: collection.transition?.finish()
    default:
      screen.environment = LayoutEnvironment(
        size: choices.size(), scale: choices.number(), safeArea: choices.insets(), direction: choices.any(),
        textSize: choices.any())
    }
    inspect(screen)
  }
}

extension Choices {
  fileprivate func number() -> Double {
    pick(10, 0, 1, 0.5, 44, 200, 800, -1, 1e-3, 1e-308, 1e9, 1e308, -1e308, .infinity, -.infinity, .nan)
  }

  private func count() -> Int { pick(2, 1, 3, 0, -1, 10_000, .max, .min) }
  fileprivate func point() -> Point { Point(x: number(), y: number()) }
  fileprivate func size() -> Size { Size(width: number(), height: number()) }
  private func spacing() -> LayoutSpacing { flag() ? .flexible(number()) : .fixed(number()) }
  private func edges() -> LayoutEdges { LayoutEdges(rawValue: UInt8(below(16))) }
  private func offset() -> LayoutOffset { flag() ? LayoutOffset(points: point(), fractions: point()) : .zero }
  private func columns() -> ColumnCount { flag() ? .minimumWidth(number()) : .fixed(count()) }

  fileprivate func insets() -> Insets {
    flag() ? Insets(top: number(), leading: number(), bottom: number(), trailing: number()) : .zero
  }

  private func dimension() -> LayoutDimension {
    switch below(5) {
    case 0: .absolute(number())
    case 1: .estimated(number())
    case 2: .fractionalWidth(number(), plus: number())
    case 3: .fractionalHeight(number())
    default: .uniformAcrossSiblings(estimate: number())
    }
  }

  fileprivate func sections() -> [AnySection] {
    (0...below(3)).map { id in
      let (first, content) = (below(4), content(depth: 0))
      let section = ListSection(id: id, items: Array(first..<first + pick(5, 0, 1, 30))) { _ in content }
        .layout(layout()).reorderable(true)
      guard flag() else { return AnySection(section) }
      let place = BoundaryLayout(
        width: maybe(dimension), height: maybe(dimension), pinned: flag(), alignment: maybe(edges), offset: offset())
      return AnySection(section.header(Supplement(content), layout: place))
    }
  }

  private func layout() -> any SectionLayout {
    switch below(6) {
    case 0: ColumnLayout(length: dimension(), spacing: number(), insets: insets())
    case 1: MasonryLayout(columns: columns(), spacing: number(), insets: insets())
    case 2: RadialLayout(itemWidth: dimension(), itemHeight: dimension(), insets: insets())
    case 3: ListLayout(any())
    case 4: CompositionalLayout(group: item(depth: 0), groupSpacing: number(), insets: insets(), scrolling: any())
    default:
      FlowLayout(
        itemWidth: dimension(), itemHeight: dimension(), lineSpacing: number(), itemSpacing: number(), insets: insets(),
        alignment: any(), columns: maybe(columns), aspectRatio: maybe(number), stretches: flag())
    }
  }

  private func item(depth: Int) -> LayoutItem {
    var item = LayoutItem.slot(width: dimension(), height: dimension()).insets(insets())
    if flag() { item = item.edgeSpacing(EdgeSpacing(top: spacing(), leading: spacing(), trailing: spacing())) }
    if flag() { item = item.at(x: dimension(), y: dimension()) }
    if flag() { item = item.badge(LayoutBadge("b", width: dimension(), height: dimension(), offset: offset())) }
    guard depth < 3, flag() else { return item }
    item.arrangement = pick(.stack(.horizontal), .stack(.vertical), .custom)
    (item.fill, item.spacing) = (pick(.cycle, .count(count()), .repeating(count())), spacing())
    item.children = several(upTo: 3) { self.item(depth: depth + 1) }
    return item
  }

  private func content(depth: Int) -> any CellContent {
    func children() -> [any CellContent] { several(upTo: 3) { content(depth: depth + 1) } }
    let own: any CellContent =
      switch below(depth < 2 ? 7 : 4) {
      case 0: Box(.red)
      case 1:
        TextBlock("some\u{1B} words\n漢字", lineLimit: maybe(count)).textDefaults(font: TextFont(size: maybe(number)))
      case 2: Icon("star", size: maybe(number))
      case 3: Picture("")
      case 4: HorizontalStack(spacing: number(), alignment: any(), children: children)
      case 5: VerticalStack(spacing: number(), alignment: any(), children: children)
      default: OverlayStack(alignment: any(), children: children)
      }
    guard flag() else { return own }
    return own.styled {
      ($0.width, $0.height) = (maybe(number).map { .points($0) }, maybe(number).map { .fraction($0) })
      ($0.aspectRatio, $0.grow) = (maybe(number), maybe(number))
      ($0.minWidth, $0.maxHeight) = (maybe { .points(number()) }, maybe { .fraction(number()) })
      ($0.margin, $0.padding, $0.corners) = (insets(), insets(), CornerRadii(number()))
      $0.border = maybe { BoxBorder(width: number()) }
    }
  }
}
