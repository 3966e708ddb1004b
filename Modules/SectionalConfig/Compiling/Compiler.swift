import SectionalCore
import SectionalPlugins

/// Reads a screen and all that it includes, gathers what they declare, and has every element checked.
final class Compiler {
  let options: LoadOptions
  let files: FileAccess
  let markup: Markup = Markup()
  let grammar: Grammar
  // It is touched for every attribute, where checking for overlapping access slows a load.
  @exclusivity(unchecked) var memory: CheckingMemory = CheckingMemory()
  var patterns: [Pattern?] = []
  var declarations: Declarations = Declarations()
  var problems: Problems = Problems()
  /// The names that any loop gives, which only a message needs.
  lazy var loopVariables: Set<String> = Set(
    markup.nodes.indices.compactMap { markup.value(named: "as", of: $0) } + ["loop"])
  /// The root of each file.
  private var roots: [Int] = []
  private var includedFiles: Set<String> = []
  private var templateNodes: [Int] = []
  private var stateNodes: [(name: String, node: Int)] = []
  private var variablePlaces: [String: SourcePlace] = [:]
  /// Whether a file could not be brought in, so that any name that it might declare would be a false alarm.
  private var isIncomplete: Bool = false

  init(options: LoadOptions, files: FileAccess) {
    self.options = options
    self.files = files
    grammar = Grammar(options.registry)
  }

  func compileScreen(_ input: InputFile, path: String) throws(ScreenError) -> Program {
    declarations.paths = [path]
    let root = try bringIn(input, path: path, chain: [(path, FileAccess.realPath(path) ?? path)])
    guard !isIncomplete else { throw ScreenError(problems.diagnostics) }
    declareTemplates(templateNodes)
    let names = Scope.ambientNames + declarations.data.keys.sorted() + declarations.state.keys.sorted()
    for root in roots {
      check(root, as: grammar.screen, in: CheckingContext(variables: names, globalCount: names.count))
    }
    var visible = Scope.ambientNames + declarations.data.keys
    for (name, node) in stateNodes {
      if let start = markup.attribute(named: "value", of: node), holdsBrace(start) {
        compileStart(start, of: name, seeing: visible)
      }
      visible.append(name)
    }
    return finish(root: root)
  }

  /// Braces in a state's value that make no binding are text, as in `value="{}"`.
  private func compileStart(_ attribute: Int, of state: String, seeing names: [String]) {
    let text = markup.text(of: attribute)
    guard let roots = try? Pattern(text, formatters: grammar.formatters).bindings.map(\.root), !roots.isEmpty else {
      return
    }
    if let unknown = roots.first(where: { !names.contains($0) }) {
      let advice = didYouMean(unknown, among: names) ?? "; a state starts from data, or from a state above it"
      return problems.add(
        Diagnostic(
          .warning, "'\(unknown)' is not defined here, so the value is plain text\(advice)",
          at: markup.place(ofAttribute: attribute)))
    }
    let traits = compile(
      attribute, text: text, isPath: false, in: CheckingContext(variables: names, globalCount: names.count))
    if !traits.contains(.isFaulty) { declarations.boundStates.append((state, attribute)) }
  }

  func compileScript(_ path: String) throws(ScreenError) -> Program {
    let root = try parse(InputFile(path), path: path, expecting: "script")
    check(root, as: grammar.script, in: CheckingContext(variables: [], globalCount: 0))
    return finish(root: root)
  }

  private func finish(root: Int) -> Program {
    Program(
      markup: markup, grammar: grammar, patterns: patterns, declarations: declarations, root: root, files: files,
      options: options)
  }

  private func parse(_ input: InputFile, path: String, expecting name: String) throws(ScreenError) -> Int {
    guard markup.bytes.count + input.expectedSize <= Limits.totalSize else {
      throw ScreenError(
        "the screen and its includes are larger than the limit of \(Limits.totalSize >> 20) MB",
        at: SourcePlace(path: path))
    }
    let root = try MarkupParser.parse(input, path: path, into: markup)
    guard markup.name(of: root) == name else {
      throw ScreenError(
        "the file's root is <\(markup.name(of: root))>; it must be <\(name)>", at: markup.place(of: root))
    }
    if let version = markup.attribute(named: "version", of: root),
      let number = Double(markup.text(of: version).trimmed), number > 1
    {
      throw ScreenError(
        "the file is in version \(markup.text(of: version)) of the format, and this Sectional reads version 1; update Sectional",
        at: markup.place(ofAttribute: version))
    }
    return root
  }

  private func bringIn(_ input: InputFile, path: String, chain: [(path: String, real: String)]) throws(ScreenError)
    -> Int
  {
    let root = try parse(input, path: path, expecting: "screen")
    roots.append(root)
    for node in Array(markup.children(of: root)) {
      switch markup.name(of: node) {
      case "include": include(node, chain: chain)
      case "data": declareData(node)
      case "template": templateNodes.append(node)
      case "theme": declareTheme(node)
      case "state":
        if let name = variableName(node) {
          declarations.state[name] = markup.value(named: "value", of: node).map(DataValue.init(setting:)) ?? .null
          stateNodes.append((name, node))
        }
      default: declarations.content.append(node)
      }
    }
    return root
  }

  private func include(_ node: Int, chain: [(path: String, real: String)]) {
    guard let source = markup.attribute(named: "src", of: node) else { return }
    let place = markup.place(ofAttribute: source)
    do throws(ScreenError) {
      let file = try find(source)
      let isCycle = chain.contains { $0.real == file.real }
      guard !isCycle, chain.count < Limits.nesting else {
        let route = (chain.map(\.path) + [file.path]).joined(separator: " -> ")
        return problems.error(
          isCycle
            ? "includes form a cycle: \(route)" : "includes are nested past the limit of \(Limits.nesting): \(route)",
          at: place)
      }
      guard includedFiles.insert(file.real).inserted else { return }
      _ = try bringIn(InputFile(file.real, blaming: place), path: file.path, chain: chain + [file])
    } catch {
      isIncomplete = true
      for diagnostic in error.diagnostics { problems.add(diagnostic) }
    }
  }

  private func find(_ attribute: Int) throws(ScreenError) -> (path: String, real: String) {
    let (source, place) = (markup.text(of: attribute).trimmed, markup.place(ofAttribute: attribute))
    let folder = FileAccess.folder(of: place.path)
    let lookup = files.find(source, in: folder)
    if lookup != .outside { declarations.paths.append(FileAccess.join(folder, source)) }
    switch lookup {
    case .found(let path, let real): return (path, real)
    case .outside: throw ScreenError(files.outsideMessage(source), at: place)
    case .missing:
      throw ScreenError(
        source.isURL
          ? "\(source.quoted) is a URL, and nothing is ever read from the network"
          : "there is no file \(source.quoted)", at: place)
    }
  }

  private func declareData(_ node: Int) {
    guard let name = variableName(node) else { return }
    do throws(ScreenError) {
      if let supplied = options.data[name] { return declarations.data[name] = (supplied, nil) }
      func declare(_ input: InputFile, path: String) throws(ScreenError) {
        declarations.data[name] = (
          try DataValue(json: input.readAll(), path: path), .data(declarations.dataFiles.count)
        )
        declarations.dataFiles.append(path)
      }
      if let path = options.dataFiles[name] {
        declarations.paths.append(path)
        return try declare(InputFile(path), path: path)
      }
      guard let source = markup.attribute(named: "src", of: node) else {
        throw ScreenError(
          "the data '\(name)' has no 'src', and nothing supplies it; pass --data \(name)=FILE",
          at: markup.place(of: node))
      }
      let file = try find(source)
      try declare(InputFile(file.real, blaming: markup.place(ofAttribute: source)), path: file.path)
    } catch {
      declarations.data[name] = (.null, nil)
      memory.unreadData.insert(name)
      for diagnostic in error.diagnostics { problems.add(diagnostic) }
    }
  }

  private func declareTheme(_ theme: Int) {
    for node in markup.children(of: theme) {
      guard let name = validName(of: node) else { continue }
      let shades = ["light", "dark"].compactMap { markup.value(named: $0, of: node)?.trimmed }
      declarations.theme[name] = DataValue(
        literal: markup.value(named: "value", of: node)?.trimmed ?? shades.joined(separator: "/"))
    }
  }

  private func variableName(_ node: Int) -> String? {
    guard let name = validName(of: node) else { return nil }
    let place = markup.place(of: node)
    guard let first = variablePlaces.updateValue(place, forKey: name) else { return name }
    problems.error("'\(name)' is already declared at \(first)", at: place)
    return nil
  }

  /// The name that an element declares. If it has none, checking says so.
  func validName(of node: Int, attribute: String = "name") -> String? {
    guard let index = markup.attribute(named: attribute, of: node), case let name = markup.text(of: index).trimmed
    else { return nil }
    guard !Registry.isName(name) else { return name }
    problems.error(
      "\(name.quoted) cannot be a name: it starts with a letter, and holds letters, digits, '-' and '_'",
      at: markup.place(ofAttribute: index))
    return nil
  }
}

extension String {
  var isURL: Bool {
    split(separator: "/", maxSplits: 2, omittingEmptySubsequences: false).prefix(2).map(\.last) == [":", nil]
  }
}
