/// The device and settings that a screen is shown under.
public struct LayoutEnvironment: Hashable, Sendable {
  /// The viewport's size, in points.
  public var size: Size
  /// Pixels to the point.
  public var scale: Double
  /// The edges of the viewport that bars and notches cover.
  public var safeArea: Insets
  /// The direction of reading.
  public var direction: ReadingDirection
  /// Light or dark.
  public var appearance: Appearance
  /// The reader's text size.
  public var textSize: TextSize
  /// The reader's locale, such as `de-DE`, which `adopt(locale:)` sets. With none, spellings are the same everywhere.
  public package(set) var locale: String?
  /// The locales that the desktop sets apart from ``locale``. An empty tag stands for having no locale.
  package var localeOverrides: [LocaleCategory: String] = [:]
  /// The language that fonts are chosen and lines are broken for. By default English.
  public var language: String?
  /// The zone that times are shown in, which `adopt(timeZone:)` sets. With none, each stays in its own.
  public package(set) var timeZone: String?
  /// The time that relative dates count from, in seconds since 1970. By default the system clock's.
  public var now: Double?

  /// Creates an environment, by default that of a phone with no safe area.
  public init(
    size: Size = Size(width: 390, height: 844), scale: Double = 3, safeArea: Insets = .zero,
    direction: ReadingDirection = .leftToRight, appearance: Appearance = .light, textSize: TextSize = .l
  ) {
    self.size = size
    self.scale = scale
    self.safeArea = safeArea
    self.direction = direction
    self.appearance = appearance
    self.textSize = textSize
  }

  package var sanitized: LayoutEnvironment {
    var copy = self
    copy.size = Size(
      width: min(size.width.asLength, LayoutLimits.viewportSide),
      height: min(size.height.asLength, LayoutLimits.viewportSide))
    copy.scale = scale > 0 ? scale.clamped(to: 0.01...100) : 1
    copy.safeArea = safeArea.map(\.asLength)
    return copy
  }
}

/// A part of a locale that a desktop can set on its own, under the name of its environment variable.
package enum LocaleCategory: String, Sendable, CaseIterable {
  case numbers = "LC_NUMERIC"
  case money = "LC_MONETARY"
  case dates = "LC_TIME"
  case collation = "LC_COLLATE"
}

/// The direction of reading, which decides the side that leading is on.
public enum ReadingDirection: String, Sendable, CaseIterable {
  case leftToRight = "ltr"
  case rightToLeft = "rtl"
}

/// Light or dark.
public enum Appearance: String, Sendable, CaseIterable {
  case light
  case dark
}

/// The twelve text sizes of iOS, from extra small to the largest accessibility size.
public enum TextSize: String, Sendable, CaseIterable, Comparable {
  case xs, s, m, l, xl, xxl, xxxl, ax1, ax2, ax3, ax4, ax5

  /// Whether this is one of the five sizes at which rows stack their parts.
  public var isAccessibilitySize: Bool { self >= .ax1 }

  package var rank: Int { Self.ordered.firstIndex(of: self) ?? 0 }
  private static let ordered: [TextSize] = allCases

  /// Orders sizes from small to large.
  public static func < (a: TextSize, b: TextSize) -> Bool { a.rank < b.rank }
}

/// A device's size, scale and safe area, under a name.
public struct Device: Hashable, Sendable {
  /// The name, as `--device` takes it.
  public let name: String
  /// The size in portrait, in points.
  public let size: Size
  /// Pixels to the point.
  public let scale: Double
  /// The safe area in portrait.
  public let safeArea: Insets

  private init(_ name: String, _ width: Double, _ height: Double, scale: Double, top: Double, bottom: Double) {
    self.name = name
    self.size = Size(width: width, height: height)
    self.scale = scale
    self.safeArea = Insets(top: top, bottom: bottom)
  }

  /// Every known device, smallest first.
  public static let all: [Device] = [
    Device("iphone-se", 375, 667, scale: 2, top: 20, bottom: 0),
    Device("iphone-13-mini", 375, 812, scale: 3, top: 50, bottom: 34),
    Device("iphone-16", 393, 852, scale: 3, top: 59, bottom: 34),
    Device("iphone-16-pro-max", 440, 956, scale: 3, top: 62, bottom: 34),
    Device("ipad-mini", 744, 1133, scale: 2, top: 24, bottom: 20),
    Device("ipad", 820, 1180, scale: 2, top: 24, bottom: 20),
    Device("ipad-pro-13", 1032, 1376, scale: 2, top: 24, bottom: 20),
  ]
}

extension LayoutEnvironment {
  /// The least width that counts as regular, as a tablet's does, and not as compact.
  package static var regularWidth: Double { 600 }

  /// Takes a device's size, scale and safe area.
  public mutating func adopt(_ device: Device) {
    size = device.size
    scale = device.scale
    safeArea = device.safeArea
  }
}
