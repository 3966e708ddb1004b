import Sectional

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One run of a command, with what every command needs.
@MainActor
struct Invocation {
  let arguments: Arguments
  let registry: Registry
  let console: Console
  let storeSession: StoreSession
  /// Whether the screens that it loads send their writes to real hosts.
  var sendsWrites: Bool = false

  /// Whether a running screen has reported an error, after which the command goes on and then fails.
  let outcome: Outcome = Outcome()

  final class Outcome { var hasErrors: Bool = false }

  /// How much of a screen a command goes through.
  enum LoadExtent {
    case viewport
    /// Every record of a file, and the first rows of a database.
    case records
    case everything
  }

  var operands: [String] { arguments.operands }

  /// Runs a command's body, and closes its store. What it has changed there is saved even if it fails.
  func perform(_ command: Command) throws {
    let result = Result { try command.body(self) }
    let isSaved = storeSession.close()
    try result.get()
    if outcome.hasErrors || !isSaved { throw Command.Failure() }
  }

  func loadOptions(reaching reach: LoadExtent) throws -> LoadOptions {
    var options = try arguments.loadOptions(registry: registry)
    options.checksEveryRecord = reach != .viewport
    options.readsEveryRow = reach == .everything
    options.world.sendsWrites = sendsWrites
    options.world.store = try storeSession.store()
    return options
  }

  /// The options of a screen that a person uses.
  func liveOptions() throws -> LoadOptions {
    var options = try arguments.loadOptions(registry: registry)
    options.world.store = try storeSession.store()
    options.requiresStore = storeSession.use == .owns
    return options
  }

  /// Loads a screen file by the shared options, without reporting its warnings.
  func loadQuietly(_ path: String, reaching reach: LoadExtent = .viewport, for script: ScreenScript? = nil) throws
    -> ScreenDocument
  {
    try ScreenDocument(
      contentsOf: path, options: loadOptions(reaching: reach).playing(script), environment: arguments.environment())
  }

  func load(_ path: String, reaching reach: LoadExtent = .viewport, for script: ScreenScript? = nil) throws
    -> ScreenDocument
  {
    let document = try loadQuietly(path, reaching: reach, for: script)
    console.report(document.warnings)
    try requireDeclaredData(in: [document])
    return document
  }

  /// Spares freeing long screens piece by piece just before the process ends.
  func keepUntilExit(_ documents: [ScreenDocument]) {
    if console.ownsProcess { _ = Unmanaged.passRetained(documents as AnyObject) }
  }

  func requireDeclaredData(in documents: [ScreenDocument]) throws(UsageError) {
    try requireDeclared(data: documents.flatMap(\.dataNames), states: documents.flatMap(\.initialState.keys))
  }

  func requireDeclared(data: [String], states: [String]) throws(UsageError) {
    for (option, declared) in [(Option.data, data), (.state, states)] {
      guard let stray = try arguments.pairs(option).keys.sorted().first(where: { !declared.contains($0) }) else {
        continue
      }
      throw UsageError(
        "--\(option.name) names '\(stray)', which no <\(option.name)> declares"
          + (didYouMean(stray, among: declared.sorted()) ?? ""))
    }
  }

  /// Loads a screen and scrolls it to `--offset`.
  func screen(_ path: String, metrics: any ContentMetrics, isWhole: Bool = false, for script: ScreenScript? = nil)
    throws -> Screen
  {
    let offset = try arguments.value(.offset, as: .number)
    let document = try load(path, reaching: isWhole ? .everything : .viewport, for: script)
    keepUntilExit([document])
    let screen = try Screen(document, environment: arguments.environment(), metrics: metrics)
    screen.onWarning = { problem in
      console.report([problem])
      if problem.severity == .error { outcome.hasErrors = true }
    }
    #if Graphics
      (metrics as? CairoGraphics)?.onImageProblem = { console.report([document.warning(aboutImage: $0, reason: $1)]) }
    #endif
    console.report(
      Set(screen.collection.droppedSections.map(\.parts.layoutOrigin?.place)).compactMap { $0 }.sorted().map {
        Diagnostic(.warning, AnySection.droppedItemsMessage, at: $0)
      })
    if let offset { screen.collection.scroll(to: offset) }
    // A script starts the screen itself, and so hears the events of its first actions.
    if script == nil { screen.finishLoading() }
    return screen
  }

  /// Real fonts if this build has them and `--monospace` is not given.
  func bestMetrics() -> any ContentMetrics {
    guard !arguments.has(.monospace) else { return MonospaceMetrics() }
    #if !Graphics
      console.errors(
        "sectional: note: text is measured as monospace, since this build has no real fonts; `make` builds one that has\n"
      )
    #endif
    return realMetrics()
  }

  /// The default metrics, after a warning if their fonts are missing.
  func realMetrics() -> any ContentMetrics {
    let metrics = Screen.defaultMetrics()
    #if Graphics
      if let warning = (metrics as? CairoGraphics)?.fontWarning { console.report([warning]) }
    #endif
    return metrics
  }

  func usesColor() throws(UsageError) -> Bool {
    try arguments.value(.color, as: .keyword([("auto", console.showsColor), ("always", true), ("never", false)]))
      ?? console.showsColor
  }

  func printJSON(_ value: some Encodable) throws { try console.output(json(value) + "\n") }

  /// Prints an object whose one empty list stands for some elements, which are never all held at once.
  func printJSON(_ object: some Encodable, streaming elements: AnyIterator<some Encodable>) throws {
    let parts = try json(object).split(separator: "[]", maxSplits: 1)
    try console.output(parts[0] + "[")
    var separator = ""
    while case let batch = Array(elements.prefix(256)), !batch.isEmpty {
      try console.output(separator + json(batch).dropFirst().dropLast())
      separator = ","
    }
    try console.output("]" + parts[1] + "\n")
  }

  private func json(_ value: some Encodable) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try String(decoding: encoder.encode(value), as: UTF8.self).escapingUnprintables
  }
}

extension LoadOptions {
  /// The options for the screen that a script is played on, if one is.
  func playing(_ script: ScreenScript?) -> LoadOptions {
    var options = self
    options.world = script?.world(basedOn: world) ?? world
    // With no script to move the clock, a delay would only be waited out.
    for index in world.responses.indices where script == nil { options.world.responses[index].delay = .zero }
    return options
  }

  /// Reads a script. It is read before its screen, since it may answer that screen's first requests.
  func script(at path: String, forScreenAt screen: String) throws(ScreenError) -> ScreenScript {
    try ScreenScript(contentsOf: path, root: root ?? XMLFile.folder(of: screen))
  }
}

extension String {
  /// JSON allows some control characters as they are, but a terminal would act on them.
  fileprivate var escapingUnprintables: String {
    guard utf8.contains(where: { $0 >= 0x7F }), unicodeScalars.contains(where: \.isUnprintable) else { return self }
    return unicodeScalars.reduce(into: "") { escaped, scalar in
      guard scalar.isUnprintable else { return escaped.unicodeScalars.append(scalar) }
      for unit in scalar.utf16 { escaped += "\\u" + String(0x10000 + Int(unit), radix: 16).dropFirst() }
    }
  }
}

extension ScreenError {
  static func needsTrait(_ trait: String, for need: String) -> ScreenError {
    ScreenError("this build has no \(need); run `make`, or build with `swift build --traits XML,\(trait)`")
  }
}
