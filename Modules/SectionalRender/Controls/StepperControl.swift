import SectionalCore

/// A minus and a plus, side by side. It does not show its number, so put a text beside it.
public struct StepperControl: Control, BindableControl {
  /// The number.
  public var value: Double
  /// The least and greatest number.
  public var range: ClosedRange<Double>
  /// What one tap adds or takes away.
  public var step: Double
  package var binding: ControlBinding?

  /// Creates a stepper.
  public init(value: Double, in range: ClosedRange<Double> = -Double.infinity...Double.infinity, step: Double = 1) {
    self.value = value
    self.range = range
    self.step = step
  }

  /// A stepper.
  public func traits(for value: Double, in context: ContentContext) -> ControlTraits {
    ControlTraits(.stepper, range: range)
  }

  /// Two halves, of which one that can go no further is faint.
  public func body(for state: ControlState<Double>, in context: ContentContext) -> any CellContent {
    let size =
      context.isTerminal ? Size(width: 24, height: 16) : Size(width: context.scaled(47), height: context.scaled(32))
    let pressesPlus = state.press.map { ($0.x >= size.width) != context.isRightToLeft }
    func half(isPlus: Bool) -> any CellContent {
      let canGo = isPlus ? state.value < range.upperBound : state.value > range.lowerBound
      let color: ThemeColor = canGo ? .label : .tertiaryLabel
      guard !context.isTerminal else { return TextBlock(isPlus ? "[+]" : "[-]", color: color).size(width: size.width) }
      return Icon(isPlus ? "add" : "remove", size: context.scaled(22), color: color).size(
        width: size.width, height: size.height
      )
      .background(canGo && pressesPlus == isPlus ? .track : nil)
    }
    let halves = HorizontalStack { [half(isPlus: false), half(isPlus: true)] }
    guard !context.isTerminal else { return halves.size(width: 2 * size.width) }
    return OverlayStack { [halves, Box(.track).size(width: 1, height: size.height * 0.56)] }
      .size(width: 2 * size.width, height: size.height).background(.fill).cornerRadius(size.height / 4)
  }

  /// Steps on a tap, an arrow, `+` or `-`.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Double>) -> Bool {
    let scale = NumberScale(range: range, step: step > 0 && step.isFinite ? step : 1)
    func take(_ count: Int) {
      // The last step up may have been a short one, which the first step down takes back.
      response.value =
        response.value == range.upperBound
        ? scale.stop(count, from: response.value) : scale.held(response.value + Double(count) * (scale.step ?? 1))
    }
    switch event {
    case .release(let point): take(response.fraction(at: point) < 0.5 ? -1 : 1)
    case .step(let count): take(count)
    case .text("+"): take(1)
    case .text("-"): take(-1)
    case .set(let data):
      guard let number = data.number else { return false }
      response.value = scale.held(number)
    default: return false
    }
    return true
  }
}
