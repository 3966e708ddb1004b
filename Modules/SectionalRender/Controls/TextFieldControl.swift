import SectionalCore

/// A field that text is typed into. It takes the spare width of its stack.
public struct TextFieldControl: Control, BindableControl, ShapedContent {
  /// The text.
  public var value: String
  /// What shows while there is none.
  public var placeholder: String
  /// Whether the text is a secret, which shows as dots everywhere.
  public var isSecure: Bool
  /// The most lines that it grows to. With more than one, Shift and Enter breaks the line.
  public var lineLimit: Int
  /// What is typed. For a value that is a number, use a `NumberFieldControl`.
  public var purpose: TextInput.Purpose
  package var paint: BoxStyle?
  package var binding: ControlBinding?

  /// Creates a field.
  public init(
    text: String = "", placeholder: String = "", isSecure: Bool = false, lineLimit: Int = 1,
    purpose: TextInput.Purpose = .text
  ) {
    self.purpose = purpose
    value = text
    self.placeholder = placeholder
    self.isSecure = isSecure
    self.lineLimit = lineLimit
  }

  private var lines: Int { isSecure ? 1 : lineLimit.clamped(to: 1...10_000) }

  private func input(in context: ContentContext) -> TextInput {
    let insets = context.isTerminal ? Insets(vertical: 0, horizontal: 8) : Insets(vertical: 8, horizontal: 12)
    var input = TextInput(placeholder: placeholder, isSecure: isSecure, lineLimit: lines, insets: insets)
    input.purpose = purpose
    return input
  }

  /// A text field.
  public func traits(for value: String, in context: ContentContext) -> ControlTraits {
    ControlTraits(.textField, textInput: input(in: context))
  }

  /// The text in a rounded frame, which takes the accent colour while it is typed into.
  public func body(for state: ControlState<String>, in context: ContentContext) -> any CellContent {
    let input = input(in: context)
    return FieldText(state, input: input).padding(input.insets).styled {
      $0.minWidth = .points(64)
      if !context.isTerminal { $0.background = state.isPressed ? .fill : .card }
      $0.corners = CornerRadii(min(10, context.theme.buttonRadius))
      $0.border = BoxBorder(color: context.isTerminal ? .gray : .track)
      $0.takePaint(from: paint)
      if state.isFocused { $0.border = BoxBorder(width: 1.5, color: .accent) }
    }
  }

  /// Edits the text, and submits it on Enter.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<String>) -> Bool {
    response.edit(on: event, allowsLineBreaks: lines > 1)
  }
}
