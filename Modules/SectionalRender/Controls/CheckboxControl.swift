import SectionalCore

/// A ring that fills and takes a tick, as in a list of things to do.
public struct CheckboxControl: Control {
  /// Whether it is ticked.
  public var value: Bool
  /// Its colour while it is ticked.
  public var tint: ThemeColor

  /// Creates a checkbox.
  public init(isOn: Bool, tint: ThemeColor = .accent) {
    value = isOn
    self.tint = tint
  }

  /// A checkbox.
  public func traits(for value: Bool, in context: ContentContext) -> ControlTraits { ControlTraits(.checkbox) }

  /// A ring, or a disc with a tick.
  public func body(for state: ControlState<Bool>, in context: ContentContext) -> any CellContent {
    guard !context.isTerminal else {
      return TextBlock(state.value ? "[x]" : "[ ]", color: state.value ? tint : .secondaryLabel).size(width: 24)
    }
    let side = context.scaled(24)
    let disc = OverlayStack { if state.value { Icon("check", size: side * 0.72, color: .white) } }.size(
      width: side, height: side
    ).cornerRadius(side)
    guard state.value else { return disc.background(state.isPressed ? .track : nil).border(.gray, width: 1.5) }
    return disc.background(state.isPressed ? tint.opacity(0.7) : tint)
  }

  /// Flips on a tap, Space or Enter.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Bool>) -> Bool {
    response.toggle(on: event)
  }
}
