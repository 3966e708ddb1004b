import SectionalData
import SectionalPlugins
import SectionalScreen

/// A screen file, read and checked. A `Screen` shows it.
public struct ScreenDocument: ScreenFile, Sendable {
  /// The file's path, as it was given.
  public let path: String
  /// What is doubtful in it.
  public private(set) var warnings: [Diagnostic] = []
  /// Every file that it was made from or looked for: itself, its includes, its data, its images and its fonts.
  public private(set) var dependencies: [String] = []
  /// The screens that its actions open.
  package private(set) var linkedScreens: [String] = []

  /// The program with its data and initial state.
  var start: EvaluationContext
  /// By name, for the data that is deferred.
  var answers: [String: CompletedRequest] = [:]
  /// The values that some states start from on its page, in place of their own, and which of them `<open>` has passed.
  var givenStates: [String: SourcedValue] = [:]
  var passedStates: Set<String> = []
  /// The requests that loading it has made.
  private(set) var firstRequests: Loader.History = Loader.History()
  /// The texts that its `headers` attributes spell out.
  private(set) var writtenHeaderValues: [String] = []
  /// The keys that it looks up in its string catalogs.
  private var stringKeys: [String: SourcePlace] = [:]
  package private(set) var unknownStrings: [Diagnostic] = []
  /// The sections of the last update, with and without the filters of its loops.
  var history: (shown: Memo, unfiltered: Memo) = (Memo(), Memo())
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
    let options = try options.completed(forScreenIn: FileAccess.folder(of: path))
    try self.init(
      Sources(Input(InputFile(path), named: path), options: options), options: options, environment: environment)
  }

  /// Reads a screen from text. The path names it in messages, and is what its own paths are relative to.
  ///
  /// It reads no other file unless the path has a folder, or the options have a root.
  public init(
    xml: String, path: String = "screen.xml", options: LoadOptions, environment: LayoutEnvironment = LayoutEnvironment()
  ) throws(ScreenError) {
    let options = try options.completed(forScreenIn: path.contains("/") ? FileAccess.folder(of: path) : nil)
    let name = path.contains("/") ? path : FileAccess.join(options.root ?? ".", path)
    try self.init(
      Sources(Input(InputFile(text: xml), named: name), options: options), options: options, environment: environment)
  }

  init(_ sources: Sources, options: LoadOptions, environment given: LayoutEnvironment) throws(ScreenError) {
    let compiler = Compiler(registry: options.registry, isLenient: options.isLenient, problems: sources.problems)
    let (program, loader) = (compiler.compileScreen(sources), Loader(options.world))
    var (globals, environment) = (Globals(program.variables), given)
    environment.now = loader.now(startingAt: given.now)
    globals.adopt(environment)
    for (variable, data) in zip(program.variables.filter { $0.origin == .data }, sources.data) {
      globals.assign(SourcedValue(data.value ?? .null, from: ValueOrigin(location: data.path)), to: variable)
    }
    path = sources.paths[0]
    start = EvaluationContext(
      program: program, globals: globals, options: options,
      locale: LocaleMemo(for: environment, registry: options.registry))
    var problems = startStates(noting: compiler.problems)
    if !problems.hasErrors { loadDeferredData(using: loader, noting: &problems) }
    firstRequests = loader.history
    writtenHeaderValues = compiler.writtenHeaderValues
    var secrets = SecretMask()
    noteSecrets(in: &secrets, state: initialValues, services: initialServices)
    do { try check(after: problems, stringKeys: compiler.stringKeys) } catch {
      throw ScreenError(error.diagnostics.map(secrets.masking))
    }
    warnings = warnings.map(secrets.masking)
    dependencies = sources.paths + dependencies
  }

  /// Evaluates all that shows or may show, and keeps what that finds out about the screen.
  private mutating func check(after problems: Problems, stringKeys written: [String: SourcePlace]) throws(ScreenError) {
    let (evaluator, checker) = (Evaluator(start), Checker())
    evaluator.problems = problems
    evaluator.checker = checker
    for warning in DefinitionMaker(evaluator, history: history.shown).definition().warnings {
      evaluator.problems.add(warning)
    }
    guard !evaluator.problems.hasErrors else { throw ScreenError(evaluator.problems.diagnostics) }
    for warning in checker.missingKeys.warnings { evaluator.problems.add(warning) }
    stringKeys = written.merging(checker.usedStrings) { first, _ in first }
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
    dependencies = images + fonts.keys.sorted() + evaluator.files.missingImages.sorted()
    linkedScreens = evaluator.files.screens.sorted()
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

  /// Whether any section or tab is written in it, whether or not that shows.
  package var hasSections: Bool { hasTabs || program.root.children.contains { $0.rule.part == nil } }

  package var hasTabs: Bool { program.root.children.contains { $0.rule.part == .tabs } }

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
}

// Reading other screens.
extension ScreenDocument {
  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func document(at path: String) throws(ScreenError) -> ScreenDocument {
    try document(at: path, basedOn: start.options)
  }

  /// Reads a file, or loads a URL and blocks until then.
  func document(at path: String, basedOn base: LoadOptions) throws(ScreenError) -> ScreenDocument {
    let options = options(forScreenAt: path, basedOn: base)
    guard path.isURL || isRemote else { return try ScreenDocument(contentsOf: path, options: options) }
    return try RemoteScreen(at: path, options: options, environment: LayoutEnvironment(), reportingAt: nil)
      .loadNow(
        using: LocationReader(loader: Loader(options.world), network: options.urlLoader), services: initialServices)
  }

  func options(forScreenAt path: String, basedOn base: LoadOptions) -> LoadOptions {
    guard !path.isURL, !isRemote else { return base.forRemoteScreen }
    var options = base
    if program.files.find(path, in: ".") == .outside { options.root = nil }
    return options
  }
}
