import SectionalCore

/// Text with all that decides its line breaks.
public struct Paragraph: Hashable, Sendable {
  /// A part with a look of its own.
  public struct Span: Hashable, Sendable {
    /// Its UTF-8 offsets in the text.
    public var range: Range<Int>
    /// Its slant, lines and typeface.
    public var traits: TextSpan.Traits
    /// A weight in place of the font's.
    public var weight: TextWeight?
    /// A colour in place of the run's.
    public var color: RGBA?
  }

  /// The text. A newline breaks the line.
  public var text: String
  /// The font.
  public var font: ResolvedFont
  /// The width that lines wrap at.
  public var width: Double
  /// The most lines to show, the last ending in an ellipsis if there is more.
  public var lineLimit: Int?
  /// Room that the last line leaves free, if the text is cut.
  public var lastLineInset: Double = 0
  /// The direction of text that has none of its own.
  public var direction: ReadingDirection
  /// The parts of the text, in UTF-8 offsets and in order, that run in their own direction and leave the rest alone.
  public var isolates: [Range<Int>] = []
  /// The language that fonts are chosen and lines are broken for. By default English.
  public var language: String?
  /// The parts that have a look of their own, in order.
  public var spans: [Span] = []
  /// Room that is added between letters, in points.
  public var letterSpacing: Double = 0
  /// Whether all digits are equally wide.
  public var hasTabularFigures: Bool = false

  /// Creates a paragraph.
  public init(
    _ text: String, font: ResolvedFont, width: Double = .infinity, lineLimit: Int? = nil,
    direction: ReadingDirection = .leftToRight
  ) {
    self.text = text
    self.font = font
    self.width = width
    self.lineLimit = lineLimit
    self.direction = direction
  }
}

extension Paragraph {
  /// Hashes only what usually tells two apart, since each that is measured is looked up several times.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(text)
    hasher.combine(font.size)
  }
}

/// The source of the sizes of text and images. Each painter has its own, so that what is measured is what is drawn.
public protocol ContentMetrics: AnyObject {
  /// The size of the cells that all drawing is rounded to, as in a terminal.
  var grid: Size? { get }
  /// The width of a paragraph's longest line, and the height of its lines.
  func size(of paragraph: Paragraph) -> Size
  /// An image's size in pixels, or nil if it cannot be read.
  func size(ofImage source: String) -> Size?
}

/// Metrics that read font files.
package protocol FontFileMetrics: ContentMetrics {
  func loadFont(at path: String)
  /// A message for each file that has failed since the last call. The system font stands in for it.
  func takeFontProblems() -> [String]
}

/// Metrics that load images, and so can tell one that has failed from one that is on its way.
package protocol ImageLoadingMetrics: ContentMetrics {
  func hasFailed(image source: String) -> Bool
}

/// Where images come from. An app replaces it to draw from its own cache or bundle.
public protocol ImageProvider: Sendable {
  /// The encoded bytes for an image's `src`, or nil if there are none. It may be called on any thread.
  func data(for source: String) -> [UInt8]?
}
