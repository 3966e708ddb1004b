import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// An sRGB colour, with components from 0 to 1.
public struct RGBA: Hashable, Sendable {
  /// The red component.
  public var red: Double
  /// The green component.
  public var green: Double
  /// The blue component.
  public var blue: Double
  /// The opacity.
  public var alpha: Double

  /// Creates a colour from its components.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = min(red.asLength, 1)
    self.green = min(green.asLength, 1)
    self.blue = min(blue.asLength, 1)
    self.alpha = min(alpha.asLength, 1)
  }

  /// Creates a colour from `0xRRGGBB`.
  public init(_ hex: UInt32, alpha: Double = 1) {
    func component(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
    self.init(red: component(16), green: component(8), blue: component(0), alpha: alpha)
  }

  /// The colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque.
  package var hex: String {
    "#"
      + ([red, green, blue] + (alpha < 1 ? [alpha] : [])).map {
        String(0x100 + Int(($0 * 255).rounded()), radix: 16).dropFirst()
      }.joined()
  }

  /// What is seen when this colour is laid over an opaque one.
  public func over(_ backdrop: RGBA) -> RGBA {
    func mix(_ own: Double, _ under: Double) -> Double { own * alpha + under * (1 - alpha) }
    return RGBA(red: mix(red, backdrop.red), green: mix(green, backdrop.green), blue: mix(blue, backdrop.blue))
  }

  /// The colour, made more transparent.
  public func opacity(_ factor: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * factor) }

  /// The WCAG contrast ratio against an opaque backdrop, from 1 to 21.
  public func contrast(against backdrop: RGBA) -> Double {
    let (own, other) = (over(backdrop).luminance + 0.05, backdrop.luminance + 0.05)
    return max(own, other) / min(own, other)
  }

  private var luminance: Double {
    func linear(_ value: Double) -> Double { value > 0.04045 ? pow((value + 0.055) / 1.055, 2.4) : value / 12.92 }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
