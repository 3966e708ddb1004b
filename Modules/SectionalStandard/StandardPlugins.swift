import SectionalHTTP
import SectionalICU
import SectionalJSON
import SectionalPlugins
import SectionalSQLite

extension ScreenPlugin {
  /// The standard cells, layouts, sections and formatters.
  public static let standard: ScreenPlugin = ScreenPlugin(
    "standard", cells: [.box, .text, .image, .icon, .hstack, .vstack, .zstack, .spacer, .divider, .button, .tag, .row],
    layouts: [.flow, .compositional, .list, .masonry], sections: [.shelf, .tagCloud],
    formatters: BindingFormatter.standard, functions: BindingFunction.standard)

  /// The plugins that every screen can count on.
  public static let builtIn: [ScreenPlugin] = [
    .standard, .controls, .radial, .measures, .locales, .json, .sqlite, .http,
  ]
}

extension Registry {
  /// A registry of the built-in plugins.
  public static let standard: Registry = {
    do {
      return try Registry(ScreenPlugin.builtIn)
    } catch {
      preconditionFailure("The built-in plugins conflict: \(error)")
    }
  }()
}
