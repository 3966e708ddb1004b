import SectionalCore

/// A field for a search, with a magnifying glass and a button that clears it. It takes the spare width of its stack.
public struct SearchFieldControl: Control, BindableControl, ShapedContent {
  /// The text.
  public var value: String
  /// What shows while there is none.
  public var placeholder: String
  package var paint: BoxStyle?
  package var binding: ControlBinding?

  /// Creates a field.
  public init(text: String = "", placeholder: String = "Search") {
    value = text
    self.placeholder = placeholder
  }

  /// The icons stand in the room at the two ends.
  private func input(in context: ContentContext) -> TextInput {
    TextInput(
      placeholder: placeholder,
      insets: context.isTerminal
        ? Insets(vertical: 0, horizontal: 24) : Insets(vertical: 8, horizontal: context.scaled(34)))
  }

  /// A search field.
  public func traits(for value: String, in context: ContentContext) -> ControlTraits {
    ControlTraits(.searchField, textInput: input(in: context))
  }

  /// The text between its two icons.
  public func body(for state: ControlState<String>, in context: ContentContext) -> any CellContent {
    let input = input(in: context)
    let end = input.insets.leading
    return HorizontalStack {
      Icon("search", size: context.scaled(20), color: .gray).size(width: end)
      FieldText(state, input: input).padding(Insets(vertical: input.insets.top, horizontal: 0))
      if state.value.isEmpty {
        Box().size(width: end, height: 0)
      } else {
        Icon(context.isTerminal ? "close" : "cancel", size: context.scaled(18), color: .gray).size(width: end)
      }
    }
    .styled {
      $0.minWidth = .points(3 * end)
      $0.grow = 1
      $0.corners = CornerRadii(min(10, context.theme.buttonRadius))
      if context.isTerminal {
        $0.border = BoxBorder(color: state.isFocused ? .accent : .gray)
      } else {
        $0.background = state.isPressed ? .selection : .fill
      }
      $0.takePaint(from: paint)
    }
  }

  /// Edits the text, submits it on Enter, and clears it on Escape or a tap on the button.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<String>) -> Bool {
    switch event {
    case .key(KeyPress(.escape)) where !response.value.isEmpty: response.value = ""
    case .release(let point)
    where (1 - response.fraction(at: point)) * response.size.width < max(24, response.size.height):
      response.value = ""
    default: return response.edit(on: event)
    }
    return true
  }
}
