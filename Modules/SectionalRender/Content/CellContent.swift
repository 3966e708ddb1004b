import SectionalCore

/// Anything that a drawn cell can show.
///
/// To make your own, adopt ``CompositeContent`` to combine existing content, or ``CustomDrawing`` to draw.
public protocol CellContent: Sendable {
  /// Makes the object that measures and draws the content.
  func makeNode(in context: ContentContext) -> ContentNode
}

/// Content that is made of other content.
public protocol CompositeContent: CellContent {
  /// What it is made of.
  func body(in context: ContentContext) -> any CellContent
}

extension CompositeContent {
  /// Makes the node of its body.
  public func makeNode(in context: ContentContext) -> ContentNode { body(in: context).makeNode(in: context) }
}

/// Content that draws itself.
public protocol CustomDrawing: CellContent {
  /// Its own size. Leave out a length to take whatever room there is.
  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize
  /// Adds its drawing to a list.
  func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList)
}

extension CustomDrawing {
  /// Makes a node that calls the two methods.
  public func makeNode(in context: ContentContext) -> ContentNode { DrawingNode(self, context: context) }
}

/// What content is told when it is measured and drawn.
public struct ContentContext {
  /// The device and settings.
  public internal(set) var environment: LayoutEnvironment
  /// The state of the item that is shown.
  public let state: CellState
  /// The source of text and image sizes.
  public let metrics: any ContentMetrics
  /// The width that percentages refer to.
  var containerWidth: Double
  var font: TextFont = TextFont()
  var foreground: ThemeColor?
  /// The axis of the nearest stack around the content, unless that is one of layers.
  var stackAxis: ScrollAxis?

  var inherited: InheritedAttributes?
  let cell: CellScope

  package init(
    environment: LayoutEnvironment, state: CellState, metrics: any ContentMetrics, containerWidth: Double,
    cell: CellScope = CellScope()
  ) {
    self.cell = cell
    self.environment = environment
    self.state = state
    self.metrics = metrics
    self.containerWidth = containerWidth.isFinite ? containerWidth : environment.size.width
  }

  /// The screen's theme.
  public var theme: Theme { cell.theme }
  package var tracker: (any ReadTracker)? { cell.tracker }

  /// Whether leading is on the right.
  public var isRightToLeft: Bool { environment.direction == .rightToLeft }

  /// Whether the content is drawn in a terminal, where everything is a whole number of characters.
  public var isTerminal: Bool { metrics.grid != nil }

  /// The number of the frame of an animation. Asking has the cell drawn again for each; a file shows frame zero.
  public func animationFrame(perSecond rate: Double) -> Int {
    cell.stepsPerSecond = max(cell.stepsPerSecond ?? 0, rate.asLength)
    return (cell.time * rate).asCount(in: 0...1 << 52)
  }

  func nextPart() -> PartID { cell.nextPart(of: inherited?.owner ?? "") }

  /// A colour in the current theme and appearance.
  public func color(_ color: ThemeColor) -> RGBA {
    cell.usedColors?.insert(color)
    return cell.theme[color].resolved(for: environment.appearance)
  }

  /// A colour in the current theme, in the shade that it takes as text.
  public func textColor(_ color: ThemeColor) -> RGBA {
    cell.usedColors?.insert(color)
    return cell.theme[color].resolvedForText(environment.appearance)
  }

  /// A font's measurements in the current theme and text size.
  public func resolve(_ font: TextFont) -> ResolvedFont { cell.theme.resolve(font, for: environment.textSize) }

  /// A length that grows with the reader's text size, up to twice itself.
  public func scaled(_ length: Double) -> Double {
    metrics.grid != nil
      ? length
      : (length * cell.theme.scale * (TextFont().resolved(for: environment.textSize).size / 17).clamped(to: 1...2))
        .rounded()
  }

  /// The rectangle with its edges on whole pixels, so that they are sharp.
  public func snapped(_ rect: Rect) -> Rect {
    func snap(_ value: Double) -> Double { (value * environment.scale + 1e-4).rounded() / environment.scale }
    return Rect(
      x: snap(rect.x), y: snap(rect.y), width: snap(rect.maxX) - snap(rect.x), height: snap(rect.maxY) - snap(rect.y))
  }

  /// The length that a cell's own percentages, and those of limits, refer to.
  func container(along axis: ScrollAxis) -> Double { axis == .vertical ? environment.size.height : containerWidth }

  /// The distance from the top of some text to its first baseline.
  func ascent(of font: ResolvedFont) -> Double { metrics.grid?.height ?? font.ascent }

  func roundedUp(_ length: Double) -> Double { (length * environment.scale - 1e-4).rounded(.up) / environment.scale }
  func physical(_ insets: Insets) -> Insets { isRightToLeft ? insets.mirrored : insets }
}

/// Builds a list of content from statements, conditions and loops.
@resultBuilder
public enum CellContentBuilder {
  /// Takes one piece of content, or none.
  public static func buildExpression(_ content: (any CellContent)?) -> [any CellContent] { content.map { [$0] } ?? [] }
  /// Takes a list.
  public static func buildExpression(_ contents: [any CellContent]) -> [any CellContent] { contents }
  /// Joins statements.
  public static func buildBlock(_ parts: [any CellContent]...) -> [any CellContent] { Array(parts.joined()) }
  /// Joins the rounds of a loop.
  public static func buildArray(_ parts: [[any CellContent]]) -> [any CellContent] { Array(parts.joined()) }
  /// Takes an `if` with no `else`.
  public static func buildOptional(_ part: [any CellContent]?) -> [any CellContent] { part ?? [] }
  /// Takes the first branch.
  public static func buildEither(first part: [any CellContent]) -> [any CellContent] { part }
  /// Takes the second branch.
  public static func buildEither(second part: [any CellContent]) -> [any CellContent] { part }
}
