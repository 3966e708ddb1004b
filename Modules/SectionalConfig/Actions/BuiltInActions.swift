import SectionalCore
import SectionalPlugins
import SectionalRender

/// The actions that every screen has. They use only what a plugin can.
enum BuiltInActions {
  static let all: [ActionKind] = [toggle, set, remove, append, open, back, scroll, send, fetch, reload, confirm]

  // MARK: Changing the state

  private static let pathHelp: String = "A path that starts at a <state>, or at a loop's variable over a list in one."
  private static let assignedState: Attribute<StatePath?> = Attribute(
    "state", .statePath(for: .assignment), required: true, help: pathHelp)
  private static let valueHelp: String = "True, false, a number or text. One binding keeps its type."
  private static let value: Attribute<DataValue?> = Attribute("value", .anyValue, help: valueHelp)

  private static let toggle: ActionKind = ActionKind(
    "toggle", help: "Turns a state value from true to false, or back.", attributes: [assignedState]
  ) { action in
    try action.set(assignedState, to: .bool(!action.state(assignedState).isTrue))
  }

  private static let set: ActionKind = ActionKind(
    "set", help: "Gives a state value.", attributes: [assignedState, value]
  ) { action in
    try action.set(assignedState, to: action[value] ?? .null)
  }

  private static var remove: ActionKind {
    let element = Attribute("state", .statePath(for: .removal), required: true, help: pathHelp)
    return ActionKind(
      "remove", help: "Takes an element out of its list, or a member out of its object.", attributes: [element]
    ) { try $0.remove(element) }
  }

  private static var append: ActionKind {
    let list = Attribute("state", .statePath, required: true, help: pathHelp)
    let value = Attribute("value", .anyValue, required: true, help: valueHelp)
    let each = Attribute(
      "each", .flag, default: "false", help: "Whether the value is a list, and each element is added.")
    return ActionKind("append", help: "Adds to the end of a list.", attributes: [list, value, each]) { action in
      let added = action[value] ?? .null
      guard action[each] else { return try action.append(contentsOf: [added], to: list) }
      guard case .list(let elements) = added.isNull ? [] : added.asListOfElements else {
        throw ValueError("with each=\"true\" the value must be a list, and this is \(added.kindInWords)")
      }
      try action.append(contentsOf: elements, to: list)
    }
  }

  // MARK: The screen

  private static var open: ActionKind {
    let screen = Attribute(
      "src", .screenFile, required: true, help: "The screen's file, relative to this one, or its URL.")
    let passed = Attribute(
      "with", .anyValue,
      help: "An object of values for the new page's states. A screen from the network sees only these.")
    return ActionKind("open", help: "Shows another screen, as a page over this one.", attributes: [screen, passed]) {
      action in
      let given = action[passed] ?? .null
      guard case .object(let states) = given.isNull ? [:] : given else {
        throw ValueError("'with' takes an object, as in with=\"{record(book: b)}\", and this is \(given.kindInWords)")
      }
      try await action.open(screen, passing: states)
    }
  }

  private static let back: ActionKind = ActionKind("back", help: "Returns to the screen before.") { try $0.goBack() }

  private static let scroll: ActionKind = ActionKind(
    "scroll", help: "Scrolls to an item.", attributes: [ItemAttributes.item, ItemAttributes.section, ItemAttributes.at]
  ) { action in
    try action.scroll(to: ItemKey(action.element), at: action[ItemAttributes.at])
  }

  private static var send: ActionKind {
    let event = Attribute("event", .text, required: true, help: "The event's name.")
    return ActionKind("send", help: "Sends a named event to the app.", attributes: [event, value]) { action in
      try action.send(event: action[event] ?? "", value: action[value] ?? .null)
    }
  }

  private static var confirm: ActionKind {
    let title = Attribute("title", .text, required: true, help: "The question.")
    let message = Attribute("message", .text, help: "Smaller text under it.")
    let button = Attribute("button", .text, help: "The button that goes ahead. By default OK.")
    let isDestructive = Attribute("destructive", .flag, default: "true", help: "Whether that button is red.")
    return ActionKind(
      "confirm", help: "Asks a question. The actions after it wait for the answer, and are dropped on Cancel.",
      attributes: [title, message, button, isDestructive]
    ) { action in
      let question = Confirmation(
        action[title] ?? "", message: action[message], buttonTitle: action[button], isDestructive: action[isDestructive]
      )
      if try await !action.confirm(question) { action.skipRemainingActions() }
    }
  }

  // MARK: Loading

  private static var reload: ActionKind {
    let data = Attribute("data", .dataName, required: true, help: "The name of a <data>.")
    return ActionKind("reload", help: "Loads a <data> again. It keeps its value until then.", attributes: [data]) {
      try $0.reload(data: $0[data] ?? "")
    }
  }
}
