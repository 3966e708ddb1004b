import SectionalScripting

/// What the rules ask of one box of an element's semantics. The whole tree would take ten times the memory.
final class SurveyedBox {
  /// In the element's coordinates.
  let frame: Rect
  /// The commands of the element's display list that draw it.
  let commands: Range<Int>
  let id: String?
  let origin: ContentOrigin?
  let ignoredRules: Set<AuditRule>
  let isEnabled: Bool
  let corners: CornerRadii
  let width: Double?
  let limitsItsSize: Bool
  let hasPaint: Bool
  let hasAction: Bool
  /// Whether it has an action or looks like a button, and is no control.
  let isButton: Bool
  /// Whether it is a control that takes input.
  let isControl: Bool
  /// Whether a negative margin pulls it, or what follows it, over its neighbours.
  let hasNegativeMargin: Bool

  private init(_ node: SemanticNode, style: BoxStyle) {
    frame = node.frame
    commands = node.commands
    id = node.attributes.id
    origin = node.attributes.origin
    ignoredRules = node.attributes.ignoredRules
    isEnabled = node.isEnabled
    corners = style.corners
    width = if case .points(let points) = style.width { points } else { nil }
    limitsItsSize =
      style.width != nil || style.height != nil || style.maxHeight != nil || style.maxWidth != nil
      || style.aspectRatio != nil
    hasPaint = style.hasPaint
    hasAction = node.attributes.action != nil
    isButton = (hasAction || node.role == .button) && node.ownControl == nil
    isControl = node.ownControl?.control?.traits.isInteractive == true
    hasNegativeMargin = min(style.margin.top, style.margin.leading, style.margin.bottom, style.margin.trailing) < 0
  }

  /// Adds the boxes of a tree, each after those inside it. Returns whether there is a control or a button in it.
  static func collect(from node: SemanticNode, into boxes: inout [SurveyedBox]) -> Bool {
    var hasParts = node.part != nil
    for index in node.children.indices where collect(from: node.children[index], into: &boxes) { hasParts = true }
    if let style = node.style { boxes.append(SurveyedBox(node, style: style)) }
    return hasParts
  }
}
