import SectionalCore
import SectionalPlugins

/// Reads one value, or a list of those that stand one on each line.
struct JSONReader {
  /// What messages call the file.
  let name: String
  var isLines: Bool = false
}

extension ScreenPlugin {
  /// Reads JSON and JSON Lines.
  public static let json: ScreenPlugin = ScreenPlugin("json", sources: [.json, .jsonLines]).asOverridable
}

extension DataSourceKind {
  package static let json: DataSourceKind = DataSourceKind(
    "json", help: "JSON. Any other ending means this too.", fileExtensions: ["json"]
  ) {
    try JSONReader(name: $0.name).read($0.read())
  }

  static let jsonLines: DataSourceKind = DataSourceKind(
    "jsonl", help: "JSON Lines, as a list.", fileExtensions: ["jsonl", "ndjson"]
  ) {
    try JSONReader(name: $0.name, isLines: true).read($0.read())
  }
}

extension DataValue {
  /// Reads JSON text. The name stands for it in messages.
  package init(json bytes: consuming [UInt8], named name: String) throws(ScreenError) {
    self = try JSONReader(name: name).read(bytes)
  }
}
