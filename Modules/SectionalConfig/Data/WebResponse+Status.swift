import SectionalCore
import SectionalData
import SectionalPlugins

extension WebResponse {
  /// Bytes of a failed response that are kept as text. An error page may be far longer than a screen can show.
  private static let maxErrorText: Int = 10_000

  /// The members of a `status` that come from it.
  var statusMembers: DataObject {
    [
      "code": .integer(status), "headers": .object(DataObject(headers.mapValues(DataValue.text))),
      "links": .object(DataObject(links.mapValues(DataValue.text))),
      "body": (200..<300).contains(status) ? .null : errorBody,
    ]
  }

  /// The body as XML if its type says so, and otherwise as JSON. What is neither is text.
  private var errorBody: DataValue {
    let isXML = headers["content-type"]?.lowercased().prefix { $0 != ";" }.trimmed.hasSuffix("xml") == true
    let parsed = try? DataFormats(Registry()).read(
      Input(Download(self)), as: isXML ? .xml : .json, reportingAt: SourcePlace(path: ""))
    return parsed ?? .text(String(decoding: bytes.prefix(Self.maxErrorText), as: UTF8.self).trimmed)
  }
}
