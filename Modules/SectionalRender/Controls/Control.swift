import SectionalCore

/// Content that shows a value and lets the user change it.
///
/// A control is a description, and holds no state. The screen keeps the value, in a binding or else by item and control,
/// and hands it to ``body(for:in:)`` and ``respond(to:with:)``. The screen also gives every control a touch area of at
/// least 44 points each way, a focus ring, a dimmed look when it is disabled, and a place for screen readers.
public protocol Control: CellContent {
  /// The type of its value.
  associatedtype Value: ControlValue

  /// The model's value, which shows until a binding or the user gives another.
  var value: Value { get }
  /// What it is to the pointer, the keyboard and a screen reader.
  func traits(for value: Value, in context: ContentContext) -> ControlTraits
  /// What it looks like.
  func body(for state: ControlState<Value>, in context: ContentContext) -> any CellContent
  /// What opens under it, such as a calendar. In a ``Row`` that has the row's whole width. By default there is none.
  func panel(for state: ControlState<Value>, in context: ContentContext) -> (any CellContent)?
  /// For a field, the text that is edited. By default that is the value.
  func text(for state: ControlState<Value>, in context: ContentContext) -> String
  /// Answers an event by changing the response. Returns false for one that means nothing to it.
  func respond(to event: ControlEvent, with response: inout ControlResponse<Value>) -> Bool
}

extension Control {
  /// Nothing opens.
  public func panel(for state: ControlState<Value>, in context: ContentContext) -> (any CellContent)? { nil }

  /// The value as text.
  public func text(for state: ControlState<Value>, in context: ContentContext) -> String { state.value.data.text ?? "" }

  /// Makes the node of its body, for the value and state that the screen keeps.
  public func makeNode(in context: ContentContext) -> ContentNode { ControlNode(self, context: context) }
}

/// Something that is done to a control. Points are in its own coordinates, from its top left corner.
public enum ControlEvent: Equatable, Sendable {
  /// The pointer went down in its touch area. This may yet turn into a scroll, so it is too early to change the value.
  case press(Point)
  /// The pointer moved along its ``ControlTraits/dragAxis``.
  case drag(Point)
  /// The pointer came up, after a tap or a drag.
  case release(Point)
  /// The press turned into something else.
  case cancel
  /// The pointer is over it, or has left it. ``ControlState/hover`` follows only if the answer is true.
  case hover(Point?)
  /// A key, while it has the focus. One that it declines may come again as ``activate``, ``step(_:)`` or ``text(_:)``.
  case key(KeyPress)
  /// Text that was typed or pasted.
  case text(String)
  /// Space, Enter, or a screen reader's default action.
  case activate
  /// So many steps up or down, from the arrow keys, a screen reader or a script.
  case step(Int)
  /// A whole new value, from a menu, a host's text editor, a screen reader or a script.
  case set(DataValue)
}

/// What a control shows.
public struct ControlState<Value: ControlValue> {
  /// The value.
  public let value: Value
  /// Where the pointer holds it, if it does.
  public let press: Point?
  /// Where the pointer rests over it, if it does.
  public let hover: Point?
  /// Whether keys go to it.
  public let isFocused: Bool
  /// For text, the number of characters after the caret.
  public let caret: Int
  /// Whether the host's own editor lies over it and shows the text, so that the control must not.
  public let isEditedByHost: Bool
  /// What its last response left in ``ControlResponse/draft``.
  public let draft: CellAttachment?
  /// Whether all of its text is selected, so that typing replaces it.
  public let isAllSelected: Bool

  /// Whether the pointer holds it.
  public var isPressed: Bool { press != nil }

  /// The state of a field that shows some text in place of the value.
  package func showing(_ text: String) -> ControlState<String> {
    ControlState<String>(
      value: text, press: press, hover: hover, isFocused: isFocused, caret: caret, isEditedByHost: isEditedByHost,
      draft: nil, isAllSelected: isAllSelected)
  }
}

/// What a control knows when it answers an event, and what it asks for.
public struct ControlResponse<Value: ControlValue> {
  /// The value. A change runs the control's `onChange`.
  public var value: Value
  /// For text, the number of characters after the caret.
  public var caret: Int
  /// Set this to run the control's `onSubmit`.
  public var submits: Bool = false
  /// Set this to open a menu. The choice comes back as ``ControlEvent/set(_:)``.
  public var menu: [ControlOption<Value>]?
  /// The control's size.
  public let size: Size
  /// What it keeps beside its value, such as half-typed text. That ends when the focus leaves, or the model changes the value.
  public var draft: CellAttachment?
  /// For ``ControlEvent/release(_:)``, the id of the content in its body or panel that lies under the pointer.
  public let tappedID: String?
  /// The device and settings. Its `now` is the present time.
  public let environment: LayoutEnvironment

  /// Whether leading is on the right.
  public var isRightToLeft: Bool { environment.direction == .rightToLeft }

  /// The response of a field that edits some text in place of the value.
  package func editing(_ text: String) -> ControlResponse<String> {
    ControlResponse<String>(value: text, caret: caret, size: size, tappedID: nil, environment: environment)
  }

  /// How far a point lies from the leading edge to the trailing one, from 0 to 1.
  ///
  /// - Parameters:
  ///   - point: A point of an event.
  ///   - inset: How far in from each edge 0 and 1 lie.
  /// - Returns: The fraction, held within 0 and 1.
  public func fraction(at point: Point, inset: Double = 0) -> Double {
    let fromLeft = min(((point.x - inset) / max(1, size.width - 2 * inset)).asLength, 1)
    return isRightToLeft ? 1 - fromLeft : fromLeft
  }
}

/// One of the values that can be chosen.
public struct ControlOption<Value: ControlValue>: Equatable, Sendable {
  /// What is shown.
  public var title: String
  /// The value.
  public var value: Value

  /// Creates an option.
  public init(_ title: String, value: Value) {
    self.title = title
    self.value = value
  }
}
