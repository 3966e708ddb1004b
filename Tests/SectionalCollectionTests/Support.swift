import SectionalTesting

typealias Section = ListSection<SampleItem>

/// Rows that are 50 high, from ids such as `"a b c'"`. A prime is the same item with new content.
func rows(_ ids: String, height: Double = 50) -> [SampleItem] {
  ids.split(separator: " ").map {
    SampleItem(String($0.prefix { $0 != "'" }), width: $0.hasSuffix("'") ? 1 : nil, height: height)
  }
}

func rows(_ range: Range<Int>, prefix: String = "r", height: Double = 50) -> [SampleItem] {
  range.map { SampleItem("\(prefix)\($0)", height: height) }
}

func section(_ id: String, _ items: [SampleItem], estimate: Double = 50) -> Section {
  ListSection(id: id, items: items, cell: SampleCell.self).layout(.column(length: .estimated(estimate)))
}

func section(_ id: String, _ ids: String) -> Section { section(id, rows(ids)) }

extension Section {
  func headed(_ name: String, pinned: Bool = false) -> Section {
    header(SampleItem(name, height: 30), cell: SampleCell.self, pinned: pinned)
  }
}

@MainActor
extension CollectionView {
  /// A collection of 300 by 200 points.
  convenience init(
    settings: CollectionSettings = CollectionSettings(), laidOut: Bool = true,
    @SectionBuilder _ sections: () -> [AnySection]
  ) {
    self.init(environment: LayoutEnvironment(size: Size(width: 300, height: 200)), settings: settings)
    apply(sections: sections)
    if laidOut { layoutIfNeeded() }
  }

  func sample(_ id: String) -> SampleCell? { cell(for: id) as? SampleCell }

  /// Where an item shows in the viewport.
  func shown(_ id: String) -> Rect? {
    visibleElements.first { $0.placement.path.role == .cell && ($0.cell as? SampleCell)?.item?.id == id }?.frame
  }
  func top(_ id: String) -> Double? { shown(id)?.y }

  /// The ids in the cells of one role, as far as they are in view.
  func ids(_ role: ElementRole = .cell) -> String {
    visibleElements.filter { $0.placement.path.role == role }.compactMap { ($0.cell as? SampleCell)?.item?.id }.joined(
      separator: " ")
  }
}

/// Rows that are computed on demand, and that count how many were asked for.
struct NumberedRows: DataProvider {
  final class Tally: @unchecked Sendable { var visits = 0 }

  var range: Range<Int>
  var height = 45.0
  var tally = Tally()

  var count: Int { range.count }

  func item(at index: Int) -> SampleItem? {
    tally.visits += 1
    return (0..<count).contains(index) ? SampleItem("r\(range.lowerBound + index)", height: height) : nil
  }

  func id(at index: Int) -> ItemID {
    tally.visits += 1
    return ItemID("r\(range.lowerBound + index)")
  }

  func index(of id: ItemID, occurrence: Int) -> Int? {
    Int(id.description.dropFirst()).flatMap { range.contains($0) && occurrence == 0 ? $0 - range.lowerBound : nil }
  }

  func changes(since old: NumberedRows) -> Changeset? {
    guard height == old.height, range.upperBound == old.range.upperBound, range.lowerBound <= old.range.lowerBound
    else { return nil }
    return Changeset(inserts: Array(0..<old.range.lowerBound - range.lowerBound))
  }
}
