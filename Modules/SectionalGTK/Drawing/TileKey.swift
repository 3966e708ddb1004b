#if Window
  /// What a tile shows. Layers that draw the same share one, whichever cell they come from.
  struct TileKey: Hashable {
    /// How many characters of a text are hashed.
    private static let hashedLength: Int = 32

    /// An array that is compared with a copy of itself answers at once, so finding an unchanged cell's tile is cheap.
    let commands: [DrawCommand]
    /// The part of the drawing, in pixels.
    let frame: Rect

    /// Every layer is looked up in every frame, so this hashes only what tends to differ from one cell to the next.
    func hash(into hasher: inout Hasher) {
      hasher.combine(frame)
      for command in commands {
        switch command {
        case .text(let run): hasher.combine(run.paragraph.text.prefix(Self.hashedLength))
        case .image(let name, _, _), .icon(let name, _, _): hasher.combine(name)
        case .fill(let rect, _, let color):
          hasher.combine(rect.size)
          hasher.combine(color)
        case .gradient(_, _, let gradient): hasher.combine(gradient.stops.first?.color)
        case .polyline(let points, _, _), .polygon(let points, _): hasher.combine(points.last)
        case .shadow, .border, .clip, .endClip, .beginGroup, .endGroup: break
        }
      }
    }
  }
#endif
