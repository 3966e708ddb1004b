import SectionalScreen

/// Turns the bytes that a terminal sends into events. A sequence may come in pieces.
struct TerminalInput {
  private static let escape: UInt8 = 0x1B
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  /// By the last byte of a sequence, and by the number before a `~`.
  private static let lettered: [Character: KeyPress.Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .tab,
  ]
  private static let numbered: [Int: KeyPress.Key] = [
    1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end, 29: .menu,
  ]

  /// No one types this many bytes between two reads, so they were pasted into a terminal that does not mark pastes.
  private static let leastUnmarkedPaste: Int = 256

  private enum Paste { case marked, unmarked }

  private var pending: ArraySlice<UInt8> = []
  private var paste: Paste?
  /// What has come of the paste so far. It is kept apart from what is pending, so that no byte is searched twice.
  private var pasted: [UInt8] = []

  /// Whether it holds an Escape that may yet begin a sequence, or a paste that only a pause ends.
  var isWaiting: Bool { paste == .unmarked || (paste == nil && pending.first == Self.escape) }

  mutating func read(_ bytes: some Sequence<UInt8>) -> [InputEvent] {
    pending = ArraySlice(Array(pending) + bytes)
    var events: [InputEvent] = []
    while let (length, event) = next() {
      pending = pending.dropFirst(length)
      if let event { events.append(event) }
    }
    return events
  }

  /// Takes what waits for what it is alone, since nothing has followed it.
  mutating func flush() -> [InputEvent] {
    guard isWaiting else { return [] }
    guard paste == nil else { return [endPaste()] }
    defer { pending = [] }
    return pending.count == 1 ? [.key(KeyPress(.escape))] : []
  }

  /// How many bytes the next event takes, or nil if it is not whole yet.
  private mutating func next() -> (length: Int, event: InputEvent?)? {
    if paste == nil, pending.prefix(Self.leastUnmarkedPaste).prefix(while: Self.isText).count == Self.leastUnmarkedPaste
    {
      paste = .unmarked
    }
    if paste != nil { return continuePaste() }
    guard pending.first == Self.escape else { return Self.key(in: pending).map { ($0, $1.map(InputEvent.key)) } }
    guard let second = pending.dropFirst().first else { return nil }
    guard second != Self.escape else { return (1, .key(KeyPress(.escape))) }
    guard second == UInt8(ascii: "[") || second == UInt8(ascii: "O") else {
      return Self.key(in: pending.dropFirst()).map { length, press in
        (length + 1, press.map { .key(KeyPress($0.key, modifiers: $0.modifiers.union(.alt))) })
      }
    }
    guard let last = pending.dropFirst(2).firstIndex(where: { (0x40...0x7E).contains($0) }) else { return nil }
    let event = sequence(
      String(decoding: pending[(pending.startIndex + 2)..<last], as: UTF8.self),
      ending: Character(Unicode.Scalar(pending[last])))
    return (last + 1 - pending.startIndex, event)
  }

  private static func isText(_ byte: UInt8) -> Bool { byte >= 0x20 && byte != 0x7F }

  private mutating func continuePaste() -> (length: Int, event: InputEvent?)? {
    let text = paste == .marked ? pending.prefix { $0 != Self.escape } : pending.prefix(while: Self.isText)
    pasted += text
    guard text.isEmpty else { return (text.count, nil) }
    guard paste == .marked else { return pending.isEmpty ? nil : (0, endPaste()) }
    if pending.starts(with: Self.pasteEnd) { return (Self.pasteEnd.count, endPaste()) }
    guard !Self.pasteEnd.starts(with: pending) else { return nil }
    pasted.append(Self.escape)
    return (1, nil)
  }

  private mutating func endPaste() -> InputEvent {
    defer { pasted = [] }
    paste = nil
    return .text(String(decoding: pasted, as: UTF8.self))
  }

  private static func key(in bytes: ArraySlice<UInt8>) -> (length: Int, press: KeyPress?)? {
    guard let first = bytes.first else { return nil }
    switch first {
    case 0x09: return (1, KeyPress(.tab))
    case 0x0A, 0x0D: return (1, KeyPress(.enter))
    case 0x08, 0x7F: return (1, KeyPress(.backspace))
    case 0x17: return (1, KeyPress(.backspace, modifiers: .control))
    case 0x20: return (1, KeyPress(.space))
    case 0x01...0x1A: return (1, KeyPress(.character(Character(Unicode.Scalar(first + 0x60))), modifiers: .control))
    default:
      let length = max(1, (~first).leadingZeroBitCount)
      let tail = bytes.dropFirst().prefix(length - 1)
      guard length <= 4, tail.allSatisfy({ $0 & 0xC0 == 0x80 }) else { return (1, nil) }
      guard tail.count == length - 1 else { return nil }
      let typed = String(decoding: bytes.prefix(length), as: UTF8.self).unicodeScalars.first
      return (
        length, typed.flatMap { $0.isUnprintable || $0 == "\u{FFFD}" ? nil : KeyPress(.character(Character($0))) }
      )
    }
  }

  private mutating func sequence(_ parameters: String, ending: Character) -> InputEvent? {
    let numbers = parameters.drop { $0 == "<" }.split(separator: ";").compactMap { Int(UInt16($0) ?? 0) }
    if parameters.first == "<" {
      return numbers.count == 3
        ? Self.mouse(numbers[0], column: numbers[1], row: numbers[2], isDown: ending == "M") : nil
    }
    if ending == "~", numbers.first == 200 { paste = .marked }
    guard let key = ending == "~" ? numbers.first.flatMap({ Self.numbered[$0] }) : Self.lettered[ending] else {
      return nil
    }
    // xterm counts Shift, Alt and Control in the order of our own bits, plus one.
    let held = KeyPress.Modifiers(rawValue: UInt8(truncatingIfNeeded: max(0, (numbers.dropFirst().first ?? 1) - 1) & 7))
    return .key(KeyPress(key, modifiers: ending == "Z" ? .shift : held))
  }

  private static func mouse(_ code: Int, column: Int, row: Int, isDown: Bool) -> InputEvent? {
    let cell = MonospaceMetrics.terminalCell
    let point = Point(x: (Double(column) - 0.5) * cell.width, y: (Double(row) - 0.5) * cell.height)
    let (button, isMotion, isWheel, isExtra) = (code & 3, code & 32 != 0, code & 64 != 0, code & 128 != 0)
    if isMotion { return .pointerMoved(point) }
    if isWheel {
      let turn: Double = button.isMultiple(of: 2) ? -1 : 1
      return .wheel(
        notches: button < 2 ? Point(x: 0, y: turn) : Point(x: turn, y: 0), at: point,
        modifiers: code & 4 != 0 ? .shift : [])
    }
    guard isDown else { return .pointerUp(point) }
    let known: [Int: InputEvent.Button] = isExtra ? [0: .back] : [0: .primary, 2: .secondary]
    return known[button].map { .pointerDown(point, $0) }
  }
}
