import SectionalCore
import SectionalRender

/// The cell that shows drawn content. In a list it also draws the row's background and gives bare text its look.
@MainActor
public final class ContentCell: Cell {
  private var content: (any CellContent)?
  private var context: CellContext?
  private var size: Size = .zero
  private var node: (value: ContentNode, containerWidth: Double)?
  private var scope: CellScope = CellScope()
  private var drawing: DisplayList?
  private var placedSemantics: SemanticNode?
  /// Changes whenever ``displayList`` does, so that a host can keep what it painted.
  public private(set) var revision: Int = 0

  /// The error that its content stands in for, until the screen has reported it.
  var fault: Diagnostic?

  /// The late images for which its element has been measured again since it came into view.
  var remeasuredImages: Set<String> = []

  /// For a cell with a long text, the stretch of its height that is near the viewport.
  private var nearRange: ClosedRange<Double>?
  /// The height that it last asked to be measured again for.
  private var askedHeight: Double?

  /// Makes a blank cell.
  public init() {}

  /// Shows content.
  public func configure(with content: any CellContent, in context: CellContext) {
    (self.content, self.context) = (content, context)
    fault = (content as? StyledContent)?.semantics.fault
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
    scope.tracker = nil
    forget(node: true)
    remeasuredImages = []
    nearRange = nil
    askedHeight = nil
  }

  /// What the cell draws, with its top left corner at the origin.
  public var displayList: DisplayList {
    if let drawing { return drawing }
    let list = draw()
    (drawing, shadowReach) = (list, list.shadowReach(past: size))
    return list
  }

  /// How far the shadows that it last drew reach past its edges.
  private(set) var shadowReach: Double = 0

  /// What the cell says and does, in the coordinates of ``displayList``. It is built when it is first asked for.
  public var semantics: SemanticNode {
    if let placedSemantics { return placedSemantics }
    _ = displayList
    let tree = unplacedSemantics
    placedSemantics = tree
    return tree
  }

  /// The semantics without measuring anything, and so with frames that mean nothing.
  package var unplacedSemantics: SemanticNode {
    placedSemantics ?? (node?.value ?? placedNode)?.semantics(ofCellSized: size) ?? .empty
  }

  /// Drops each value that the user gave to a control whose model has since had its say.
  public func revised(_ attachment: CellAttachment) -> CellAttachment? {
    var states = PartStates(attachment)
    unplacedSemantics.forEachNode { node in
      guard let part = node.part, let entry = states[part].entry else { return }
      if entry.endsWithNextUpdate || entry.modelValue != node.control?.modelValue { states[part].entry = nil }
    }
    return states.attachment
  }

  /// The names that no icon has, of those that it has drawn since it was last asked. A screen file's are told as it loads.
  func takeUnknownIcons() -> [String] {
    guard !scope.unknownIcons.isEmpty else { return [] }
    defer { scope.unknownIcons = [] }
    return origin == nil ? scope.unknownIcons : []
  }

  /// Whether a model decides if one of its controls has the focus.
  var hasBoundFocus: Bool { (node?.value ?? placedNode) != nil && scope.hasBoundFocus }

  /// Whether what it last drew is a frame of an animation.
  var isAnimated: Bool { node != nil && scope.stepsPerSecond != nil }

  /// Returns true if it looks different at this time.
  func advance(to time: Double) -> Bool {
    guard isAnimated, let rate = scope.stepsPerSecond,
      (time * rate).rounded(.down) != (scope.time * rate).rounded(.down)
    else { return false }
    scope = CellScope(time: time)
    forget(node: true)
    return true
  }

  /// Its texts of blocks, as they were last drawn.
  var proseNodes: [ProseNode] {
    guard let root = placedNode, scope.hasProse else { return [] }
    _ = displayList
    return root.proseNodes
  }

  /// Has its long texts set and draw what is near a stretch of its height.
  ///
  /// - Returns: If it must be measured again, how far what is in view has moved down inside it.
  func show(_ view: ClosedRange<Double>) -> Double? {
    guard let root = placedNode, scope.hasProse, root.proseNodes.contains(where: \.isLazy) else { return nil }
    // The stretch moves in steps, so that most frames of a scroll draw nothing new.
    let step = 512.0
    let near =
      ((view.lowerBound / step - 0.25).rounded(.down) * step)...((view.upperBound / step + 0.25).rounded(.up) * step)
    if near != nearRange {
      nearRange = near
      scope.nearRange = near
      forget(node: false)
    }
    let shifts = proseNodes.compactMap { $0.set(near: near, holding: view) }
    guard shifts.isEmpty else {
      forget(node: true)
      return shifts.reduce(0, +)
    }
    // The page may have forgotten the estimates that it was measured by.
    guard let height = size(fitting: SizeProposal(width: .exactly(size.width))).height, abs(height - size.height) > 1,
      height != askedHeight
    else { return nil }
    askedHeight = height
    return 0
  }

  private func draw() -> DisplayList {
    guard let context, let root = placedNode else { return DisplayList() }
    let (bounds, appearance, theme) = (Rect(size: size), context.environment.appearance, scope.theme)
    let (backdrop, corners) = ListCellStyle.backdrop(in: context, size: size, theme: theme)
    var list = DisplayList()
    if let backdrop { list.append(.fill(bounds, corners, theme[backdrop].resolved(for: appearance))) }
    func drawContent(into list: inout DisplayList) {
      let inner = bounds.inset(by: Insets(leading: indent))
      root.drawCell(in: context.environment.direction == .rightToLeft ? inner.mirrored(in: bounds) : inner, into: &list)
    }
    root.clipping(to: bounds, corners, in: &list, drawContent)
    if let ring = partRing(in: root, state: context.state, appearance: appearance) { list.append(ring) }
    let showsRing = context.state.isFocused || (context.state.isSelected && context.listAppearance == nil)
    let highlight =
      context.listAppearance == nil && theme.idiom == .desktop
      ? ListCellStyle.highlight(of: context.state, theme: theme) : nil
    guard showsRing || highlight != nil else { return list }
    let shape = (corners == .zero ? root.outerCorners : corners).fitted(to: size)
    if let highlight { list.append(.fill(bounds, shape, highlight.resolved(for: appearance))) }
    let width: Double = context.state.isFocused && theme.idiom == .phone ? 3 : 2
    if showsRing { list.append(.border(bounds, shape, theme.accent.resolved(for: appearance), width: width)) }
    return list
  }

  /// The ring around the control or button that the keyboard has gone to.
  private func partRing(in root: ContentNode, state: CellState, appearance: Appearance) -> DrawCommand? {
    guard let part = PartStates(state.attachment).all.first(where: \.value.showsRing)?.key,
      let node = root.semantics(ofCellSized: size).first(where: { $0.part == part }),
      node.control?.traits.textInput == nil, node.control?.isOpen != true
    else { return nil }
    let gap =
      (context?.host as? any ContentMetrics)?.grid.map { Insets(vertical: 0, horizontal: -$0.width) } ?? Insets(-4)
    let radius = (node.wrapped + node.children.prefix(1)).compactMap(\.style?.corners.topLeft).max() ?? 0
    let frame = node.frame.inset(by: gap).intersection(Rect(size: size))
    return .border(
      frame, CornerRadii(max(radius, 6) + 4).fitted(to: frame.size), scope.theme.accent.resolved(for: appearance),
      width: 2.5)
  }

  /// The colours that it has drawn with, on a page that records them.
  package var usedColors: Set<ThemeColor> { scope.usedColors ?? [] }

  /// Whether the content's outermost part is a box.
  package var isBoxed: Bool { content is StyledContent }

  /// The element of a screen file that the content was made from.
  public var origin: ContentOrigin? { (content as? StyledContent)?.semantics.origin }

  /// The content's kind: its element's name, or else its type's.
  package var kind: String? {
    origin?.kind ?? ((content as? StyledContent)?.content ?? content).map { String(describing: type(of: $0)) }
  }

  package var state: CellState { context?.state ?? CellState() }

  /// How much further in than usual the separator under the cell starts.
  package var separatorIndent: Double { indent + ((node?.value ?? placedNode)?.separatorIndent ?? 0) }

  private var indent: Double { Double(min(context?.state.outlineLevel ?? 0, 12)) * 24 }

  private var placedNode: ContentNode? {
    node(containerWidth: max(0, (context?.state.offeredWidth ?? size.width) - indent))
  }

  private func node(containerWidth: Double) -> ContentNode? {
    if let node, node.containerWidth == containerWidth { return node.value }
    guard let content, let context else { return nil }
    scope = CellScope(time: scope.time)
    let page = context.pageStatus as? PageStatus ?? PageStatus()
    (scope.theme, scope.fontFile, scope.tracker) = (page.theme, page.fontFile, context.tracker)
    scope.prose = page.prose
    scope.nearRange = nearRange
    if page.recordsColors { scope.usedColors = [] }
    let contentContext = ContentContext(
      environment: context.environment, state: context.state,
      metrics: context.host as? any ContentMetrics ?? MonospaceMetrics(), containerWidth: containerWidth, cell: scope)
    let ofPage = context.role == .bar ? (content as? any PageContent)?.body(on: page, in: contentContext) : nil
    let made = (ofPage ?? DefaultContentStyle.styled(content, in: context, theme: page.theme)).makeNode(
      in: contentContext)
    node = (made, containerWidth)
    if let problem = scope.problem { fault = Diagnostic(problem.severity, problem.message, at: origin?.place) }
    return made
  }

  private func forget(node forgetsNode: Bool) {
    if forgetsNode { node = nil }
    drawing = nil
    placedSemantics = nil
    revision += 1
  }
}
