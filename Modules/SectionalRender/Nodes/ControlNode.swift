import SectionalCore

/// A control's body, made for the value and the state that the screen keeps for it.
final class ControlNode: ContentNode {
  private let control: PlacedControl
  private let part: PartID

  /// Its open panel, if a row draws that.
  private var detachedPanel: ContentNode?
  private var body: ContentNode { children[0] }

  init<Kind: Control>(_ kind: Kind, context: ContentContext) {
    part = context.nextPart()
    let binding =
      (kind as? any BindableControl)?.binding?.inside(context.inherited?.binding) ?? context.inherited?.binding
    let state = PartStates(context.state.attachment)[part]
    let model = binding?.value.flatMap { $0 == .null ? nil : Kind.Value(data: $0) } ?? kind.value
    let value = state.entry.flatMap { $0.modelValue == model.data ? Kind.Value(data: $0.value) : nil } ?? model
    let draft = state.draft.flatMap { $0.value == value.data ? $0.content : nil }
    let shown = ControlState(
      value: value, press: state.press, hover: state.hover, isFocused: state.isFocused, caret: state.caret,
      isEditedByHost: state.isEditedByHost, draft: draft, isAllSelected: state.isAllSelected)
    if binding?.wantsFocus != nil { context.cell.hasBoundFocus = true }
    let traits = kind.traits(for: value, in: context)
    let panel = kind.panel(for: shown, in: context)
    control = PlacedControl(
      traits: traits, value: value.data, modelValue: model.data, binding: binding,
      bodyFont: context.resolve(TextFont()),
      text: traits.textInput == nil ? "" : kind.text(for: shown, in: context), isOpen: panel != nil
    ) { [environment = context.environment] event, size, tappedID, now in
      var present = environment
      present.now = now ?? environment.now
      var response = ControlResponse(
        value: value, caret: state.caret, size: size, draft: draft, tappedID: tappedID, environment: present)
      guard kind.respond(to: event, with: &response) else { return nil }
      return PlacedControl.Outcome(
        value: response.value.data, caret: response.caret, draft: response.draft, submits: response.submits,
        menu: response.menu?.map { ControlOption($0.title, value: $0.value.data) })
    }
    var body = kind.body(for: shown, in: context)
    if let panel, context.cell.panels != nil {
      let node = panel.makeNode(in: context)
      context.cell.panels?.append(node)
      detachedPanel = node
    } else if let panel {
      body = VerticalStack(spacing: context.isTerminal ? 0 : 8, alignment: .leading) { [body, panel] }
    }
    super.init(context: context, children: [body.makeNode(in: context)])
  }

  override func isElastic(along axis: ScrollAxis) -> Bool {
    body.isElastic(along: axis) || (axis == .horizontal && body.boxStyle?.grow != nil)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    var offered = SizeProposal(width: proposal.width, height: .upTo(proposal.height.limit))
    if let width = proposal.width.exact { offered.width = body.extent(in: width, position: nil, along: .horizontal) }
    return body.size(fitting: offered)
  }

  override func findBaseline(in frame: Rect) -> Double? {
    let own = body.frame(alignedIn: frame, x: nil, y: 0.5)
    return body.baseline(at: own.size).map { own.y + $0 }
  }

  /// A control that has a size of its own is not stretched past it.
  override func draw(in frame: Rect, into list: inout DisplayList) {
    body.draw(alignedIn: frame, x: nil, y: 0.5, into: &list)
  }

  override func describe(into nodes: inout [SemanticNode]) {
    var node = SemanticNode(
      role: control.traits.role, frame: body.frame, control: control, part: part, commands: commands)
    node.isEnabled = context.inherited?.isDisabled != true
    if let input = control.traits.textInput {
      let shown = control.text.isEmpty ? input.placeholder : input.shown(control.text)
      node.ownText = shown.isEmpty ? nil : shown
    }
    body.describe(into: &node.children)
    if let detachedPanel {
      // The panel lies under the body, and the control covers both.
      let (top, bottom) = (node.frame, detachedPanel.frame)
      let left = min(top.x, bottom.x)
      node.frame = Rect(x: left, y: top.y, width: max(top.maxX, bottom.maxX) - left, height: bottom.maxY - top.y)
      detachedPanel.describe(into: &node.children)
    }
    nodes.append(node)
  }
}
