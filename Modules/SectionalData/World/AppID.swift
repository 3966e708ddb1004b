/// The name of an app, which also names its folder and its desktop entry.
package enum AppID {
  package static let forms: String =
    "a name such as org.example.Shelf: two or more parts with dots between, each of letters, digits, '-' and '_', "
    + "and none starting with a digit"

  /// A file's name has 255 bytes, and the entry's needs room for an ending and for a temporary copy's.
  private static let maxLength: Int = 240

  /// Whether text is a well-known D-Bus name, as the Desktop Entry Specification asks of an entry's id.
  package static func isValid(_ id: String) -> Bool {
    let parts = id.split(separator: ".", omittingEmptySubsequences: false)
    return parts.count >= 2 && id.utf8.count <= maxLength
      && parts.allSatisfy { part in
        part.first?.isNumber == false
          && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }
      }
  }
}
