import SectionalCore
import SectionalPlugins
import SectionalRender

/// The actions that every screen has. They use only what a plugin can.
enum BuiltInActions {
  static let all: [ActionKind] = [toggle, set, remove, append, scroll, send, fetch, reload] + PageActions.all

  // MARK: Changing the state

  private static let pathHelp: String = "A path that starts at a <state>, or at a loop's variable over a list in one."
  private static let assignedState: Attribute<StatePath?> = Attribute(
    "state", .statePath(for: .assignment), required: true, help: pathHelp)
  private static let valueHelp: String = "True, false, a number or text. One binding keeps its type."
  static let value: Attribute<DataValue?> = Attribute("value", .anyValue, help: valueHelp)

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
    let place = Attribute(
      "at", .listPlace, default: "end",
      help: "With start, the reader's place holds. An index, such as {loop.index}, puts a removed element back.")
    return ActionKind("append", help: "Adds to a list, by default at its end.", attributes: [list, value, each, place])
    { action in
      let given = action[value] ?? .null
      guard case .list(let elements) = !action[each] ? [given] : given.isNull ? [] : given.asListOfElements else {
        throw ValueError("with each=\"true\" the value must be a list, and this is \(given.kindInWords)")
      }
      switch action[place] {
      case .start: try action.prepend(contentsOf: elements, to: list)
      case .end: try action.append(contentsOf: elements, to: list)
      case .index(let index): try action.insert(contentsOf: elements, at: index, into: list)
      }
    }
  }

  // MARK: The screen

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

  // MARK: Loading

  private static var reload: ActionKind {
    let data = Attribute("data", .dataName, required: true, help: "The name of a <data>.")
    return ActionKind("reload", help: "Loads a <data> again. It keeps its value until then.", attributes: [data]) {
      try $0.reload(data: $0[data] ?? "")
    }
  }
}

/// Where `<append>` adds its elements.
private enum ListPlace: Sendable {
  case start, end
  case index(Int)
}

extension AttributeType<ListPlace> {
  fileprivate static let listPlace: Self = Self(
    "list place", forms: "start, end, or an index from 0", keywords: ["start", "end"], pattern: "[0-9]+"
  ) { text in
    if let index = Int(text), index >= 0 { return .index(index) }
    guard let place = ["start": ListPlace.start, "end": .end][text.lowercased()] else { throw ValueError() }
    return place
  }
}
