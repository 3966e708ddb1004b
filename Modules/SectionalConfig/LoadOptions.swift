import SectionalCore
import SectionalPlugins

/// How a screen file is loaded.
public struct LoadOptions: Sendable {
  /// The kinds and formatters that the screen can use.
  public var registry: Registry
  /// The folder that every `src` must stay inside. By default the screen's own.
  public var root: String?
  /// Values for the screen's `<data>`, by name, in place of their files.
  public var data: [String: DataValue] = [:]
  /// JSON files for the screen's `<data>`, by name, in place of their own. They may lie outside the root.
  public var dataFiles: [String: String] = [:]
  /// Initial values for the screen's `<state>`s, by name, in place of their own.
  public var state: [String: DataValue] = [:]
  /// Local folders that stand for the beginnings of image URLs.
  public var urlFolders: [String: String] = [:]
  /// Whether an image's `src` is looked for as a file. An app with its own `ImageProvider` turns this off to get it as written.
  public var findsImages: Bool = true
  /// Whether an unknown kind is a warning and a placeholder, rather than an error.
  public var isLenient: Bool = false

  /// Creates options.
  public init(registry: Registry, root: String? = nil) {
    self.registry = registry
    self.root = root
  }
}
