/// What an XML file is, as far as sorting the files of a folder needs to know.
package struct FileSurvey {
  /// Its root element's name, unless it is not well-formed.
  package private(set) var root: String?
  /// The files that it includes, each as ``ScreenDocument/identity(ofFile:)`` gives it.
  package private(set) var includes: [String] = []
  /// Whether it is a script that only answers requests, as `--responses` takes.
  package private(set) var holdsOnlyResponses: Bool = false

  package init(_ path: String) {
    guard let element = try? MarkupParser.parse(InputFile(path), path: path).root else { return }
    root = element.name
    holdsOnlyResponses =
      element.name == "script" && element["screen"] == nil && element.hasChildren
      && element.children.allSatisfy { $0.name == "respond" }
    includes = element.children.filter { $0.name == "include" }.compactMap { $0["src"]?.value }
      .map { ScreenDocument.identity(ofFile: FileAccess.join(FileAccess.folder(of: path), $0)) }
  }
}
