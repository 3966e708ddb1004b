import SectionalJSON
import SectionalPlugins
import SectionalScreen

extension DataValue {
  /// Reads JSON text. The name stands for it in messages.
  package init(json text: String, named name: String) throws(ScreenError) {
    try self.init(json: Array(text.utf8), named: name)
  }

  /// Reads a JSON file.
  public init(contentsOfJSONFile path: String) throws(ScreenError) {
    try self.init(json: InputFile(path).readAll(), named: path)
  }
}

extension Screen {
  /// Decodes a state.
  ///
  /// - Throws: If there is no such state, or it is not of that type.
  public func state<Value: Decodable>(_ name: String, as type: Value.Type = Value.self) throws -> Value {
    try requireState(name).decoded(as: type)
  }

  /// Gives a state the value that something has as JSON.
  ///
  /// - Throws: If there is no such state, or the value cannot be encoded.
  public func setState(_ name: String, encoding value: some Encodable) throws {
    _ = try requireState(name)
    setState(name, to: try DataValue(encoding: value))
  }

  /// Replaces the value of a `<data>`, as an update. Each state that starts from that data starts again.
  ///
  /// - Throws: If the screen has no such data, or would have an error with it. It then stays as it was.
  public func setData(_ name: String, to value: some Encodable) throws {
    guard let document else { throw ScreenError("only a screen from XML has data") }
    try load(document.replacingData(name, with: DataValue(encoding: value)))
  }

  private func requireState(_ name: String) throws(ScreenError) -> DataValue {
    guard let value = state[name] else {
      throw ScreenError("there is no state \(name.quoted)" + (didYouMean(name, among: state.keys.sorted()) ?? ""))
    }
    return value
  }
}
