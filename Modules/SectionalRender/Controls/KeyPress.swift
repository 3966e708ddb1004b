/// A key, with the modifiers that were held.
public struct KeyPress: Hashable, Sendable {
  /// A key.
  public enum Key: Hashable, Sendable {
    case up, down, left, right, pageUp, pageDown, home, end
    case enter, space, tab, escape, backspace, delete, menu
    /// A key that types something.
    case character(Character)

    /// Every key that types nothing of its own, and the space bar, under its name in scripts.
    public static let named: KeyValuePairs<String, Key> = [
      "up": .up, "down": .down, "left": .left, "right": .right, "page-up": .pageUp, "page-down": .pageDown,
      "home": .home,
      "end": .end, "enter": .enter, "space": .space, "tab": .tab, "escape": .escape, "backspace": .backspace,
      "delete": .delete, "menu": .menu,
    ]
  }

  /// Keys that are held beside another.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    /// One bit a key.
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Shift.
    public static let shift: Modifiers = Modifiers(rawValue: 1)
    /// Alt, or Option.
    public static let alt: Modifiers = Modifiers(rawValue: 2)
    /// Control.
    public static let control: Modifiers = Modifiers(rawValue: 4)

    /// Each under its name in scripts.
    public static let named: KeyValuePairs<String, Modifiers> = ["ctrl": .control, "alt": .alt, "shift": .shift]
  }

  /// The key.
  public var key: Key
  /// What was held.
  public var modifiers: Modifiers

  /// Creates a press.
  public init(_ key: Key, modifiers: Modifiers = []) {
    self.key = key
    self.modifiers = modifiers
  }
}

extension KeyPress: CustomStringConvertible {
  /// The press as in `shift+tab`.
  public var description: String {
    let name =
      if case .character(let character) = key { String(character) } else {
        Key.named.first { $0.value == key }?.key ?? ""
      }
    return (Modifiers.named.filter { modifiers.contains($0.value) }.map(\.key) + [name]).joined(separator: "+")
  }
}
