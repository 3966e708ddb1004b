import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension DataValue {
  /// Reads a JSON file.
  public init(contentsOfJSONFile path: String) throws(ScreenError) {
    self = try DataValue(json: InputFile(path).readAll(), path: path)
  }

  init(json bytes: [UInt8], path: String) throws(ScreenError) {
    guard !Self.hasTooManyValues(bytes) else {
      throw ScreenError("the data has more values than the limit of \(Limits.dataValues)", at: SourcePlace(path: path))
    }
    do {
      self = try JSONDecoder().decode(DecodedValue.self, from: Data(bytes)).value
    } catch {
      var locator = JSONFaultLocator(bytes)
      throw locator.explain(path: path)
    }
  }

  /// Counts what can begin a value, since decoding takes many times the file's size in memory.
  private static func hasTooManyValues(_ bytes: [UInt8]) -> Bool {
    guard bytes.count > Limits.dataValues else { return false }
    var (count, isInText, isEscaped) = (0, false, false)
    for byte in bytes {
      if !isEscaped, byte == UInt8(ascii: "\"") { isInText.toggle() }
      isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
      if !isInText, byte == UInt8(ascii: ",") || byte == UInt8(ascii: "[") || byte == UInt8(ascii: "{") { count += 1 }
    }
    return count > Limits.dataValues
  }
}
