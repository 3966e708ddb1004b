/// A question that the user answers before something is done.
public struct Confirmation: Hashable, Sendable {
  /// The question.
  public var title: String
  /// Smaller text under it.
  public var message: String?
  /// The text of the button that goes ahead. By default "OK".
  public var buttonTitle: String?
  /// Whether that button is red.
  public var isDestructive: Bool

  /// Creates a question.
  public init(_ title: String, message: String? = nil, buttonTitle: String? = nil, isDestructive: Bool = true) {
    self.title = title
    self.message = message
    self.buttonTitle = buttonTitle
    self.isDestructive = isDestructive
  }
}
