import SectionalCore
import SectionalRender

/// The cell that shows drawn content. In a list it also draws the row's background and gives bare text its look.
@MainActor
public final class ContentCell: Cell {
  private var content: (any CellContent)?
  private var context: CellContext?
  private var size: Size = .zero
  private var node: (value: ContentNode, containerWidth: Double)?
  private var drawing: DisplayList?
  /// Changes whenever ``displayList`` does, so that a host can keep what it painted.
  public private(set) var revision: Int = 0

  /// Makes a blank cell.
  public init() {}

  /// Shows content.
  public func configure(with content: any CellContent, in context: CellContext) {
    (self.content, self.context) = (content, context)
    forget(node: true)
  }

  /// The content's own size.
  public func size(fitting proposal: SizeProposal) -> CellSize {
    var proposal = proposal
    proposal.width = proposal.width.reduced(by: indent)
    var size = node(containerWidth: proposal.width.limit)?.cellSize(fitting: proposal) ?? CellSize()
    size.width = size.width.map { $0 + indent }
    return size
  }

  /// Takes a size and a state, and forgets the drawing if either is new.
  public func place(at frame: Rect, state: CellState) {
    if state != context?.state || frame.size != size { forget(node: state != context?.state) }
    context?.state = state
    size = frame.size
  }

  /// Lets go of the content.
  public func prepareForReuse() {
    (content, context) = (nil, nil)
    forget(node: true)
  }

  /// What the cell draws, with its top left corner at the origin.
  public var displayList: DisplayList {
    if let drawing { return drawing }
    let list = draw(detailed: false)
    drawing = list
    return list
  }

  func draw(detailed: Bool) -> DisplayList {
    guard let context, let root = placedNode else { return DisplayList() }
    let (bounds, appearance) = (Rect(size: size), context.environment.appearance)
    let (backdrop, corners) = ListLook.backdrop(in: context, size: size)
    var list = DisplayList()
    list.isDetailed = detailed
    if let backdrop { list.append(.fill(bounds, corners, backdrop.resolved(for: appearance))) }
    func drawContent(into list: inout DisplayList) {
      let inner = bounds.inset(by: Insets(leading: indent))
      root.drawCell(in: context.environment.direction == .rightToLeft ? inner.mirrored(in: bounds) : inner, into: &list)
    }
    list.draw(clippedTo: bounds, corners, drawContent)
    let showsRing = context.state.isFocused || (context.state.isSelected && context.listAppearance == nil)
    if showsRing {
      let own = (content as? StyledContent)?.style.corners ?? .zero
      let color = ThemeColor.accent.resolved(for: appearance)
      list.append(
        .border(
          bounds, (corners == .zero ? own : corners).fitted(to: size), color, width: context.state.isFocused ? 3 : 2))
    }
    return list
  }

  /// Whether the content's outermost part is a box, which is then the last region of a detailed drawing.
  var isBoxed: Bool { content is StyledContent }

  /// The position that the content gives its switch, whatever the user has done to it.
  public var modelSwitchValue: Bool? { summary.modelSwitchValue }

  /// The element of a screen file that the content was made from.
  public var origin: ContentOrigin? { (content as? StyledContent)?.style.origin }

  /// The content's kind: its element's name, or else its type's.
  package var kind: String? {
    origin?.kind ?? ((content as? StyledContent)?.content ?? content).map { String(describing: type(of: $0)) }
  }

  package var summary: ContentSummary { (node?.value ?? placedNode)?.summary ?? ContentSummary() }

  package var state: CellState { context?.state ?? CellState() }

  /// What a tap anywhere on the cell does.
  package var action: (any TapAction)? { (content as? StyledContent)?.style.action }

  /// How much further in than usual the separator under the cell starts.
  var separatorIndent: Double { indent + ((node?.value ?? placedNode)?.separatorIndent ?? 0) }

  private var indent: Double { Double(min(context?.state.outlineLevel ?? 0, 12)) * 24 }

  private var placedNode: ContentNode? {
    node(containerWidth: max(0, (context?.state.offeredWidth ?? size.width) - indent))
  }

  private func node(containerWidth: Double) -> ContentNode? {
    if let node, node.containerWidth == containerWidth { return node.value }
    guard let content, let context else { return nil }
    let contentContext = ContentContext(
      environment: context.environment, state: context.state,
      metrics: context.host as? any ContentMetrics ?? MonospaceMetrics(), containerWidth: containerWidth)
    let made = ListLook.dressed(content, in: context).makeNode(in: contentContext)
    node = (made, containerWidth)
    return made
  }

  private func forget(node forgetsNode: Bool) {
    if forgetsNode { node = nil }
    drawing = nil
    revision += 1
  }
}
