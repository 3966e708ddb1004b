import Sectional
@_spi(Recorded) import UIKit

// Sectional's values for the stand-in's.

@MainActor extension LayoutDimension {
  init(_ source: NSCollectionLayoutDimension) {
    self =
      switch source.meaning {
      case .fractionalWidth: .fractionalWidth(source.dimension)
      case .fractionalHeight: .fractionalHeight(source.dimension)
      case .absolute: .absolute(source.dimension)
      case .estimated: .estimated(source.dimension)
      case .uniform: .uniformAcrossSiblings(estimate: source.dimension)
      }
  }
}

@MainActor extension LayoutSpacing {
  init(_ source: NSCollectionLayoutSpacing?) {
    self = source.map { $0.isFlexible ? .flexible($0.spacing) : .fixed($0.spacing) } ?? .fixed(0)
  }
}

@MainActor extension EdgeSpacing {
  init(_ source: NSCollectionLayoutEdgeSpacing?) {
    self.init(
      top: LayoutSpacing(source?.top), leading: LayoutSpacing(source?.leading), bottom: LayoutSpacing(source?.bottom),
      trailing: LayoutSpacing(source?.trailing))
  }
}

extension Insets {
  init(_ source: NSDirectionalEdgeInsets) {
    self.init(top: source.top, leading: source.leading, bottom: source.bottom, trailing: source.trailing)
  }
}

extension ScrollAxis {
  init(_ source: UICollectionView.ScrollDirection) { self = source == .vertical ? .vertical : .horizontal }
}

extension LayoutEdges {
  init(_ source: NSDirectionalRectEdge) { self.init(rawValue: UInt8(source.rawValue)) }

  init(_ source: NSRectAlignment) {
    self =
      switch source {
      case .none: .center
      case .top: .top
      case .topLeading: [.top, .leading]
      case .leading: .leading
      case .bottomLeading: [.bottom, .leading]
      case .bottom: .bottom
      case .bottomTrailing: [.bottom, .trailing]
      case .trailing: .trailing
      case .topTrailing: [.top, .trailing]
      }
  }
}

@MainActor extension LayoutBadge {
  init(_ source: NSCollectionLayoutSupplementaryItem) {
    var offset = LayoutOffset()
    for anchor in [source.containerAnchor, source.itemAnchor].compactMap(\.self) {
      let part = anchor.isFractionalOffset ? \LayoutOffset.fractions : \.points
      offset[keyPath: part].x += anchor.offset.x
      offset[keyPath: part].y += anchor.offset.y
    }
    // The export numbers the kinds of badges that share a name.
    self.init(
      source.elementKind.replacing(/#\d+$/, with: ""), width: LayoutDimension(source.layoutSize.widthDimension),
      height: LayoutDimension(source.layoutSize.heightDimension), anchor: LayoutEdges(source.containerAnchor.edges),
      selfAnchor: source.itemAnchor.map { LayoutEdges($0.edges) }, offset: offset)
  }
}

@MainActor extension BoundaryLayout {
  init(_ source: NSCollectionLayoutBoundarySupplementaryItem) {
    self.init(
      width: LayoutDimension(source.layoutSize.widthDimension),
      height: LayoutDimension(source.layoutSize.heightDimension),
      pinned: source.pinToVisibleBounds, alignment: LayoutEdges(source.alignment),
      offset: LayoutOffset(points: Point(x: source.offset.x, y: source.offset.y)),
      extendsBoundary: source.extendsBoundary)
  }
}

extension CompositionalLayout.Scrolling {
  init(_ source: UICollectionLayoutSectionOrthogonalScrollingBehavior) {
    self =
      switch source {
      case .none: .none
      case .continuous: .continuous
      case .continuousGroupLeadingBoundary: .groupLeading
      case .paging: .paging
      case .groupPaging: .groupPaging
      case .groupPagingCentered: .groupPagingCentered
      }
  }
}

extension ListLayout {
  init(_ source: UICollectionLayoutListConfiguration) {
    let appearance: ListAppearance =
      switch source.appearance {
      case .plain: .plain
      case .grouped: .grouped
      case .insetGrouped: .insetGrouped
      case .sidebar: .sidebar
      }
    self.init(
      appearance, separators: source.showsSeparators, headerTopPadding: source.headerTopPadding.map { Double($0) })
  }
}
