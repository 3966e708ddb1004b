import Sectional

extension Option {
  static let help: Option = Option("help", short: "h", "Show this help.")
  static let json: Option = Option("json", "Print JSON.")
  static let full: Option = Option("full", "Draw all the content, not only the viewport.")
  static let color: Option = Option("color", value: "auto|always|never", "Whether to use colour (auto: on a terminal).")
  static let monospace: Option = Option("monospace", "Measure text as monospace, the same on every machine.")

  static let device: Option = Option(
    "device", value: "NAME", "Size, scale and safe area of \(Device.all.map(\.name).joined(separator: ", ")).")
  static let size: Option = Option("size", value: "WxH", "The viewport in points (390x844).")
  static let scale: Option = Option("scale", value: "N", "Pixels to the point (3).")
  static let safeArea: Option = Option(
    "safe-area", value: "INSETS", "Top, leading, bottom and trailing, as in \"54 0 34 0\" (none).")
  static let offset: Option = Option("offset", value: "Y", "Scroll there first.")
  static let direction: Option = Option(
    "direction", value: "ltr|rtl", "The direction of reading (the locale's, or ltr).")
  static let appearance: Option = Option("appearance", value: "light|dark", "The appearance (light).")
  static let textSize: Option = Option("text-size", value: "SIZE", "xs, s, m, l, xl, xxl, xxxl, or ax1 to ax5 (l).")

  static let locale: Option = Option(
    "locale", value: "TAG", "Spell, sort and translate for a reader, as in de-DE (none).")
  static let language: Option = Option(
    "language", value: "TAG", "Choose fonts and break lines for this language (the locale's).")
  static let timeZone: Option = Option(
    "time-zone", value: "ZONE", "Show times in this zone, as in Europe/Berlin (each in its own).")
  static let now: Option = Option(
    "now", value: "DATE", "The time that relative dates count from, as in 2027-01-02T12:00:00Z (the clock's).")

  static let root: Option = Option(
    "root", value: "FOLDER", "The folder that every src must stay inside (the screen's own).")
  static let data: Option = Option("data", value: "NAME=FILE", "Use this file for a <data>. May be repeated.")
  static let state: Option = Option("state", value: "NAME=JSON", "Start a <state> at this value. May be repeated.")
  static let mapURL: Option = Option(
    "map-url", value: "PREFIX=FOLDER", "Find what a URL that starts so names in a folder. May be repeated.")
  static let responses: Option = Option(
    "responses", value: "FILE",
    "Answer requests with a script's <respond> steps, in place of the network. May be repeated.")
  static let allowHost: Option = Option(
    "allow-host", value: "HOST[:PORT]", "Let data, images and screens load from this host. May be repeated.")
  static let store: Option = Option(
    "store", value: "FOLDER", "Read persisted states from this folder. play, preview, run and open also write there.")
  static let lenient: Option = Option("lenient", "Show a placeholder for an unknown kind, with a warning.")

  /// The options of every command that loads a screen.
  static let loading: [Option] = [root, data, state, mapURL, responses, allowHost, store, lenient]
  /// The options that describe the reader.
  static let regional: [Option] = [locale, language, timeZone, now]
  /// The regional options of a command that goes through several locales.
  static let regionalLists: [Option] =
    [Option(locale.name, value: "TAG,…", "Spell, sort and translate for each of these readers, as in de,ar (none).")]
    + regional.dropFirst()
  /// The options of every command that lays one out.
  static let shared: [Option] =
    [device, size, scale, safeArea, offset, direction, appearance, textSize] + regional + loading
}

extension Arguments {
  /// The tags that `--locale` lists, or else one nil.
  var locales: [String?] {
    has(.locale)
      ? all(.locale).flatMap { $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init) } : [nil]
  }

  func environment() throws -> LayoutEnvironment { try environment(locale: text(.locale)) }

  func environment(locale: String?) throws -> LayoutEnvironment {
    var environment = LayoutEnvironment()
    if let device = try value(.device, as: .keyword(Device.all.map { ($0.name, $0) })) { environment.adopt(device) }
    try applyMeasurements(to: &environment)
    try applyRegion(to: &environment, locale: locale)
    environment.direction = try value(.direction, as: .keyword) ?? environment.direction
    environment.appearance = try value(.appearance, as: .keyword) ?? environment.appearance
    environment.textSize = try value(.textSize, as: .keyword) ?? environment.textSize
    return environment
  }

  func applyMeasurements(to environment: inout LayoutEnvironment) throws(UsageError) {
    environment.size = try value(.size, as: .size) ?? environment.size
    environment.scale = try value(.scale, as: .length) ?? environment.scale
    environment.safeArea = try value(.safeArea, as: .insets) ?? environment.safeArea
    guard (0.1...16).contains(environment.scale) else { throw UsageError("--scale must be from 0.1 to 16") }
    guard max(environment.size.width, environment.size.height) <= LayoutLimits.viewportSide else {
      throw UsageError("--size is limited to 1,000,000 points a side")
    }
  }

  func applyRegion(to environment: inout LayoutEnvironment, locale: String?) throws {
    try use(locale, of: .locale) { try environment.adopt(locale: $0) }
    try use(.timeZone) { try environment.adopt(timeZone: $0) }
    try use(.language) { tag in
      guard tag.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }), !tag.isEmpty else {
        throw LoadError("expected a tag such as ja or zh-Hant")
      }
      environment.language = tag
    }
    try use(.now) { text in
      guard let time = Timestamp(.text(text)) else { throw LoadError("expected a date such as 2027-01-02T12:00:00Z") }
      environment.now = time.instant
    }
  }

  private func use(_ option: Option, _ apply: (String) throws -> Void) throws {
    try use(text(option), of: option, apply)
  }

  private func use(_ text: String?, of option: Option, _ apply: (String) throws -> Void) throws {
    guard let text else { return }
    do { try apply(text) } catch let error as LoadError {
      throw error.isMissingTrait
        ? ScreenError(error.description) as any Error
        : UsageError("'\(text)' is not a valid --\(option.name): \(error)")
    }
  }

  func loadOptions(registry: Registry) throws -> LoadOptions {
    var options = LoadOptions(registry: registry, root: text(.root))
    if let root = options.root, !isFolder(root) { throw UsageError("--root '\(root)' is not a folder") }
    (options.dataFiles, options.urlFolders, options.isLenient) = (try pairs(.data), try pairs(.mapURL), has(.lenient))
    try use(.allowHost) { _ in options.urlLoader = try registry.plugins.compactMap(\.urlLoader).last?(all(.allowHost)) }
    options.world.responses = try all(.responses).flatMap([StubResponse].init(contentsOf:))
    for (name, text) in try pairs(.state) {
      guard let value = try? DataValue(json: text, named: name) else {
        throw UsageError(
          "the value of --state \(name) is not JSON; text stands in double quotes, as in --state '\(name)=\"words\"'")
      }
      options.state[name] = value
    }
    return options
  }
}
