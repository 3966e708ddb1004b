import SectionalCore

/// What a control is to the pointer, the keyboard and a screen reader.
public struct ControlTraits: Equatable, Sendable {
  /// What it is.
  public var role: SemanticRole
  /// Its value in words, where the value alone would not do.
  public var spokenValue: String?
  /// The bounds of a number.
  public var range: ClosedRange<Double>?
  /// The axis along which a drag that begins on it is its own, and no scroll.
  public var dragAxis: ScrollAxis?
  /// For a control whose value is typed, how.
  public var textInput: TextInput?

  /// Creates traits.
  public init(
    _ role: SemanticRole, spokenValue: String? = nil, range: ClosedRange<Double>? = nil, dragAxis: ScrollAxis? = nil,
    textInput: TextInput? = nil
  ) {
    self.role = role
    self.spokenValue = spokenValue
    self.range = range
    self.dragAxis = dragAxis
    self.textInput = textInput
  }

  /// Whether it takes input, and does not only show something.
  public var isInteractive: Bool { role != .progress && role != .spinner }
}

/// What a host needs to lay its own text editor over a control.
public struct TextInput: Equatable, Sendable {
  /// What is typed, which chooses the keys of an on-screen keyboard.
  public enum Purpose: String, Sendable, CaseIterable {
    case text, number, email, phone, url
  }

  /// What is typed.
  public var purpose: Purpose = .text
  /// What shows while there is no text.
  public var placeholder: String
  /// Whether the text is a secret, which is masked wherever it would show.
  public var isSecure: Bool
  /// The most lines that show at once.
  public var lineLimit: Int
  /// How far in from the control's edges the text stands.
  public var insets: Insets

  /// Creates a description.
  public init(placeholder: String = "", isSecure: Bool = false, lineLimit: Int = 1, insets: Insets = .zero) {
    self.placeholder = placeholder
    self.isSecure = isSecure
    self.lineLimit = lineLimit
    self.insets = insets
  }

  /// Text as it may be shown.
  public func shown(_ text: String) -> String { isSecure ? String(repeating: "•", count: text.count) : text }
}
