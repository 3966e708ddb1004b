import Sectional

/// A screen of the registry's kinds with extreme values, which gets past loading far more often than changed text does.
@MainActor
func showGeneratedScreen(_ choices: Choices) throws {
  var options = LoadOptions.standard
  options.data["d"] = .list((0..<choices.pick(1, 0, 3, 7, 40)).map(DataValue.integer))
  try exercise(ScreenDocument(xml: ScreenWriter(choices: choices).screen(), options: options))
}

private struct ScreenWriter {
  private static let cells: [ElementDeclaration] = ScreenPlugin.builtIn.flatMap(\.cells).map(\.declaration)
  private static let layouts: [LayoutKind] = ScreenPlugin.builtIn.flatMap(\.layouts)

  let choices: Choices

  func screen() -> String {
    let settings = "axis='\(choices.pick("vertical", "horizontal"))' anchor='\(choices.pick("start", "end"))'"
    let sections = [section()] + choices.several(upTo: 2, section)
    return "<screen \(settings) insets='\(number())'><data name='d'/>\(sections.joined())</screen>"
  }

  private func section() -> String {
    let kind = choices.pick(Self.layouts)
    let layout = element(kind.declaration, parts: kind.parts, depth: 0)
    let boundary = choices.maybe {
      let name = choices.pick("header", "footer")
      return "<\(name) height='\(dimension())' pinned='\(choices.flag())'>\(cell(depth: 2))</\(name)>"
    }
    return "<section>\(layout)\(boundary ?? "")<for-each in='d' as='e'>\(cell(depth: 0))</for-each></section>"
  }

  private func cell(depth: Int) -> String {
    element(choices.pick(Self.cells), common: CommonAttributes.all, parts: [], depth: depth)
  }

  private func element(_ kind: ElementDeclaration, common: [AnyAttribute] = [], parts: [ElementDeclaration], depth: Int)
    -> String
  {
    let offered = kind.attributes + common
    let chosen = kind.attributes.filter(\.isRequired) + choices.several(upTo: 5) { choices.pick(offered) }
    let attributes = Dictionary(chosen.map { ($0.name, value($0.syntax)) }) { first, _ in first }
    var inside = kind.contents == .text ? choices.pick("{e}", "", "a few words that wrap", "漢字 😀 שלום") : ""
    if kind.contents == .cells, depth < 4 { inside = choices.several(upTo: 3) { cell(depth: depth + 1) }.joined() }
    let allowed = parts.filter { kind.partNames.contains($0.name) && (depth < 4 || $0.name != "group") }
    for _ in 0..<(allowed.isEmpty ? 0 : depth == 0 ? 1 : choices.below(3)) {
      inside += element(choices.pick(allowed), parts: parts, depth: depth + 1)
    }
    if kind.name == "group", !inside.contains("<slot") { inside += "<slot/>" }
    let written = attributes.sorted { $0.key < $1.key }.compactMap { name, value in value.map { " \(name)='\($0)'" } }
    return "<\(kind.name)\(written.joined())>\(inside)</\(kind.name)>"
  }

  private func value(_ syntax: ValueSyntax) -> String? {
    switch syntax.name {
    case "dimension": dimension()
    case "length", "ratio", "radii", "border", "insets": number()
    case "signed insets": "\(choices.pick("", "-"))\(number()) \(choices.pick("", "-"))\(number())"
    case "offset": "\(choices.pick("", "-"))\(number()) \(number())%"
    case "limit": number() + choices.pick("", "%")
    case "spacing", "edge spacing": choices.flag() ? number() : "flexible(\(number()))"
    case "font": "body \(number())"
    case "icon": "star"
    case "text", "image": "d"
    case let name where name.hasPrefix("integer"): choices.pick("1", "2", "3", "100", "10000")
    default: syntax.keywords.isEmpty ? nil : choices.pick(syntax.keywords)
    }
  }

  private func number() -> String { choices.pick("10", "0", "1e-300", "0.001", "0.4", "1", "100", "390", "1e5", "1e9") }

  private func dimension() -> String {
    let number = number()
    return choices.pick(number, "\(number)%", "\(number)%w", "100%h-\(number)", "auto(\(number))", "uniform(\(number))")
  }
}
