#if Window
  /// What a tile shows. Layers that draw the same share one, whichever cell they come from.
  struct TileKey: Hashable {
    /// How many bytes of a text are hashed.
    private static let hashedLength: Int = 32

    /// Every layer is looked up in every frame, so this covers only what tends to differ from one cell to the next.
    private let fingerprint: Int
    private let frame: Rect
    /// An array that is compared with a copy of itself answers at once, so finding an unchanged cell's tile is cheap.
    private let commands: [DrawCommand]

    /// - Parameters:
    ///   - list: The whole drawing.
    ///   - frame: The tile's part of it, in pixels.
    init(_ list: DisplayList, frame: Rect) {
      var hasher = Hasher()
      hasher.combine(frame)
      for command in list.commands {
        switch command {
        case .text(let run):
          for byte in run.paragraph.text.utf8.prefix(Self.hashedLength) { hasher.combine(byte) }
        case .image(let name, _, _), .icon(let name, _, _): hasher.combine(name)
        case .fill(let rect, _, let color):
          hasher.combine(rect.size)
          hasher.combine(color)
        case .gradient(_, _, let gradient): hasher.combine(gradient.stops.first?.color)
        case .polyline(let points, _, _), .polygon(let points, _): hasher.combine(points.last)
        case .shadow, .border, .clip, .endClip, .beginGroup, .endGroup: break
        }
      }
      fingerprint = hasher.finalize()
      self.frame = frame
      commands = list.commands
    }

    func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }
  }
#endif
