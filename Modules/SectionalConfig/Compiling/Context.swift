/// What is visible at a point of the source, and what may stand there.
struct Context {
  var names: Names
  /// The template that it is in.
  var template: String?
  /// The nearest element that is not a loop or a choice, and what may stand in it.
  private(set) var parent: String = ""
  private(set) var body: Body = Body(name: "empty")
  /// Whether the parent is an item of a section, or may become one as the root of a template.
  private(set) var parentIsItem: Bool = false
  /// Whether a cell here is such an item.
  private(set) var holdsItems: Bool = false
  /// Whether it is right inside the parent, and not in a loop or a choice there.
  private(set) var isDirect: Bool = false
  /// Right inside a `<choose>`, what it chooses by. That is nil inside, if it has an error.
  var choice: Expression??

  init(names: Names, template: String? = nil) {
    self.names = names
    self.template = template
  }

  /// The context inside an element. One with no body of its own passes on the body around it.
  func inside(_ rule: Rule, body ownBody: Body?) -> Context {
    var inner = self
    inner.choice = nil
    inner.isDirect = ownBody != nil
    guard let ownBody else { return inner }
    inner.parent = rule.name
    inner.body = ownBody
    inner.parentIsItem = rule.category == .cell && holdsItems
    inner.holdsItems = ownBody.kinds.contains(.layout) || !rule.takesBindings
    return inner
  }
}
