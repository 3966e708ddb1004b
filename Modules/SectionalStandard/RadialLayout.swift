import SectionalCore
import SectionalPlugins

#if canImport(Glibc)
  import Glibc
#else
  import Foundation
#endif

/// Items on a circle, clockwise from the top, in the largest square that fits the viewport.
public struct RadialLayout: SectionLayout {
  /// Each item's size.
  public var itemSize: Size
  /// Room around the circle.
  public var insets: Insets

  /// Creates a circle.
  public init(itemSize: Size = Size(width: 64, height: 64), insets: Insets = .zero) {
    self.itemSize = itemSize
    self.insets = insets
  }

  /// Makes the state for one section.
  public func makeState(in context: LayoutContext) -> any LayoutState { RadialState(self, in: context) }
}

private final class RadialState: BoundedLayoutState {
  let length: Double
  private let count: Int
  private let size: Size
  private let center: Point
  private let radius: Double

  init(_ layout: RadialLayout, in context: LayoutContext) {
    let insets = context.oriented(layout.insets)
    let width = context.container.width - insets.horizontal
    let side = max(0, min(width, context.visibleLength - insets.vertical))
    count = context.itemCount
    size = context.oriented(layout.itemSize)
    center = Point(x: insets.leading + width / 2, y: insets.top + max(side, size.height) / 2)
    radius = max(0, side - max(size.width, size.height)) / 2
    length = count == 0 ? 0 : max(side, size.height) + insets.vertical
  }

  func placement(ofItem item: Int) -> Placement? {
    let angle = 2 * Double.pi * Double(item) / Double(count)
    let point = Point(x: center.x + radius * sin(angle), y: center.y - radius * cos(angle))
    return Placement(item: item, frame: Rect(center: point, size: size))
  }

  func collectPlacements(in rect: Rect, limit: Int, into placements: inout [Placement]) {
    placements += (0..<(count > limit ? limit + 1 : count)).compactMap(placement(ofItem:))
  }
}

extension ScreenPlugin {
  /// Adds `<radial>`.
  public static let radial: ScreenPlugin = {
    let width = Attribute("item-width", .length, default: "64", help: "Each item's width.")
    let height = Attribute("item-height", .length, default: "64", help: "Each item's height.")
    let insets = Attribute("insets", .insets, default: "0", help: "Room around the circle.")
    let kind = LayoutKind("radial", help: "Items on a circle.", attributes: [width, height, insets]) {
      RadialLayout(itemSize: Size(width: $0[width], height: $0[height]), insets: $0[insets])
    }
    return ScreenPlugin("radial", layouts: [kind])
  }()
}
