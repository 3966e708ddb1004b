import Sectional
import SectionalPreview

extension Command {
  static let check: Command = Command(
    name: "check", operands: "FILE…", operandCount: 1...Int.max,
    summary: "Report every problem in screens and scripts, or in folders of them.",
    options: [.json] + Option.shared
  ) { call in
    var checker = FileChecker(call: call)
    for file in try XMLFile.find(in: call.operands) { try checker.check(file.path) }
    call.keepUntilExit(checker.documents)
    let hasErrors = checker.found.contains { $0.severity == .error }
    if !hasErrors { try call.requireDeclaredData(in: checker.documents) }
    if call.arguments.has(.json) {
      try call.printJSON(["problems": checker.found.map(Problem.init)])
    } else {
      call.console.report(checker.found)
    }
    if hasErrors { throw Failure() }
  }
}

@MainActor
private struct FileChecker {
  let call: Invocation
  private(set) var found: [Diagnostic] = []
  private(set) var documents: [ScreenDocument] = []
  private var told: Set<Diagnostic> = []
  private var visited: Set<String> = []

  init(call: Invocation) { self.call = call }

  /// Checks a file, and the screens that it opens.
  mutating func check(_ path: String, openedBy parent: ScreenDocument? = nil) throws {
    guard visited.insert(ScreenDocument.identity(ofFile: path)).inserted else { return }
    do {
      let document = try parent?.document(at: path) ?? call.loadQuietly(path, reaching: .records)
      documents.append(document)
      add(
        try document.warnings + document.failedLoads + document.untranslatedStrings(in: call.arguments.environment())
          + brokenImagesAndFonts(in: document))
      for linked in document.linkedScreens { try check(linked, openedBy: document) }
    } catch let error as ScreenError {
      guard parent == nil, FileSurvey(path).root == "script" else { return add(error.diagnostics) }
      do throws(ScreenError) {
        let screen = try ScreenScript.screen(ofScriptAt: path)
        _ = try ScreenScript(contentsOf: path, root: call.arguments.text(.root) ?? screen.map(XMLFile.folder))
      } catch { add(error.diagnostics) }
    }
  }

  /// A fault in a file that several screens include is told once.
  private mutating func add(_ diagnostics: [Diagnostic]) {
    for var diagnostic in diagnostics where told.insert(diagnostic).inserted {
      // Such a screen still opens, but a check that passed it would pass what it knows to be broken.
      if diagnostic.cause == .hiddenFault { diagnostic.severity = .error }
      found.append(diagnostic.withOptionAdvice)
    }
  }

  private func brokenImagesAndFonts(in document: ScreenDocument) -> [Diagnostic] {
    var warnings: [Diagnostic] = []
    #if Graphics
      let graphics = CairoGraphics()
      graphics.onImageProblem = { warnings.append(document.warning(aboutImage: $0, reason: $1)) }
      graphics.remoteImages = RemoteImages(Loader(document.world))
      _ = graphics.remoteImages?.adopt(document.initialServices)
      for image in document.images + document.remoteImages { _ = graphics.size(ofImage: image) }
      for (font, place) in document.fonts.sorted(by: { $0.value < $1.value }) {
        graphics.loadFont(at: font)
        warnings += graphics.takeFontProblems().map { Diagnostic(.warning, $0, at: place) }
      }
    #endif
    return warnings
  }
}

private struct Problem: Encodable {
  let severity: String
  let message: String
  let path: String?
  let line: Int?
  let column: Int?

  init(_ diagnostic: Diagnostic) {
    (severity, message) = (diagnostic.severity.rawValue, diagnostic.message)
    (path, line, column) = (diagnostic.place?.path, diagnostic.place?.line, diagnostic.place?.column)
  }
}
