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
  private let call: Invocation
  private let options: SnapshotOptions
  private let loadOptions: LoadOptions
  /// The variant that the options name.
  private let chosen: Variant
  private var realMetrics: (any ContentMetrics)?
  private(set) var documents: [ScreenDocument] = []
  /// How many snapshots of version 1 were compared.
  private(set) var oldSnapshotCount: Int = 0
  private var told: Set<Diagnostic> = []
  /// The snapshots that belong to a file of the run.
  private var claimed: Set<String> = []
  private var listings: [String: [String]] = [:]

  init(call: Invocation, options: SnapshotOptions) throws {
    self.call = call
    self.options = options
    loadOptions = try call.loadOptions(reaching: .everything)
    chosen = Variant(
      environment: try call.arguments.environment(), isMonospace: call.arguments.has(.monospace),
      isLenient: loadOptions.isLenient,
      dataFiles: loadOptions.dataFiles, urlFolders: loadOptions.urlFolders, states: try call.arguments.pairs(.state))
    if !chosen.isMonospace { realMetrics = try call.metricsForTesting() }
  }

  /// Empty for a file in a folder that only holds things for screens to include.
  mutating func run(_ file: XMLFile, finder: inout ScreenFinder) -> [TestOutcome] {
    let recorded = recordedVariants(of: file)
    let screenPath: Result<String, ScreenError> = Result { () throws(ScreenError) in
      file.isScript ? try finder.screen(for: file) : file.path
    }

    var own = chosen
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
    return ((runsOwn ? [own] : []) + others).compactMap {
      run(file, on: screenPath, as: $0, isRequired: file.isNamed || !recorded.isEmpty)
    }
  }

  private mutating func run(
    _ file: XMLFile, on screenPath: Result<String, ScreenError>, as variant: Variant, isRequired: Bool
  ) -> TestOutcome? {
    let (start, words) = (ContinuousClock.now, variant.words(in: file.folder))
    let isChosen = words == chosen.words(in: file.folder) || words.isEmpty
    var outcome = TestOutcome(
      path: file.path + (isChosen ? "" : " (\(words.joined(separator: " ")))"),
      verb: options.records ? "recorded" : "passed")
    do {
      let document = try load(screenPath.get(), as: variant, forScript: file.isScript)
      guard isRequired || file.isScript || document.hasSections else { return nil }
      let screen = try Screen(
        document, environment: variant.environment,
        metrics: variant.isMonospace ? MonospaceMetrics() : realMetrics ?? MonospaceMetrics())
      documents.append(document)
      call.console.report(document.warnings.filter { told.insert($0).inserted })
      screen.onWarning = { [console = call.console] in console.report([$0]) }
      let script = file.isScript ? try ScreenScript(contentsOf: file.path, root: document.root) : nil

      var options = options
      options.failureFolder = options.failureFolder.map { "\($0)/\(file.plainFolder)" }
      options.notes = [("file", file.stem + ".xml")] + variant.notes(in: file.folder)
      // Only real fonts make pictures.
      options.includesPictures = options.includesPictures && !variant.isMonospace
      let path = snapshotPath(of: file, as: variant)
      let result = try checkSnapshot(of: screen, playing: script, at: path, options: options)
      if !result.passed { outcome.failure = (result.status.rawValue, result.description, false) }
      if !options.records, SnapshotHeader(path: path)?.version == 1 { oldSnapshotCount += 1 }
    } catch {
      outcome.failure = ("error", "\(error)", true)
      call.console.report((error as? ScreenError)?.diagnostics ?? [Diagnostic(.error, "\(error)")])
    }
    outcome.seconds = (ContinuousClock.now - start) / .seconds(1)
    return outcome
  }

  private func load(_ path: String, as variant: Variant, forScript: Bool = false) throws(ScreenError) -> ScreenDocument
  {
    var options = loadOptions
    options.readsEveryRow = !forScript
    options.isLenient = variant.isLenient
    options.dataFiles = variant.dataFiles
    options.state = [:]
    for (name, text) in variant.states { options.state[name] = try DataValue(json: text, named: "--state \(name)") }
    options.urlFolders = variant.urlFolders
    return try ScreenDocument(contentsOf: path, options: options, environment: variant.environment)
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
      claimed.insert(ScreenDocument.identity(ofFile: path))
      return variant
    }
  }

  /// A failure for each snapshot under some folders that no file of the run has. Those made from Swift have none.
  mutating func orphans(under folders: [String]) -> [TestOutcome] {
    folders.flatMap { folder in snapshots(beside: folder).map { folder + "snapshots/" + $0 } }.compactMap { path in
      guard claimed.insert(ScreenDocument.identity(ofFile: path)).inserted else { return nil }
      if let header = SnapshotHeader(path: path), header.version > 1, header.notes.isEmpty { return nil }
      let message = "no screen or script has this snapshot; bring its file back, or delete it"
      return TestOutcome(path: path, verb: "", failure: (TestOutcome.orphanKind, message, false))
    }
  }
}
