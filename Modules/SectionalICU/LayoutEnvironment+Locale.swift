import SectionalCore
import SectionalData
import SectionalPlugins

extension ScreenPlugin {
  /// Spells and sorts by the environment's locale and time zone.
  public static let locales: ScreenPlugin = {
    var plugin = ScreenPlugin("locales")
    plugin.localizer = { $0.localizer }
    return plugin
  }()
}

extension LayoutEnvironment {
  /// Spells numbers and dates, and sorts and searches text, as this environment's reader expects.
  public var localizer: any Localizer {
    #if ICU
      if let localizer = ICULocalizer(self) { return localizer }
    #endif
    return PlainLocalizer()
  }

  /// Takes a locale, such as `de-DE` or `de_DE.UTF-8`, with its direction and its language. Set those afterwards for others.
  ///
  /// - Throws: If the language is unknown, or the package lacks the trait `ICU`.
  public mutating func adopt(locale identifier: String) throws(LoadError) {
    #if ICU
      guard let tag = Self.tag(ofLocale: identifier), let known = ICULocale.named(tag) else {
        throw LoadError("there is no such locale; name one as in de, de-DE or zh-Hant")
      }
      locale = tag
      localeOverrides = [:]
      language = locale
      direction = known.isRightToLeft ? .rightToLeft : .leftToRight
    #else
      throw .needsTrait("ICU", for: "locales")
    #endif
  }

  /// Takes a time zone, such as `Europe/Berlin`.
  ///
  /// - Throws: If the zone is unknown, or the package lacks the trait `ICU`.
  public mutating func adopt(timeZone identifier: String) throws(LoadError) {
    #if ICU
      guard TimeZoneRules.named(identifier) != nil else {
        throw LoadError("there is no such zone; name one as in Europe/Berlin, UTC or GMT+05:30")
      }
      timeZone = identifier
    #else
      throw .needsTrait("ICU", for: "time zones")
    #endif
  }

  /// Returns to having no locale.
  public mutating func removeLocale() {
    locale = nil
    localeOverrides = [:]
    language = nil
  }

  /// The standard tag of a locale that is named by a tag or in POSIX's way. Nil if its language is unknown.
  static func tag(ofLocale identifier: String) -> String? {
    #if ICU
      var subtags = identifier.trimmed.prefix { $0 != "." && $0 != "@" }
        .split(omittingEmptySubsequences: false) { $0 == "_" || $0 == "-" }
      guard !subtags[0].isEmpty, !identifier.utf8.contains(0) else { return nil }
      // POSIX names a script last, as in sr_RS@latin.
      let scripts: [Substring: Substring] = ["@latin": "Latn", "@cyrillic": "Cyrl", "@devanagari": "Deva"]
      if let script = scripts[identifier.drop { $0 != "@" }] { subtags.insert(script, at: 1) }
      return ICULocale.named(subtags.joined(separator: "-"))?.tag
    #else
      return nil
    #endif
  }
}
