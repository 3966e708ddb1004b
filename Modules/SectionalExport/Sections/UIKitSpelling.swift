import SectionalCompositional
import SectionalScreen

extension LayoutEdges {
  private var names: [String] {
    [(LayoutEdges.top, ".top"), (.leading, ".leading"), (.bottom, ".bottom"), (.trailing, ".trailing")]
      .filter { contains($0.0) }.map(\.1)
  }

  /// As an `NSDirectionalRectEdge`.
  var uikitEdges: String { "[\(names.joined(separator: ", "))]" }

  /// As an `NSRectAlignment`.
  var uikitAlignment: String {
    let rows = [
      [".topLeading", ".top", ".topTrailing"], [".leading", ".none", ".trailing"],
      [".bottomLeading", ".bottom", ".bottomTrailing"],
    ]
    return rows[Int(unitPoint.y * 2)][Int(unitPoint.x * 2)]
  }
}

extension LayoutSpacing {
  var uikit: String {
    switch self {
    case .fixed: ".fixed(\(SwiftText.number(points)))"
    case .flexible: ".flexible(\(SwiftText.number(points)))"
    }
  }
}

extension EdgeSpacing {
  var uikitArguments: [String] {
    [("leading", leading), ("top", top), ("trailing", trailing), ("bottom", bottom)]
      .map { "\($0): \($1 == .fixed(0) ? "nil" : $1.uikit)" }
  }
}

extension Insets {
  var uikitArguments: [String] {
    [("top", top), ("leading", leading), ("bottom", bottom), ("trailing", trailing)]
      .map { "\($0): \(SwiftText.number($1.asDistance))" }
  }
}

extension CompositionalLayout.Scrolling {
  var uikit: String {
    switch self {
    case .none: ".none"
    case .continuous: ".continuous"
    case .groupLeading: ".continuousGroupLeadingBoundary"
    case .paging: ".paging"
    case .groupPaging: ".groupPaging"
    case .groupPagingCentered: ".groupPagingCentered"
    }
  }
}

extension ListAppearance {
  var uikit: String { self == .insetGrouped ? ".insetGrouped" : ".\(rawValue)" }
}

extension ScrollAxis {
  var uikit: String { self == .vertical ? ".vertical" : ".horizontal" }
  var lengthName: String { self == .vertical ? "height" : "width" }
  var capitalizedLengthName: String { SwiftText.capitalizedWords(lengthName) }
}

extension LayoutDimension {
  /// As an `NSCollectionLayoutDimension`, or nil for a fraction plus points, which UIKit does not have.
  var uikit: String? {
    switch self {
    case .absolute(let points): ".absolute(\(SwiftText.number(points.asLength)))"
    case .fractionalWidth(let fraction, let points):
      points == 0 ? ".fractionalWidth(\(SwiftText.number(fraction.asLength)))" : nil
    case .fractionalHeight(let fraction, let points):
      points == 0 ? ".fractionalHeight(\(SwiftText.number(fraction.asLength)))" : nil
    case .estimated: ".estimated(\(SwiftText.number(length(in: Size.zero))))"
    case .uniformAcrossSiblings: ".uniformAcrossSiblings(estimate: \(SwiftText.number(length(in: Size.zero))))"
    }
  }

  /// The dimension of something that has no siblings.
  var alone: LayoutDimension { isUniform ? .estimated(length(in: Size.zero)) : self }

  var isFraction: Bool { if case .absolute = self { false } else { !isSelfSizing } }

  /// The length, or the estimate of a self-sizing one.
  func length(in container: Extent) -> Length {
    switch self {
    case .fractionalWidth(let fraction, let points): container.width * fraction + points
    case .fractionalHeight(let fraction, let points): container.height * fraction + points
    default: Length(length(in: Size.zero))
    }
  }
}

extension LayoutItem {
  subscript(axis: ScrollAxis) -> LayoutDimension {
    get { axis == .vertical ? height : width }
    set { if axis == .vertical { height = newValue } else { width = newValue } }
  }
}

/// A size in the exported code.
struct Extent {
  var width: Length
  var height: Length

  subscript(axis: ScrollAxis) -> Length {
    get { axis == .vertical ? height : width }
    set { if axis == .vertical { height = newValue } else { width = newValue } }
  }
}
