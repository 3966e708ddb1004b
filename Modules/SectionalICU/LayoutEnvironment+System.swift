import SectionalCore
import SectionalPlugins

#if ICU
  import CICU
#endif
#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension LayoutEnvironment {
  /// Takes the desktop's locale and time zone, where it has none and the desktop has. A direction of right to left, and a
  /// language, stay as they are.
  ///
  /// Dates, numbers, money and the order of text follow `LC_TIME`, `LC_NUMERIC`, `LC_MONETARY` and `LC_COLLATE`.
  public mutating func adoptSystemLocale() {
    adoptSystemLocale { getenv($0).map { String(cString: $0) } }
  }

  /// Takes the locale and time zone that some environment variables name.
  package mutating func adoptSystemLocale(from variables: (String) -> String?) {
    func first(of names: String...) -> String? { names.compactMap(variables).first { !$0.isEmpty } }
    let own = self
    if locale == nil {
      if let name = first(of: "LC_ALL", "LC_MESSAGES", "LANG") { try? adopt(locale: name) }
      // As in gettext, a list of languages counts only where there is a locale.
      let preferred = first(of: "LANGUAGE")?.split(separator: ":").compactMap { Self.tag(ofLocale: String($0)) }.first
      if let locale, let preferred, preferred != locale.primaryLanguage { try? adopt(locale: preferred) }
      for category in LocaleCategory.allCases {
        let tag = first(of: "LC_ALL", category.rawValue, "LANG").map(Self.tag(ofLocale:)) ?? locale
        localeOverrides[category] = tag == locale ? nil : tag ?? ""
      }
    }
    if own.direction == .rightToLeft { direction = .rightToLeft }
    language = own.language ?? language
    #if ICU
      // ICU passes over a `TZ` that spells out a rule.
      if timeZone == nil, let rule = first(of: "TZ"), rule.contains(",") { try? adopt(timeZone: rule) }
      if timeZone == nil, let zone = String(fromICU: sectional_icu_system_zone) { try? adopt(timeZone: zone) }
    #endif
  }
}
