import SectionalCore
import SectionalData
import SectionalPlugins

#if ICU
  import CICU
#endif
#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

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
      let tag = String(identifier.trimmed.prefix { $0 != "." && $0 != "@" }.map { $0 == "_" ? "-" : $0 })
      guard !tag.isEmpty, !tag.utf8.contains(0), let known = ICULocale.named(tag) else {
        throw LoadError("there is no such locale; name one as in de, de-DE or zh-Hant")
      }
      locale = known.tag()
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
      var offset: Int32 = 0
      guard sectional_icu_zone_offset(identifier, 0, &offset) else {
        throw LoadError("there is no such zone; name one as in Europe/Berlin, UTC or GMT+05:30")
      }
      timeZone = identifier
    #else
      throw .needsTrait("ICU", for: "time zones")
    #endif
  }

  /// Takes the desktop's locale and time zone, where it has none and the desktop has. A direction of right to left, and a
  /// language, stay as they are.
  public mutating func adoptSystemLocale() {
    let own = self
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { (name: String) in
      getenv(name).map { String(cString: $0) }
    }
    if locale == nil, let name = names.first(where: { !$0.isEmpty }) { try? adopt(locale: name) }
    if own.direction == .rightToLeft { direction = .rightToLeft }
    language = own.language ?? language
    #if ICU
      if timeZone == nil, let zone = String(fromICU: sectional_icu_system_zone) { try? adopt(timeZone: zone) }
    #endif
  }

  /// Returns to having no locale.
  public mutating func removeLocale() {
    locale = nil
    language = nil
  }
}
