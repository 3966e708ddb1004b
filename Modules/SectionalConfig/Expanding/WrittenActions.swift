import SectionalPlugins
import SectionalScreen

/// The actions that some elements hold. Each is worked out when its turn comes, and so sees what the one before did.
struct WrittenActions: ActionProgram {
  let program: Program
  let holders: [Element]
  var first: ScreenAction?

  /// What reads the state is given as it is written, since it is not decided yet and may be a secret.
  var summary: String {
    holders.flatMap(\.children).map { action in
      let values = program.markup.nodes[action.node].attributes.map { attribute in
        let (slot, name) = (Int(program.markup.attributes[attribute].slot), program.markup.name(ofAttribute: attribute))
        let isDecided = !program.has(.readsState, action.node) && name != Format.screenSource.name
        let value = isDecided ? action.values.last { $0.slot == slot }?.value.text : nil
        return "\(name)=\(value ?? program.markup.text(of: attribute))"
      }
      return ([action.rule.name] + values.sorted()).joined(separator: " ")
    }
    .joined(separator: "; ")
  }

  func run(on screen: Screen) {
    if let first { screen.perform(first) }
    let expander = Expander(program, problems: Problems())
    expander.liveState = { name in MainActor.assumeIsolated { screen.state[name] } }
    for holder in holders {
      guard let scope = holder.scope else { continue }
      expander.visit(program.markup.children(of: holder.node), in: scope) { node, scope in
        guard let element = expander.expand(node, in: scope), !expander.problems.hasErrors else { return }
        screen.perform(action(element), at: program.markup.place(of: node))
      }
    }
    if expander.problems.hasErrors { screen.report(ScreenError(expander.problems.diagnostics)) }
  }

  private func action(_ element: Element) -> ScreenAction {
    let source = program.kindElement(element)
    let (state, value) = (source[Format.state] ?? "", element[Format.value] ?? .null)
    return switch element.rule.name {
    case "toggle": .toggle(state: state)
    case "set": .set(state: state, to: value)
    case "open": .open(source[Format.screenSource] ?? "")
    case "scroll": .scroll(to: ItemKey(source), at: source[Format.at])
    case "send": .send(event: source[Format.event] ?? "", value: value)
    default: .back
    }
  }
}
