import Sectional

extension Command {
  private static let markdown: Option = Option("markdown", "Print the whole reference, in Markdown.")

  static let kinds: Command = Command(
    name: "kinds", operands: "[NAME…] [FILE…]", operandCount: 0...Int.max,
    summary: "List the kinds and their attributes, with those screens' templates; or explain elements by name.",
    options: [markdown] + Option.loading
  ) { call in
    let names = call.operands.filter { !$0.hasSuffix(".xml") }
    let schema = ScreenSchema(
      registry: call.registry, documents: try call.operands.filter { $0.hasSuffix(".xml") }.map(call.loadForTemplates))
    guard !call.arguments.has(markdown) else { return try call.console.output(schema.markdown) }
    let chapters = schema.chapters
    guard names.isEmpty else {
      return try call.console.output(names.map { try explanation(of: $0, in: chapters) }.joined(separator: "\n"))
    }
    let lists = chapters.filter(\.listsKinds).map { chapter in
      let rows = chapter.entries.flatMap { entry in
        [(entry.name, entry.help)]
          + (entry.attributes.isEmpty ? [] : [("", "  " + entry.attributes.map(\.name).joined(separator: ", "))])
      }
      return
        "\(chapter.title) (all take \(chapter.commonAttributes.map(\.name).joined(separator: ", "))):\n\(columns(rows))\n"
    }
    let formatters = columns(call.registry.plugins.flatMap(\.formatters).map { ($0.name, $0.help) })
    try call.console.output(
      lists.joined() + "Formatters:\n\(formatters)\n`sectional kinds row` explains an element's attributes.\n")
  }

  private static func explanation(of name: String, in chapters: [ScreenSchema.Chapter]) throws(UsageError) -> String {
    func table(_ attributes: [AnyAttribute]) -> String {
      columns(
        attributes.flatMap { attribute in
          let fallback =
            attribute.isRequired ? " Required." : attribute.defaultText.map { " Default: \"\($0)\"." } ?? ""
          return [(attribute.name, attribute.help + fallback)]
            + (attribute.syntax.treatment == .text ? [] : [("", "  " + attribute.syntax.forms)])
        })
    }
    let found = chapters.flatMap { chapter in
      chapter.entries.filter { $0.name == name }.map { entry in
        let common =
          chapter.commonAttributes.isEmpty
          ? "" : "\nLike all \(chapter.title.lowercased()), it also takes:\n" + table(chapter.commonAttributes)
        return "<\(entry.name)> (\(chapter.title.lowercased())): \(entry.help)\n" + table(entry.attributes) + common
      }
    }
    guard found.isEmpty else { return found.joined(separator: "\n") }
    throw UsageError(
      "there is no element '\(name)'" + (didYouMean(name, among: chapters.flatMap(\.entries).map(\.name)) ?? ""))
  }

  static let schema: Command = Command(
    name: "schema", operands: "[FILE…]", operandCount: 0...Int.max,
    summary: "Print an XSD for editors, with those screens' templates.",
    options: Option.loading
  ) { call in
    try call.console.output(
      ScreenSchema(
        registry: call.registry,
        documents: XMLFile.find(in: call.operands).filter { $0.isNamed || !$0.isScript }.map {
          try call.loadForTemplates($0.path)
        }
      ).xsd)
  }
}

extension Invocation {
  /// A screen's templates need none of its databases and URLs.
  fileprivate func loadForTemplates(_ path: String) throws -> ScreenDocument {
    var options = try loadOptions(reaching: .viewport)
    options.waitsForData = false
    return try ScreenDocument(contentsOf: path, options: options)
  }
}
