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

  let program: Program
  private var imageAttributes: [String: Int] = [:]
  private var settledLoops: [Int: SettledLoop] = [:]
  /// What the first expansion made of each top-level element, to be used again while nothing that it reads has changed.
  private var first: (state: [String: DataValue], facts: [String: DataValue], sections: [[AnySection]])?

  /// Reads a screen file.
  ///
  /// - Parameters:
  ///   - path: The file.
  ///   - options: The registry, and where data and images come from.
  ///   - environment: The environment that it will first be shown in. Any other works too, after a second expansion.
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
    let root = options.root ?? FileAccess.folder(of: path)
    options.root = root
    let compiler = Compiler(options: options, files: FileAccess(roots: [root]))
    self.path = path
    program = try compiler.compileScreen(input, path: path)

    let expander = Expander(program, problems: compiler.problems)
    expander.isLoading = true
    initialState = program.declarations.state
    for (name, attribute) in program.declarations.boundStates {
      initialState[name] =
        expander.value(of: attribute, in: scope(state: initialState, environment: environment))?.value ?? .null
    }
    let sections = expand(state: initialState, environment: environment, using: expander).sections
    guard !expander.problems.hasErrors else { throw ScreenError(expander.problems.diagnostics) }
    first = (initialState, Scope.facts(about: environment), sections)
    settledLoops = expander.settledLoops
    expander.warnOfAbsences()
    warnings = expander.problems.diagnostics
    imageAttributes = expander.images
    dependencies = program.declarations.paths + images + expander.missingImages.sorted()
    linkedScreens = expander.screens.sorted()
  }

  /// Whether any section is written in it, whether or not that shows.
  package var hasSections: Bool { !program.declarations.content.isEmpty }

  /// The folder that its files must stay inside.
  public var root: String? { program.options.root }

  /// The image files that it shows.
  public var images: [String] { imageAttributes.keys.sorted() }

  /// A warning, at the place that names an image, that it cannot be shown.
  public func warning(aboutImage source: String, reason: String) -> Diagnostic {
    let place = imageAttributes[source].map(program.markup.place(ofAttribute:)) ?? SourcePlace(path: path)
    return Diagnostic(
      .warning, "the image '\(source.split(separator: "/").last ?? "")' cannot be shown: \(reason)", at: place)
  }

  /// The same text for every path that leads to one file.
  package static func identity(ofFile path: String) -> String { FileAccess.realPath(path) ?? path }

  /// Whether anything in it is bound to `env`.
  package var readsEnvironment: Bool { program.usedVariables.contains("env") }

  /// The names that its `<data>` elements declare.
  public var dataNames: [String] { program.declarations.data.keys.sorted() }

  /// What the screen shows in a state and an environment.
  public func definition(state: [String: DataValue], environment: LayoutEnvironment) throws(ScreenError)
    -> ScreenDefinition
  {
    let expander = Expander(program, problems: Problems())
    let (head, sections) = expand(state: state, environment: environment, using: expander)
    guard !expander.problems.hasErrors, let head else { throw ScreenError(expander.problems.diagnostics) }
    var snapshot = Snapshot()
    snapshot.sections.reserveCapacity(sections.reduce(0) { $0 + $1.count })
    for made in sections { snapshot.sections += made }
    let screen = program.kindElement(head)
    let settings = CollectionSettings(
      axis: screen[Format.axis], sectionSpacing: screen[Format.sectionSpacing], insets: screen[Format.insets],
      anchor: screen[Format.anchor],
      selection: screen[Format.selection])
    return ScreenDefinition(
      title: screen[Format.title], background: screen[Format.background], settings: settings,
      snapshot: snapshot)
  }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func open(_ path: String) throws(ScreenError) -> any ScreenSource { try document(at: path) }

  /// Reads another screen with the same options, and the same root if it lies inside that.
  public func document(at path: String) throws(ScreenError) -> ScreenDocument {
    var options = program.options
    if program.files.find(path, in: ".") == .outside { options.root = nil }
    return try ScreenDocument(contentsOf: path, options: options)
  }

  private func scope(state: [String: DataValue], environment: LayoutEnvironment) -> Scope {
    let declarations = program.declarations
    var scope = Scope.ambient(theme: declarations.theme, environment: environment)
    for (name, data) in declarations.data {
      scope = Scope(name, data.value, origin: Scope.Origin(file: data.file), parent: scope)
    }
    for (name, value) in initialState {
      scope = Scope(name, state[name] ?? value, origin: Scope.Origin(isState: true), parent: scope)
    }
    return scope
  }

  private func expand(state: [String: DataValue], environment: LayoutEnvironment, using expander: Expander) -> (
    head: Element?, sections: [[AnySection]]
  ) {
    let (declarations, scope) = (program.declarations, scope(state: state, environment: environment))
    (expander.screenScope, expander.settledLoops) = (scope, settledLoops)

    if expander.isLoading, let fault = Census.fault(of: program, in: scope) {
      expander.problems.add(fault)
      return (nil, [])
    }

    var changed: Markup.Traits = []
    if let first, first.state.contains(where: { state[$0.key] ?? $0.value != $0.value }) { changed.insert(.readsState) }
    if first?.facts != Scope.facts(about: environment) { changed.insert(.readsEnvironment) }
    var made: [(id: ItemID, node: Int)] = []
    let sections = declarations.content.enumerated().map { index, top in
      if let first, !program.has(changed, top) { return first.sections[index] }
      var sections: [AnySection] = []
      expander.place = [index]
      expander.visit(CollectionOfOne(top), in: scope) { node, scope in
        guard let section = SectionMaker(expander).section(node, in: scope) else { return }
        sections.append(section)
        made.append((section.id, node))
      }
      return sections
    }
    expander.warnOfRepeats(
      hashes: made.map(\.id.quickHash), id: { made[$0].id }, node: { made[$0].node }, noun: "section id", in: "")
    return (expander.head(program.root, in: scope)?.element, sections)
  }
}
