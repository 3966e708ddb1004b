import SectionalCore
import SectionalData

/// A named set of kinds and formatters that a Swift package offers.
public struct ScreenPlugin: Sendable {
  /// The name that messages call it by.
  public let name: String
  /// Its kinds of cell.
  public fileprivate(set) var cells: [CellKind]
  /// Its kinds of layout.
  public let layouts: [LayoutKind]
  /// Its kinds of section.
  public let sections: [SectionKind]
  /// Its formatters.
  public fileprivate(set) var formatters: [BindingFormatter]

  /// Its functions.
  public fileprivate(set) var functions: [BindingFunction]
  /// Its formats of data.
  public fileprivate(set) var sources: [DataSourceKind]
  /// Its kinds of action. One that has the name of a built-in action takes its place.
  public let actions: [ActionKind]
  /// Gives the spellings and the order of text for an environment. The last plugin that has this supplies them.
  public var localizer: (@Sendable (LayoutEnvironment) -> any Localizer)?
  /// Makes what loads URLs on some hosts. The last plugin that has this supplies it.
  public var urlLoader: (@Sendable (_ allowedHosts: [String]) throws -> any URLLoader)?
  fileprivate var isOverridable: Bool = false

  /// The plugin, letting any other take over its names. So a new standard kind breaks no plugin that had the name first.
  package var asOverridable: ScreenPlugin {
    var plugin = self
    plugin.isOverridable = true
    return plugin
  }

  /// Creates a plugin.
  public init(
    _ name: String, cells: [CellKind] = [], layouts: [LayoutKind] = [], sections: [SectionKind] = [],
    formatters: [BindingFormatter] = [], functions: [BindingFunction] = [], sources: [DataSourceKind] = [],
    actions: [ActionKind] = []
  ) {
    self.actions = actions
    self.sources = sources
    self.functions = functions
    self.name = name
    self.cells = cells
    self.layouts = layouts
    self.sections = sections
    self.formatters = formatters
  }
}

/// A plugin that cannot be registered.
public enum RegistryError: Error, Equatable, CustomStringConvertible {
  /// Two plugins, or one twice, register a name.
  case duplicateName(String, first: String, second: String)
  /// The name belongs to the format itself, or cannot be an element's.
  case unusableName(String, plugin: String)
  /// A kind declares an attribute twice, or one that every kind takes.
  case duplicateAttribute(String, kind: String, plugin: String)

  /// The fault in words.
  public var description: String {
    switch self {
    case .duplicateName(let name, let first, let second):
      "'\(name)' is registered by both the plugin '\(first)' and the plugin '\(second)'"
    case .unusableName(let name, let plugin): "the plugin '\(plugin)' cannot name a kind '\(name)'"
    case .duplicateAttribute(let name, let kind, let plugin):
      "'\(kind)' of the plugin '\(plugin)' already has an attribute '\(name)'"
    }
  }
}

/// The kinds and formatters that screens can use. Cells, layouts and sections share one namespace.
public struct Registry: Sendable {
  /// The element names that the format itself uses wherever a kind may stand.
  private static let reservedNames: Set<String> = [
    "screen", "section", "header", "footer", "decoration", "when-empty", "on-tap", "item-badge", "row-action",
    "for-each",
    "choose", "children", "include", "data", "state", "template", "param", "theme",
  ]

  /// The plugins, in the order that they were registered.
  public private(set) var plugins: [ScreenPlugin] = []

  /// Creates an empty registry.
  public init() {}

  /// Creates a registry of some plugins.
  public init(_ plugins: [ScreenPlugin]) throws(RegistryError) {
    for plugin in plugins { try register(plugin) }
  }

  /// Adds a plugin's kinds and formatters. If it throws, nothing is added.
  public mutating func register(_ plugin: ScreenPlugin) throws(RegistryError) {
    let kinds =
      plugin.cells.map { ($0.declaration, CommonAttributes.all) }
      + plugin.layouts.map { ($0.declaration, CommonAttributes.conditions) }
      + plugin.sections.map { ($0.declaration, CommonAttributes.ofSections) }
      + plugin.actions.map { ($0.declaration, CommonAttributes.conditions) }
    for (kind, taken) in kinds {
      guard Self.isUsable(kind.name) else { throw .unusableName(kind.name, plugin: plugin.name) }
      var names = Set(taken.map(\.name)).subtracting(CommonAttributes.overridable)
      if let repeated = kind.attributes.first(where: { !names.insert($0.name).inserted }) {
        throw .duplicateAttribute(repeated.name, kind: kind.name, plugin: plugin.name)
      }
    }
    var (earlier, plugin) = (plugins, plugin)
    for index in earlier.indices {
      if plugin.isOverridable {
        plugin.removeNames(of: earlier[index])
      } else if earlier[index].isOverridable {
        earlier[index].removeNames(of: plugin)
      }
    }
    for namespace in [\ScreenPlugin.kindNames, \.formatterNames, \.functionNames, \.sourceNames, \.actionNames] {
      var owners: [String: String] = [:]
      for owner in earlier + [plugin] {
        for name in owner[keyPath: namespace] {
          if let first = owners.updateValue(owner.name, forKey: name) {
            throw .duplicateName(name, first: first, second: owner.name)
          }
        }
      }
    }
    plugins = earlier + [plugin]
  }

  /// The spellings and the order of text for an environment.
  public func localizer(for environment: LayoutEnvironment) -> any Localizer {
    plugins.last { $0.localizer != nil }?.localizer?(environment) ?? PlainLocalizer()
  }

  package static func isUsable(_ name: String) -> Bool { isName(name) && !reservedNames.contains(name) }

  /// Whether text can name an element, a parameter or a variable.
  package static func isName(_ text: String) -> Bool {
    text.first.map { $0.isLetter || $0 == "_" } == true
      && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
  }

}

extension ScreenPlugin {
  fileprivate var kindNames: [String] {
    cells.map(\.declaration.name) + layouts.map(\.declaration.name) + sections.map(\.declaration.name)
  }
  fileprivate var formatterNames: [String] { formatters.map(\.name) }
  fileprivate var functionNames: [String] { functions.map(\.name) }
  fileprivate var actionNames: [String] { actions.map(\.declaration.name) }
  fileprivate var sourceNames: [String] { sources.map(\.declaration.name) }

  fileprivate mutating func removeNames(of other: ScreenPlugin) {
    if !cells.isEmpty, case let taken = other.kindNames { cells.removeAll { taken.contains($0.declaration.name) } }
    formatters.removeAll { other.formatterNames.contains($0.name) }
    functions.removeAll { other.functionNames.contains($0.name) }
    sources.removeAll { other.sourceNames.contains($0.declaration.name) }
  }
}
