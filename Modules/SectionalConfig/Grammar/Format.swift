import SectionalPlugins
import SectionalScreen

/// The elements of the format itself, declared as a plugin would declare its kinds.
enum Format {
  // MARK: The screen

  static let version: Attribute<Int> = Attribute(
    "version", .keyword([("1", 1)]), default: "1", help: "The version of the format.")
  static let title: Attribute<String?> = Attribute(
    "title", .text, help: "Names the window and the document; not part of the content.")
  static let axis: Attribute<ScrollAxis> = Attribute(
    "axis", .axis, default: "vertical", help: "The direction of scrolling.")
  static let sectionSpacing: Attribute<Double> = Attribute(
    "section-spacing", .length, default: "0", help: "The gap between sections.")
  static let insets: Attribute<Insets> = Attribute(
    "insets", .insets, default: "0", help: "Room around the content, on top of the safe area.")
  static let anchor: Attribute<CollectionSettings.RestingEdge> = Attribute(
    "anchor", .keyword, default: "start",
    help: "With end, it opens at the end, rests short content there and follows appends.")
  static let selection: Attribute<CollectionSettings.SelectionMode> = Attribute(
    "selection", .keyword, default: "none", help: "How many items can be selected.")
  static let background: Attribute<ThemeColor?> = Attribute(
    "background", .color, help: "By default white or black, or grey where there is a grouped list.")

  static let selected: Attribute<String?> = Attribute(
    "selected", .text,
    help: "The path of a state that follows the selection: a list of ids, or one id where it is single.")
  static let fontFile: Attribute<String?> = Attribute(
    "font", .fontFile, help: "A font file in place of the system font.")
  static let onNearEnd: ElementDeclaration = ElementDeclaration(
    "on-near-end",
    help: "The actions that run when the end is within one viewport, and again for as long as they change a state.")
  static let onRefresh: ElementDeclaration = ElementDeclaration(
    "on-refresh", help: "The actions that run when the screen is pulled down from its start, or on Ctrl+R.")
  static let screen: ElementDeclaration = ElementDeclaration(
    "screen", help: "A list of sections.",
    attributes: [
      version, title, axis, sectionSpacing, insets, anchor, selection, selected, background, fontFile,
      PageFormat.sidebar, PageFormat.sheetHeight, AppFormat.id,
      AppFormat.icon,
    ])

  // MARK: Sections

  static let page: Attribute<String?> = Attribute(
    "page", .text, help: "The path of a state that follows a carousel's page, from 0. Setting it turns to that page.")

  static let width: Attribute<LayoutDimension?> = Attribute(
    "width", .dimension(.horizontal), help: "By default the layout's full width; auto on a horizontal screen.")
  static let height: Attribute<LayoutDimension?> = Attribute(
    "height", .dimension(.vertical), help: "By default auto; the layout's full height on a horizontal screen.")
  static let pinned: Attribute<Bool?> = Attribute(
    "pinned", .flag, help: "Whether it holds at the viewport's edge. By default only in a plain list.")
  static let align: Attribute<LayoutEdges?> = Attribute(
    "align", .edges, help: "The section's edge or corner that it stands at.")
  static let offset: Attribute<LayoutOffset> = Attribute("offset", .offset, default: "0 0", help: "A shift from there.")
  static let extends: Attribute<Bool> = Attribute(
    "extends-boundary", .flag, default: "true", help: "Whether it adds its length, rather than lying over the items.")
  static let stretches: Attribute<Bool> = Attribute(
    "stretches", .flag, default: "false", help: "Whether the first section's header fills the gap that a pull opens.")
  static let indexTitle: Attribute<String?> = Attribute(
    "index-title", .text, help: "What stands for it in a <section-index>. By default a header of one or two letters.")
  static let decorationInsets: Attribute<Insets> = Attribute(
    "insets", .signedInsets, default: "0", help: "How far in from the section's edges it lies.")

  static let sectionParts: [ElementDeclaration] = [
    ElementDeclaration(
      "header", help: "One cell before a section's items.",
      attributes: [width, height, pinned, align, offset, extends, stretches]),
    ElementDeclaration(
      "footer", help: "One cell after a section's items.", attributes: [width, height, pinned, align, offset, extends]),
    ElementDeclaration("decoration", help: "One cell, drawn behind a section.", attributes: [decorationInsets]),
    ElementDeclaration("when-empty", help: "One cell that shows while a section has no items."),
  ]

  // MARK: Inside cells

  static let name: Attribute<String?> = Attribute("name", .text, required: true, help: "The name that it goes by.")
  static let actionTitle: Attribute<String?> = Attribute("title", .text, required: true, help: "The button's text.")
  static let side: Attribute<RowAction.Side> = Attribute(
    "side", .keyword, default: "trailing", help: "The side of the row.")
  static let destructive: Attribute<Bool> = Attribute(
    "destructive", .flag, default: "false", help: "Whether it is drawn in red.")

  static let actionIcon: Attribute<String?> = Attribute("icon", .icon, help: "An icon over the text.")
  static let actionColor: Attribute<ThemeColor?> = Attribute("color", .color, help: "The button's fill.")
  static let fullSwipe: Attribute<Bool> = Attribute(
    "full-swipe", .flag, default: "false", help: "Whether a swipe across most of the row runs it.")
  static let onTap: ElementDeclaration = ElementDeclaration(
    "on-tap", help: "The actions that a tap on the cell around it runs, in order.")
  static let onChange: ElementDeclaration = ElementDeclaration(
    "on-change", help: "The actions that run when the user has changed the control around it.")
  static let onSubmit: ElementDeclaration = ElementDeclaration(
    "on-submit", help: "The actions that Enter runs in the field around it.")
  static let rowAction: ElementDeclaration = ElementDeclaration(
    "row-action", help: "A button that a swipe on an item uncovers, and the actions that it runs.",
    attributes: [actionTitle, side, destructive, actionIcon, actionColor, fullSwipe])
  static let menuIcon: Attribute<String?> = Attribute("icon", .icon, help: "An icon after the text.")
  static let menuItem: ElementDeclaration = ElementDeclaration(
    "menu-item", help: "An entry of an item's context menu or of a button's menu, and the actions that it runs.",
    attributes: [actionTitle, destructive, menuIcon])
  static let itemBadge: ElementDeclaration = ElementDeclaration(
    "item-badge", help: "An item's own cell for a badge of the layout. With no child, the item has no such badge.",
    attributes: [name])

  static let value: Attribute<String?> = Attribute(
    "value", .text, help: "True, false, a number or text. One binding keeps its type.")
  static let requiredValue: Attribute<String?> = Attribute("value", .text, required: true, help: value.erased.help)

  // MARK: Control

  static let list: Attribute<String?> = Attribute(
    "in", .text, required: true,
    help: "An expression that gives a list. An object gives its members, each with key and value.")
  static let variable: Attribute<String?> = Attribute("as", .text, required: true, help: "The name of each element.")
  static let loop: Attribute<String> = Attribute(
    "loop", .text, default: "loop", help: "The name of the object with index, number, count, first and last.")
  static let filter: Attribute<String?> = Attribute(
    "where", .text, help: "An expression; only the elements for which it is true count.")
  static let sortBy: Attribute<String?> = Attribute(
    "sort-by", .text,
    help: "Keys with commas between, each a path inside the element or an expression, and then perhaps 'descending'.")
  static let descending: Attribute<Bool> = Attribute(
    "order", .keyword([("ascending", false), ("descending", true)]), default: "ascending",
    help: "The direction of the keys that name none.")
  static let groupBy: Attribute<String?> = Attribute(
    "group-by", .text, help: "One key likewise. Each round then gets a group, with key and items.")
  static let limit: Attribute<Int?> = Attribute("limit", .integer(0...Limits.items), help: "The most rounds.")
  static let subject: Attribute<String?> = Attribute(
    "on", .text, required: true, help: "An expression that gives the value to choose by.")
  static let caseValue: Attribute<String?> = Attribute(
    "value", .text, required: true, help: "The text that the value must equal.")

  static let forEach: ElementDeclaration = ElementDeclaration(
    "for-each", help: "Repeats what it holds for each element of a list.",
    attributes: [list, variable, loop, filter, sortBy, descending, groupBy, limit])
  static let choose: ElementDeclaration = ElementDeclaration(
    "choose", help: "Takes the first <case> that matches a value, or <otherwise>.", attributes: [subject])
  static let branch: ElementDeclaration = ElementDeclaration(
    "case", help: "One choice of a <choose>.", attributes: [caseValue])
  static let otherwise: ElementDeclaration = ElementDeclaration("otherwise", help: "The choice when no <case> matches.")
  static let constant: ElementDeclaration = ElementDeclaration(
    "let", help: "Names a value for what stands beside it. It follows whatever it reads.",
    attributes: [name, requiredValue])
  static let children: ElementDeclaration = ElementDeclaration(
    "children", help: "In a template, what stands inside the element that calls it.")

  // MARK: Declarations

  static let source: Attribute<String?> = Attribute(
    "src", .text, required: true, help: "The file, relative to this one.")
  static let dataSource: Attribute<String?> = Attribute(
    "src", .text, help: "A file, relative to this one, or a URL. Without it, the app supplies the value.")
  static let dataFormat: Attribute<String?> = Attribute(
    "format", .text, help: "Such as json, jsonl or xml, where the ending does not tell it.")
  static let dataStatus: Attribute<String?> = Attribute(
    "status", .text,
    help: "Names a state that tells how its load goes, as for a <fetch>. A failure is then no error.")
  static let help: Attribute<String?> = Attribute(
    "help", .text, help: "One line for the schema and for `sectional kinds`.")
  static let fallback: Attribute<String?> = Attribute(
    "default", .text, help: "The value when a call gives none, or null. Without it the parameter is required.")
  static let light: Attribute<ThemeColor?> = Attribute(
    "light", .color, required: true, help: "The colour in light mode.")
  static let dark: Attribute<ThemeColor?> = Attribute(
    "dark", .color, help: "The colour in dark mode. By default the same.")
  static let points: Attribute<Insets?> = Attribute(
    "value", .signedInsets, required: true, help: "A length, or insets.")
  static let font: Attribute<TextFont?> = Attribute(
    "value", .font, required: true, help: "A text style, and any departures from it.")

  static let include: ElementDeclaration = ElementDeclaration(
    "include", help: "Brings in all that another screen file holds, once.", attributes: [source])
  static let data: ElementDeclaration = ElementDeclaration(
    "data", help: "Gives data a name that bindings can use.",
    attributes: [
      name, dataSource, dataFormat, dataStatus, RequestFormat.headers, RequestFormat.debounce,
      RequestFormat.mayFailSilently,
    ])
  static let isPageScoped: Attribute<Bool> = Attribute(
    "scope", .keyword([("shared", false), ("page", true)]), default: "shared",
    help: "With page, no other page shares it, whatever that declares.")
  static let stateDeclaration: ElementDeclaration = ElementDeclaration(
    "state", help: "A value that bindings read and actions change.",
    attributes: [name, value, isPageScoped, AppFormat.persist])
  static let strings: ElementDeclaration = ElementDeclaration(
    "strings", help: "Loads an Xcode string catalog, for localized(…).", attributes: [source])
  static let template: ElementDeclaration = ElementDeclaration(
    "template", help: "A new kind: its <param>s, then one cell, layout or section.", attributes: [name, help])
  static let param: ElementDeclaration = ElementDeclaration(
    "param", help: "An attribute of a template.", attributes: [name, fallback, help])
  static let theme: ElementDeclaration = ElementDeclaration(
    "theme", help: "Shared values, used as {theme.name}. A later one replaces an earlier.")
  static let themeValues: [ElementDeclaration] = [
    ElementDeclaration("color", help: "A named colour.", attributes: [name, light, dark]),
    ElementDeclaration("spacing", help: "A named length or insets.", attributes: [name, points]),
    ElementDeclaration("text-style", help: "A named font.", attributes: [name, font]),
  ]

  // MARK: Scripts

  static let scriptScreen: Attribute<String?> = Attribute(
    "screen", .text, help: "The screen that `sectional test` runs it against, relative to the script.")
  static let scriptResponses: Attribute<String?> = Attribute(
    "responses", .file, help: "A script of <respond> steps, which come before its own steps.")
  static let script: ElementDeclaration = ElementDeclaration(
    "script", help: "Steps that `sectional play` runs against a screen.",
    attributes: [version, scriptScreen, scriptResponses])
}

extension Format {
  /// The elements that a kind of the same name hides, since they came after the first release.
  static let newerNames: Set<String> = Set(
    [
      strings, constant, onNearEnd, onRefresh, onChange, onSubmit, menuItem, BarFormat.bar, BarFormat.navigationBar,
      PageFormat.tabs, PageFormat.onAppear, PageFormat.every, PageFormat.onNearStart, PageFormat.onFocus,
      PageFormat.onBlur, PageFormat.onLink,
      BarFormat.sectionIndex, RequestFormat.service,
    ].map(\.name) + ["sup", "sub"])

  private static let readings: [ObjectIdentifier: Rule.Reading] = {
    let groups: [(Rule.Reading, [any AttributeDeclaration])] = [
      (.condition(holds: true), [CommonAttributes.condition]), (.condition(holds: false), [CommonAttributes.negation]),
      (.structure, [list, variable, loop, filter, sortBy, groupBy, subject]),
      (.target, [selected, page, ControlAttributes.bind]),
      (.anyValue, [value, requiredValue]),
    ]
    return Dictionary(
      uniqueKeysWithValues: groups.flatMap { reading, all in all.map { (ObjectIdentifier($0.erased), reading) } })
  }()

  static func reading(of attribute: AnyAttribute) -> Rule.Reading {
    if let reading = readings[ObjectIdentifier(attribute)] { return reading }
    if attribute.syntax.keywords == ["true", "false"] { return .flag }
    return switch attribute.syntax.treatment {
    case .value, .link: .typed
    case .text, .dataName, .dataFormat: .text
    case .image, .screen, .font, .file: .file
    case .anyValue: .anyValue
    case .statePath: .target
    case .dataLocation: .dataLocation
    }
  }
}
