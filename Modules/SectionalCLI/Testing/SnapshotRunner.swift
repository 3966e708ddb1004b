import Sectional
import SectionalTesting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Runs each screen and script in every variant that is recorded for it, as far as the options allow.
@MainActor
struct SnapshotRunner {
  /// All that came of one file. It can be handed from one process to another.
  struct FileResult: Codable {
    /// None for a file in a folder that only holds things for screens to include.
    var outcomes: [TestOutcome] = []
    /// The lines for standard error.
    var problems: [String] = []
    /// The identities of the snapshots that belong to it.
    var snapshots: [String] = []
    var dataNames: [String] = []
    var stateNames: [String] = []
    /// How many snapshots of an earlier version were compared.
    var oldSnapshotCount: Int = 0
  }

  private let options: SnapshotOptions
  private let loadOptions: LoadOptions
  /// The variants that the options name, one for each locale.
  private let chosen: [Variant]
  private var realMetrics: (any ContentMetrics)?
  private var current: FileResult = FileResult()
  /// What `--state` gives the present file's secret states. Every variant runs with it, and none records it.
  private var secretStates: [String: String] = [:]
  private var listings: [String: [String]] = [:]

  init(call: Invocation, options: SnapshotOptions) throws {
    let (arguments, loadOptions) = (call.arguments, try call.loadOptions(reaching: .everything))
    self.options = options
    self.loadOptions = loadOptions
    chosen = try arguments.locales.map { locale in
      Variant(
        environment: try arguments.environment(locale: locale), isMonospace: arguments.has(.monospace),
        isLenient: loadOptions.isLenient, dataFiles: loadOptions.dataFiles, urlFolders: loadOptions.urlFolders,
        responseFiles: arguments.all(.responses), states: try arguments.pairs(.state))
    }
    if !arguments.has(.monospace) { realMetrics = try call.metricsForTesting() }
  }

  mutating func run(_ file: XMLFile, finder: inout ScreenFinder) -> FileResult {
    current = FileResult()
    let recorded = recordedVariants(of: file)
    let screenPath: Result<String, ScreenError> = Result { () throws(ScreenError) in
      file.isScript ? try finder.screen(for: file) : file.path
    }
    var seen: Set<[String]> = []
    secretStates = [:]
    if let first = chosen.first, !first.states.isEmpty, let path = try? screenPath.get() {
      secretStates = secrets(among: first, of: file, onScreenAt: path)
    }
    for variant in chosen.flatMap({ variants(of: file, for: $0, among: recorded) })
    where seen.insert(variant.words(in: file.folder)).inserted {
      guard let outcome = run(file, on: screenPath, as: variant, isRequired: file.isNamed || !recorded.isEmpty) else {
        continue
      }
      current.outcomes.append(outcome)
    }
    // What has just been recorded belongs to it too.
    current.snapshots += seen.map { ScreenDocument.identity(ofFile: file.snapshotPath(variant: $0)) }
    return current
  }

  /// The given states that are secret on a screen, or on one that it leads to.
  private func secrets(among variant: Variant, of file: XMLFile, onScreenAt path: String) -> [String: String] {
    let script = file.isScript ? try? loadOptions.script(at: file.path, forScreenAt: path) : nil
    var waiting = [try? load(path, as: variant, for: script)].compactMap(\.self)
    var (visited, secrets) = (Set([ScreenDocument.identity(ofFile: path)]), [String: String]())
    while let document = waiting.popLast() {
      secrets.merge(variant.states.filter { document.isSecret(state: $0.key) }) { $1 }
      waiting += document.linkedScreens.filter { visited.insert(ScreenDocument.identity(ofFile: $0)).inserted }
        .compactMap { try? document.document(at: $0) }
    }
    return secrets
  }

  private func variants(of file: XMLFile, for chosen: Variant, among recorded: [Variant]) -> [Variant] {
    var own = chosen
    own.states = own.states.filter { secretStates[$0.key] == nil }
    // In a folder, data is swapped only for the screens that have it.
    if !own.dataFiles.isEmpty || !own.states.isEmpty, !file.isScript, let document = try? load(file.path, as: own) {
      own.dataFiles = own.dataFiles.filter { document.dataNames.contains($0.key) }
      own.states = own.states.filter { document.initialState[$0.key] != nil }
    }
    let words = own.words(in: file.folder)
    // In version 1, only the environment went into a snapshot's name, and the data came from the options.
    let older = recorded.filter {
      !$0.changesLoading && SnapshotHeader(path: file.snapshotPath(variant: $0.words(in: file.folder)))?.version == 1
    }
    let others = (recorded + (own.changesLoading ? older.map { own.moved(to: $0) } : [])).filter { variant in
      let theirs = variant.words(in: file.folder)
      return theirs != words && Set(words).isSubset(of: theirs)
    }
    // A screen may be recorded only for a tablet, or only with data that it cannot load without.
    let isAskedFor =
      words.contains { $0 != "monospace" } || (options.records && !others.contains(where: \.changesLoading))
    let runsOwn =
      isAskedFor || others.isEmpty || FileManager.default.fileExists(atPath: file.snapshotPath(variant: words))
    return (runsOwn ? [own] : []) + others
  }

  private mutating func run(
    _ file: XMLFile, on screenPath: Result<String, ScreenError>, as variant: Variant, isRequired: Bool
  ) -> TestOutcome? {
    let (start, words) = (ContinuousClock.now, variant.words(in: file.folder))
    var asked = chosen[0]
    asked.states = asked.states.filter { secretStates[$0.key] == nil }
    let isChosen = chosen.count == 1 && words == asked.words(in: file.folder)
    var outcome = TestOutcome(file: file.path, variant: isChosen ? [] : words)
    var problems: [Diagnostic] = []
    defer { current.problems += problems.map(\.consoleLine) }
    do {
      let script = file.isScript ? try loadOptions.script(at: file.path, forScreenAt: screenPath.get()) : nil
      let document = try load(screenPath.get(), as: variant, for: script)
      guard isRequired || file.isScript || document.hasSections else { return nil }
      let screen = try Screen(
        document, environment: variant.environment,
        metrics: variant.isMonospace ? MonospaceMetrics() : realMetrics ?? MonospaceMetrics())
      current.dataNames = document.dataNames
      current.stateNames = Array(document.initialState.keys)
      problems += document.warnings
      screen.onWarning = { problems.append($0) }

      var options = options
      options.failureFolder = options.failureFolder.map { "\($0)/\(file.plainFolder)" }
      let localeData = LocaleDataNote(registry: loadOptions.registry, environment: variant.environment)
      options.notes = [("file", file.stem + ".xml")] + variant.notes(in: file.folder) + localeData.notes
      // Only real fonts make pictures.
      options.includesPictures = options.includesPictures && !variant.isMonospace
      let path = snapshotPath(of: file, as: variant)
      var result = try checkSnapshot(of: screen, playing: script, at: path, options: options)
      localeData.explain(&result, recordedAt: path)
      outcome.verb = result.status == .recorded ? "recorded" : "passed"
      if !result.passed {
        outcome.failure = TestOutcome.Failure(
          kind: result.status.rawValue, message: result.description, pictures: result.pictures)
      }
      if !options.records, SnapshotHeader(path: path)?.isOutdated == true { current.oldSnapshotCount += 1 }
    } catch {
      let errors = (error as? ScreenError)?.diagnostics ?? [Diagnostic(.error, "\(error)")]
      outcome.failure = TestOutcome.Failure(
        kind: "error", message: "\(error)", isError: true, place: errors.first { $0.severity == .error }?.place)
      problems += errors
    }
    outcome.seconds = (ContinuousClock.now - start) / .seconds(1)
    return outcome
  }

  private func load(_ path: String, as variant: Variant, for script: ScreenScript? = nil) throws(ScreenError)
    -> ScreenDocument
  {
    var options = loadOptions
    options.readsEveryRow = script == nil
    options.isLenient = variant.isLenient
    options.dataFiles = variant.dataFiles
    options.state = [:]
    for (name, text) in variant.states.merging(secretStates, uniquingKeysWith: { $1 }) {
      options.state[name] = try DataValue(json: text, named: "--state \(name)")
    }
    options.urlFolders = variant.urlFolders
    options.world.responses = []
    for file in variant.responseFiles { options.world.responses += try [StubResponse](contentsOf: file) }
    return try ScreenDocument(contentsOf: path, options: options.playing(script), environment: variant.environment)
  }

  /// In version 1, only the environment went into a snapshot's name.
  private func snapshotPath(of file: XMLFile, as variant: Variant) -> String {
    let path = file.snapshotPath(variant: variant.words(in: file.folder))
    guard variant.changesLoading, !options.records, !FileManager.default.fileExists(atPath: path) else { return path }
    let old = file.snapshotPath(
      variant: Variant(environment: variant.environment, isMonospace: variant.isMonospace).words(in: file.folder))
    return SnapshotHeader(path: old)?.version == 1 ? old : path
  }

  // MARK: What is recorded

  private mutating func snapshots(beside folder: String) -> [String] {
    if let known = listings[folder] { return known }
    listings[folder] = ((try? FileManager.default.contentsOfDirectory(atPath: folder + "snapshots")) ?? []).filter {
      $0.hasSuffix(".snap")
    }.sorted()
    return listings[folder] ?? []
  }

  private mutating func recordedVariants(of file: XMLFile) -> [Variant] {
    snapshots(beside: file.folder).compactMap { name in
      guard name == file.stem + ".snap" || name.hasPrefix(file.stem + "~"),
        case let path = file.folder + "snapshots/" + name,
        let variant = Variant(
          name: name.dropLast(5).dropFirst(file.stem.count + 1), header: SnapshotHeader(path: path), in: file.folder)
      else { return nil }
      current.snapshots.append(ScreenDocument.identity(ofFile: path))
      return variant
    }
  }

  /// A failure for each snapshot under some folders that no file of the run has, or else its removal.
  ///
  /// Those made from Swift have no file, and are left alone.
  mutating func orphans(under folders: [String], besides known: [String], pruning: Bool) throws(ScreenError)
    -> [TestOutcome]
  {
    var claimed = Set(known)
    return try folders.flatMap { folder in snapshots(beside: folder).map { folder + "snapshots/" + $0 } }.map {
      path throws(ScreenError) -> TestOutcome? in
      guard claimed.insert(ScreenDocument.identity(ofFile: path)).inserted else { return nil }
      if let header = SnapshotHeader(path: path), header.version > 1, header.notes.isEmpty { return nil }
      guard !pruning || !Self.isSafeToPrune(path) else {
        try removeSnapshot(at: path)
        return TestOutcome(file: path, verb: "pruned")
      }
      let message = "no screen or script has this snapshot; bring its file back, or delete it with --record --prune"
      return TestOutcome(file: path, failure: TestOutcome.Failure(kind: TestOutcome.orphanKind, message: message))
    }.compactMap(\.self)
  }

  /// Only what is known to be a snapshot, and whose file is gone. That file may merely have been passed over.
  private static func isSafeToPrune(_ path: String) -> Bool {
    let name = (path.split(separator: "/").last ?? "").dropLast(".snap".count)
    let folder = path.dropLast("snapshots/\(name).snap".count)
    guard let header = SnapshotHeader(path: path) else { return false }
    let files =
      ["\(name).xml", "\(name.prefix { $0 != "~" }).xml"] + header.notes.filter { $0.name == "file" }.map(\.value)
    return !files.contains { XMLFile.exists(folder + $0) }
  }
}
