extension RowAction {
  /// Creates an action whose button has a colour of its own.
  public init(
    _ title: String, icon: String? = nil, color: ThemeColor?, isDestructive: Bool = false,
    runsOnFullSwipe: Bool = false,
    handler: @escaping @MainActor () -> Void
  ) {
    self.init(title, icon: icon, isDestructive: isDestructive, runsOnFullSwipe: runsOnFullSwipe, handler: handler)
    fill = color
  }

  /// The button's own colour, if it has one.
  public var color: ThemeColor? { fill as? ThemeColor }

  /// What the page that shows it does after its handler.
  package var pageAction: (any ResolvedAction)? {
    get { tapAction as? any ResolvedAction }
    set { tapAction = newValue }
  }

  /// Asks a question first. The button that goes ahead has the action's title.
  public func confirming(_ question: String, message: String? = nil) -> RowAction {
    var guarded = self
    guarded.handler = {}
    guarded.pageAction = ConfirmedAction(
      confirmation: Confirmation(question, message: message, buttonTitle: title, isDestructive: isDestructive),
      action: self)
    return guarded
  }
}

private struct ConfirmedAction: ResolvedAction {
  let confirmation: Confirmation
  let action: RowAction

  var summary: String { "confirm \(confirmation.title.printable); run code" }

  func perform(on responder: any ActionResponder) {
    responder.confirm(confirmation) { [weak responder] in responder?.run(action) }
  }
}
