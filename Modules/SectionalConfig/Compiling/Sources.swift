import SectionalCore
import SectionalData
import SectionalJSON
import SectionalPlugins

/// A screen's file with all that it includes, and what they declare.
struct Sources {
  let files: FileAccess
  /// The root of each file, the screen's own first.
  private(set) var roots: [MarkupElement] = []
  private(set) var data: [WrittenData] = []
  private(set) var catalogs: [MarkupElement] = []
  private(set) var strings: StringCatalog?
  private(set) var states: [(name: String, start: MarkupAttribute?, declaration: StateDeclaration)] = []
  private(set) var templates: [MarkupElement] = []
  private(set) var theme: [String: DataValue] = [:]
  /// All else that stands directly in a screen, in order.
  private(set) var content: [MarkupElement] = []
  /// Every file that was read, or looked for.
  private(set) var paths: [String]
  /// For a screen from the network, the whole URL of each file by its name, and the URLs that are still to be downloaded.
  private(set) var urls: [String: String] = [:]
  private(set) var missingURLs: [String] = []
  private(set) var problems: Problems = Problems()

  private let options: LoadOptions
  private let downloads: [String: Result<Download, LoadError>]
  private var mayHaveCatalogs: Bool = false
  private var includedFiles: Set<String> = []
  private(set) var declarations: [String: SourcePlace] = [:]
  private var size: (bytes: Int, elements: Int) = (0, 0)
  /// Whether a file could not be brought in, so that any name that it might declare would be a false alarm.
  private var isIncomplete: Bool = false

  /// - Parameters:
  ///   - input: The screen's own file.
  ///   - options: Its options, with their root.
  ///   - downloads: For a screen from the network, by URL, the files that have been asked for so far.
  init(_ input: Input, options: LoadOptions, downloads: [String: Result<Download, LoadError>] = [:]) throws(ScreenError)
  {
    self.downloads = downloads
    self.options = options
    files = FileAccess(roots: options.root.map { [$0] } ?? [])
    paths = [input.name]
    try loadSource(input, chain: [(input.name, FileAccess.realPath(input.name) ?? input.name)])
    loadCatalogs()
    for problem in appProblems(options: options) { problems.add(problem) }
    // A status needs no <state> of its own.
    for status in data.compactMap(\.status) {
      guard let name = status.validName(noting: &problems), declarations[name] == nil else { continue }
      declarations[name] = status.place
      states.append((name, nil, StateDeclaration(place: status.place)))
    }
    guard !isIncomplete || !missingURLs.isEmpty else { throw ScreenError(problems.diagnostics) }
  }

  /// Reads a file whose root must have a name, in a version of the format that is known.
  static func root(named name: String, of input: InputFile, path: String, allowance: Int = Limits.writtenElements)
    throws(ScreenError) -> MarkupElement
  {
    let root = try MarkupParser.parse(input, path: path, allowance: allowance).root
    guard root.name == name else {
      throw ScreenError("the file's root is <\(root.name)>; it must be <\(name)>", at: root.place)
    }
    if let version = root[Format.version.name], let number = Double(version.value.trimmed), number > 1 {
      throw ScreenError(
        "the file is in version \(version.value) of the format, and this Sectional reads version 1; update Sectional",
        at: version.place)
    }
    return root
  }

  private mutating func loadSource(_ input: Input, chain: [(path: String, real: String)]) throws(ScreenError) {
    let path = input.name
    if input.origin.isRemote { urls[path] = input.origin.location }
    size.bytes += input.file.expectedSize
    guard size.bytes <= Limits.totalSize else {
      throw ScreenError(
        "the screen and its includes are larger than the limit of \(Limits.totalSize >> 20) MB",
        at: SourcePlace(path: path))
    }
    let root = try Self.root(
      named: Format.screen.name, of: input.file, path: path, allowance: Limits.writtenElements - size.elements)
    size.elements += root.markup.elementCount
    roots.append(root)
    for element in root.children {
      switch Declaration(rawValue: element.name) {
      case .include: include(element, chain: chain)
      case .data: declareData(element)
      case .template: templates.append(element)
      case .theme: declareTheme(element)
      case .state: declareState(element)
      case nil:
        mayHaveCatalogs = mayHaveCatalogs || element.name == Format.strings.name
        content.append(element)
      }
    }
  }

  private mutating func include(_ element: MarkupElement, chain: [(path: String, real: String)]) {
    guard let source = element[Format.source.name] else { return }
    do throws(ScreenError) {
      let file = try find(source)
      let isCycle = chain.contains { $0.real == file.real }
      guard !isCycle, chain.count < Limits.nesting else {
        let route = (chain.map(\.path) + [file.path]).joined(separator: " -> ")
        return problems.error(
          isCycle
            ? "includes form a cycle: \(route)" : "includes are nested past the limit of \(Limits.nesting): \(route)",
          at: source.place)
      }
      guard includedFiles.insert(file.real).inserted else { return }
      if let input = try open(file, namedBy: source) { try loadSource(input, chain: chain + [file]) }
    } catch {
      isIncomplete = true
      problems.add(error)
    }
  }

  /// Only a screen from the network includes from there. Nil for a file that is still to be downloaded.
  private mutating func open(_ file: (path: String, real: String), namedBy source: MarkupAttribute) throws(ScreenError)
    -> Input?
  {
    guard source.place.path.isURL else { return try Input(path: file.path, real: file.real, reportingAt: source.place) }
    guard let download = downloads[file.real] else {
      missingURLs.append(file.real)
      return nil
    }
    return Input(try download.mapError { Location.url(file.real).error($0, at: source.place) }.get())
  }

  private mutating func find(_ attribute: MarkupAttribute) throws(ScreenError) -> (path: String, real: String) {
    let (source, folder) = (attribute.value.trimmed, FileAccess.folder(of: attribute.place.path))
    if let base = urls[attribute.place.path], case let url = source.resolved(against: base) {
      guard includedFiles.count < Limits.remoteIncludes else {
        throw ScreenError(
          "a screen from the network includes more files than the limit of \(Limits.remoteIncludes)",
          at: attribute.place)
      }
      return (url.withoutSecrets, url)
    }
    let lookup = files.find(source, in: folder)
    if lookup != .outside { paths.append(FileAccess.join(folder, source)) }
    switch lookup {
    case .found(let path, let real): return (path, real)
    case .outside: throw ScreenError(files.outsideMessage(source), at: attribute.place, cause: .outsideRoot)
    case .missing:
      throw ScreenError(
        source.isURL
          ? "\(source.quoted) is a URL, and a local screen includes only local files"
          : "there is no file \(source.quoted)",
        at: attribute.place)
    }
  }

  private mutating func declareState(_ element: MarkupElement) {
    guard let name = declaredName(of: element) else { return }
    let scope = element[Format.isPageScoped.name].flatMap { try? Format.isPageScoped.erased.parse($0.value) as? Bool }
    let declaration = StateDeclaration(
      place: element.place, isPageScoped: scope == true, isPersisted: element.isPersisted)
    states.append((name, element[Format.value.name], declaration))
  }

  private mutating func declareData(_ element: MarkupElement) {
    guard let name = declaredName(of: element) else { return }
    var written = WrittenData(element, named: name)
    do {
      for warning in try written.load(element, options: options, files: files, lookingFor: &paths) {
        problems.add(warning)
      }
    } catch { problems.add(error) }
    data.append(written)
  }

  /// A kind named `strings` hides the element.
  private mutating func loadCatalogs() {
    let name = Format.strings.name
    guard mayHaveCatalogs, !templates.contains(where: { $0[Format.name.name]?.value.trimmed == name }),
      !options.registry.plugins.flatMap(\.sections).contains(where: { $0.declaration.name == name })
    else { return }
    catalogs = content.filter { $0.name == name }
    content.removeAll { $0.name == name }
    var merged = StringCatalog()
    for source in catalogs.compactMap({ $0[Format.source.name] }) {
      do throws(ScreenError) {
        guard let input = try open(find(source), namedBy: source) else { continue }
        merged.merge(try StringCatalog(input.file, path: input.name, reportingAt: source.place))
      } catch {
        isIncomplete = true
        problems.add(error)
      }
    }
    strings = merged
  }

  private mutating func declareTheme(_ element: MarkupElement) {
    for entry in element.children {
      guard let name = entry[Format.name.name]?.validName(noting: &problems) else { continue }
      let shades = [Format.light.name, Format.dark.name].compactMap { entry[$0]?.value.trimmed }
      theme[name] = DataValue(literal: entry[Format.value.name]?.value.trimmed ?? shades.joined(separator: "/"))
    }
  }

  private mutating func declaredName(of element: MarkupElement) -> String? {
    guard let name = element[Format.name.name]?.validName(noting: &problems) else { return nil }
    guard let first = declarations.updateValue(element.place, forKey: name) else { return name }
    problems.error("'\(name)' is already declared at \(first)", at: element.place)
    return nil
  }
}

extension MarkupAttribute {
  /// Its value, if that can be the name of a variable or a kind.
  func validName(noting problems: inout Problems) -> String? {
    let name = value.trimmed
    guard !Registry.isName(name) else { return name }
    problems.error(
      "\(name.quoted) cannot be a name: it starts with a letter, and holds letters, digits, '-' and '_'", at: place)
    return nil
  }
}
