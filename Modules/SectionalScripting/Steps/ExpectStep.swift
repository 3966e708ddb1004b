import SectionalJSON

extension StepKind {
  static var expectStep: StepKind {
    let visible = Attribute(
      "visible", .flag, help: "Whether any of it can be seen. False also holds for an item that is gone.")
    let x = Attribute("x", .number, help: "Its left edge in the viewport.")
    let y = Attribute("y", .number, help: "Its top edge in the viewport.")
    let width = Attribute("width", .length, help: "Its width.")
    let height = Attribute("height", .length, help: "Its height.")
    let text = Attribute("text", .text, help: "All that it says, joined by spaces.")
    let contains = Attribute("contains", .text, help: "A part of what it says.")
    let selected = Attribute("selected", .flag, help: "Whether it is selected.")
    let isOn = Attribute("on", .flag, help: "Whether its switch is on.")
    let focused = Attribute("focused", .flag, help: "Whether it, or a control in it, has the focus.")
    let ofItems: [any AttributeDeclaration] = [
      ItemAttributes.section, visible, x, y, width, height, text, contains, selected, isOn, focused,
    ]
    let value = Attribute(
      "value", .text,
      help:
        "The value of its control, of the state, or that came with the event. A list or an object is written as JSON.")
    let item = Attribute("item", .text, help: "An item's id, or a part's.")
    let state = Attribute("state", .text, help: "The path of a state, in place of an item.")
    let event = Attribute("event", .text, help: "An event that the step before has sent, in place of an item.")
    let request = Attribute(
      "request", .text, help: "A request that the step before has made, as its method and URL. It may end in *.")

    let body = Attribute("body", .text, help: "That request's whole body. JSON and a form are compared as values.")
    return StepKind(
      "expect", help: "Fails the script unless an item, a state, an event or a request is there, and is as described.",
      attributes: [item, state, event, request, body, value] + ofItems
    ) { step in
      guard [item, state, event, request].count(where: { step[$0] != nil }) == 1 else {
        throw step.failure("<expect> takes exactly one of 'item', 'state', 'event' and 'request'")
      }
      guard step[body] == nil || step[request] != nil else {
        throw step.failure("<expect> takes 'body' only with 'request'")
      }
      guard step[item] == nil else {
        return .expect(
          ItemExpectation(
            ItemKey(step), isVisible: step[visible], x: step[x], y: step[y], width: step[width], height: step[height],
            text: step[text], containing: step[contains], isSelected: step[selected], isOn: step[isOn],
            value: step[value], isFocused: step[focused]))
      }
      if let stray = ofItems.first(where: { step.has($0) }) {
        throw step.failure("<expect> takes '\(stray.erased.name)' only with 'item'")
      }
      if let expected = step[request] {
        guard step[value] == nil else { throw step.failure("<expect> takes no 'value' with 'request'") }
        return .expectRequest(expected, body: step[body])
      }
      let expected = step[value].map {
        ExpectedValue(spelling: $0, structure: try? DataValue(json: Array($0.utf8), named: ""))
      }
      guard let path = step[state] else { return .expectEvent(step[event] ?? "", value: expected) }
      guard let expected else { throw step.failure("<expect> needs a 'value' with 'state'") }
      return .expectState(path.trimmed, value: expected)
    }
  }
}

extension ScreenScript.Command {
  /// Ends the script with an error unless an item is as expected.
  public static func expect(_ expected: ItemExpectation) -> Self {
    expectation(naming: [expected.item]) { $0.screen.failure(of: expected) }
      .with { $0.absentItem = expected.isVisible == false ? expected.item : nil }
  }

  /// Fails unless the state at a path such as `cart.0.qty` has a value.
  public static func expectState(_ path: String, value: ExpectedValue) -> Self {
    expectation { $0.screen.failure(ofState: path, toBe: value) }
  }

  /// Fails unless the step before sent an event.
  public static func expectEvent(_ name: String, value: ExpectedValue?) -> Self {
    expectation { $0.screen.failure(ofEvent: name, with: value, among: $0.events) }
  }

  /// Fails unless the step before made a request, such as `GET https://api.test/me`. A final `*` matches any ending.
  ///
  /// A body is given as text. JSON and a form are compared as values, and a form may be given as a JSON object.
  public static func expectRequest(_ request: String, body: String? = nil) -> Self {
    expectation { $0.screen.failure(ofRequest: request, body: body) }
  }

  private static func expectation(naming items: [ItemKey] = [], failure: @escaping @MainActor (ScriptPlayer) -> String?)
    -> Self
  {
    Self(nil, role: .observation, naming: items) {
      if let message = failure($0) { throw ScriptPlayer.Failure(message) }
    }
  }
}
