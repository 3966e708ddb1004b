import SectionalPlugins
import SectionalScreen

/// The `<expect>` step of a script.
enum ExpectationFormat {
  private static let visible: Attribute<Bool?> = Attribute(
    "visible", .flag, help: "Whether any of it can be seen. False also holds for an item that is gone.")
  private static let x: Attribute<Double?> = Attribute("x", .number, help: "Its left edge in the viewport.")
  private static let y: Attribute<Double?> = Attribute("y", .number, help: "Its top edge in the viewport.")
  private static let width: Attribute<Double?> = Attribute("width", .length, help: "Its width.")
  private static let height: Attribute<Double?> = Attribute("height", .length, help: "Its height.")
  private static let text: Attribute<String?> = Attribute("text", .text, help: "All that it says, joined by spaces.")
  private static let contains: Attribute<String?> = Attribute("contains", .text, help: "A part of what it says.")
  private static let selected: Attribute<Bool?> = Attribute("selected", .flag, help: "Whether it is selected.")
  private static let isOn: Attribute<Bool?> = Attribute("on", .flag, help: "Whether its switch is on.")

  private static let value: Attribute<String?> = Attribute(
    "value", .text,
    help: "The value of its control, of the state, or that came with the event. A list or an object is written as JSON."
  )
  private static let item: Attribute<String?> = Attribute("item", .text, help: "An item's id, or a part's.")
  private static let state: Attribute<String?> = Attribute(
    "state", .text, help: "The path of a state, in place of an item.")
  private static let event: Attribute<String?> = Attribute(
    "event", .text, help: "An event that the step before has sent, in place of an item.")

  static let declaration: ElementDeclaration = ElementDeclaration(
    "expect", help: "Fails the script unless an item, a state or an event is there, and is as described.",
    attributes: [item, state, event, value] + ofItems)

  private static let ofItems: [any AttributeDeclaration] = [
    Format.itemSection, visible, x, y, width, height, text, contains, selected, isOn,
  ]

  static func command(_ step: KindElement) throws(ScreenError) -> ScreenScript.Command {
    guard [step[item], step[state], step[event]].count(where: { $0 != nil }) == 1 else {
      throw ScreenError([step.error("<expect> takes exactly one of 'item', 'state' and 'event'")])
    }
    guard step[item] == nil else { return .expect(expectation(step)) }
    if let stray = ofItems.first(where: { step.has($0) }) {
      throw ScreenError([step.error("<expect> takes '\(stray.erased.name)' only with 'item'")])
    }
    let expected = step[value].map { ExpectedValue(spelling: $0, structure: try? DataValue(json: $0, named: "")) }
    guard let path = step[state] else { return .expectEvent(step[event] ?? "", value: expected) }
    guard let expected else { throw ScreenError([step.error("<expect> needs a 'value' with 'state'")]) }
    return .expectState(path.trimmed, value: expected)
  }

  private static func expectation(_ step: KindElement) -> ItemExpectation {
    ItemExpectation(
      ItemKey(step), isVisible: step[visible], x: step[x], y: step[y], width: step[width], height: step[height],
      text: step[text], containing: step[contains], isSelected: step[selected], isOn: step[isOn], value: step[value])
  }
}
