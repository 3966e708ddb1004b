import SectionalCompositional
import SectionalFlow
import SectionalTesting
import Testing

/// Random scrolls, resizes and updates, each followed by a comparison with a fresh collection.
@MainActor
private struct Model {
  var random: SeededGenerator
  var sections: [(id: String, layout: any SectionLayout, items: [SampleItem])] = []
  var nextID = 0
  let collection: CollectionView

  init(seed: Int) {
    random = SeededGenerator(seed: seed)
    let settings = CollectionSettings(
      axis: random.pick(.vertical, .vertical, .horizontal), sectionSpacing: 6, anchor: random.pick(.start, .start, .end)
    )
    collection = CollectionView(
      environment: LayoutEnvironment(
        size: Size(width: 300, height: 300), scale: 1, direction: random.pick(.leftToRight, .rightToLeft)),
      settings: settings)
    for _ in 0..<4 { addSection() }
    collection.apply(snapshot)
  }

  var snapshot: Snapshot {
    Snapshot {
      for (id, layout, items) in sections {
        section(id, items).layout(layout).header(
          SampleItem(id, width: 24, height: 24), cell: SampleCell.self, pinned: true)
      }
    }
  }

  mutating func makeItem() -> SampleItem {
    nextID += 1
    return SampleItem(
      "i\(nextID)", width: Double(random.integer(15...60) * 2), height: Double(random.integer(10...50) * 2),
      area: random.pick(0, 4000))
  }

  mutating func addSection() {
    let layout = random.pick(
      ColumnLayout() as any SectionLayout, ListLayout(), FlowLayout.grid(columns: 2), FlowLayout(alignment: .leading),
      CompositionalLayout(
        group: .horizontal(height: .estimated(30), fill: .count(3), .slot(height: .estimated(30))), groupSpacing: 4))
    let items = (0..<random.pick(0, 3, 40)).map { _ in makeItem() }
    sections.insert(
      ("s\(nextID)-\(sections.count)-\(random.next())", layout, items), at: random.integer(0...sections.count))
  }

  /// Returns the ids of the items that it moved or deleted.
  mutating func edit() -> Set<String> {
    let (source, target) = (random.integer(0...sections.count - 1), random.integer(0...sections.count - 1))
    let index = sections[source].items.indices.randomElement(using: &random)
    switch (random.integer(0...5), index) {
    case (0, _): addSection()
    case (1, _) where sections.count > 3: return Set(sections.remove(at: source).items.map(\.id))
    case (2, let index?): return [sections[source].items.remove(at: index).id]
    case (3, let index?): sections[source].items[index].height = Double(random.integer(10...80) * 2)
    case (4, let index?) where source != target:
      let item = sections[source].items.remove(at: index)
      sections[target].items.insert(item, at: random.integer(0...sections[target].items.count))
      return [item.id]
    default:
      sections[source].items.insert(contentsOf: (0..<random.integer(1...5)).map { _ in makeItem() }, at: index ?? 0)
    }
    return []
  }

  /// The distance of each cell in view from the viewport's top or leading edge.
  var distances: [(id: String, distance: Double, length: Double)] {
    collection.visibleElements.filter { $0.placement.path.role == .cell }.map { element in
      let sideways =
        collection.environment.direction == .leftToRight
        ? element.frame.x : collection.environment.size.width - element.frame.maxX
      return (
        (element.cell as? SampleCell)?.item?.id ?? "",
        collection.settings.axis == .vertical ? element.frame.y : sideways,
        collection.settings.axis == .vertical ? element.frame.height : element.frame.width
      )
    }
  }

  var isAtAnEdge: Bool {
    abs(collection.offset - collection.offsetRange.lowerBound) < 0.01
      || abs(collection.offset - collection.offsetRange.upperBound) < 0.01
  }

  mutating func step() {
    let (before, anchor) = (distances, collection.savePosition().item?.id.description)
    var (held, shift) = (anchor, 0.0)
    switch random.integer(0...4) {
    case 0, 1:
      shift = Double(random.integer(-140...140))
      collection.scroll(by: shift)
      let after = distances
      held = before.first { old in old.distance - shift >= 0 && after.contains { $0.id == old.id } }?.id
    case 2:
      collection.environment.size = Size(
        width: Double(random.integer(120...250) * 2), height: Double(random.integer(120...250) * 2))
    case 3 where random.oneIn(2):
      guard let target = sections.flatMap(\.items).randomElement(using: &random) else { return }
      collection.scroll(toItem: target.id)
      #expect(isAtAnEdge || distances.first { $0.id == target.id }?.distance == 24)
      return
    default:
      let touched = edit()
      collection.apply(snapshot)
      if let anchor, touched.contains(anchor) { held = before.first { !touched.contains($0.id) }?.id }
    }
    guard !isAtAnEdge, let old = before.first(where: { $0.id == held }),
      let new = distances.first(where: { $0.id == held })
    else { return }
    // One that has shrunk by more than showed of it is kept in view, as far through as it was.
    let wanted =
      shift == 0 && -old.distance >= new.length ? old.distance * new.length / old.length : old.distance - shift
    #expect(
      abs(new.distance - wanted) < 0.01,
      "\(old.id) jumped from \(old.distance - shift) to \(new.distance)")
  }

  func compareWithFresh() {
    let cells = collection.visibleElements.filter { $0.placement.path.role == .cell }
    guard let first = cells.first else { return }
    let fresh = CollectionView(environment: collection.environment, settings: collection.settings)
    fresh.apply(snapshot)
    fresh.sizeThatFits()
    let all = fresh.allPlacements().filter { $0.path.role == .cell }
    let twin = all.first { $0.path == first.placement.path }?.frame ?? .zero
    let expected = all.map { ($0.path, $0.frame.offsetBy(dx: first.frame.x - twin.x, dy: first.frame.y - twin.y)) }
    for (path, frame) in expected {
      guard let element = cells.first(where: { $0.placement.path == path }) else {
        #expect(!frame.intersects(Rect(size: collection.environment.size).inset(by: Insets(1))), "\(path) is missing")
        continue
      }
      #expect(
        element.frame.isNear(frame, 1) && (element.cell as? SampleCell)?.item == sections[path.section].items[path.item]
      )
    }
  }
}

@MainActor @Test(arguments: 0..<25)
func theViewMatchesAFreshCollectionAndTheAnchorNeverJumps(seed: Int) {
  var model = Model(seed: seed)
  for _ in 0..<40 {
    model.step()
    model.compareWithFresh()
  }
}
