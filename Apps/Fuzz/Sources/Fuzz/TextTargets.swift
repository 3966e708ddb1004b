import Foundation
import Sectional

/// Every type of attribute must give a usable value, or say what to type.
func parseValues(_ text: String) {
  func parse<Value>(_ type: AttributeType<Value>, numbers: (Value) -> [Double] = { _ in [] }) {
    do {
      let value = try type.parse(text)
      precondition(numbers(value).allSatisfy(\.isFinite), "\(type.syntax.name) gave \(value)")
    } catch {
      precondition(error.advice?.isEmpty == false, "\(type.syntax.name) gave no advice")
    }
  }
  for type in [AttributeType.length, .number, .ratio] { parse(type) { [$0] } }
  for type in [AttributeType.insets, .signedInsets] { parse(type) { [$0.horizontal, $0.vertical] } }
  parse(.dimension(.vertical)) { [$0.length(in: Size(width: 390, height: 844))] }
  parse(.size) { [$0.width, $0.height] }
  parse(.offset) { [$0.points.x, $0.points.y, $0.fractions.x, $0.fractions.y] }
  parse(.corners) { [$0.topLeft, $0.topRight, $0.bottomRight, $0.bottomLeft] }
  parse(.border) { [$0.width] }
  parse(.font) { [$0.resolved(for: .ax5).size] }
  parse(.count)
  parse(.edges)
  parse(.color)
  parse(.limit)
  parse(.flag)
  // Looking for the nearest of two thousand names would take nearly all the time.
  if text.utf8.count < 4 { parse(.icon) }
  parse(.edgeSpacing)
}

/// The first line stands wherever a binding or a path can, and the rest is a value for it to find.
@MainActor
func bind(_ text: String) throws {
  let parts = text.split(separator: "\n", maxSplits: 1).map(String.init) + ["", ""]
  let binding = parts[0].unicodeScalars.map { "&#\($0.value);" }.joined()
  let values: [DataValue] = [
    .text(parts[1]), Double(parts[1]).map(DataValue.number) ?? .null, .integer(.min), [], true,
  ]
  var options = LoadOptions.standard
  options.data["d"] = ["a": values[0], "b": values[1], "c": values[2], "list": .list(values.map { ["a": $0] })]
  for body in [
    "<text id='\(binding)'>\(binding)</text>", "<box width='\(binding)'/>", "<box if='\(binding)'/>",
    "<for-each in='\(binding)' as='e'><box/></for-each>", "<text>{\(binding)}</text>",
    "<for-each in='d.list' as='e' where='\(binding)'><box/></for-each>",
    "<for-each in='d.list' as='e' sort-by='\(binding)' group-by='\(binding)'><text>{e.key}</text></for-each>",
  ] {
    try? exercise(ScreenDocument(xml: "<screen><data name='d'/><section>\(body)</section></screen>", options: options))
  }
}

/// Any bytes as the data of a screen that takes every shape of it.
@MainActor
func showData(_ bytes: [UInt8]) throws {
  var options = LoadOptions.standard
  options.dataFiles["d"] = try scratchFile(holding: bytes)
  let xml = """
    <screen><data name="d"/><section><for-each in="d" as="e"><text>{e|count} {e.value|default:}</text></for-each></section></screen>
    """
  try exercise(ScreenDocument(xml: xml, options: options))
}

/// Any bytes as XML data, read as a feed would be.
@MainActor
func showFeed(_ bytes: [UInt8]) throws {
  var options = LoadOptions.standard
  options.dataFiles["d"] = try scratchFile(holding: bytes, named: "feed.xml")
  let xml = """
    <screen><data name="d"/><section><text>{d|count}</text><for-each in="d.channel.item ?? d.entry" as="e">
    <text format="html">{e.title|default:} {e.description|default:} {e.pubDate|date|default:}</text></for-each></section></screen>
    """
  try exercise(ScreenDocument(xml: xml, options: options))
}

/// Any text as HTML or Markdown from data.
@MainActor
func showProse(_ text: String, format: String) throws {
  var options = LoadOptions.standard
  options.data["d"] = .text(text)
  let xml =
    "<screen><data name='d'/><section><text format='\(format)' selectable='true'>{d}</text><text format='\(format)' lines='2'>{d}</text></section></screen>"
  try exercise(ScreenDocument(xml: xml, options: options))
}

/// Any bytes as a string catalog, whose first strings are written with several kinds of argument.
@MainActor
func showCatalog(_ bytes: [UInt8]) throws {
  let file = try scratchFile(holding: bytes, named: "xcstrings")
  let json = try? JSONSerialization.jsonObject(with: Data(bytes)) as? [String: Any]
  let keys = ((json?["strings"] as? [String: Any])?.keys.sorted() ?? []).prefix(8)
  var options = LoadOptions.standard
  options.data["keys"] = .list(keys.map(DataValue.text))
  var environment = LayoutEnvironment()
  try environment.adopt(locale: bytes.count.isMultiple(of: 2) ? "de" : "ar")
  for arguments in ["", ", 2, 'two'", ", -9223372036854775807, 0.5, null"] {
    let xml = """
      <screen><strings src="\(URL(fileURLWithPath: file).lastPathComponent)"/><data name="keys"/>
      <section><for-each in="keys" as="key"><text>{localized(key\(arguments))}</text></for-each></section></screen>
      """
    try? inspect(
      Screen(
        ScreenDocument(xml: xml, path: file + ".xml", options: options), environment: environment,
        metrics: MonospaceMetrics.terminal))
  }
}

/// Any bytes as a screen, which can include what lies in `Config/`.
@MainActor
func showMarkup(_ bytes: [UInt8]) throws {
  let text = String(decoding: bytes, as: UTF8.self)
  try exercise(
    text.utf8.elementsEqual(bytes)
      ? ScreenDocument(xml: text, path: "Config/fuzz.xml", options: .standard)
      : ScreenDocument(contentsOf: scratchFile(holding: bytes), options: .standard))
}

private func scratchFile(holding bytes: [UInt8], named name: String = "input") throws -> String {
  let file = URL(fileURLWithPath: CommandLine.arguments[0] + "." + name)
  try Data(bytes).write(to: file)
  return file.path
}
