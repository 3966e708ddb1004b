import SectionalCore

/// An item that is nothing but a size, for testing layouts.
public struct SampleItem: Identifiable, Equatable, Sendable {
  /// The item's id.
  public var id: String
  /// Its own width, if it has one.
  public var width: Double?
  /// Its own height, if it has one.
  public var height: Double?
  /// An area that adds to its height the narrower it is, as wrapping text does.
  public var area: Double
  /// How many masonry columns it covers.
  public var span: Int

  /// Creates an item.
  public init(_ id: String, width: Double? = nil, height: Double? = nil, area: Double = 0, span: Int = 1) {
    self.id = id
    self.width = width
    self.height = height
    self.area = area
    self.span = span
  }
}

/// A cell that draws nothing, answers with its item's size, and remembers what was done to it.
@MainActor
public final class SampleCell: Cell {
  /// What it shows.
  public private(set) var item: SampleItem?
  /// The state that it was last given.
  public private(set) var state: CellState = CellState()
  /// How many times it was configured since it was last reused.
  public private(set) var configurations: Int = 0

  /// Makes a blank cell.
  public init() {}

  /// Takes an item.
  public func configure(with item: SampleItem, in context: CellContext) {
    (self.item, state) = (item, context.state)
    configurations += 1
  }

  /// The item's size.
  public func size(fitting proposal: SizeProposal) -> CellSize {
    guard let item else { return CellSize() }
    let width = max(1, proposal.width.exact ?? item.width ?? 100)
    return CellSize(width: item.width, height: item.height.map { $0 + (item.area / width).rounded(.up) })
  }

  /// Takes the item's state.
  public func place(at frame: Rect, state: CellState) { self.state = state }

  /// Forgets the item.
  public func prepareForReuse() { (item, state, configurations) = (nil, CellState(), 0) }
}

extension SectionLayout {
  /// The frames that the layout gives to items of some sizes, all measured, as the only section of a screen.
  @MainActor
  public func frames(
    of items: [SampleItem], environment: LayoutEnvironment = LayoutEnvironment(), axis: ScrollAxis = .vertical
  ) -> [Rect] {
    let collection = CollectionView(environment: environment, settings: CollectionSettings(axis: axis))
    collection.apply { ListSection(id: 0, items: items, cell: SampleCell.self).layout(self).span(\.span) }
    collection.sizeThatFits()
    return collection.allPlacements().filter { $0.path.role == .cell }.map(\.frame)
  }
}
