import SectionalScripting

extension LayoutEnvironment {
  /// Words for each way in which it differs from the default, so that each variant of a screen has its own snapshot.
  package var variantWords: [String] {
    let standard = LayoutEnvironment()
    let device = Device.all.first { ($0.size, $0.scale, $0.safeArea) == (size, scale, safeArea) }
    let measurements = [
      size == standard.size ? nil : size.recorded, scale == standard.scale ? nil : "\(scale.recorded)x",
      safeArea == standard.safeArea ? nil : "safe_" + safeArea.recorded.joined(separator: "_"),
    ]
    let settings = [
      textSize == standard.textSize ? nil : textSize.rawValue,
      direction == standard.direction ? nil : direction.rawValue,
      appearance == standard.appearance ? nil : appearance.rawValue,
      locale.map { "locale_" + Self.word(for: $0) },
      language == locale ? nil : "language_" + Self.word(for: language ?? "en"),
      timeZone.map { "zone_" + Self.word(for: $0) },
      now.map { "now_" + Self.word(for: DataValue.number($0).text ?? "") },
    ]
    return ((device.map { [$0.name] } ?? measurements) + settings).compactMap { $0 }
  }

  /// Hyphens part the words of a name, and a file's name can hold no slash and no colon.
  private static let escapes: [Character: Character] = ["-": "=", "/": ",", ":": "^"]

  private static func word(for value: String) -> String { String(value.map { escapes[$0] ?? $0 }) }

  private static func value(of word: String, after prefix: String) -> String? {
    word.hasPrefix(prefix)
      ? String(word.dropFirst(prefix.count).map { escaped in escapes.first { $1 == escaped }?.key ?? escaped }) : nil
  }

  /// Reads ``variantWords``, joined by hyphens, from the front of a name.
  package init(takingVariantWordsFrom name: inout Substring) {
    self.init()
    let devices = Device.all.filter { name == $0.name || name.hasPrefix($0.name + "-") }
    if let device = devices.max(by: { $0.name.count < $1.name.count }) {
      adopt(device)
      name = name.dropFirst(device.name.count + 1)
    }
    while case let word = name.prefix(while: { $0 != "-" }), adopt(variantWord: String(word)) {
      name = name.dropFirst(word.count + 1)
    }
  }

  private mutating func adopt(variantWord word: String) -> Bool {
    let lengths = word.split(separator: "x").compactMap { Double($0) }
    let edges = word.split(separator: "_").compactMap { Double($0) }
    if let known = TextSize(rawValue: word) {
      textSize = known
    } else if let known = ReadingDirection(rawValue: word) {
      direction = known
    } else if let known = Appearance(rawValue: word) {
      appearance = known
    } else if let tag = Self.value(of: word, after: "locale_") {
      locale = tag
      language = tag
    } else if let tag = Self.value(of: word, after: "language_") {
      language = tag
    } else if let zone = Self.value(of: word, after: "zone_") {
      timeZone = zone
    } else if let seconds = Self.value(of: word, after: "now_").flatMap({ Double($0) }) {
      now = seconds
    } else if word.hasPrefix("safe_"), edges.count == 4 {
      safeArea = Insets(top: edges[0], leading: edges[1], bottom: edges[2], trailing: edges[3])
    } else if lengths.count == 2 {
      size = Size(width: lengths[0], height: lengths[1])
    } else if lengths.count == 1, word.hasSuffix("x") {
      scale = lengths[0]
    } else {
      return false
    }
    return true
  }
}
