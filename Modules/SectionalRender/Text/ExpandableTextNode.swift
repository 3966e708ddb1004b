import SectionalCore

/// Text whose last line ends in a button while it is cut. A tap on that has the whole text take its place.
final class ExpandableTextNode: ContentNode {
  private static let gap: Double = 8

  private let text: TextNode
  private let button: TextNode
  private let part: PartID
  private let title: String
  private let id: String
  /// Trailing text ends where the button would, so the button stands at the other end.
  private let isButtonLeading: Bool
  private var showsButton: Bool = false

  init(_ block: TextBlock, title: String, part: PartID, context: ContentContext) {
    self.part = part
    self.title = title
    id = context.inherited?.id.map { "\($0)-more" } ?? "more"
    isButtonLeading = block.alignment == .trailing

    var label = TextBlock(spans: [TextSpan(title, link: TextLink(""))], weight: block.weight, color: block.color)
    label.font = block.font
    label.fontFile = block.fontFile
    button = TextNode(label, context: context)
    let width = (button.size(fitting: SizeProposal()).width ?? 0) + Self.gap
    text = TextNode(block, lastLineInset: block.alignment == .center ? 2 * width : width, context: context)
    super.init(context: context, children: [text, button])
  }

  override var narrowestWrappedWidth: Double { text.narrowestWidth }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    var size = text.size(fitting: proposal)
    guard text.isCut(atWidth: proposal.width.limit) else { return size }
    let own = (size.width ?? 0) + (button.size(fitting: SizeProposal()).width ?? 0) + Self.gap
    size.width = proposal.width.limit.isFinite ? proposal.width.limit : own
    return size
  }

  override func findBaseline(in frame: Rect) -> Double? { text.findBaseline(in: frame) }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    text.place(in: frame, into: &list)
    showsButton = text.isCut(atWidth: frame.width)
    guard showsButton, case .text(let run)? = list.commands.last else { return }
    let size = button.size(fitting: SizeProposal()).resolved(or: .zero)
    let x = isButtonLeading == context.isRightToLeft ? frame.maxX - size.width : frame.x
    button.place(in: Rect(origin: Point(x: x, y: run.frame.maxY - size.height), size: size), into: &list)
  }

  override func describe(into nodes: inout [SemanticNode]) {
    text.describe(into: &nodes)
    // Before it is placed, nobody knows whether it is cut.
    guard showsButton || commands.isEmpty else { return }
    var node = SemanticNode(role: .link, frame: button.frame, part: part, commands: button.commands)
    node.isEnabled = context.inherited?.isDisabled != true
    node.attributes.id = id
    node.attributes.label = title
    node.attributes.action = ElementAction.expandText(part)
    nodes.append(node)
  }
}
