/// What is visible at a point of the source, and what may stand there.
final class Context {
  /// What a `<choose>` chooses by. That is nil if it has an error.
  struct Choice {
    let subject: Expression?
  }

  private(set) var names: Names
  /// The template that it is in.
  let template: String?
  /// The nearest element that is not a loop or a choice, and what may stand in it.
  private(set) var parent: String = ""
  private(set) var body: Body = Body(name: "empty")
  /// Whether the parent is an item of a section, or may become one as the root of a template.
  private(set) var parentIsItem: Bool = false
  /// Whether the parent is a button, or the call of a template that is one.
  private(set) var parentOpensMenu: Bool = false
  /// Whether it is right inside the parent, and not in a loop or a choice there.
  private(set) var isDirect: Bool = false
  /// Set right inside a `<choose>`.
  private(set) var choice: Choice?
  /// In a loop's `where`, the name of its variable.
  var filteredElement: String?

  /// Whether a cell here is an item.
  private var holdsItems: Bool = false

  init(names: Names, template: String? = nil) {
    self.names = names
    self.template = template
  }

  /// The same point, with other names visible.
  func withNames(_ others: Names) -> Context {
    let copy = Context(names: others, template: template)
    copy.parent = parent
    copy.body = body
    copy.parentIsItem = parentIsItem
    copy.parentOpensMenu = parentOpensMenu
    copy.isDirect = isDirect
    copy.choice = choice
    copy.holdsItems = holdsItems
    return copy
  }

  /// The context inside an element. One with no body of its own passes on the body around it.
  func inside(_ rule: Rule, body ownBody: Body?, choice: Choice? = nil) -> Context {
    let inner = withNames(names)
    inner.choice = choice
    inner.isDirect = ownBody != nil
    guard let ownBody else { return inner }
    inner.parent = rule.name
    inner.body = ownBody
    inner.parentIsItem = rule.category == .cell && holdsItems
    inner.parentOpensMenu =
      if case .call(let template) = rule.role { template.root.rule.opensMenu } else { rule.opensMenu }
    inner.holdsItems = ownBody.kinds.contains(.layout) || !rule.takesBindings
    return inner
  }
}
