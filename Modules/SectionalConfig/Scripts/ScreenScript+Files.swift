import SectionalData
import SectionalScripting

extension ScreenScript {
  /// The path of the screen that a script file is written for, if it names one.
  ///
  /// - Throws: An error if the script cannot be read, or there is no such screen.
  public static func screen(ofScriptAt path: String) throws(ScreenError) -> String? {
    guard let attribute = try MarkupParser.parse(InputFile(path), path: path).root[Format.scriptScreen.name] else {
      return nil
    }
    let screen = FileAccess.join(FileAccess.folder(of: path), attribute.value.trimmed)
    guard FileAccess.realPath(screen) != nil else {
      throw ScreenError("there is no screen file \(attribute.value.quoted)", at: attribute.place)
    }
    return screen
  }

  /// Reads a script file.
  ///
  /// - Parameters:
  ///   - path: The script's path.
  ///   - root: A folder that the screens and responses that it loads may lie in, beside its own.
  public init(contentsOf path: String, root: String? = nil) throws(ScreenError) {
    let (steps, responses) = try Self.read(path, root: root)
    self.init(try responses.map { (file) throws(ScreenError) in try Self.responseSteps(in: file) + steps } ?? steps)
  }

  /// The steps of a file that may hold nothing but responses.
  fileprivate static func responseSteps(in path: String) throws(ScreenError) -> [Step] {
    let (steps, further) = try read(path, root: nil)
    guard further == nil else {
      throw ScreenError("a file of responses cannot name further responses", at: SourcePlace(path: path))
    }
    if let stray = steps.first(where: { $0.command.stub == nil }) {
      throw ScreenError("a file of responses holds only <respond> steps", at: stray.place)
    }
    return steps
  }

  private static func read(_ path: String, root: String?) throws(ScreenError) -> (steps: [Step], responses: String?) {
    let files = FileAccess(roots: [FileAccess.folder(of: path)] + (root.map { [$0] } ?? []))
    let compiler = Compiler(registry: Registry())
    let root = try Sources.root(named: Format.script.name, of: InputFile(path), path: path)
    let program = compiler.compileScript(root, files: files)
    let evaluator = Evaluator(
      EvaluationContext(
        program: program, globals: Globals(program.variables), options: LoadOptions(registry: Registry())))
    evaluator.problems = compiler.problems
    let steps = program.root.children.compactMap { node -> Step? in
      guard !node.isFaulty, case .step(let kind) = node.rule.role,
        let step = evaluator.head(of: node, in: nil)?.element.kindElement(at: evaluator.moment)
      else { return nil }
      do { return Step(try kind.command(step), at: step.place) } catch {
        evaluator.problems.add(ScreenError(error, at: step.place))
        return nil
      }
    }
    let responses = evaluator.head(of: program.root, in: nil)?.element.kindElement(at: evaluator.moment)[
      Format.scriptResponses]
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    return (steps, responses)
  }
}

extension [StubResponse] {
  /// Reads a script file that holds only `<respond>` steps.
  public init(contentsOf path: String) throws(ScreenError) {
    self = try ScreenScript.responseSteps(in: path).compactMap(\.command.stub)
  }
}
