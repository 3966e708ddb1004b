/// The names that dates give their zones in place of an offset.
enum ZoneAbbreviation {
  /// The hours east of Greenwich. RFC 822 settles the American names. IST is left out, since India, Ireland and Israel
  /// all use it.
  private static let namesByHours: [Double: String] = [
    -10: "HST", -9: "AKST HDT", -8: "PST AKDT", -7: "MST PDT", -6: "CST MDT", -5: "EST CDT COT PET",
    -4: "AST EDT BOT VET", -3.5: "NST", -3: "ADT ART BRT UYT", -2.5: "NDT", -2: "BRST", 0: "GMT UT UTC WET",
    1: "BST CET MET MEZ WAT WEST", 2: "CAT CEST EET MEST MESZ SAST", 3: "EAT EEST IDT MSK TRT", 3.5: "IRST", 5: "PKT",
    5.75: "NPT", 7: "ICT WIB", 8: "AWST HKT MYT PHT SGT WITA", 9: "JST KST WIT", 9.5: "ACST", 10: "AEST CHST",
    10.5: "ACDT", 11: "AEDT", 12: "NZST", 13: "NZDT",
  ]

  private static let offsets: [String: Double] = Dictionary(
    uniqueKeysWithValues: namesByHours.flatMap { hours, names in
      names.split(separator: " ").map { (String($0), hours * 3600) }
    })

  /// The seconds east of Greenwich, if the name is known. Only names that are no words may be in small letters.
  static func offset(of name: String) -> Double? { offsets[name] ?? (name == "gmt" || name == "utc" ? 0 : nil) }

  /// Whether a word looks like the name of a zone.
  static func isWellFormed(_ name: String) -> Bool {
    (2...5).contains(name.utf8.count) && name.utf8.allSatisfy { $0 <= UInt8(ascii: "Z") }
  }
}
