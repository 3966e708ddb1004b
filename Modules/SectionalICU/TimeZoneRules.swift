#if ICU
  import CICU
  import SectionalData

  /// The offsets of one time zone over time.
  ///
  /// ICU carries the rules that were known when it was released, while the system updates its own. So ICU answers only
  /// for a name that the system has no file for, such as GMT+05:30.
  enum TimeZoneRules: Sendable {
    case system(ZoneFile)
    case recurring(RecurringZoneRule)
    case icu(name: String)

    /// Every cell asks for its localizer, and so for its zone.
    private static let opened: Locked<[String: TimeZoneRules]> = Locked([:])
    private static let maxCachedCount: Int = 64

    /// Nil if there is no such zone.
    static func named(_ name: String) -> TimeZoneRules? {
      opened.withLock { opened in
        if let known = opened[name] { return known }
        if opened.count > maxCachedCount { opened = [:] }
        opened[name] = TimeZoneRules(name)
        return opened[name]
      }
    }

    private init?(_ name: String) {
      var offset: Int32 = 0
      guard !name.utf8.contains(0) else { return nil }
      // Some systems leave out the files of older names.
      if let file = ZoneFile(named: name)
        ?? String(fromICU: { sectional_icu_canonical_zone(name, $0) }).flatMap(ZoneFile.init(named:))
      {
        self = .system(file)
      } else if sectional_icu_zone_offset(name, 0, &offset) {
        self = .icu(name: name)
      } else if name.contains(","), let rule = RecurringZoneRule(name) {
        self = .recurring(rule)
      } else {
        return nil
      }
    }

    /// The seconds east of Greenwich at some seconds since 1970.
    func offset(at instant: Double) -> Double {
      switch self {
      case .system(let file): return file.offset(at: instant)
      case .recurring(let rule): return rule.offset(at: instant)
      case .icu(let name):
        var offset: Int32 = 0
        return sectional_icu_zone_offset(name, instant, &offset) ? Double(offset) : 0
      }
    }
  }
#endif
