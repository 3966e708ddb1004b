/// A part of a ``TextBlock``, with a look of its own or a link.
public struct TextSpan: Hashable, Sendable {
  /// How a span departs from the text around it.
  public struct Traits: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Slanted.
    public static let italic: Traits = Traits(rawValue: 1)
    /// With a line under it.
    public static let underline: Traits = Traits(rawValue: 2)
    /// With a line through it.
    public static let strikethrough: Traits = Traits(rawValue: 4)
    /// In a font for code.
    public static let monospaced: Traits = Traits(rawValue: 8)
    /// Smaller, and above the line.
    public static let raised: Traits = Traits(rawValue: 16)
    /// Smaller, and below the line.
    public static let lowered: Traits = Traits(rawValue: 32)
  }

  /// The text.
  public var text: String
  /// Its slant, lines and typeface.
  public var traits: Traits
  /// A weight in place of the block's.
  public var weight: TextWeight?
  /// A colour in place of the block's.
  public var color: ThemeColor?
  /// Where it leads. Neighbouring spans with the same link are one link.
  public var link: TextLink?

  /// Creates a span.
  public init(
    _ text: String, _ traits: Traits = [], weight: TextWeight? = nil, color: ThemeColor? = nil, link: TextLink? = nil
  ) {
    self.text = text
    self.traits = traits
    self.weight = weight
    self.color = color
    self.link = link
  }
}

/// A link in text. A tap on it sends the event `link`, with the address as its value; nothing is opened.
public struct TextLink: Hashable, Sendable {
  /// The address.
  public var href: String
  /// The name that scripts know it by.
  public var id: String?

  /// Creates a link.
  public init(_ href: String, id: String? = nil) {
    self.href = href
    self.id = id
  }
}
