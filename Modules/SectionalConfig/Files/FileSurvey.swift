/// What an XML file is, as far as sorting the files of a folder needs to know.
package struct FileSurvey {
  /// Its root element's name, unless it is not well-formed.
  package private(set) var root: String?
  /// The files that it includes, each as ``ScreenDocument/identity(ofFile:)`` gives it.
  package private(set) var includes: [String] = []

  package init(_ path: String) {
    let markup = Markup()
    guard let node = try? MarkupParser.parse(InputFile(path), path: path, into: markup) else { return }
    root = markup.name(of: node)
    includes = markup.children(of: node).filter { markup.name(of: $0) == "include" }
      .compactMap { markup.value(named: "src", of: $0) }
      .map { ScreenDocument.identity(ofFile: FileAccess.join(FileAccess.folder(of: path), $0)) }
  }
}
