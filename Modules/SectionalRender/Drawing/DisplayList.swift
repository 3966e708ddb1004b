import SectionalCore

/// One step of drawing, in points, with left and right already decided.
public enum DrawCommand: Equatable, Sendable {
  /// Fills a rounded rectangle.
  case fill(Rect, CornerRadii, RGBA)
  /// Fills a rounded rectangle with a gradient.
  case gradient(Rect, CornerRadii, ResolvedGradient)
  /// Draws the shadow of a rounded rectangle, outside it.
  case shadow(Rect, CornerRadii, ResolvedShadow)
  /// Draws a line just inside the edge of a rounded rectangle.
  case border(Rect, CornerRadii, RGBA, width: Double)
  /// Draws a line through points, with round ends and joins.
  case polyline([Point], RGBA, width: Double)
  /// Fills the shape that points enclose.
  case polygon([Point], RGBA)
  /// Draws a paragraph.
  case text(TextRun)
  /// Draws an icon, by its name in the icon font, in a square.
  case icon(String, Rect, RGBA)
  /// Draws an image, scaled to fit inside or to fill a rectangle.
  case image(String, Rect, ImageMode)
  /// Confines what follows, up to the matching ``endClip``, to a rounded rectangle.
  case clip(Rect, CornerRadii)
  /// Ends the latest clip.
  case endClip
  /// Fades what follows, up to the matching ``endGroup``, as one picture.
  case beginGroup(opacity: Double)
  /// Ends the latest group.
  case endGroup
}

/// How an image meets a frame of another shape.
public enum ImageMode: String, Sendable, CaseIterable {
  /// Covers the frame, cropped at two sides.
  case fill
  /// Shows whole, leaving room at two sides.
  case fit

  /// Where the whole of an image goes, before it is cropped to its frame.
  package func frame(forImageOf natural: Size, in rect: Rect) -> Rect {
    let ratios = (rect.width / natural.width, rect.height / natural.height)
    let factor = self == .fill ? max(ratios.0, ratios.1) : min(ratios.0, ratios.1)
    return Rect(center: rect.center, size: Size(width: natural.width * factor, height: natural.height * factor))
  }
}

/// A paragraph in its place.
public struct TextRun: Equatable, Sendable {
  /// What was measured. A painter breaks the lines just as measuring did.
  public var paragraph: Paragraph
  /// The box that the lines are aligned in, as tall as they are.
  public var frame: Rect
  /// The share of each line's spare width that goes to its left.
  public var alignment: Double
  /// The colour.
  public var color: RGBA

  /// The run with each of its colours changed.
  fileprivate func recolored(_ change: (RGBA) -> RGBA) -> TextRun {
    var run = self
    run.color = change(color)
    for index in paragraph.spans.indices { run.paragraph.spans[index].color = paragraph.spans[index].color.map(change) }
    return run
  }

  /// Places a paragraph, whose size ``ContentMetrics`` gives.
  public init(paragraph: Paragraph, frame: Rect, alignment: Double = 0, color: RGBA) {
    self.paragraph = paragraph
    self.frame = frame
    self.alignment = alignment
    self.color = color
  }
}

extension DrawCommand {
  /// The command with its colour made more transparent. An image stays as it is.
  fileprivate func faded(by factor: Double) -> DrawCommand {
    switch self {
    case .fill(let rect, let corners, let color): .fill(rect, corners, color.opacity(factor))
    case .gradient(let rect, let corners, let gradient):
      .gradient(
        rect, corners,
        ResolvedGradient(
          start: gradient.start, end: gradient.end,
          stops: gradient.stops.map { ResolvedGradient.Stop(color: $0.color.opacity(factor), location: $0.location) }))
    case .shadow(let rect, let corners, let shadow):
      .shadow(
        rect, corners, ResolvedShadow(offset: shadow.offset, blur: shadow.blur, color: shadow.color.opacity(factor)))
    case .border(let rect, let corners, let color, let width):
      .border(rect, corners, color.opacity(factor), width: width)
    case .polyline(let points, let color, let width): .polyline(points, color.opacity(factor), width: width)
    case .polygon(let points, let color): .polygon(points, color.opacity(factor))
    case .text(let run): .text(run.recolored { $0.opacity(factor) })
    case .icon(let name, let rect, let color): .icon(name, rect, color.opacity(factor))
    case .image, .clip, .endClip, .beginGroup, .endGroup: self
    }
  }
}

/// What one cell draws, with its top left corner at the origin.
public struct DisplayList: Sendable {
  /// The commands, back to front.
  public var commands: [DrawCommand] = []

  /// Creates a list.
  public init(_ commands: [DrawCommand] = []) { self.commands = commands }

  /// Fades the commands from an index on as one picture: white text on a button stays white, and does not sink into the fill.
  mutating func fade(from first: Int, by factor: Double, over backdrop: RGBA) {
    var covered: [Rect] = []
    for index in first..<commands.count {
      switch commands[index] {
      case .text(let run) where covered.contains { $0.contains(run.frame.center) }:
        commands[index] = .text(run.recolored { $0.opacity(factor).over(backdrop) })
      case .icon(let name, let rect, let color) where covered.contains { $0.contains(rect.center) }:
        commands[index] = .icon(name, rect, color.opacity(factor).over(backdrop))
      case let command:
        if case .fill(let rect, _, let color) = command, color.alpha == 1 { covered.append(rect) }
        if case .gradient(let rect, _, let gradient) = command, gradient.stops.allSatisfy({ $0.color.alpha == 1 }) {
          covered.append(rect)
        }
        commands[index] = command.faded(by: factor)
      }
    }
  }

  /// How far its shadows reach past the edges of a cell.
  package func shadowReach(past size: Size) -> Double {
    commands.reduce(0) { reach, command in
      guard case .shadow(let box, _, let shadow) = command, case let extent = shadow.extent(around: box) else {
        return reach
      }
      return max(reach, -extent.x, -extent.y, extent.maxX - size.width, extent.maxY - size.height)
    }
  }

  /// Adds a command.
  public mutating func append(_ command: DrawCommand) { commands.append(command) }
}

/// A whole picture: display lists in their places, over a background. Every output paints one of these.
public struct ScreenScene: Sendable {
  /// One element of the picture.
  public struct Layer: Sendable {
    /// Where the list's origin goes, and the size that it was made for.
    public var frame: Rect
    /// The opacity of the layer as a whole.
    public var opacity: Double
    /// What it draws.
    public var list: DisplayList
    /// The element that it shows, if it shows one.
    public var path: ElementPath?
    /// The part of the scene that it is confined to, if any.
    public var clip: Rect?
    /// Whether all that lies under its frame is blurred, as behind frosted glass.
    public var blursBackdrop: Bool = false
    /// A rounded rectangle of the scene that it is confined to as well, as at the corner of a sheet.
    public var roundedClip: (frame: Rect, corners: CornerRadii)?
    /// The pane whose collection ``path`` refers to, counted from the back.
    package var pane: Int = 0

    /// Creates a layer.
    public init(frame: Rect, opacity: Double = 1, list: DisplayList, path: ElementPath? = nil) {
      self.frame = frame
      self.opacity = opacity
      self.list = list
      self.path = path
    }
  }

  /// The size in points.
  public var size: Size
  /// Pixels to the point.
  public var scale: Double
  /// The colour behind everything.
  public var background: RGBA
  /// The layers, back to front.
  public var layers: [Layer]

  /// Creates a scene.
  public init(size: Size, scale: Double, background: RGBA, layers: [Layer]) {
    self.size = size
    self.scale = scale
    self.background = background
    self.layers = layers
  }
}

/// Something that turns scenes into output.
public protocol Painter {
  /// Paints a scene.
  mutating func paint(_ scene: ScreenScene)
}
