import SectionalPlugins
import SectionalScreen

/// A screen file, read and fully checked. A `Screen` shows it.
public struct ScreenDocument: ScreenSource {
  /// The file's path, as it was given.
  public let path: String
  /// What is doubtful in it.
  public private(set) var warnings: [Diagnostic] = []
  /// Every file that it was made from or looked for: itself, its includes, its data and its images.
  public private(set) var dependencies: [String] = []
  /// The screens that its actions open.
  public private(set) var linkedScreens: [String] = []
  /// The values that its `<state>` elements give.
  public private(set) var initialState: [String: DataValue] = [:]

  /// The program with its data and initial state.
  private var start: Moment
  private let history: Memo = Memo()
  private var imagePlaces: [String: SourcePlace] = [:]

  var program: Program { start.program }

  /// Reads a screen file.
  ///
  /// - Parameters:
  ///   - path: The file.
  ///   - options: The registry, and where data and images come from.
  ///   - environment: The environment that it will first be shown in. Any other works too.
  /// - Throws: Every problem in the screen, if any is an error.
  public init(contentsOf path: String, options: LoadOptions, environment: LayoutEnvironment = LayoutEnvironment())
    throws(ScreenError)
  {
    try self.init(InputFile(path), path: path, options: options, environment: environment)
  }

  /// Reads a screen from text. The path names it in messages, and is what its own paths are relative to.
  public init(
    xml: String, path: String = "screen.xml", options: LoadOptions, environment: LayoutEnvironment = LayoutEnvironment()
  ) throws(ScreenError) {
    try self.init(InputFile(text: xml), path: path, options: options, environment: environment)
  }

  private init(_ input: InputFile, path: String, options: LoadOptions, environment: LayoutEnvironment)
    throws(ScreenError)
  {
    var options = options
    options.root = options.root ?? FileAccess.folder(of: path)
    let files = FileAccess(roots: options.root.map { [$0] } ?? [])
    let sources = try Sources(input, path: path, options: options, files: files)
    let compiler = Compiler(registry: options.registry, isLenient: options.isLenient, problems: sources.problems)
    let program = compiler.compileScreen(sources, files: files)

    var (globals, dataFiles) = (Globals(program.variables), [Variable: String]())
    globals.adopt(environment)
    for (variable, data) in zip(program.variables.filter { $0.origin == .data }, sources.data) {
      globals[variable] = data.value ?? .null
      dataFiles[variable] = data.path
    }
    self.path = path
    start = Moment(program: program, globals: globals, options: options, dataFiles: dataFiles)
    let problems = startStates(noting: compiler.problems)

    let evaluator = Evaluator(start)
    evaluator.problems = problems
    evaluator.absences = Absences()
    _ = DefinitionMaker(evaluator, history: history).definition()
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    for warning in evaluator.absences?.warnings ?? [] { evaluator.problems.add(warning) }
    warnings = evaluator.problems.diagnostics
    imagePlaces = evaluator.files.images
    dependencies = sources.paths + images + evaluator.files.missingImages.sorted()
    linkedScreens = evaluator.files.screens.sorted()
  }

  /// Works out the initial state, or only the part of it that starts from something which has changed.
  private mutating func startStates(noting problems: Problems, after change: Variable? = nil) -> Problems {
    let evaluator = Evaluator(start)
    evaluator.problems = problems
    var (changed, files) = (change.map { Set([$0]) }, start.dataFiles)
    for (state, value) in program.starts where changed?.isDisjoint(with: value.reads) != true {
      let given = changed == nil ? start.options.state[state.name] : nil
      let initial = given ?? evaluator.attempt { () throws(Fault) in try evaluator.value(of: value, in: nil) } ?? .null
      evaluator.changeGlobals { $0[state] = initial }
      initialState[state.name] = initial
      // Paths in a state are relative to the file of the data that it starts from.
      files[state] = value.reads.compactMap { files[$0] }.min()
      changed?.insert(state)
    }
    start = start.with(evaluator.globals, dataFiles: files)
    return evaluator.problems
  }

  /// The same screen with another value for a `<data>`. Each state that starts from that data starts from the new value.
  ///
  /// - Throws: If there is no such data, or a state cannot start from it.
  public func replacingData(_ name: String, with value: DataValue) throws(ScreenError) -> ScreenDocument {
    guard let variable = program.variables.first(where: { $0.origin == .data && $0.name == name }) else {
      throw ScreenError(
        "there is no <data> named \(name.quoted)" + (didYouMean(name, among: dataNames) ?? ""),
        at: SourcePlace(path: path))
    }
    var (copy, globals, options) = (self, start.globals, start.options)
    globals[variable] = value
    options.data[name] = value
    copy.start = start.with(globals, options: options)
    let problems = copy.startStates(noting: Problems(), after: variable)
    guard !problems.hasErrors else { throw ScreenError(problems.diagnostics) }
    return copy
  }

  /// Whether any section is written in it, whether or not that shows.
  package var hasSections: Bool { program.root.children.contains { $0.rule.part == nil } }

  /// The folder that its files must stay inside.
  public var root: String? { start.options.root }

  /// The image files that it shows.
  public var images: [String] { imagePlaces.keys.sorted() }

  /// A warning, at the place that names an image, that it cannot be shown.
  public func warning(aboutImage source: String, reason: String) -> Diagnostic {
    Diagnostic(
      .warning, "the image '\(source.split(separator: "/").last ?? "")' cannot be shown: \(reason)",
      at: imagePlaces[source] ?? SourcePlace(path: path))
  }

  /// The same text for every path that leads to one file.
  package static func identity(ofFile path: String) -> String { FileAccess.realPath(path) ?? path }

  /// Whether anything in it is bound to `env`.
  package var readsEnvironment: Bool { program.root.reads.all.contains { $0.origin == .environment } }

  /// The names that its `<data>` elements declare.
  public var dataNames: [String] { program.variables.filter { $0.origin == .data }.map(\.name).sorted() }

  /// What the screen shows in a state and an environment.
  public func definition(state: [String: DataValue], environment: LayoutEnvironment) throws(ScreenError)
    -> ScreenDefinition
  {
    var globals = start.globals
    globals.adopt(environment)
    globals.adopt(state)
    let evaluator = Evaluator(start.with(globals))
    let definition = DefinitionMaker(evaluator, history: history).definition()
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    return definition
  }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func open(_ path: String) throws(ScreenError) -> any ScreenSource { try document(at: path) }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func document(at path: String) throws(ScreenError) -> ScreenDocument {
    var options = start.options
    if program.files.find(path, in: ".") == .outside { options.root = nil }
    return try ScreenDocument(contentsOf: path, options: options)
  }
}
