import SectionalPlugins
import SectionalScreen

/// The actions inside one `<on-tap>` or the like, with the variables that they see. None is evaluated until it runs.
struct ActionList: Sendable {
  let node: Node
  let scope: Scope?
  let moment: Moment

  /// What they would do. What reads the state is given as it is written, since it is not decided yet and may be a secret.
  var summary: String {
    let evaluator = Evaluator(moment)
    func spell(_ action: Node) -> String {
      let values = action.settings.map { setting -> String in
        let attribute = action.rule.attributes[setting.slot]
        let isDecided =
          attribute !== Format.screenSource.erased && attribute !== Format.state.erased && action.loop == nil
        let value = setting.expression.flatMap {
          !isDecided || evaluator.readsState($0, in: scope) ? nil : try? evaluator.value(of: $0, in: scope)
        }
        return "\(attribute.name)=\(value.flatMap { $0.isNull ? nil : $0.text } ?? setting.text)"
      }
      let conditions = action.conditions.map { condition in
        evaluator.readsState(condition, in: scope)
          ? "if" : "if=\((try? evaluator.isTrue(condition, in: scope)) == true)"
      }
      let inner = action.children.isEmpty ? [] : ["(" + action.children.map(spell).joined(separator: "; ") + ")"]
      return ([action.name] + conditions + values.sorted() + inner).joined(separator: " ")
    }
    return node.children.map(spell).joined(separator: "; ")
  }
}

/// What an element does on some event.
struct WrittenActions: ActionProgram {
  private var lists: [ActionList]
  private var moment: Moment
  /// The cell that they belong to, with the event.
  private var owner: (part: Part, place: [Int], name: String)?
  /// For a control that has changed, its new value and where that goes.
  private var value: DataValue?
  private var binding: Element.Binding?

  init(_ lists: [ActionList], at moment: Moment) {
    self.lists = lists
    self.moment = moment
  }

  init(_ part: Part, of element: Element, at moment: Moment, value: DataValue? = nil) {
    self.init(element.parts(part).compactMap(\.actions), at: moment)
    owner = (part, element.place, element.node.name)
    self.value = value
    binding = element.binding
  }

  var summary: String { lists.map(\.summary).joined(separator: "; ") }

  /// A cell that looks as it did is not made again, though its record may have moved in its list. So its actions are
  /// taken afresh from what the cell shows now.
  private func current(among models: [any Sendable]) -> WrittenActions {
    guard let (part, place, name) = owner else { return self }
    for model in models {
      let item = model as? ScreenItem
      guard let cell = (item?.element ?? model as? Element)?.cell(at: place, named: name) else { continue }
      let moment = item?.moment ?? cell.parts(part).first?.actions?.moment ?? cell.binding?.moment ?? moment
      return WrittenActions(part, of: cell, at: moment, value: value)
    }
    return self
  }

  func run(on screen: Screen, showing models: [any Sendable]) {
    let own = current(among: models)
    let run = ActionRun(on: screen, from: own.moment)
    if let value, let binding = own.binding { run.assign(value, to: binding) }
    for list in own.lists {
      let given = value ?? own.binding?.value
      run.perform(list.node.children, in: given.map { Scope(.value(.controlValue, $0), in: list.scope) } ?? list.scope)
    }
    run.finish()
  }
}

/// Gives a place in the state a value.
struct StateAssignment: ActionProgram {
  let path: DataPath
  let value: DataValue
  let moment: Moment
  let place: SourcePlace?

  var summary: String { "set state=\(path)" }

  func run(on screen: Screen, showing models: [any Sendable]) {
    let run = ActionRun(on: screen, from: moment)
    run.set(path, to: value, at: place)
    run.finish()
  }
}
