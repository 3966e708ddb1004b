import SectionalCore

/// A kind of action: an element that can stand in `<on-tap>` and the like, and what it does.
///
/// ```swift
/// let target = Attribute("state", .statePath, required: true, help: "The state to clear.")
/// let clearSoon = ActionKind("clear-soon", help: "Clears a state after a second.", attributes: [target]) { action in
///   try await action.sleep(for: .seconds(1))
///   try action.set(target, to: .null)
/// }
/// ```
public struct ActionKind: Sendable {
  /// What an action does. The actions after it wait until it returns, and are skipped if it throws.
  public typealias Body = @Sendable (_ action: isolated ActionContext) async throws -> Void

  /// Its name, help and attributes.
  public let declaration: ElementDeclaration
  /// The elements that may stand inside it and hold actions of their own, as `<on-error>` does in `<fetch>`.
  ///
  /// The body starts one with ``ActionContext/runInstead(_:)``.
  public var handlers: [ElementDeclaration] = []
  /// Whether actions may stand directly inside it, as they do in `<toast>`.
  ///
  /// They run when the user taps the button of a toast that the body shows with ``ActionContext/show(_:)``.
  public var holdsActions: Bool = false
  /// Finds what is wrong with an element's attributes taken together, when the screen is checked.
  public var review: @Sendable (KindElement) -> [Diagnostic] = { _ in [] }
  package let body: Body

  /// Declares an action.
  ///
  /// The body runs on the main thread, and starts before the tap that caused it returns. Whenever it waits, the screen
  /// shows the changes so far. An error that it throws is reported at the element, and undoes the changes since then.
  public init(_ name: String, help: String, attributes: [any AttributeDeclaration] = [], body: @escaping Body) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes)
    self.body = body
  }
}
