import SectionalCore
import SectionalJSON
import SectionalPlugins

extension StringCatalog {
  /// Reads an `.xcstrings` file.
  public init(contentsOf path: String) throws(ScreenError) {
    try self.init(InputFile(path), path: path, reportingAt: SourcePlace(path: path))
  }

  init(_ input: InputFile, path: String, reportingAt place: SourcePlace) throws(ScreenError) {
    guard !path.hasSuffix(".strings"), !path.hasSuffix(".stringsdict") else {
      throw ScreenError("'\(path)' is in Xcode's older format; choose Migrate to String Catalog there", at: place)
    }
    let json = try DataValue(json: input.readAll(), named: path)
    do { try self.init(json) } catch {
      throw ScreenError("cannot read the string catalog '\(path)': \(error.reason)", at: place)
    }
  }
}
