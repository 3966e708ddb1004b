import SectionalCore
import SectionalPlugins

/// A localizer, with all that was worked out under it.
///
/// Any text and any order may depend on the locale. So no expression lists it among what it reads, and another locale
/// starts afresh.
final class LocaleMemo: Sendable {
  let localizer: any Localizer
  let memo: Memo = Memo()
  private let locale: String?
  private let overrides: [LocaleCategory: String]
  private let timeZone: String?

  init(for environment: LayoutEnvironment = LayoutEnvironment(), registry: Registry = Registry()) {
    localizer = registry.localizer(for: environment)
    locale = environment.locale
    overrides = environment.localeOverrides
    timeZone = environment.timeZone
  }

  func holds(in environment: LayoutEnvironment) -> Bool {
    environment.locale == locale && environment.localeOverrides == overrides && environment.timeZone == timeZone
  }
}
