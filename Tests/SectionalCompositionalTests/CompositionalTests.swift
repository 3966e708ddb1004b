import SectionalCompositional
import SectionalTesting
import Testing

private func blanks(_ count: Int) -> [SampleItem] { (0..<count).map { SampleItem("i\($0)") } }
private func heights(_ values: Double...) -> [SampleItem] {
  values.enumerated().map { SampleItem("i\($0)", height: $1) }
}
private let screen = LayoutEnvironment(size: Size(width: 300, height: 400), scale: 2)
private let selfSizing = LayoutItem.slot(height: .estimated(44))

@MainActor @Suite struct CompositionalTests {
  private func frames(_ group: LayoutItem, _ items: [SampleItem], spacing: Double = 0) -> [Rect] {
    CompositionalLayout(group: group, groupSpacing: spacing).frames(of: items, environment: screen)
  }

  private func collection(
    _ layout: some SectionLayout, _ items: [SampleItem],
    edit: (ListSection<SampleItem>) -> ListSection<SampleItem> = { $0 }
  ) -> CollectionView {
    let collection = CollectionView(environment: screen)
    collection.apply { edit(ListSection(id: "s", items: items, cell: SampleCell.self).layout(layout)) }
    return collection
  }

  @Test func countedSharesAreCutToAPixelAndLeaveTheRestAtTheEnd() {
    let frames = frames(.horizontal(height: .absolute(50), fill: .count(7), .slot(width: .absolute(5))), blanks(7))
    #expect(frames.last == Rect(x: 255, y: 0, width: 42.5, height: 50))
  }

  @Test func gapsComeOffBeforeFractions() {
    let slot = LayoutItem.slot(width: .fractionalWidth(0.5), height: .fractionalWidth(0.5))
    #expect(
      frames(.horizontal(height: .absolute(200), spacing: .fixed(20), slot), blanks(2))[1]
        == Rect(x: 160, y: 0, width: 140, height: 140))
  }

  @Test func aListOfChildrenCyclesUntilTheNextDoesNotFit() {
    let group = LayoutItem.horizontal(height: .absolute(10), .slot(width: .absolute(100)), .slot(width: .absolute(60)))
    #expect(frames(group, blanks(4)).map(\.x) == [0, 100, 160, 0])
    #expect(frames(.horizontal(height: .absolute(10), .slot(width: .absolute(301))), blanks(2)) == [])
  }

  @Test func repeatedChildrenKeepTheirSizeAndMayOverflow() {
    #expect(
      frames(.horizontal(height: .absolute(10), fill: .repeating(2), .slot(width: .absolute(200))), blanks(3)).map(\.x)
        == [0, 200, 0])
  }

  @Test func flexibleGapsAndEdgesShareTheSpareRoom() {
    let slot = LayoutItem.slot(width: .absolute(80), height: .absolute(20))
    #expect(
      frames(.horizontal(height: .absolute(50), spacing: .flexible(4), slot), blanks(5)).map(\.x) == [
        0, 110, 220, 0, 110,
      ])
    let centred = slot.edgeSpacing(EdgeSpacing(top: .flexible(0), leading: .flexible(0), trailing: .flexible(0)))
    #expect(
      frames(.horizontal(height: .absolute(50), fill: .repeating(1), centred), blanks(1)) == [
        Rect(x: 110, y: 30, width: 80, height: 20)
      ])
  }

  @Test func nestedGroupsTakeItemsDepthFirst() {
    let half = LayoutDimension.fractionalWidth(0.5)
    let group = LayoutItem.horizontal(
      height: .absolute(100), .vertical(width: half, fill: .count(2), .slot()), .slot(width: half).insets(Insets(5)))
    #expect(frames(group, blanks(3)).map(\.origin) == [Point(x: 0, y: 0), Point(x: 0, y: 50), Point(x: 155, y: 5)])
  }

  @Test func customFramesIgnoreTheGroupsInsetsAndRepeat() {
    let slot = LayoutItem.slot(width: .absolute(10), height: .absolute(10)).at(x: .absolute(7), y: .absolute(3))
    #expect(
      frames(LayoutItem.custom(height: .absolute(40), slot).insets(Insets(20)), blanks(2)).map(\.origin) == [
        Point(x: 7, y: 3), Point(x: 7, y: 43),
      ])
  }

  @Test func anEstimatedRowIsAsTallAsItsTallestAndStretchesOnlyUniformSlots() {
    let loose = frames(.horizontal(height: .estimated(44), fill: .count(2), selfSizing), heights(30, 70, 20))
    #expect(loose.map(\.height) == [30, 70, 20] && loose[2].y == 70)
    let uniform = frames(
      .horizontal(height: .estimated(44), fill: .count(2), .slot(height: .uniformAcrossSiblings(estimate: 44))),
      heights(30, 70, 20))
    #expect(uniform.map(\.height) == [70, 70, 20])
  }

  @Test func aCountedColumnDividesItsEstimateAndNeverMeasures() {
    #expect(
      frames(.vertical(height: .estimated(100), fill: .count(2), selfSizing), heights(5, 5)).map(\.height) == [50, 50])
    #expect(
      frames(.vertical(height: .estimated(100), fill: .repeating(2), selfSizing), heights(5, 7)).map(\.height) == [
        5, 7,
      ])
  }

  @Test func slotsOfEstimatedWidthWrapAndAreClampedToTheRow() {
    let group = LayoutItem.horizontal(
      height: .estimated(30), spacing: .fixed(10), .slot(width: .estimated(50), height: .estimated(30)))
    let tags = [140.0, 150, 20, 900].enumerated().map { SampleItem("t\($0)", width: $1, height: 30) }
    let frames = frames(group, tags, spacing: 5)
    #expect(frames.map(\.origin) == [Point(x: 0, y: 0), Point(x: 150, y: 0), Point(x: 0, y: 35), Point(x: 0, y: 70)])
    #expect(frames[3].width == 300)
  }

  @Test func badgesAreAnchoredNumberedAndOmittedByItem() {
    let badge = LayoutBadge(
      "new", width: .absolute(20), height: .absolute(20), offset: LayoutOffset(fractions: Point(x: 0.5, y: -0.5)))
    let layout = CompositionalLayout(
      group: .horizontal(height: .absolute(50), fill: .count(2), LayoutItem.slot().badge(badge)))
    let collection = collection(layout, blanks(4)) {
      $0.badge("new", Supplement(SampleCell.self, SampleItem("n"))).badges { item, _, standard in
        item.id == "i1" ? nil : standard
      }
    }
    let badges = collection.visibleElements.map(\.placement).filter { $0.path.role == .badge }
    #expect(badges.map(\.index) == [0, 2, 3])
    #expect(badges.map(\.frame.origin) == [Point(x: 140, y: -10), Point(x: 140, y: 40), Point(x: 290, y: 40)])
  }

  @Test(arguments: [
    (CompositionalLayout.Scrolling.continuous, 16.0, 200.0), (.groupLeading, 16, 260), (.groupPaging, 16, 260),
    (.paging, 16, 300), (.groupPagingCentered, 90, 260),
  ])
  func carouselsStartAndRestByTheirBehaviour(scrolling: CompositionalLayout.Scrolling, start: Double, rest: Double) {
    let layout = CompositionalLayout(
      group: .horizontal(width: .absolute(120), height: .absolute(50), .slot()), groupSpacing: 10, insets: Insets(16),
      scrolling: scrolling)
    let collection = collection(layout, blanks(10))
    #expect(collection.frame(of: "i0")?.x == start)
    #expect(collection.restingCarouselOffset(ofSection: "s", near: 200) == rest)
    let end = collection.restingCarouselOffset(ofSection: "s", near: 1e6) ?? 0
    collection.scrollCarousel(ofSection: "s", to: end)
    #expect(collection.frame(of: "i9")?.maxX == 300 - start)
  }

  @Test func aSelfSizingCarouselNeverShrinksWhileItScrolls() {
    let layout = CompositionalLayout(
      group: .horizontal(width: .absolute(200), height: .estimated(10), selfSizing), scrolling: .continuous)
    let collection = collection(layout, heights(30, 40, 20, 20, 90, 20, 20, 20))
    let lengths = [0.0, 400, 700, 1200].map { offset in
      collection.scrollCarousel(ofSection: "s", to: offset)
      return collection.contentSize.height
    }
    #expect(lengths == [40, 40, 90, 90])
  }

  @Test func boundariesAlignOffsetAndOverlap() {
    let layout = CompositionalLayout(
      group: .horizontal(height: .absolute(100), .slot()), insets: Insets(vertical: 5, horizontal: 10))
    let cell = Supplement(SampleCell.self, SampleItem("h"))
    let collection = collection(layout, blanks(1)) {
      $0.header(
        cell,
        layout: BoundaryLayout(
          width: .absolute(40), height: .absolute(20), alignment: [.top, .trailing],
          offset: LayoutOffset(points: Point(x: -3, y: 2)))
      )
      .footer(cell, layout: BoundaryLayout(height: .absolute(30), extendsBoundary: false)).decoration(
        cell, insets: Insets(1))
    }
    let frames = Dictionary(uniqueKeysWithValues: collection.visibleElements.map { ($0.placement.path.role, $0.frame) })
    #expect(frames[.header] == Rect(x: 247, y: 2, width: 40, height: 20))
    #expect(frames[.footer] == Rect(x: 10, y: 100, width: 280, height: 30))
    #expect(frames[.decoration] == Rect(x: 1, y: 1, width: 298, height: 128))
  }

  @Test func listsHaveTheMarginsAndSeparatorsOfTheirAppearance() {
    let collection = collection(ListLayout(.insetGrouped), heights(50, 50))
    #expect(
      collection.visibleElements.map(\.frame) == [
        Rect(x: 16, y: 35, width: 268, height: 50), Rect(x: 32, y: 84, width: 236, height: 1),
        Rect(x: 16, y: 85, width: 268, height: 50),
      ])
    #expect(collection.contentSize.height == 155)
    #expect(
      [ListAppearance.plain, .grouped, .sidebar].map { ListLayout($0).frames(of: heights(50))[0].origin } == [
        .zero, Point(x: 0, y: 35), Point(x: 16, y: 0),
      ])
  }

  @Test func anAbsoluteLengthGoesToTheNearestPixelAndMovesNothing() {
    let rows = frames(
      .vertical(width: .fractionalWidth(1), height: .absolute(10.3), .slot(height: .absolute(10.3))), blanks(6))
    #expect(rows.map(\.height) == Array(repeating: 10.5, count: 6))
    #expect(rows.last?.y == 51.5)
  }
}
