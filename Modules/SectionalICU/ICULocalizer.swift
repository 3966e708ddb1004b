#if ICU
  import CICU
  import SectionalCore
  import SectionalPlugins

  /// Spells and sorts as ICU does. With no locale it sorts by Unicode's default order, and spells plainly.
  struct ICULocalizer: Localizer {
    let languages: [String]
    private let locale: ICULocale
    private let timeZone: String?
    private let plain: PlainLocalizer = PlainLocalizer()

    init?(_ environment: LayoutEnvironment) {
      // English has the default order, and words for what has no plain spelling.
      guard let locale = ICULocale.named(environment.locale ?? "en") else { return nil }
      self.locale = locale
      timeZone = environment.timeZone
      guard let tag = environment.locale, case let parts = locale.tag(maximized: true).split(separator: "-"),
        parts.count >= 3
      else {
        languages = environment.locale.map { [$0] } ?? []
        return
      }
      let shorter = [[0, 1, 2], [0, 2], [0, 1], [0]].map { $0.map { parts[$0] }.joined(separator: "-") }
      let parent = (try? locale.text(sectional_icu_parent)).flatMap { $0.contains("-") ? [$0] : nil } ?? []
      // Last comes the language's main region, as Xcode's Portuguese is Brazil's, and Norwegian's other tag.
      let main = ICULocale.named(String(parts[0]))?.tag(maximized: true).split(separator: "-") ?? []
      let kin =
        (main.count == 3 && main[1] == parts[1] ? ["\(main[0])-\(main[2])"] : [])
        + (["no": ["nb"], "nb": ["no"]][parts[0]] ?? [])
      languages = [tag] + shorter.dropLast() + parent + shorter.suffix(1) + kin
    }

    private var isPlain: Bool { languages.isEmpty }

    func format(digits: String, as style: NumberStyle) throws -> String {
      func precision(_ places: Int) -> String {
        places <= 0 ? "precision-integer" : "." + String(repeating: "0", count: min(places, 99))
      }
      let skeleton: String
      switch style {
      case .decimal where isPlain, .percent where isPlain: return try plain.format(digits: digits, as: style)
      case .decimal(let places): skeleton = places.map(precision) ?? ".######"
      case .percent(let places): skeleton = "percent scale/100 " + precision(places)
      case .compact: skeleton = "compact-short"
      case .currency(let code):
        guard code.utf8.count == 3, code.utf8.allSatisfy({ (65...90).contains($0) }) else {
          throw ValueError("it needs a currency's code of three letters, as in currency:EUR")
        }
        skeleton = "currency/" + code
      }
      return try locale.text { sectional_icu_number($0, skeleton + " rounding-mode-half-up sign-negative", digits, $1) }
    }

    func format(_ time: Timestamp, as style: DateStyle) throws -> String {
      let local = inReadersZone(time)
      guard !isPlain else { return plain.format(local, as: style) }
      let name = [.month: "yMMMM", .year: "y", .time: "jm"][style] ?? style.rawValue
      return try locale.text { sectional_icu_date($0, name, local.wallClock, $1) }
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
      return try locale.text { sectional_icu_relative($0, amount.rounded(.towardZero), unit, isNamed, $1) }
    }

    func inReadersZone(_ time: Timestamp) -> Timestamp {
      var offset: Int32 = 0
      guard let timeZone, time.offset != nil, sectional_icu_zone_offset(timeZone, time.instant, &offset) else {
        return time
      }
      return time.moved(toOffset: Double(offset))
    }

    func sortKey(for text: String) -> [UInt8] {
      var text = text
      return text.withUTF8 { utf8 in
        locale.bytes { sectional_icu_sort_key($0, utf8.baseAddress, Int32(utf8.count), $1) } ?? Array(utf8)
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
      let plainInitial = plain.initial(of: text)
      guard !isPlain, plainInitial != "#" else { return plainInitial }
      let label = (try? locale.text { sectional_icu_index_label($0, text.trimmed, $1) }) ?? ""
      return label.isEmpty ? plainInitial : label
    }

    func pluralCategory(of number: Double, in language: String) -> String {
      (try? ICULocale.named(language)?.text { sectional_icu_plural($0, abs(number), $1) })
        ?? plain.pluralCategory(of: number, in: language)
    }
  }
#endif
