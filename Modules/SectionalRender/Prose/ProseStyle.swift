import SectionalCore

/// The fonts, gaps and indents of blocks. Two texts of equal style break their lines alike.
struct ProseStyle: Equatable {
  private let body: TextFont
  private let resolvedBody: ResolvedFont
  private let theme: Theme
  private let environment: LayoutEnvironment
  private let grid: Size?
  private let metrics: ObjectIdentifier
  private let letterSpacing: Double
  private let hasTabularFigures: Bool

  init(of text: TextBlock, in context: ContentContext) {
    var font = text.font ?? context.font
    font.weight = text.weight ?? font.weight
    font.file = text.fontFile ?? font.file ?? context.cell.fontFile
    body = font
    resolvedBody = context.resolve(font)
    theme = context.theme
    // Only these settings bear on the size of text.
    var own = LayoutEnvironment(scale: context.environment.scale, direction: context.environment.direction)
    own.textSize = context.environment.textSize
    own.locale = context.environment.locale
    environment = own
    grid = context.metrics.grid
    metrics = ObjectIdentifier(context.metrics)
    letterSpacing = text.letterSpacing
    hasTabularFigures = text.hasTabularFigures
  }

  func font(of content: ProseBlock.Content) -> TextFont {
    var font = body
    switch content {
    case .heading(let level, _):
      if level <= 3 { font.style = [.title1, .title2, .title3][max(1, level) - 1] }
      if level <= 3 { font.size = body.size.map { $0 * (1.8 - 0.2 * Double(level)) } }
      font.weight = level <= 2 ? .bold : .semibold
    case .code, .table: if font.style == .body, font.size == nil { font.style = .subheadline }
    case .paragraph, .rule, .images: break
    }
    return font
  }

  /// A length in units of the body's size, or in a terminal in characters.
  func length(_ ems: Double, columns: Double) -> Double {
    grid.map { $0.width * columns } ?? (ems * resolvedBody.size).rounded()
  }

  func length(_ ems: Double, rows: Double) -> Double {
    grid.map { $0.height * rows } ?? (ems * resolvedBody.size).rounded()
  }

  /// A length that stops growing at large text sizes, where the words need the width.
  func spacing(_ ems: Double, columns: Double) -> Double {
    grid.map { $0.width * columns } ?? (ems * min(resolvedBody.size, 20)).rounded()
  }

  /// The room between a list's marker and its text.
  var markerGap: Double { spacing(0.35, columns: 1) }
  /// The room around code, inside its box.
  var codePadding: Insets { Insets(vertical: length(0.6, rows: 0), horizontal: length(0.7, columns: 2)) }
  var cellPadding: Insets { Insets(vertical: length(0.4, rows: 0), horizontal: length(0.6, columns: 1)) }
  var lineHeight: Double { grid?.height ?? resolvedBody.height(ofLines: 1) }

  func indent(of container: ProseBlock.Container) -> Double {
    guard let marker = container.marker else { return spacing(container.kind == .quote ? 0.9 : 1.6, columns: 2) }
    let count = Double(marker.text.count)
    let width = marker == .bullet ? 0.45 : count == 1 ? 1.2 : 0.62 * count - 0.3
    return max(spacing(1.6, columns: 2), length(width, columns: count) + markerGap)
  }

  /// However deep a block lies, it keeps half of the width.
  func indents(of block: ProseBlock, in width: Double) -> [Double] {
    var left = width / 2
    return block.containers.map { container in
      let own = min(indent(of: container), max(0, left))
      left -= own
      return own
    }
  }

  /// The room between a block and the one before it, or after the last. The padding of code lies in it.
  func gap(after earlier: ProseBlock?, before block: ProseBlock?) -> Double {
    if let block, earlier != nil, block.continues {
      let font = theme.resolve(font(of: block.content), for: environment.textSize)
      return grid == nil ? font.leading - font.height(ofLines: 1) : 0
    }
    let padding = (earlier?.isCode == true ? codePadding.bottom : 0) + (block?.isCode == true ? codePadding.top : 0)
    guard let earlier, let block else { return padding }
    if case .heading = block.content { return padding + length(1.25, rows: 1) }
    if block.isNextItem(after: earlier) { return padding + length(0.4, rows: 0) }
    if case .heading = earlier.content { return padding + length(0.6, rows: 1) }
    return padding + length(0.85, rows: 1)
  }

  /// A block's height from its number of bytes alone.
  func estimatedHeight(of block: ProseBlock, width: Double) -> Double {
    let leading = grid?.height ?? resolvedBody.leading
    switch block.content {
    case .paragraph(let spans), .heading(_, let spans):
      let length = Double(spans.reduce(0) { $0 + $1.text.utf8.count }) * (grid?.width ?? 0.48 * resolvedBody.size)
      return lineHeight + (length / max(1, width)).rounded(.down) * leading
    case .code, .rule: return lineHeight
    case .images: return 8 * leading
    case .table(let table): return Double(table.rowCount) * (leading + cellPadding.vertical)
    }
  }
}
