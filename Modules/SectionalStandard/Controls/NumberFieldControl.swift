import SectionalCore
import SectionalICU
import SectionalPlugins
import SectionalRender

/// A field for a number, which is typed and shown in the user's locale.
///
/// While its text is empty or spells no number, an optional value is nil, and any other keeps the last number.
public struct NumberFieldControl<Value: ControlValue>: Control, BindableControl, ShapedContent {
  /// The number.
  public var value: Value
  /// What shows while there is none.
  public var placeholder: String
  package var paint: BoxStyle?
  package var binding: ControlBinding?
  /// Takes the place of the environment's.
  var localizer: (any Localizer)?

  /// Creates a field.
  public init(value: Value, placeholder: String = "") {
    self.value = value
    self.placeholder = placeholder
  }

  private var field: TextFieldControl {
    var field = TextFieldControl(placeholder: placeholder, purpose: .number)
    field.paint = paint
    return field
  }

  private func text(of value: Value, draft: CellAttachment?, in environment: LayoutEnvironment) -> String {
    draft?.value() ?? value.data.decimal.map((localizer ?? environment.localizer).typedSpelling) ?? value.data.text
      ?? ""
  }

  private func number(typedAs text: String, in environment: LayoutEnvironment) -> DataValue? {
    (localizer ?? environment.localizer).digits(ofTyped: text).flatMap(DecimalNumber.init).flatMap(
      DataValue.init(exactly:))
  }

  /// A text field.
  public func traits(for value: Value, in context: ContentContext) -> ControlTraits {
    field.traits(for: "", in: context)
  }

  /// What has been typed, or else the number in the locale's spelling.
  public func text(for state: ControlState<Value>, in context: ContentContext) -> String {
    text(of: state.value, draft: state.draft, in: context.environment)
  }

  /// A text field's, with a red frame around text that it cannot take.
  public func body(for state: ControlState<Value>, in context: ContentContext) -> any CellContent {
    let text = text(for: state, in: context)
    let isValid =
      text.allSatisfy { $0.isPunctuation || $0.isWhitespace }
      || number(typedAs: text, in: context.environment).flatMap(Value.init(data:)) != nil
    return field.body(for: state.showing(text), in: context).styled {
      if !isValid { $0.border = BoxBorder(width: 1.5, color: .red) }
    }
  }

  /// Edits the text, and reads it after each change.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Value>) -> Bool {
    // A host's editor sends what is typed as text. Anything else is the value itself.
    if case .set(let data) = event, data != .text(data.text ?? "") {
      guard data == .null || data.decimal != nil, let value = Value(data: data) else { return false }
      response.value = value
      response.draft = nil
      return true
    }
    let before = text(of: response.value, draft: response.draft, in: response.environment)
    var editing = response.editing(before)
    guard editing.edit(on: event) else { return false }
    response.caret = editing.caret
    response.submits = editing.submits
    guard editing.value != before else { return true }
    response.draft = CellAttachment(editing.value)
    let typed = number(typedAs: editing.value, in: response.environment).flatMap(Value.init(data:))
    response.value = typed ?? Value(data: .null) ?? response.value
    return true
  }
}
