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

  private static let value: Attribute<String?> = Attribute("value", .text, help: "The value of its control.")

  static let declaration: ElementDeclaration = ElementDeclaration(
    "expect", help: "Fails the script unless an item exists and is as described.",
    attributes: [Format.item, Format.itemSection, visible, x, y, width, height, text, contains, selected, isOn, value])

  static func expectation(_ step: KindElement) -> ItemExpectation {
    ItemExpectation(
      ItemKey(step), isVisible: step[visible], x: step[x], y: step[y], width: step[width], height: step[height],
      text: step[text], containing: step[contains], isSelected: step[selected], isOn: step[isOn], value: step[value])
  }
}
