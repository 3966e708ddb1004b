import SectionalCore

/// How a picker shows its options.
public enum PickerStyle: String, Sendable, CaseIterable {
  /// All of them, side by side.
  case segmented
  /// The chosen one, which opens a menu of all.
  case menu
}

/// A choice of one among a few options.
public struct PickerControl<Value: ControlValue>: Control, BindableControl {
  /// The value of the chosen option. With any other, none is chosen.
  public var value: Value
  /// The options.
  public var options: [ControlOption<Value>]
  /// How they show. At accessibility text sizes, where segments would not fit, it is always a menu.
  public var style: PickerStyle
  package var binding: ControlBinding?

  /// Creates a picker.
  public init(value: Value, options: [ControlOption<Value>], style: PickerStyle = .segmented) {
    self.value = value
    self.options = options
    self.style = style
  }

  /// Creates a picker whose options are their own titles.
  public init(value: String, options: [String], style: PickerStyle = .segmented) where Value == String {
    self.init(value: value, options: options.map { ControlOption($0, value: $0) }, style: style)
  }

  /// Makes the node of the style that suits the text size.
  public func makeNode(in context: ContentContext) -> ContentNode {
    var fitting = self
    if context.environment.textSize.isAccessibilitySize { fitting.style = .menu }
    // A bound picker shows what its state holds, so with nothing there no option is chosen.
    if context.inherited?.binding?.value != nil, let none = DataValue.null as? Value { fitting.value = none }
    return ControlNode(fitting, context: context)
  }

  /// The number 2 in a state is the option "2" in a file.
  private func index(of data: DataValue) -> Int? { options.firstIndex { $0.value.data.text == data.text } }

  /// A picker, whose value is spoken by its title.
  public func traits(for value: Value, in context: ContentContext) -> ControlTraits {
    ControlTraits(.picker, spokenValue: index(of: value.data).map { options[$0].title } ?? "")
  }

  /// Segments, or the chosen title with two chevrons.
  public func body(for state: ControlState<Value>, in context: ContentContext) -> any CellContent {
    let chosen = index(of: state.value.data)
    guard style == .menu else { return Segments(titles: options.map(\.title), chosen: chosen, press: state.press) }
    let color: ThemeColor = state.isPressed ? .secondaryLabel : .blue
    return HorizontalStack(spacing: context.metrics.grid?.width ?? 2) {
      TextBlock(chosen.map { options[$0].title } ?? "—", color: color)
      Icon("unfold_more", size: context.scaled(18), color: color)
    }
  }

  /// Chooses the tapped segment or opens the menu, and steps through the options.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Value>) -> Bool {
    guard !options.isEmpty else { return false }
    let (current, last) = (index(of: response.value.data) ?? -1, options.count - 1)
    switch event {
    case .release(let point) where style == .segmented:
      response.value = options[(response.fraction(at: point) * Double(options.count)).asCount(in: 0...last)].value
    case .activate where style == .segmented: response.value = options[(current + 1) % options.count].value
    case .release, .activate: response.menu = options
    case .step(let count):
      response.value =
        options[(current + count.clamped(to: -options.count...options.count)).clamped(to: 0...last)].value
    case .set(let data):
      guard let index = index(of: data) ?? options.firstIndex(where: { $0.title == data.text }) else { return false }
      response.value = options[index].value
    default: return false
    }
    return true
  }
}
