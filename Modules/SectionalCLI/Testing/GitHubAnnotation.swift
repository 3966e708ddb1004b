import Sectional

extension Option {
  static let github: Option = Option("github", "Also print each failure as an annotation of GitHub Actions.")
  static let report: Option = Option(
    "report", value: "FILE.html", "Also write a page that shows each failure with pictures.")
}

/// The workflow command that has GitHub show an error beside a line of a file.
func gitHubAnnotation(title: String, lines: [String], at place: SourcePlace) -> String {
  func data(_ text: String) -> String { text.printable.replacing("%", with: "%25") }
  func property(_ text: String) -> String { data(text).replacing(":", with: "%3A").replacing(",", with: "%2C") }
  let position = place.line > 0 ? ",line=\(place.line)" + (place.column > 0 ? ",col=\(place.column)" : "") : ""
  let file = place.path.hasPrefix("./") ? String(place.path.dropFirst(2)) : place.path
  return
    "::error file=\(property(file))\(position),title=\(property(title))::\(lines.map(data).joined(separator: "%0A"))\n"
}

extension Arguments {
  /// Where the report goes. Another ending is refused, so that a screen that follows the option is not overwritten.
  func reportPath() throws(UsageError) -> String? {
    guard let path = text(.report) else { return nil }
    guard [".html", ".htm"].contains(where: path.lowercased().hasSuffix) else {
      throw UsageError("--report writes an .html file, and '\(path)' is none")
    }
    return path
  }
}
