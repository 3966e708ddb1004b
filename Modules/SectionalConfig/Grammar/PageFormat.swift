import SectionalPlugins
import SectionalScreen

/// What a screen says about its life as a page: its tabs, its place, and what it does by itself.
enum PageFormat {
  static let sidebar: Attribute<Double?> = Attribute(
    "sidebar", .length,
    help: "Makes it a sidebar of this width where there is room, with what its selected item opens beside it.")
  static let sheetHeight: Attribute<Double?> = Attribute(
    "sheet-height", .length, help: "Its height as a sheet. By default that is as tall as it can be.")

  static let interval: Attribute<Duration?> = Attribute(
    "seconds", .seconds, required: true, help: "The time between two runs.")
  static let onAppear: ElementDeclaration = ElementDeclaration(
    "on-appear", help: "The actions that run when the page opens, and whenever it is in front again.")
  static let every: ElementDeclaration = ElementDeclaration(
    "every",
    help: "The actions that run again and again while the page is in front. A run that still waits skips the next.",
    attributes: [interval])
  static let onNearStart: ElementDeclaration = ElementDeclaration(
    "on-near-start",
    help: "The actions that run when the start is within one viewport, and again for as long as they change a state.")
  static let onLink: ElementDeclaration = ElementDeclaration(
    "on-link", help: "The actions that a tap on a link in any of the page's texts runs, with its address as 'value'.")
  static let hooks: [ElementDeclaration] = [onAppear, every, onNearStart, onLink]

  static let onFocus: ElementDeclaration = ElementDeclaration(
    "on-focus", help: "The actions that run when the control around it takes the focus.")
  static let onBlur: ElementDeclaration = ElementDeclaration(
    "on-blur", help: "The actions that run when the control around it loses the focus.")

  static let selectedTab: Attribute<StatePath?> = Attribute(
    "bind", .statePath, help: "The path of a state that holds the selected tab's id. Setting it selects that tab.")
  static let tabID: Attribute<String?> = Attribute(
    "id", .text, required: true, help: "The name that 'bind' and scripts know it by.")
  static let tabTitle: Attribute<String?> = Attribute("title", .text, required: true, help: "Its text.")
  static let tabIcon: Attribute<String?> = Attribute("icon", .icon, help: "An icon over the text.")
  static let badge: Attribute<String?> = Attribute(
    "badge", .text, help: "A count or a short text on it. Zero does not show.")
  static let tabSource: Attribute<String?> = Attribute(
    "src", .screenFile, required: true, help: "Its first screen, which opens when the tab is first selected.")
  static let passedStates: Attribute<DataValue?> = Attribute(
    "with", .anyValue, help: "An object of values for that page's states.")
  static let tabs: ElementDeclaration = ElementDeclaration(
    "tabs", help: "The <tab>s that a screen has in place of sections: a bar, or in a wide desktop window a sidebar.",
    attributes: [selectedTab])
  static let tab: ElementDeclaration = ElementDeclaration(
    "tab", help: "One tab, which keeps its own stack of pages and its place.",
    attributes: [tabID, tabTitle, tabIcon, badge, tabSource, passedStates])
}
