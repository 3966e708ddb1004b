import SectionalCompositional
import SectionalCore
import SectionalFlow
import SectionalPlugins
import SectionalRender

extension CellKind {
  static let box: CellKind = CellKind("box", help: "A plain rectangle, with no size of its own.") { _ in Box() }

  static let text: CellKind = {
    let style = Attribute("style", .font, help: "The text style, and any departures from it. By default body.")
    let weight = Attribute<TextWeight?>("weight", .keyword, help: "A weight in place of the style's.")
    let color = Attribute("color", .color, help: "The colour. By default label.")
    let align = Attribute<TextBlock.LineAlignment>(
      "align", .keyword, default: "leading", help: "Where each line stands.")
    let lines = Attribute(
      "lines", .integer(0...10_000), default: "0", help: "The most lines to show, ending in an ellipsis; 0 for all.")
    let spacing = Attribute("letter-spacing", .number, default: "0", help: "Points to add between letters.")
    let tabular = Attribute("tabular-figures", .flag, default: "false", help: "Whether all digits are equally wide.")
    let more = Attribute(
      "more", .text, help: "With 'lines', a word that ends the text while it is cut, and shows the rest.")
    let file = Attribute("font", .fontFile, help: "A font file in place of the screen's font.")
    let selectable = Attribute("selectable", .flag, default: "false", help: "Whether the user can select and copy it.")
    var kind = CellKind(
      "text", help: "Text that wraps and hugs its longest line. It may hold spans and links.",
      attributes: [style, file, weight, color, align, lines, more, spacing, tabular, SpanMarkup.format, selectable],
      contents: .text
    ) { element in
      var block = element.spans.map { TextBlock(spans: $0) } ?? TextBlock(element.text)
      (block.font, block.weight, block.color) = (element[style], element[weight], element[color])
      (block.alignment, block.lineLimit) = (element[align], element[lines])
      (block.letterSpacing, block.hasTabularFigures) = (element[spacing], element[tabular])
      (block.format, block.isSelectable) = (element.format, element[selectable])
      (block.moreTitle, block.fontFile) = (element[more], element[file])
      return block
    }
    kind.requirements = [(more.name, lines.name)]
    kind.takesSpans = true
    return kind
  }()

  static let image: CellKind = {
    let source = Attribute("src", .image, required: true, help: "The file, relative to the one that names it.")
    let mode = Attribute<ImageMode>(
      "mode", .keyword, default: "fill", help: "Whether it covers its frame or shows whole.")
    return CellKind("image", help: "A PNG, JPEG, WebP, GIF or SVG image.", attributes: [source, mode]) {
      Picture($0[source] ?? "", mode: $0[mode])
    }
  }()

  static let icon: CellKind = {
    let name = Attribute("name", .icon, required: true, help: "Which icon.")
    let size = Attribute("size", .length, help: "The side of its square. By default 24, growing with the text size.")
    let color = Attribute("color", .color, help: "The colour. By default blue.")
    return CellKind("icon", help: "A symbol, by name.", attributes: [name, size, color]) { element in
      guard let icon = element[name], !icon.isEmpty else { return Box().size(width: 0, height: 0) }
      return Icon(icon, size: element[size], color: element[color])
    }
  }()

  private static let leadingIcon: Attribute<String?> = Attribute("icon", .icon, help: "An icon before the text.")

  static let button: CellKind = {
    let title = Attribute("title", .text, help: "The text, if it is not written inside the element.")
    let style = Attribute<ButtonLabel.Prominence>("style", .keyword, default: "plain", help: "How much it stands out.")
    let tint = Attribute("tint", .color, default: "accent", help: "The colour of its text, or of its fill.")
    return CellKind(
      "button", help: "A button, at least 44 points each way. <on-tap> says what it does.",
      attributes: [title, leadingIcon, style, tint, ControlAttributes.disabled], contents: .text
    ) { ButtonLabel($0[title] ?? $0.text, icon: $0[leadingIcon], prominence: $0[style], tint: $0[tint]) }
  }()

  static let tag: CellKind = {
    let color = Attribute("color", .color, help: "The colour of its text and icon.")
    return CellKind(
      "tag", help: "A short label in a capsule. By default its section is a cloud of them.",
      attributes: [leadingIcon, color],
      contents: .text, defaultLayout: FlowLayout.tagCloud
    ) { TagChip($0.text, icon: $0[leadingIcon], color: $0[color]) }
  }()

  static let row: CellKind = {
    enum Accessory: String, CaseIterable { case none, disclosure, checkmark, `switch` }
    let title = Attribute("title", .text, help: "The main text.")
    let subtitle = Attribute("subtitle", .text, help: "Smaller text under the title.")
    let value = Attribute("value", .text, help: "Text at the row's end.")
    let tint = Attribute("tint", .color, help: "The icon's colour.")
    let tile = Attribute("icon-background", .color, help: "A tile behind the icon, which is then white.")
    let swatch = Attribute("swatch", .color, help: "A disc of colour before the title.")
    let image = Attribute("image", .image, help: "A small picture before the title.")
    let color = Attribute("color", .color, help: "The title's colour.")
    let accessory = Attribute<Accessory>("accessory", .keyword, default: "none", help: "What stands at the row's end.")
    let isOn = Attribute(
      "on", .flag, help: "Whether the switch is on (by default not), or the check mark shows (by default it does).")
    var kind = CellKind(
      "row",
      help:
        "The standard list row, at least 52 points high. A cell inside it, such as a control, stands at its end. By default its section is a plain list.",
      attributes: [title, subtitle, value, leadingIcon, tint, tile, swatch, image, color, accessory, isOn],
      contents: .oneCell, defaultLayout: ListLayout()
    ) { element in
      var row = Row(
        element[title] ?? "", subtitle: element[subtitle], value: element[value], icon: element[leadingIcon],
        swatch: element[swatch])
      (row.tint, row.iconBackground, row.image, row.titleColor) = (
        element[tint], element[tile], element[image], element[color]
      )
      row.trailing = element.children.first
      row.accessory =
        switch element[accessory] {
        case .none: nil
        case .disclosure: .disclosure
        case .checkmark: element[isOn] == false ? nil : .checkmark
        case .switch: .toggle(isOn: element[isOn] ?? false)
        }
      return row
    }
    .binding(Bool.self)
    kind.review = {
      $0[accessory] == .switch ? [] : [$0.error("a <row> takes 'bind' and <on-change> only with accessory=\"switch\"")]
    }
    return kind
  }()
}
