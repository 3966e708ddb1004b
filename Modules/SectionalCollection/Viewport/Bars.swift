import SectionalCore

/// A bar in its place in the viewport.
package struct PlacedBar {
  package let path: ElementPath
  package let bar: SectionBar
  /// Its cell's frame.
  package let frame: Rect
  /// The part of the viewport that is its own, with the strips of the safe area beside and beyond it.
  package let area: Rect
}

/// The bars of a collection: how long each is, and where that puts it.
struct Bars {
  private struct Measured {
    let path: ElementPath
    let bar: SectionBar
    let length: Double
  }

  private var measured: [Measured] = []

  init() {}

  init(of snapshot: Snapshot, in environment: LayoutEnvironment, size: (ElementPath, SizeProposal) -> CellSize) {
    let sections = snapshot.sections.indices.filter { snapshot.sections[$0].parts.bar != nil }
    // A bar at the side has the height that the others leave.
    for axis in [ScrollAxis.vertical, .horizontal] {
      let room = environment.size.inset(by: environment.safeArea + insets)
      for section in sections {
        guard let bar = snapshot.sections[section].parts.bar, (bar.edge == .trailing) == (axis == .horizontal) else {
          continue
        }
        var proposal = SizeProposal()
        proposal[axis.flipped] = .exactly(room[axis.flipped])
        let path = ElementPath(.bar, section: section)
        let length = ((size(path, proposal)[axis] ?? 0).asLength * environment.scale).rounded() / environment.scale
        measured.append(Measured(path: path, bar: bar, length: length))
      }
    }
  }

  var isEmpty: Bool { measured.isEmpty }

  var insets: Insets {
    func length(at edge: SectionBar.Edge) -> Double {
      measured.reduce(0) { $0 + ($1.bar.edge == edge && !$1.bar.floats ? $1.length : 0) }
    }
    return Insets(top: length(at: .top), bottom: length(at: .bottom), trailing: length(at: .trailing))
  }

  /// How much of the top inset scrolls away.
  var collapsibleLength: Double { measured.first(where: \.bar.collapses)?.length ?? 0 }

  /// The bars that show.
  ///
  /// - Parameters:
  ///   - environment: The viewport's size and safe area.
  ///   - scrolled: How far the content is scrolled down from its start, below zero while it is pulled.
  func placed(in environment: LayoutEnvironment, scrolled: Double) -> [PlacedBar] {
    let viewport = Rect(size: environment.size)
    let safe = viewport.inset(by: environment.safeArea)
    let between = safe.inset(by: insets)
    let lastAtBottom = measured.last { $0.bar.edge == .bottom && !$0.bar.floats }?.path
    var (top, bottom, side, areaTop) = (safe.y, safe.maxY - insets.bottom, between.maxX, 0.0)
    return measured.compactMap { entry in
      let frame: Rect
      var area = viewport
      switch entry.bar.edge {
      case .top:
        if entry.bar.collapses { top -= min(scrolled, entry.length) }
        frame = Rect(x: safe.x, y: top, width: safe.width, height: entry.length)
        (area.y, area.height) = (areaTop, frame.maxY - areaTop)
        (top, areaTop) = (frame.maxY, frame.maxY)
      case .bottom where entry.bar.floats:
        frame = Rect(x: safe.x, y: between.maxY - entry.length, width: safe.width, height: entry.length)
        area = frame
      case .bottom:
        frame = Rect(x: safe.x, y: bottom, width: safe.width, height: entry.length)
        (area.y, area.height) = (frame.y, entry.path == lastAtBottom ? viewport.maxY - frame.y : entry.length)
        bottom = frame.maxY
      case .trailing:
        frame = Rect(x: side, y: between.y, width: entry.length, height: between.height)
        area = frame
        side = frame.maxX
      }
      guard !frame.isEmpty, area.height > 1e-6 else { return nil }
      func oriented(_ rect: Rect) -> Rect { environment.direction == .rightToLeft ? rect.mirrored(in: viewport) : rect }
      return PlacedBar(path: entry.path, bar: entry.bar, frame: oriented(frame), area: oriented(area))
    }
  }
}

extension PlacedBar {
  package func offsetBy(dx: Double, dy: Double) -> PlacedBar {
    PlacedBar(path: path, bar: bar, frame: frame.offsetBy(dx: dx, dy: dy), area: area.offsetBy(dx: dx, dy: dy))
  }
  /// - Parameter origin: The viewport's corner in content coordinates.
  package func placement(from origin: Point) -> Placement {
    var placement = Placement(path, frame: frame.offsetBy(dx: origin.x, dy: origin.y))
    placement.isPinned = true
    return placement
  }
}
