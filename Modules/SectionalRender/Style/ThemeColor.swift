import SectionalCore

/// A colour that follows light and dark.
public struct ThemeColor: Hashable, Sendable {
  /// The colour in light mode.
  public var light: RGBA
  /// The colour in dark mode.
  public var dark: RGBA
  /// The shades that a named colour takes as text, in light and in dark.
  private var textShades: [RGBA] = []

  /// Creates a colour for each appearance.
  public init(light: RGBA, dark: RGBA) {
    self.light = light
    self.dark = dark
  }

  /// Creates a colour that is the same in both appearances.
  public init(_ color: RGBA) { self.init(light: color, dark: color) }

  /// Creates a colour from `0xRRGGBB`, the same in both appearances unless a dark one is given.
  public init(_ hex: UInt32, dark: UInt32? = nil) { self.init(light: RGBA(hex), dark: RGBA(dark ?? hex)) }

  /// Creates a colour that is one colour in light mode and another in dark mode, as a fill and as text.
  public init(light: ThemeColor, dark: ThemeColor) {
    self.init(light: light.light, dark: dark.dark)
    guard !light.textShades.isEmpty || !dark.textShades.isEmpty else { return }
    textShades = [light.resolvedForText(.light), dark.resolvedForText(.dark)]
  }

  /// An iOS label colour, which as text takes a shade that meets WCAG AA.
  private init(labelOpacity: Double, text light: UInt32, _ dark: UInt32) {
    self.init(light: RGBA(0x3C3C43, alpha: labelOpacity), dark: RGBA(0xEBEBF5, alpha: labelOpacity))
    textShades = [RGBA(light), RGBA(dark)]
  }

  /// An iOS system hue. As text it is darkened or lightened until it meets WCAG AA on every standard surface.
  private init(hue light: UInt32, _ dark: UInt32) {
    self = ThemeColor(light, dark: dark).readableAsText
  }

  /// The same colour, with the shades that it takes as text.
  var readableAsText: ThemeColor {
    guard textShades.isEmpty else { return self }
    func shade(_ color: RGBA, toward extreme: UInt32, on surface: RGBA) -> RGBA {
      let steps = 0..<50
      let step = steps.partitionPoint {
        RGBA(extreme, alpha: Double($0) / 50).over(color).contrast(against: surface) >= 4.55
      }
      return RGBA(extreme, alpha: Double(step) / 50).over(color)
    }
    var shaded = self
    shaded.textShades = [
      shade(light, toward: 0x000000, on: Self.selection.light), shade(dark, toward: 0xFFFFFF, on: Self.selection.dark),
    ]
    return shaded
  }

  /// The colour for a fill, an icon or a border.
  public func resolved(for appearance: Appearance) -> RGBA { appearance == .light ? light : dark }

  /// The colour, made more transparent.
  public func opacity(_ factor: Double) -> ThemeColor {
    ThemeColor(light: light.opacity(factor), dark: dark.opacity(factor))
  }

  /// Black or white, whichever is easier to read on this colour. On an opaque colour, it always meets WCAG AA.
  public var contrasting: ThemeColor {
    func ink(in appearance: Appearance) -> RGBA {
      let ground = resolved(for: appearance).over(Self.card.resolved(for: appearance))
      return RGBA(RGBA(0xFFFFFF).contrast(against: ground) >= RGBA(0x000000).contrast(against: ground) ? 0xFFFFFF : 0)
    }
    return ThemeColor(light: ink(in: .light), dark: ink(in: .dark))
  }

  /// The colour for text.
  public func resolvedForText(_ appearance: Appearance) -> RGBA {
    textShades.isEmpty ? resolved(for: appearance) : textShades[appearance == .light ? 0 : 1]
  }

  /// Main text.
  public static let label: ThemeColor = ThemeColor(0x000000, dark: 0xFFFFFF)
  /// Supporting text.
  public static let secondaryLabel: ThemeColor = ThemeColor(labelOpacity: 0.6, text: 0x5C5C62, 0xAEAEB5)
  /// A faint grey. As text, the faintest that still meets WCAG AA.
  public static let tertiaryLabel: ThemeColor = ThemeColor(labelOpacity: 0.3, text: 0x65656B, 0x9C9CA3)
  /// The screen.
  public static let background: ThemeColor = ThemeColor(0xFFFFFF, dark: 0x000000)
  /// A panel on the screen.
  public static let secondaryBackground: ThemeColor = ThemeColor(0xF2F2F7, dark: 0x1C1C1E)
  /// The screen behind grouped lists.
  public static let groupedBackground: ThemeColor = ThemeColor(0xF2F2F7, dark: 0x000000)
  /// A row or card on a grouped screen.
  public static let card: ThemeColor = ThemeColor(0xFFFFFF, dark: 0x1C1C1E)
  /// A small control, such as a tag.
  public static let fill: ThemeColor = ThemeColor(0xE9E9EE, dark: 0x2C2C2E)
  /// The empty part of a switch, a slider or a progress bar.
  public static let track: ThemeColor = ThemeColor(0xD9D9DE, dark: 0x48484C)
  /// A selected row.
  public static let selection: ThemeColor = ThemeColor(0xE3E3E8, dark: 0x323235)
  /// A line between rows.
  public static let separator: ThemeColor = ThemeColor(0xE5E5E8, dark: 0x38383B)
  /// The tint over a blurred backdrop. It is dense enough for every named colour to be read on, whatever passes under.
  public static let material: ThemeColor = ThemeColor(
    light: RGBA(0xFFFFFF, alpha: 0.9), dark: RGBA(0x101012, alpha: 0.86))
  /// A blue that white text can be read on.
  public static let accent: ThemeColor = ThemeColor(hue: 0x0068DA, 0x0A6CDE)
  /// White, in both appearances.
  public static let white: ThemeColor = ThemeColor(0xFFFFFF)
  /// Black, in both appearances.
  public static let black: ThemeColor = ThemeColor(0x000000)
  /// Nothing.
  public static let clear: ThemeColor = ThemeColor(RGBA(0x000000, alpha: 0))
  /// The system red.
  public static let red: ThemeColor = ThemeColor(hue: 0xFF3B30, 0xFF453A)
  /// The system orange.
  public static let orange: ThemeColor = ThemeColor(hue: 0xFF9500, 0xFF9F0A)
  /// The system yellow.
  public static let yellow: ThemeColor = ThemeColor(hue: 0xFFCC00, 0xFFD60A)
  /// The system green.
  public static let green: ThemeColor = ThemeColor(hue: 0x34C759, 0x30D158)
  /// The system mint.
  public static let mint: ThemeColor = ThemeColor(hue: 0x00C7BE, 0x63E6E2)
  /// The system teal.
  public static let teal: ThemeColor = ThemeColor(hue: 0x30B0C7, 0x40C8E0)
  /// The system cyan.
  public static let cyan: ThemeColor = ThemeColor(hue: 0x32ADE6, 0x64D2FF)
  /// The system blue.
  public static let blue: ThemeColor = ThemeColor(hue: 0x007AFF, 0x0A84FF)
  /// The system indigo.
  public static let indigo: ThemeColor = ThemeColor(hue: 0x5856D6, 0x5E5CE6)
  /// The system purple.
  public static let purple: ThemeColor = ThemeColor(hue: 0xAF52DE, 0xBF5AF2)
  /// The system pink.
  public static let pink: ThemeColor = ThemeColor(hue: 0xFF2D55, 0xFF375F)
  /// The system brown.
  public static let brown: ThemeColor = ThemeColor(hue: 0xA2845E, 0xAC8E68)
  /// The system grey.
  public static let gray: ThemeColor = ThemeColor(hue: 0x8E8E93, 0x8E8E93)

  /// Every named colour, under its name in XML.
  public static let named: KeyValuePairs<String, ThemeColor> = [
    "label": label, "secondary-label": secondaryLabel, "tertiary-label": tertiaryLabel, "link": blue,
    "background": background, "secondary-background": secondaryBackground, "grouped-background": groupedBackground,
    "card": card, "fill": fill, "selection": selection, "separator": separator, "accent": accent, "white": white,
    "black": black, "clear": clear, "red": red, "orange": orange, "yellow": yellow, "green": green, "mint": mint,
    "teal": teal, "cyan": cyan, "blue": blue, "indigo": indigo, "purple": purple, "pink": pink, "brown": brown,
    "gray": gray, "grey": gray,
  ]
}
