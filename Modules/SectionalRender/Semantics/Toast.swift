/// A short message that floats over the bottom of the screen for a while, and leaves the screen usable.
public struct Toast: Hashable, Sendable {
  /// The message.
  public var text: String
  /// The text of its button, such as "Undo", if it has one.
  public var buttonTitle: String?
  /// How long it shows.
  public var duration: Duration

  /// Creates a toast.
  public init(_ text: String, buttonTitle: String? = nil, duration: Duration = .seconds(4)) {
    self.text = text
    self.buttonTitle = buttonTitle
    self.duration = duration
  }
}
