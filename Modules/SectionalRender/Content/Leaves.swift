import SectionalCore

/// Text that wraps, and is as wide as its longest line.
public struct TextBlock: CellContent {
  /// Where each line stands.
  public enum LineAlignment: String, Sendable, CaseIterable {
    case leading
    case center
    case trailing
  }

  /// The text, or the source of HTML or Markdown. Setting it removes the spans.
  public var text: String { didSet { spans = [] } }
  /// The parts of the text, if it was made of spans.
  public private(set) var spans: [TextSpan] = []
  /// Room that is added between letters, in points.
  public var letterSpacing: Double = 0
  /// Whether all digits are equally wide, so that numbers line up and do not jitter as they change.
  public var hasTabularFigures: Bool = false
  /// The font. By default the body style.
  public var font: TextFont?
  /// A font file in place of the font's.
  package var fontFile: String?
  /// A weight in place of the font's.
  public var weight: TextWeight?
  /// The colour. By default that of labels.
  public var color: ThemeColor?
  /// Where each line stands.
  public var alignment: LineAlignment
  /// The most lines to show, the last ending in an ellipsis if there is more.
  public var lineLimit: Int?
  /// A word such as "more", which ends the last line while the text is cut. A tap on it shows the rest.
  public var moreTitle: String?
  /// Whether the user can select and copy it.
  public var isSelectable: Bool = false
  /// How ``text`` is read, unless it is plain.
  package var format: ProseFormat?

  /// Creates text.
  public init(
    _ text: String, style: TextStyle? = nil, weight: TextWeight? = nil, color: ThemeColor? = nil,
    alignment: LineAlignment = .leading, lineLimit: Int? = nil
  ) {
    self.text = text
    self.font = style.map { TextFont($0) }
    self.weight = weight
    self.color = color
    self.alignment = alignment
    self.lineLimit = lineLimit
  }

  /// Creates text of several parts, with nothing added between them.
  public init(
    spans: [TextSpan], style: TextStyle? = nil, weight: TextWeight? = nil, color: ThemeColor? = nil,
    alignment: LineAlignment = .leading, lineLimit: Int? = nil
  ) {
    self.init(
      spans.map(\.text).joined(), style: style, weight: weight, color: color, alignment: alignment, lineLimit: lineLimit
    )
    self.spans = spans
  }

  /// Ends the last line in a word while the text is cut. A tap on that shows the rest.
  public func expandable(_ title: String = "more") -> TextBlock {
    var block = self
    block.moreTitle = title
    return block
  }

  /// Lets the user select and copy it.
  public func selectable(_ isSelectable: Bool = true) -> TextBlock {
    var block = self
    block.isSelectable = isSelectable
    return block
  }

  /// Makes the node of the text.
  public func makeNode(in context: ContentContext) -> ContentNode {
    guard let moreTitle, !moreTitle.isEmpty, isCut else { return makeWholeNode(in: context) }
    let part = context.nextPart()
    guard PartStates(context.state.attachment)[part].isExpanded else {
      return ExpandableTextNode(asParagraph(in: context), title: moreTitle, part: part, context: context)
    }
    var whole = self
    whole.lineLimit = nil
    return whole.makeWholeNode(in: context)
  }

  var isCut: Bool { lineLimit ?? 0 > 0 }

  /// The same look for other spans, which are not read any further.
  func showing(_ spans: [TextSpan]) -> TextBlock {
    var block = self
    block.text = spans.text
    block.spans = spans
    block.format = nil
    return block
  }
}

/// A plain rectangle with no size of its own. In a stack it takes the spare room.
public struct Box: CustomDrawing {
  /// The fill.
  public var color: ThemeColor?

  /// Creates a box.
  public init(_ color: ThemeColor? = nil) { self.color = color }

  /// No size.
  public func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize { CellSize() }

  /// Fills the frame.
  public func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    if let color { list.append(.fill(context.snapped(frame), .zero, context.color(color))) }
  }
}

/// A symbol, by its name in Material Icons or one of the commonest in SF Symbols.
public struct Icon: CustomDrawing {
  /// The name.
  public var name: String
  /// The side of its square. By default 24 points, growing with the text size.
  public var size: Double?
  /// The colour. By default the system blue.
  public var color: ThemeColor?

  /// Creates an icon.
  public init(_ name: String, size: Double? = nil, color: ThemeColor? = nil) {
    self.name = name
    self.size = size
    self.color = color
  }

  /// A square.
  public func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    let side = size?.asLength ?? context.scaled(24)
    return CellSize(width: context.metrics.grid?.width ?? side, height: context.metrics.grid?.height ?? side)
  }

  /// Draws the icon in the middle of the frame. An unknown name draws a question mark.
  public func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    let side = min(size?.asLength ?? context.scaled(24), frame.width, frame.height)
    let square = context.snapped(Rect(center: frame.center, size: Size(width: side, height: side)))
    let glyph = IconCatalog.glyphName(for: name, direction: context.environment.direction)
    if glyph == nil, !(context.theme.idiom == .desktop && name.hasSuffix("-symbolic")) {
      context.cell.unknownIcons.append(name)
    }
    list.append(.icon(glyph ?? name, square, context.color(color ?? context.foreground ?? .blue)))
  }
}

/// A PNG, JPEG, WebP, GIF or SVG image. It keeps its shape unless it is given both lengths; one that is missing draws a placeholder.
public struct Picture: CellContent {
  /// What the ``ImageProvider`` is asked for: by default a file's path.
  public var source: String
  /// How it meets a frame of another shape.
  public var mode: ImageMode

  /// Creates a picture.
  public init(_ source: String, mode: ImageMode = .fill) {
    self.source = source
    self.mode = mode
  }

  /// Makes the node of the image.
  public func makeNode(in context: ContentContext) -> ContentNode { PictureNode(self, context: context) }
}
