#if ICU
  import CICU
  import SectionalCore
  import SectionalPlugins

  /// Spells and sorts as ICU does. With no locale it sorts by Unicode's default order, and spells plainly.
  struct ICULocalizer: Localizer {
    /// The locale of one category. With none it is English, which has the default order and the words that are not plain.
    private struct Conventions {
      let locale: ICULocale
      let isPlain: Bool

      init?(_ tag: String?) {
        guard let locale = ICULocale.named(tag ?? "en") else { return nil }
        self.locale = locale
        isPlain = tag == nil
      }
    }

    let language: String?
    private let words: Conventions
    private let overrides: [LocaleCategory: Conventions]
    private let timeZone: TimeZoneRules?
    private let plain: PlainLocalizer = PlainLocalizer()

    init?(_ environment: LayoutEnvironment) {
      guard let words = Conventions(environment.locale) else { return nil }
      self.words = words
      language = environment.locale
      overrides = environment.localeOverrides.compactMapValues { Conventions($0.isEmpty ? nil : $0) }
      timeZone = environment.timeZone.flatMap(TimeZoneRules.named)
    }

    var dataVersion: String? { String(fromICU: sectional_icu_version).map { "ICU " + $0 } }

    private subscript(category: LocaleCategory) -> Conventions { overrides[category] ?? words }

    func language(closestTo wanted: String, among offered: [String]) -> String? {
      if offered.contains(wanted) { return wanted }
      guard let locale = ICULocale.named(wanted) else { return plain.language(closestTo: wanted, among: offered) }
      return locale.closestLanguage(among: offered)
    }

    func digits(ofTyped text: String) -> String? {
      self[.numbers].isPlain ? plain.digits(ofTyped: text) : TypedNumberReader(self).digits(of: text)
    }

    func format(digits: String, as style: NumberStyle) throws -> String {
      func precision(_ places: Int) -> String {
        places <= 0 ? "precision-integer" : "." + String(repeating: "0", count: min(places, 99))
      }
      let conventions = if case .currency = style { self[.money] } else { self[.numbers] }
      let skeleton: String
      switch style {
      case .decimal where conventions.isPlain, .percent where conventions.isPlain:
        return try plain.format(digits: digits, as: style)
      case .decimal(let places): skeleton = places.map(precision) ?? ".######"
      case .percent(let places): skeleton = "percent scale/100 " + precision(places)
      case .compact: skeleton = "compact-short"
      case .currency(let code):
        guard code.utf8.count == 3, code.utf8.allSatisfy({ (65...90).contains($0) }) else {
          throw ValueError("it needs a currency's code of three letters, as in currency:EUR")
        }
        skeleton = "currency/" + code
      }
      return try conventions.locale.text {
        sectional_icu_number($0, skeleton + " rounding-mode-half-up sign-negative", digits, $1)
      }
    }

    func format(_ time: Timestamp, as style: DateStyle) throws -> String {
      let local = inReadersZone(time)
      guard !self[.dates].isPlain else { return plain.format(local, as: style) }
      let name = [.month: "yMMMM", .year: "y", .time: "jm"][style] ?? style.rawValue
      return try self[.dates].locale.text { sectional_icu_date($0, name, false, local.wallClock, $1) }
    }

    var firstWeekday: Int { self[.dates].isPlain ? plain.firstWeekday : self[.dates].locale.firstWeekday }

    func name(of part: CalendarPart, at time: Timestamp) -> String {
      let style =
        switch part {
        case .day: "medium"
        case .fullDay: "full"
        case .monthAndYear: "yMMMM"
        case .month: "LLL"
        case .weekday: "ccc"
        case .narrowWeekday: "ccccc"
        case .halfOfDay: "a"
        }
      guard !self[.dates].isPlain,
        let name = try? self[.dates].locale.text({ sectional_icu_date($0, style, true, time.wallClock, $1) })
      else { return plain.name(of: part, at: time) }
      return name
    }

    func format(_ time: Timestamp, relativeTo now: Timestamp) throws -> String {
      let local = inReadersZone(time)
      let present = timeZone == nil ? now.moved(toOffset: local.offset ?? 0) : inReadersZone(now)
      let seconds = local.offset == nil ? local.wallClock - present.wallClock : local.instant - present.instant
      let days = (local.wallClock / 86_400).rounded(.down) - (present.wallClock / 86_400).rounded(.down)
      let (amount, unit): (Double, SectionalICUUnit) =
        switch (local.hasTime ? abs(seconds) : .infinity, abs(days)) {
        case (..<60, _): (0, .second)
        case (..<3600, _): (seconds / 60, .minute)
        case (..<86_400, _): (seconds / 3600, .hour)
        case (_, ..<7): (days, .day)
        case (_, ..<30): (days / 7, .week)
        case (_, ..<365): ((days / 30.5 + (days < 0 ? -0.1 : 0.1)).clamped(to: -11...11), .month)
        default: (days / 365, .year)
        }
      // "Last week" would name a week of the calendar, which the time may not lie in.
      let isNamed = unit == .second || unit == .day
      return try words.locale.text { sectional_icu_relative($0, amount.rounded(.towardZero), unit, isNamed, $1) }
    }

    func inReadersZone(_ time: Timestamp) -> Timestamp {
      guard let timeZone, time.offset != nil else { return time }
      return time.moved(toOffset: timeZone.offset(at: time.instant))
    }

    func sortKey(for text: String) -> [UInt8] {
      var text = text
      return text.withUTF8 { utf8 in
        self[.collation].locale.bytes { sectional_icu_sort_key($0, utf8.baseAddress, Int32(utf8.count), $1) }
          ?? Array(utf8)
      }
    }

    func folded(_ text: String) -> String {
      var text = text
      let decomposed = text.withUTF8 { utf8 in
        utf8.allSatisfy { $0 < 0x80 }
          ? nil : String(fromICU: { sectional_icu_decompose(utf8.baseAddress, Int32(utf8.count), $0) })
      }
      return plain.folded(decomposed ?? text)
    }

    func initial(of text: String) -> String {
      let fallback = plain.initial(of: text)
      guard !fallback.isEmpty, fallback != "#" else { return fallback }
      let visible = text.withoutLeadingBlanks
      func label(in locale: ICULocale?) -> String? {
        (try? locale?.text { sectional_icu_index_label($0, visible, $1) }).flatMap { $0.isEmpty ? nil : $0 }
      }
      if !self[.collation].isPlain || !fallback.allSatisfy(\.isASCII), let own = label(in: self[.collation].locale) {
        return own
      }
      guard fallback != PlainLocalizer.otherInitial, !fallback.allSatisfy(\.isASCII), let first = visible.first,
        let language = String(fromICU: { sectional_icu_language_of_script(visible, $0) }),
        let borrowed = label(in: .named(language))
      else { return fallback }
      // Another script takes the index of its main language. But a letter such as Ђ, which Russian lacks, stays itself.
      return first.isCased && borrowed != first.uppercased() ? fallback : borrowed
    }

    func uppercased(_ text: String) -> String { changingCase(of: text, toUpper: true) ?? plain.uppercased(text) }

    func lowercased(_ text: String) -> String { changingCase(of: text, toUpper: false) ?? plain.lowercased(text) }

    private func changingCase(of text: String, toUpper: Bool) -> String? {
      var text = text
      return text.withUTF8 { utf8 in
        try? words.locale.text { sectional_icu_change_case($0, utf8.baseAddress, Int32(utf8.count), toUpper, $1) }
      }
    }

    func pluralCategory(ofDigits digits: String, in language: String) -> String {
      (try? ICULocale.named(language)?.text { sectional_icu_plural($0, digits, $1) })
        ?? plain.pluralCategory(ofDigits: digits, in: language)
    }
  }
#endif
