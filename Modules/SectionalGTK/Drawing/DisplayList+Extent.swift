#if Window
  extension DisplayList {
    /// A rectangle that holds all that the list paints, which may reach past its cell.
    var extent: Rect {
      let rects = commands.compactMap(\.extent)
      guard let x = rects.lazy.map(\.x).min(), let y = rects.lazy.map(\.y).min() else { return .zero }
      return Rect(
        x: x, y: y, width: rects.reduce(0) { max($0, $1.maxX - x) }, height: rects.reduce(0) { max($0, $1.maxY - y) })
    }

    /// Whether it is only rectangles of colour, which GTK draws without a tile.
    var isPlain: Bool { commands.allSatisfy { if case .fill(_, .zero, _) = $0 { true } else { false } } }
  }

  extension DrawCommand {
    fileprivate var extent: Rect? {
      switch self {
      case .fill(let rect, _, _), .border(let rect, _, _, _), .icon(_, let rect, _), .image(_, let rect, _): rect
      // Italics and tall scripts reach past their lines.
      case .text(let run): run.frame.inset(by: Insets(-run.paragraph.font.size / 2))
      case .polyline(let points, _, let width): Self.box(around: points)?.inset(by: Insets(-width.asLength))
      case .polygon(let points, _): Self.box(around: points)
      case .clip, .endClip: nil
      }
    }

    private static func box(around points: [Point]) -> Rect? {
      let (xs, ys) = (points.map(\.x.asDistance), points.map(\.y.asDistance))
      guard let x = xs.min(), let y = ys.min(), let maxX = xs.max(), let maxY = ys.max() else { return nil }
      return Rect(x: x, y: y, width: maxX - x, height: maxY - y)
    }
  }

  extension Rect {
    /// The part that lies inside another rectangle, if any does.
    func clipped(to other: Rect) -> Rect? {
      let rect = intersection(other)
      return rect.isEmpty ? nil : rect
    }

    func scaled(by factor: Double) -> Rect {
      Rect(x: x * factor, y: y * factor, width: width * factor, height: height * factor)
    }

    /// The least rectangle of whole numbers around it.
    var integral: Rect {
      let (left, top) = (x.rounded(.down), y.rounded(.down))
      return Rect(x: left, y: top, width: maxX.rounded(.up) - left, height: maxY.rounded(.up) - top)
    }

    var graphene: graphene_rect_t {
      graphene_rect_t(
        origin: graphene_point_t(x: Float(x), y: Float(y)),
        size: graphene_size_t(width: Float(width), height: Float(height)))
    }
  }
#endif
