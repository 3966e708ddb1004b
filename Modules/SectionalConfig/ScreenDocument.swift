import SectionalData
import SectionalPlugins
import SectionalScreen

/// A screen file, read and checked. A `Screen` shows it.
public struct ScreenDocument: ScreenSource, AuditableSource {
  /// The file's path, as it was given.
  public let path: String
  /// What is doubtful in it.
  public private(set) var warnings: [Diagnostic] = []
  /// Every file that it was made from or looked for: itself, its includes, its data, its images and its fonts.
  public private(set) var dependencies: [String] = []
  /// The screens that its actions open.
  package private(set) var linkedScreens: [String] = []
  /// The values that its `<state>` elements give.
  public private(set) var initialState: [String: DataValue] = [:]

  /// The program with its data and initial state.
  var start: EvaluationContext
  /// By name, for the data that is deferred.
  var answers: [String: CompletedRequest] = [:]
  /// The keys that it looks up in its string catalogs.
  private var stringKeys: [String: SourcePlace] = [:]
  package private(set) var unknownStrings: [Diagnostic] = []
  private let history: Memo = Memo()
  private var imagePlaces: [String: SourcePlace] = [:]
  /// The font files that it names, each with the first place that does.
  package private(set) var fonts: [String: SourcePlace] = [:]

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

  private init(
    _ input: InputFile, path: String, options given: LoadOptions, environment: LayoutEnvironment,
    cancellation: Cancellation = Cancellation()
  ) throws(ScreenError) {
    let options = try given.completed(forScreenAt: path)
    let files = FileAccess(roots: options.root.map { [$0] } ?? [])
    let sources = try Sources(input, path: path, options: options, files: files, cancellation: cancellation)
    let compiler = Compiler(registry: options.registry, isLenient: options.isLenient, problems: sources.problems)
    let program = compiler.compileScreen(sources, files: files)

    var (globals, dataFiles) = (Globals(program.variables), [Variable: String]())
    globals.adopt(environment)
    for (variable, data) in zip(program.variables.filter { $0.origin == .data }, sources.data) {
      globals[variable] = data.value ?? .null
      dataFiles[variable] = data.path
    }
    self.path = path
    start = EvaluationContext(
      program: program, globals: globals, options: options, dataFiles: dataFiles,
      locale: LocaleMemo(for: environment, registry: options.registry))
    var problems = startStates(noting: compiler.problems)
    if !problems.hasErrors { loadDeferredData(noting: &problems) }

    let evaluator = Evaluator(start)
    evaluator.problems = problems
    evaluator.missingKeys = MissingKeyTracker()
    _ = DefinitionMaker(evaluator, history: history).definition()
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    for warning in evaluator.missingKeys?.warnings ?? [] { evaluator.problems.add(warning) }
    stringKeys = compiler.stringKeys.merging(evaluator.usedStrings) { first, _ in first }
    for (key, place) in stringKeys.sorted(by: { $0.key < $1.key }) where !program.strings.contains(key) {
      let advice =
        program.hasStrings ? didYouMean(key, among: program.strings.keys) : "; load a catalog with <strings src=\"…\"/>"
      evaluator.problems.add(
        .warning, at: place, topic: "string", "there is no string \(key.quoted), so the key shows\(advice ?? "")")
      unknownStrings.append(Diagnostic(.warning, "no catalog has the string \(key.quoted)\(advice ?? "")", at: place))
    }
    warnings = evaluator.problems.diagnostics
    imagePlaces = evaluator.files.images
    fonts = evaluator.files.fonts
    dependencies = sources.paths + images + fonts.keys.sorted() + evaluator.files.missingImages.sorted()
    linkedScreens = evaluator.files.screens.sorted()
  }

  /// Works out the initial state, or only the part of it that starts from something which has changed.
  mutating func startStates(noting problems: Problems, after change: Set<Variable>? = nil, keepingGiven: Bool = true)
    -> Problems
  {
    let evaluator = Evaluator(start)
    evaluator.problems = problems
    var (changed, files) = (change, start.dataFiles)
    for (state, value) in program.starts where changed?.isDisjoint(with: value.reads) != true {
      let given = keepingGiven ? start.options.state[state.name] : nil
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

  mutating func setInitial(_ value: DataValue, of state: Variable) {
    var globals = start.globals
    globals[state] = start.options.state[state.name] ?? value
    initialState[state.name] = globals[state]
    start = start.with(globals)
  }

  /// A warning for each string that it shows and that lacks a translation: into the environment's locale, or with none,
  /// into any language that its catalogs have.
  package func untranslatedStrings(in environment: LayoutEnvironment) -> [Diagnostic] {
    let localizer = start.options.registry.localizer(for: environment)
    let readers = localizer.language.map { [$0] } ?? program.strings.languages
    return stringKeys.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.compactMap { key, place in
      let lacking = readers.filter { program.strings.lacksTranslation(of: key, into: $0, by: localizer) }
      return lacking.isEmpty
        ? nil
        : Diagnostic(
          .warning, "the string \(key.quoted) has no translation into \(lacking.joined(separator: ", "))", at: place)
    }
  }

  /// Whether any section is written in it, whether or not that shows.
  package var hasSections: Bool { program.root.children.contains { $0.rule.part == nil } }

  /// The folder that its files must stay inside.
  public var root: String? { start.options.root }

  /// The image files that it shows.
  public var images: [String] { imagePlaces.keys.filter { !$0.isURL }.sorted() }

  /// The URLs of the images that it loads.
  package var remoteImages: [String] { imagePlaces.keys.filter(\.isURL).sorted() }

  /// A warning, at the place that names an image, that it cannot be shown.
  public func warning(aboutImage source: String, reason: String) -> Diagnostic {
    Diagnostic(
      .warning,
      "the image '\(source.isURL ? source.withoutSecrets[...] : source.split(separator: "/").last ?? "")' cannot be shown: \(reason)",
      at: imagePlaces[source] ?? SourcePlace(path: path))
  }

  /// The same text for every path that leads to one file.
  package static func identity(ofFile path: String) -> String { FileAccess.realPath(path) ?? path }

  /// Whether anything in it is bound to `env`.
  package var readsEnvironment: Bool { program.root.reads.all.contains { $0.origin == .environment } }

  package var readsAppearanceOrDirection: Bool { readsEnvironment(["appearance", "dark", "direction", "rtl"]) }

  package var readsSize: Bool { readsEnvironment(["width", "height", "regular", "compact", "landscape"]) }

  private func readsEnvironment(_ names: [String]) -> Bool {
    names.contains { Environment.variables[$0].map(program.root.reads.all.contains) == true }
  }

  package func areTranslations(_ text: String, _ other: String) -> Bool { program.strings.areTranslations(text, other) }

  /// The languages that its string catalogs have.
  package var languages: [String] { program.strings.languages }

  func moment(state: [String: DataValue], environment: LayoutEnvironment) -> EvaluationContext {
    var globals = start.globals
    globals.adopt(environment)
    globals.adopt(state)
    guard !start.locale.holds(in: environment) else { return start.with(globals) }
    let key = Memo.Key(program, LocaleMemo.self)
    let locale =
      history.take(key, as: LocaleMemo.self).flatMap { $0.holds(in: environment) ? $0 : nil }
      ?? LocaleMemo(for: environment, registry: start.options.registry)
    history.put(locale, for: key, cost: 0)
    return start.with(globals, locale: locale)
  }

  /// What the screen shows in a state and an environment.
  public func definition(state: [String: DataValue], environment: LayoutEnvironment) throws(ScreenError)
    -> ScreenDefinition
  {
    let evaluator = Evaluator(moment(state: state, environment: environment))
    let definition = DefinitionMaker(evaluator, history: history).definition()
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    return definition
  }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func open(_ path: String) throws(ScreenError) -> any ScreenSource { try document(at: path) }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func document(at path: String) throws(ScreenError) -> ScreenDocument {
    try Self.load(path, besides: start, waitsForData: start.options.waitsForData)
  }

  /// Reads a file, or loads a URL and blocks until then.
  static func load(
    _ path: String, besides other: EvaluationContext, waitsForData: Bool,
    environment: LayoutEnvironment = LayoutEnvironment(),
    reportingAt place: SourcePlace? = nil, cancellation: Cancellation = Cancellation()
  ) throws(ScreenError) -> ScreenDocument {
    var options = other.options
    options.waitsForData = waitsForData
    guard path.isURL || other.program.root.place.path.isURL else {
      if other.program.files.find(path, in: ".") == .outside { options.root = nil }
      return try ScreenDocument(contentsOf: path, options: options, environment: environment)
    }
    let (input, url) = try Location.url(path).open(
      using: options.urlLoader, reportingAt: place, cancellation: cancellation)
    guard url.isURL else { throw ScreenError("the loader gives \(url.quoted) as the URL of a screen", at: place) }
    return try ScreenDocument(
      input, path: url, options: options.forRemoteScreen, environment: environment, cancellation: cancellation)
  }
}
