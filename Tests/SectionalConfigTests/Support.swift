#if XML
  import Foundation
  import Sectional
  import Testing

  /// A temporary folder of files, whose `screen.xml` is loaded.
  final class Folder {
    let path = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    var options = LoadOptions.standard

    /// - Parameter body: What stands inside `<screen>`, beginning on line 1.
    init(_ body: String? = nil, _ files: [String: String] = [:]) throws {
      if let body { try write("screen.xml", "<screen version=\"1\">\(body)</screen>") }
      for (name, text) in files { try write(name, text) }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    func write(_ name: String, _ text: String) throws { try write(name, Data(text.utf8)) }

    func write(_ name: String, _ data: Data) throws {
      let file = URL(fileURLWithPath: "\(path)/\(name)")
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try data.write(to: file)
    }

    func document(_ name: String = "screen.xml") throws(ScreenError) -> ScreenDocument {
      try ScreenDocument(contentsOf: "\(path)/\(name)", options: options)
    }

    @MainActor func screen(_ name: String = "screen.xml") throws -> Screen {
      try Screen(document(name), metrics: MonospaceMetrics())
    }

    /// Every error and warning, with paths relative to the folder.
    func problems(_ name: String = "screen.xml") -> [String] {
      let diagnostics: [Diagnostic]
      do { diagnostics = try document(name).warnings } catch { diagnostics = error.diagnostics }
      return diagnostics.map { $0.description.replacingOccurrences(of: path + "/", with: "") }
    }
  }

  /// The only problem of a screen.
  func problem(_ body: String, _ files: [String: String] = [:], sourceLocation: SourceLocation = #_sourceLocation)
    throws -> String
  {
    let problems = try Folder(body, files).problems()
    try #require(problems.count == 1, "\(problems)", sourceLocation: sourceLocation)
    return problems[0]
  }

  @MainActor extension Screen {
    var cells: [LayoutReport.Element] { report(includingHidden: true).elements.filter { $0.role == .cell } }
    var texts: [String] { report(includingHidden: true).elements.compactMap(\.text) }
  }
#endif

#if XML
  @MainActor extension Folder {
    /// Plays some steps on the screen, and fails on any warning.
    @discardableResult func play(_ steps: String, on given: Screen? = nil) throws -> Screen {
      let screen = try given ?? screen()
      screen.onWarning = { Issue.record("\($0)") }
      try write("script.xml", "<script>\(steps)</script>")
      try screen.play(ScreenScript(contentsOf: path + "/script.xml")) { _ in }
      return screen
    }
  }
#endif
