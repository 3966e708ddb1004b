import SectionalCore
import SectionalRender

/// The attributes that every kind of cell takes. The loader applies them; a kind may read them too.
public enum CommonAttributes {
  /// `id`
  public static let id: Attribute<String?> = Attribute(
    "id", .text, help: "Its identity through updates; unique among its siblings.")
  /// `width`
  public static let width: Attribute<BoxStyle.Length?> = Attribute(
    "width", .limit, help: "Its own width, where the layout or stack asks. Percent is of its stack's inner width.")
  /// `height`
  public static let height: Attribute<BoxStyle.Length?> = Attribute(
    "height", .limit, help: "Its own height, where the layout or stack asks. Percent is of its stack's inner height.")
  static let minWidth: Attribute<BoxStyle.Length?> = Attribute("min-width", .limit, help: "The least width.")
  static let maxWidth: Attribute<BoxStyle.Length?> = Attribute(
    "max-width", .limit, help: "The greatest width. Percent is of the room that the cell offers.")
  static let minHeight: Attribute<BoxStyle.Length?> = Attribute("min-height", .limit, help: "The least height.")
  static let maxHeight: Attribute<BoxStyle.Length?> = Attribute(
    "max-height", .limit, help: "The greatest height. Percent is of the viewport.")
  static let aspectRatio: Attribute<Double?> = Attribute("aspect-ratio", .ratio, help: "Width over height.")
  static let alignSelf: Attribute<ContentAlignment?> = Attribute(
    "align-self", .keyword, help: "Where it stands in its stack or cell.")
  package static let grow: Attribute<Double?> = Attribute(
    "grow", .share, help: "Its share of the spare room along its stack.")
  static let layoutPriority: Attribute<Int?> = Attribute(
    "layout-priority", .integer(-1000...1000),
    help: "In a row that is too narrow, what has less gives way first. By default 0.")
  static let margin: Attribute<Insets?> = Attribute("margin", .signedInsets, help: "Room outside the background.")
  static let padding: Attribute<Insets?> = Attribute("padding", .insets, help: "Room inside the background.")
  static let background: Attribute<Background?> = Attribute("background", .background, help: "The fill behind it.")
  static let shadow: Attribute<BoxShadow?> = Attribute("shadow", .shadow, help: "The shadow of its box.")
  static let opacity: Attribute<Double?> = Attribute("opacity", .opacity, help: "Fades it and all inside it.")
  static let border: Attribute<BoxBorder?> = Attribute("border", .border, help: "A line just inside its edge.")
  static let corners: Attribute<CornerRadii?> = Attribute(
    "corner-radius", .corners, help: "The rounding of its corners.")
  static let label: Attribute<String?> = Attribute(
    "accessibility-label", .text, help: "What a screen reader says in place of its text.")
  static let announce: Attribute<Bool?> = Attribute(
    "announce", .flag, help: "Whether a screen reader says it when it appears or changes.")
  static let tooltip: Attribute<String?> = Attribute(
    "tooltip", .text, help: "What a window shows while the pointer rests on it.")
  static let ignoredRules: Attribute<Set<AuditRule>?> = Attribute(
    "audit-ignore", .auditRules, help: "The rules that `sectional audit` leaves out for it and all inside it.")
  package static let span: Attribute<Int> = Attribute(
    "span", .count, default: "1", help: "How many masonry columns it covers.")
  package static let outlineLevel: Attribute<Int> = Attribute(
    "outline-level", .integer(0...100), default: "0",
    help: "Its depth in an outline. The deeper cells after it are its children.")
  package static let outlineExpanded: Attribute<Bool> = Attribute(
    "outline-expanded", .flag, default: "false", help: "Whether its children show at first.")
  package static let condition: Attribute<String?> = Attribute(
    "if", .text, help: "An expression; the element shows only while its value is true.")
  package static let negation: Attribute<String?> = Attribute(
    "unless", .text, help: "An expression; the element shows only while its value is false.")

  package static let conditions: [AnyAttribute] = [condition.erased, negation.erased]

  package static let hidesWhenEmpty: Attribute<Bool> = Attribute(
    "hide-when-empty", .flag, default: "false",
    help: "Whether it vanishes, header and all, while it has no items and no <when-empty>.")
  package static let reorderable: Attribute<Bool> = Attribute(
    "reorderable", .flag, default: "false", help: "Whether its items can be dragged, also to other such sections.")
  /// `selection`, for the kinds of section that list it.
  public static let selection: Attribute<SelectionMode?> = Attribute(
    "selection", .keyword, help: "How many of its items can be selected, in place of the screen's.")

  /// The attributes that every kind of section takes.
  package static let ofSections: [AnyAttribute] =
    [id.erased] + conditions + [hidesWhenEmpty.erased, reorderable.erased]

  /// All of them.
  public static let all: [AnyAttribute] = {
    let attributes: [any AttributeDeclaration] = [
      id, condition, negation, width, height, minWidth, maxWidth, minHeight, maxHeight, aspectRatio, alignSelf, grow,
      layoutPriority, margin,
      padding, background, shadow, opacity, border, corners, span, label, announce, tooltip, outlineLevel,
      outlineExpanded,
      ignoredRules,
    ]
    return attributes.map(\.erased)
  }()

  /// The names that a kind or a template may use for an attribute of its own, which then takes the common one's place.
  package static let overridable: Set<String> = [
    shadow.name, opacity.name, layoutPriority.name, tooltip.name, announce.name,
  ]

  /// Lays an element's attributes over the style that its kind gave it, but for those that the kind overrides.
  package static func apply(_ element: KindElement, except overridden: [String], to content: inout StyledContent) {
    let element = overridden.isEmpty ? element : element.removingValues(named: overridden)
    content.semantics.id = element[id] ?? content.semantics.id
    content.semantics.label = element[label] ?? content.semantics.label
    content.semantics.isAnnounced = element[announce] ?? content.semantics.isAnnounced
    content.semantics.tooltip = element[tooltip] ?? content.semantics.tooltip
    if let rules = element[ignoredRules] { content.semantics.ignoredRules.formUnion(rules) }
    apply(element, to: &content.style)
  }

  private static func apply(_ element: KindElement, to style: inout BoxStyle) {
    func take<Value>(_ attribute: Attribute<Value?>, _ field: inout Value?) { field = element[attribute] ?? field }
    take(width, &style.width)
    take(height, &style.height)
    take(minWidth, &style.minWidth)
    take(maxWidth, &style.maxWidth)
    take(minHeight, &style.minHeight)
    take(maxHeight, &style.maxHeight)
    take(aspectRatio, &style.aspectRatio)
    take(alignSelf, &style.alignment)
    take(grow, &style.grow)
    switch element[background] {
    case .color(let color): (style.background, style.gradient) = (color, nil)
    case .gradient(let gradient): (style.background, style.gradient) = (nil, gradient)
    case nil: break
    }
    take(shadow, &style.shadow)
    style.opacity = element[opacity] ?? style.opacity
    take(border, &style.border)
    style.layoutPriority = element[layoutPriority] ?? style.layoutPriority
    style.margin = element[margin] ?? style.margin
    style.padding = element[padding] ?? style.padding
    style.corners = element[corners] ?? style.corners
  }
}

extension AttributeType<Set<AuditRule>> {
  fileprivate static let auditRules: Self = {
    let rule = AttributeType.keyword(
      [("all", Set(AuditRule.allCases))] + AuditRule.ignorable.map { ($0.rawValue, [$0]) })
    let (words, choice) = (rule.syntax.keywords, "(\(rule.syntax.keywords.joined(separator: "|")))")
    return Self(
      "audit rules", forms: "any of \(words.joined(separator: ", ")), parted by spaces", keywords: words,
      pattern: "\(choice)([ ,]+\(choice))*"
    ) { text in
      Set(try text.split { $0.isWhitespace || $0 == "," }.flatMap { try rule.parse(String($0)) })
    }
  }()
}
