import SectionalCore

/// How a control is tied to the rest of its screen.
package struct ControlBinding: Sendable {
  /// The value of the state that it shows. Nil if it keeps its own.
  package var value: DataValue?
  /// What to do when the user has given a value.
  package var onChange: (@Sendable (DataValue) -> any TapAction)?
  package var onSubmit: (any TapAction)?
  /// What to do when it takes the focus, and when it loses it.
  package var onFocus: (any TapAction)?
  package var onBlur: (any TapAction)?
  /// Whether its model says that it should have the focus, and what tells the model that it has.
  package var wantsFocus: (@MainActor () -> Bool)?
  package var setHasFocus: (@MainActor (Bool) -> Void)?
  /// The path of its state, as it is written.
  package var name: String?

  package init() {}

  /// The binding of a control that stands inside content with another, such as one that only says what a change does.
  func inside(_ outer: ControlBinding?) -> ControlBinding {
    guard let outer else { return self }
    var both = self
    both.onSubmit = onSubmit ?? outer.onSubmit
    both.onFocus = onFocus ?? outer.onFocus
    both.onBlur = onBlur ?? outer.onBlur
    both.wantsFocus = wantsFocus ?? outer.wantsFocus
    both.setHasFocus = setHasFocus ?? outer.setHasFocus
    if let first = onChange, let second = outer.onChange {
      both.onChange = { ElementAction.both(first($0), second($0)) }
    }
    return both
  }
}

/// A control that can be made with a binding.
package protocol BindableControl: Control {
  var binding: ControlBinding? { get }
}

/// A control of any type, as it stands in a cell.
package struct PlacedControl: Sendable {
  /// What came of an event.
  package struct Outcome {
    package let value: DataValue
    package let caret: Int
    package let draft: CellAttachment?
    package let submits: Bool
    package let menu: [ControlOption<DataValue>]?
  }

  package let traits: ControlTraits
  package let value: DataValue
  /// The value without what the user has entered.
  package let modelValue: DataValue
  /// Nil where nothing was said of it, as for the switch of a row whose own action does the work.
  package let binding: ControlBinding?
  /// The font of body text where it stands, in which a host's editor must set a field's text.
  package let bodyFont: ResolvedFont
  /// For a field, the text that is edited.
  package let text: String
  /// Whether its panel shows.
  package let isOpen: Bool
  let answer: @Sendable (ControlEvent, _ size: Size, _ tappedID: String?, _ now: Double?) -> Outcome?

  /// Nil if the event means nothing to the control.
  package func respond(_ event: ControlEvent, _ size: Size, tappedID: String? = nil, now: Double? = nil) -> Outcome? {
    answer(event, size, tappedID, now)
  }

  /// The value as dumps, snapshots and screen readers may have it.
  package var reportedValue: DataValue {
    traits.textInput.flatMap { $0.isSecure ? .text($0.shown(text)) : nil } ?? value
  }
}
