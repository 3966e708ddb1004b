import SectionalCore
import SectionalData
import SectionalPlugins

/// How a screen file is loaded.
public struct LoadOptions: Sendable {
  /// The kinds and formatters that the screen can use.
  public var registry: Registry
  /// The folder that every `src` must stay inside. By default the screen's own. Text with no folder reads no file.
  public var root: String?
  /// Values for the screen's `<data>`, by name, in place of their files.
  public var data: [String: DataValue] = [:]
  /// Files for the screen's `<data>`, by name, in place of their own. They may lie outside the root.
  public var dataFiles: [String: String] = [:]
  /// Initial values for the screen's `<state>`s, by name, in place of their own.
  public var state: [String: DataValue] = [:]
  /// The clock, the network, the stubs and the store that the screen lives with.
  public var world: World = World()
  /// Local folders that stand for the beginnings of URLs. Each is a shorthand for a stub of the ``world``.
  public var urlFolders: [String: String] = [:]
  /// The hosts that a `src` may name, each as `HOST` or `HOST:PORT`. With none, nothing touches the network.
  public var allowedHosts: [String] = []
  /// What loads URLs, in place of a client for ``allowedHosts``. Screens that are given one share its cache.
  public var urlLoader: (any URLLoader)? {
    get { world.network }
    set { world.network = newValue }
  }
  /// Whether a load waits for its databases and URLs. If not, their data is null until it arrives in a running screen.
  public var waitsForData: Bool = true
  /// Whether a database's rows are all read, for something that goes through them all.
  package var readsEveryRow: Bool = false
  /// Whether `persist` is an error while the world has no store, since a user would lose what they had entered.
  package var requiresStore: Bool = false
  /// Whether an image's `src` is looked for as a file. An app with its own `ImageProvider` turns this off to get it as written.
  public var findsImages: Bool = true
  /// Whether an unknown kind is a warning and a placeholder, rather than an error.
  public var isLenient: Bool = false

  /// Whether a load looks for faults in every record of a long list. If not, it looks at the first thousand items of a
  /// screen that has more than ten thousand, and a fault further on is reported when its item comes into view.
  public var checksEveryRecord: Bool = false

  /// Creates options.
  public init(registry: Registry, root: String? = nil) {
    self.registry = registry
    self.root = root
  }

  /// The options with a root, a loader and the stubs for their folders, for a screen in a folder.
  func completed(forScreenIn folder: String?) throws(ScreenError) -> LoadOptions {
    var options = self
    options.root = root ?? folder
    // The last stub that matches wins, so the longest prefix comes last.
    let mappings = options.urlFolders.sorted { $0.key.count < $1.key.count }
    options.world.responses = mappings.map { StubResponse($0.key, inFolder: $0.value) } + world.responses
    options.urlFolders = [:]
    guard urlLoader == nil, !allowedHosts.isEmpty else { return options }
    guard let make = registry.plugins.compactMap(\.urlLoader).last else {
      throw ScreenError("hosts are allowed, but no plugin loads URLs")
    }
    do { options.urlLoader = try make(allowedHosts) } catch { throw ScreenError(error.reason) }
    return options
  }

  /// The options without all that is local, for a screen from the network.
  var forRemoteScreen: LoadOptions {
    var options = LoadOptions(registry: registry)
    options.world = world
    options.isLenient = isLenient
    options.waitsForData = waitsForData
    return options
  }
}
