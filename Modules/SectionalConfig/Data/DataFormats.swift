import SectionalCore
import SectionalJSON
import SectionalPlugins

/// The formats that a screen can read: JSON, XML and those of its plugins.
struct DataFormats: Sendable {
  /// By the endings and the first bytes that they have, the formats that people try and nothing reads.
  private static let foreign: [(endings: [String], start: String?, name: String, cure: String)] = [
    (
      ["csv", "tsv"], nil, "a table of separated values (CSV)",
      "convert it to JSON, as with `mlr --icsv --ojson cat FILE`, or import it into SQLite"
    ),
    (
      ["xlsx", "xls", "ods", "numbers"], nil, "a spreadsheet",
      "save it as CSV and convert that to JSON, as with `mlr --icsv --ojson cat FILE`"
    ),
    (["yaml", "yml"], "---", "YAML", "convert it to JSON, as with `yq -o json FILE`"),
    (["toml"], nil, "TOML", "convert it to JSON, as with `yq -p toml -o json FILE`"),
    (["plist"], "bplist", "a property list", "convert it to JSON, as with `plutil -convert json FILE`"),
    (["parquet"], "PAR1", "a Parquet file", "convert it to JSON or SQLite, as DuckDB can"),
    (["zip"], "PK\u{3}\u{4}", "a ZIP archive", "unpack it"),
    (["gz"], "\u{1F}", "compressed", "unpack it, as with `gunzip FILE`"),
    (["html", "htm"], "<!doctype html", "an HTML page", "name the feed or the JSON behind it"),
    ([], "<html", "an HTML page", "name the feed or the JSON behind it"),
    ([], "<", "XML", "give format=\"xml\""),
    ([], "SQLite format 3", "an SQLite database", "give format=\"sqlite\" and a 'query'"),
  ]

  /// A later one goes before an earlier.
  let kinds: [DataSourceKind]

  init(_ registry: Registry) {
    let registered = registry.plugins.flatMap(\.sources)
    kinds =
      [DataSourceKind.json, .xml].filter { own in !registered.contains { $0.declaration.name == own.declaration.name } }
      + registered
  }

  /// The attributes that any of them adds to `<data>`.
  var attributes: [AnyAttribute] {
    var names = Set(Format.data.attributes.map(\.name))
    return kinds.flatMap(\.declaration.attributes).filter { names.insert($0.name).inserted }
  }

  func kind(named format: String, at place: SourcePlace) throws(ScreenError) -> DataSourceKind {
    let name = format.trimmed.lowercased()
    if let kind = kinds.last(where: { $0.declaration.name == name }) ?? kind(forEnding: name) { return kind }
    let known = kinds.map(\.declaration.name).sorted()
    let advice =
      Self.foreign.first { $0.endings.contains(name) }.map { "; \($0.cure)" } ?? didYouMean(name, among: known)
    throw ScreenError(
      "there is no format \(name.quoted)" + (advice ?? "; there are " + known.joined(separator: ", ")), at: place)
  }

  /// Nil for a name with no ending that is known.
  func kind(forFile name: String) -> DataSourceKind? { kind(forEnding: Self.ending(of: name)) }

  private func kind(forEnding ending: String) -> DataSourceKind? { kinds.last { $0.fileExtensions.contains(ending) } }

  private static func ending(of name: String) -> String {
    name.withoutSecrets.split(separator: "/").last?.split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }

  /// Reads a whole file or response, in the format that is given or that its ending names. An empty response is null.
  func read(_ input: InputFile, named name: String, as format: DataSourceKind?, reportingAt place: SourcePlace)
    throws(ScreenError) -> DataValue
  {
    let kind = format ?? kind(forFile: name) ?? kind(forEnding: "json") ?? .json
    guard case .whole(let read) = kind.reader else {
      throw ScreenError(
        "'\(name)' is a database, which only a <data> reads, from a local file that is named without bindings",
        at: place)
    }
    var start: [UInt8] = []
    let bytes = { () throws -> [UInt8] in
      let all = try input.readAll()
      start = Array(all.prefix(400))
      return all
    }
    do { return try read(DataInput(name: name, contentType: input.contentType, read: bytes)) } catch {
      if name.isURL, input.expectedSize == start.count, input.isBlank { return .null }
      if kind.declaration.name.hasPrefix("json"), input.failure == nil,
        let message = Self.foreignMessage(name: name, start: start)
      {
        throw ScreenError(message, at: place)
      }
      throw ScreenError(error, or: "cannot read '\(name)': \(error.reason)", at: place)
    }
  }

  private static func foreignMessage(name: String, start: [UInt8]) -> String? {
    let text = String(decoding: start, as: UTF8.self).drop { $0.isWhitespace || $0 == "\u{FEFF}" }.lowercased()
    guard !text.hasPrefix("{"), !text.hasPrefix("[") || ending(of: name) == "toml" else { return nil }
    let lines = text.split(whereSeparator: \.isNewline).prefix(2)
    let isTable =
      lines.count == 2 && !text.hasPrefix("/") && ",;\t".contains { mark in lines.allSatisfy { $0.contains(mark) } }
    let found =
      foreign.first { $0.endings.contains(ending(of: name)) } ?? foreign.first {
        $0.start.map { text.hasPrefix($0.lowercased()) } == true
      }
      ?? (isTable ? foreign[0] : nil)
    return found.map { "'\(name)' is \($0.name), and not JSON; \($0.cure)" }
  }
}
