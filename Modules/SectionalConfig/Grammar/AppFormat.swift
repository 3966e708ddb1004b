import SectionalData
import SectionalPlugins

/// The attributes that make a screen an app.
enum AppFormat {
  static let id: Attribute<String?> = Attribute(
    "app", .appID, help: "Names the app that starts with this screen, for its store and its desktop entry.")
  static let icon: Attribute<String?> = Attribute(
    "icon", .text, help: "An SVG or PNG file, for the app's window and its desktop entry.")
  static let persist: Attribute<Bool> = Attribute(
    "persist", .flag, default: "false",
    help: "Whether it belongs to the app, and lasts from one launch to the next. Its value is then only the first.")
}

extension AttributeType<String> {
  fileprivate static let appID: Self = Self("app id", forms: AppID.forms) { text in
    guard AppID.isValid(text.trimmed) else { throw ValueError() }
    return text.trimmed
  }
}
