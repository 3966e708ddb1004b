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
  public let formatters: [BindingFormatter]

  /// Its functions.
  public let functions: [BindingFunction]
  /// Whether another plugin may take over its names, so that a new standard kind breaks no plugin that had the name first.
  package var givesWay: Bool = false

  /// Creates a plugin.
  public init(
    _ name: String, cells: [CellKind] = [], layouts: [LayoutKind] = [], sections: [SectionKind] = [],
    formatters: [BindingFormatter] = [], functions: [BindingFunction] = []
  ) {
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

/// The kinds and formatters that screens can use. All kinds share one namespace.
public struct Registry: Sendable {
  /// The element names that the format itself uses wherever a kind may stand.
  private static let reservedNames: Set<String> = [
    "screen", "section", "header", "footer", "decoration", "when-empty", "on-tap", "item-badge", "row-action",
    "for-each",
    "choose", "children", "include", "data", "state", "template", "param", "theme",
  ]

  /// The plugins, in the order that they were registered.
  public private(set) var plugins: [ScreenPlugin] = []
  private var kindOwners: [String: String] = [:]
  private var formatterOwners: [String: String] = [:]
  private var functionOwners: [String: String] = [:]

  /// Creates an empty registry.
  public init() {}

  /// Creates a registry of some plugins.
  public init(_ plugins: [ScreenPlugin]) throws(RegistryError) {
    for plugin in plugins { try register(plugin) }
  }

  /// Adds a plugin's kinds and formatters. If it throws, nothing is added.
  public mutating func register(_ plugin: ScreenPlugin) throws(RegistryError) {
    var (copy, plugin) = (self, plugin)
    if plugin.givesWay { plugin.cells.removeAll { kindOwners[$0.declaration.name] != nil } }
    let names = Set(
      plugin.cells.map(\.declaration.name) + plugin.layouts.map(\.declaration.name)
        + plugin.sections.map(\.declaration.name))
    for index in plugins.indices where plugins[index].givesWay {
      for kind in plugins[index].cells where names.contains(kind.declaration.name) {
        copy.kindOwners[kind.declaration.name] = nil
      }
      copy.plugins[index].cells.removeAll { names.contains($0.declaration.name) }
    }
    let kinds =
      plugin.cells.map { ($0.declaration, CommonAttributes.all) }
      + plugin.layouts.map { ($0.declaration, CommonAttributes.conditions) }
      + plugin.sections.map { ($0.declaration, CommonAttributes.ofSections) }
    for (kind, taken) in kinds {
      guard Self.isUsable(kind.name) else { throw .unusableName(kind.name, plugin: plugin.name) }
      try Self.claim(kind.name, for: plugin, in: &copy.kindOwners)
      var names = Set(taken.map(\.name))
      if let repeated = kind.attributes.first(where: { !names.insert($0.name).inserted }) {
        throw .duplicateAttribute(repeated.name, kind: kind.name, plugin: plugin.name)
      }
    }
    for formatter in plugin.formatters { try Self.claim(formatter.name, for: plugin, in: &copy.formatterOwners) }
    for function in plugin.functions { try Self.claim(function.name, for: plugin, in: &copy.functionOwners) }
    copy.plugins.append(plugin)
    self = copy
  }

  package static func isUsable(_ name: String) -> Bool { isName(name) && !reservedNames.contains(name) }

  /// Whether text can name an element, a parameter or a variable.
  package static func isName(_ text: String) -> Bool {
    text.first.map { $0.isLetter || $0 == "_" } == true
      && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
  }

  private static func claim(_ name: String, for plugin: ScreenPlugin, in owners: inout [String: String])
    throws(RegistryError)
  {
    if let first = owners.updateValue(plugin.name, forKey: name) {
      throw .duplicateName(name, first: first, second: plugin.name)
    }
  }
}
