/// What a screen file can tell an audit or a snapshot about itself.
package protocol ScreenFile: Sendable {
  var path: String { get }
  /// The paths of the screens that its actions open.
  var linkedScreens: [String] { get }
  /// Whether it has tabs in place of sections.
  var hasTabs: Bool { get }
  /// Whether it may show something else in the dark, or from right to left.
  var readsAppearanceOrDirection: Bool { get }

  /// Whether it may show something else on a device of another size.
  var readsSize: Bool { get }
  /// The keys that it looks up and that no catalog has.
  var unknownStrings: [Diagnostic] { get }

  /// A warning for each of its data whose last load has failed.
  var failedLoads: [Diagnostic] { get }
  /// Its states, each with the JSON of its first value if that is written out and is no secret.
  var writtenStates: [(name: String, json: String?)] { get }
  /// The attributes that tie a selection or a carousel to a state, as they are written.
  var writtenBindings: [String] { get }

  func untranslatedStrings(in environment: LayoutEnvironment) -> [Diagnostic]
  /// Whether two texts are one string of its catalogs, in any of their languages.
  func areTranslations(_ text: String, _ other: String) -> Bool
}
