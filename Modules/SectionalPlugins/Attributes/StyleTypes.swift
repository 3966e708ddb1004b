import SectionalCore
import SectionalRender

extension AttributeType<String> {
  /// Any text.
  public static let text: Self = Self("text", forms: "any text") { $0 }.treated(as: .text)

  /// The path of an image. A kind is given what to pass to ``Picture``.
  public static let image: Self = Self("image", forms: "the path of an image file") { $0 }.treated(as: .image)

  /// The name of an icon.
  public static let icon: Self = Self("icon", forms: "the name of a Material icon or of a common SF Symbol") { name in
    guard name.isEmpty || IconCatalog.glyphName(for: name) != nil else {
      throw ValueError(
        suggestion(for: name, among: IconCatalog.names).map { "did you mean '\($0)'?" }
          ?? "expected the name of a Material icon, or of an SF Symbol that `sectional kinds --markdown` lists")
    }
    return name
  }

  /// The path of a font file. The loader finds it, and gives the path that a ``TextFont`` takes.
  public static let fontFile: Self = Self("font file", forms: "the path of a .ttf, .otf or .ttc file") { $0 }.treated(
    as: .font)

  /// The path of any file. The loader finds it, and gives a path that can be opened.
  package static let file: Self = Self("file", forms: "the path of a file") { $0 }.treated(as: .file)

  /// The path or the URL of a screen, for ``ActionContext/open(_:as:passing:)``.
  public static let screenFile: Self = Self("screen file", forms: "the path of a screen") { $0 }.treated(as: .screen)
}

extension AttributeType<Bool> {
  /// True or false.
  public static let flag: Self = .keyword([("true", true), ("false", false)])
}

extension AttributeType<ThemeColor> {
  private static let hexPattern: String = "#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"
  static let colorPattern: String = {
    let one = "(\(hexPattern)|\(ThemeColor.named.map(\.key).joined(separator: "|")))"
    return "\(one)(/\(one))?"
  }()

  /// A colour, by name or in hex, or two as `light/dark`.
  public static let color: Self = Self(
    "color", forms: "#rgb, #rrggbb, #rrggbbaa, a name such as blue or secondary-label, or two of these as light/dark",
    keywords: ThemeColor.named.map(\.key), pattern: colorPattern
  ) { text in
    guard text.utf8.contains(UInt8(ascii: "/")) else { return try single(text) }
    let colors = try text.split(separator: "/", omittingEmptySubsequences: false).map {
      try single($0.trimmed)
    }
    guard colors.count == 2 else { throw ValueError() }
    return ThemeColor(light: colors[0], dark: colors[1])
  }

  private static let byName: [String: ThemeColor] = Dictionary(uniqueKeysWithValues: ThemeColor.named.map { $0 })

  private static func single(_ text: String) throws(ValueError) -> ThemeColor {
    let marks = text.utf8.prefix { $0 == UInt8(ascii: "#") }.count
    if marks == 0, let named = byName[text.lowercased()] { return named }
    var (value, count): (UInt32, Int) = (0, 0)
    for character in text.dropFirst(marks) {
      guard let digit = character.hexDigitValue else { throw ValueError() }
      (value, count) = (value << 4 | UInt32(digit), count + 1)
    }
    guard [3, 4, 6, 8].contains(count) else { throw ValueError() }
    guard marks == 1 else { throw ValueError("write '#\(text.dropFirst(marks).lowercased())'") }
    // In the short forms, each digit stands for two.
    if count <= 4 { value = (0..<count).reduce(0) { $0 | ((value >> (4 * $1) & 0xF) * 0x11) << (8 * $1) } }
    return ThemeColor(count.isMultiple(of: 3) ? RGBA(value) : RGBA(value >> 8, alpha: Double(value & 0xFF) / 255))
  }
}

extension AttributeType<BoxBorder> {
  /// A width, a colour, or both.
  public static let border: Self = {
    let (width, color) = (NumberSyntax.unsigned, AttributeType<ThemeColor>.colorPattern)
    return Self(
      "border", forms: "a width, a colour or both, such as 1 separator",
      pattern: #"\#(width)(\s+\#(color))?|\#(color)(\s+\#(width))?"#
    ) { text in
      let words = NumberSyntax.words(text)
      let widths = words.filter { $0.first.map { $0.isNumber || "-.".contains($0) } == true }
      let colors = words.filter { !widths.contains($0) }
      guard !words.isEmpty, widths.count <= 1, colors.count <= 1 else { throw ValueError() }
      return BoxBorder(
        width: try widths.first.map { try NumberSyntax.number($0) } ?? 1,
        color: try colors.first.map(AttributeType<ThemeColor>.color.parse) ?? .separator)
    }
  }()
}

extension AttributeType<CornerRadii> {
  /// One radius, or four.
  public static let corners: Self = Self(
    "radii", forms: "one radius, or four clockwise from the top leading corner",
    pattern: #"\#(NumberSyntax.unsigned)((\s+\#(NumberSyntax.unsigned)){3})?"#
  ) { text in
    let radii = try NumberSyntax.words(text).map { try NumberSyntax.number($0) }
    guard radii.count == 1 || radii.count == 4 else { throw ValueError() }
    return radii.count == 1
      ? CornerRadii(radii[0])
      : CornerRadii(topLeft: radii[0], topRight: radii[1], bottomRight: radii[2], bottomLeft: radii[3])
  }
}

extension AttributeType<BoxStyle.Length> {
  /// Points or a percentage.
  public static let limit: Self = Self(
    "length or percentage", forms: "points or a percentage, such as 280 or 75%",
    pattern: "\(NumberSyntax.unsigned)|\(NumberSyntax.fraction)"
  ) { try NumberSyntax.fraction($0).map { .fraction($0) } ?? .points(NumberSyntax.number($0)) }
}

extension AttributeType<TextFont> {
  /// A text style, and after it any of a weight, `italic`, a size, and `up-to:` a text size.
  public static let font: Self = {
    let (styles, weights) = (TextStyle.allCases.map(\.rawValue), TextWeight.allCases.map(\.rawValue) + ["italic"])
    let caps = TextSize.allCases.map { "up-to:\($0.rawValue)" }
    let word = "(\((styles + weights + caps).joined(separator: "|"))|\(NumberSyntax.unsigned))"
    return Self(
      "font",
      forms: "a text style (\(styles.joined(separator: ", "))), then any of a weight, italic, a size and up-to:xxl",
      keywords: styles, pattern: #"\#(word)(\s+\#(word))*"#
    ) { text in
      guard !text.isEmpty else { throw ValueError() }
      return try NumberSyntax.words(text.lowercased()).reduce(into: TextFont()) { font, word in
        // UIKit's and SwiftUI's spellings come readily to hand.
        if let style = TextStyle(rawValue: word)
          ?? ["largetitle": .largeTitle, "title": .title1, "caption": .caption1][word]
        {
          font.style = style
        } else if let weight = TextWeight(rawValue: word) {
          font.weight = weight
        } else if word == "italic" {
          font.isItalic = true
        } else if let cap = caps.firstIndex(of: word) {
          font.greatestTextSize = TextSize.allCases[cap]
        } else if word.first?.isNumber == true {
          font.size = try NumberSyntax.number(word)
        } else {
          throw ValueError(suggestion(for: word, among: styles + weights + caps).map { "did you mean '\($0)'?" })
        }
      }
    }
  }()
}
