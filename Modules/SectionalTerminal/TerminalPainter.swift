import SectionalScreen

/// Paints a scene as lines of text. The scene must have been measured with ``MonospaceMetrics/terminal``.
public struct TerminalPainter: Painter {
  private struct Square {
    /// Nil in the second half of a wide character.
    var character: Character? = " "
    var foreground: RGBA?
    var background: RGBA
    /// Whether it is part of some text, even if it is a space.
    var isText: Bool = false
    /// The codes that make it bold, slanted or lined, each after a semicolon.
    var effects: String = ""
  }

  static var cellSize: Size { MonospaceMetrics.terminalCell }

  package static var greatestColumnCount: Int { 10_000 }
  package static var greatestCharacterCount: Int { 5_000_000 }

  /// How long a scene can be on one axis, given its length on the other. More is cut off.
  package static func greatestLength(along axis: ScrollAxis, across breadth: Double) -> Double {
    let cells = max(1, (breadth / cellSize[axis.flipped]).rounded())
    let (count, columns) = ((Double(greatestCharacterCount) / cells).rounded(.down), Double(greatestColumnCount))
    return cellSize[axis] * (axis == .horizontal ? min(count, columns) : cells > columns ? 0 : count)
  }

  /// Everything painted so far, each line ending in a newline.
  public private(set) var output: String = ""
  private let usesColor: Bool
  private var rows: [[Square]] = []
  private var clips: [Rect] = []

  /// Creates a painter that writes 24-bit colour codes, or else shades strong fills with characters.
  public init(usesColor: Bool) { self.usesColor = usesColor }

  /// Paints a scene, leaving out blank lines at its end.
  public mutating func paint(_ scene: ScreenScene) {
    let blank = rasterize(scene)
    while rows.last?.allSatisfy({ $0.character == " " && $0.background == blank.background }) == true {
      rows.removeLast()
    }
    for row in rows { output += spell(row) + "\n" }
  }

  /// One text for each row of a scene.
  mutating func lines(of scene: ScreenScene) -> [String] {
    rasterize(scene)
    return rows.map(spell)
  }

  private func spell(_ row: [Square]) -> String { usesColor ? colored(row) : plain(row) }

  /// Returns a square that nothing was painted on.
  @discardableResult
  private mutating func rasterize(_ scene: ScreenScene) -> Square {
    let (columns, lines) = Self.span(of: Rect(size: scene.size))
    let blank = Square(background: scene.background.over(RGBA(0xFFFFFF)))
    let width = min(columns.count, Self.greatestColumnCount)
    rows = Array(
      repeating: Array(repeating: blank, count: width),
      count: min(lines.count, Self.greatestCharacterCount / max(1, width)))
    for layer in scene.layers {
      clips = layer.clip.map { [$0] } ?? []
      if layer.blursBackdrop { erase(layer.frame, to: blank) }
      for command in layer.list.commands { paint(command, at: layer.frame.origin) }
    }
    return blank
  }

  private mutating func erase(_ rect: Rect, to blank: Square) { edit(Self.span(of: rect)) { $0 = blank } }

  /// The cells whose centres a rectangle covers.
  private static func span(of rect: Rect) -> (columns: Range<Int>, rows: Range<Int>) {
    func range(_ start: Double, _ end: Double, _ step: Double) -> Range<Int> {
      func index(_ position: Double) -> Int {
        (position / step + 0.499).rounded(.down).asCount(in: -greatestCharacterCount...greatestCharacterCount)
      }
      return index(start)..<max(index(start), index(end))
    }
    return (range(rect.x, rect.maxX, cellSize.width), range(rect.y, rect.maxY, cellSize.height))
  }

  private mutating func paint(_ command: DrawCommand, at origin: Point) {
    func placed(_ rect: Rect) -> Rect { rect.offsetBy(dx: origin.x, dy: origin.y) }
    switch command {
    case .fill(let rect, _, let color): fill(placed(rect), color)
    case .gradient(let rect, _, let gradient):
      guard rect.height > 3, rect.width > 1 else { return fill(placed(rect), gradient.color(at: rect.center)) }
      let (columns, lines) = Self.span(of: placed(rect))
      for line in lines.clamped(to: rows.indices) {
        for column in columns.clamped(to: rows[line].indices) {
          let corner = Point(x: Double(column) * Self.cellSize.width, y: Double(line) * Self.cellSize.height)
          let square = Rect(origin: corner, size: Self.cellSize)
          fill(square, gradient.color(at: square.offsetBy(dx: -origin.x, dy: -origin.y).center))
        }
      }
    case .shadow, .beginGroup, .endGroup: break
    case .image(_, let rect, _):
      edit(Self.span(of: placed(rect))) { ($0.character, $0.foreground) = ("▒", RGBA(0x8E8E93)) }
    case .text(let run): write(run, in: placed(run.frame))
    case .icon(let name, let rect, let color):
      mark(IconCatalog.terminalGlyph(for: name), at: placed(rect).center, color)
    case .polyline(let points, let color, _), .polygon(let points, let color):
      for point in points { mark("·", at: Point(x: point.x + origin.x, y: point.y + origin.y), color) }
    case .border(let rect, _, let color, _):
      let (columns, lines) = Self.span(of: placed(rect))
      for column in [columns.lowerBound, columns.upperBound - 1] {
        edit((column..<column + 1, lines)) {
          if $0.character == " ", !$0.isText { ($0.character, $0.foreground) = ("│", color) }
        }
      }
    case .clip(let rect, _): clips.append(placed(rect))
    case .endClip: _ = clips.popLast()
    }
  }

  private mutating func fill(_ rect: Rect, _ color: RGBA) {
    guard color.alpha > 0 else { return }
    guard rect.height > 3 else {
      let line = Rect(x: rect.x, y: rect.maxY - Self.cellSize.height, width: rect.width, height: Self.cellSize.height)
      // A row too low to have a line of its own for the separator goes without one.
      var meetsText = false
      edit(Self.span(of: line)) { meetsText = meetsText || $0.isText }
      guard !meetsText else { return }
      return edit(Self.span(of: line)) { if $0.character == " " { ($0.character, $0.foreground) = ("─", color) } }
    }
    guard rect.width > 1 else {
      let column = Rect(x: rect.x, y: rect.y, width: Self.cellSize.width, height: rect.height)
      guard rect.width > 0 else { return }
      return edit(Self.span(of: column)) { if !$0.isText { ($0.character, $0.foreground) = ("│", color) } }
    }
    let usesColor = usesColor
    edit(Self.span(of: rect)) { square in
      let isStrong = !usesColor && color.contrast(against: square.background) > 1.15
      if isStrong {
        square.character = square.character == "░" ? "▓" : "░"
      } else if color.alpha > 0.5 {
        square.character = " "
      }
      if isStrong || color.alpha > 0.5 { square.isText = false }
      square.background = color.over(square.background)
    }
  }

  private mutating func write(_ run: TextRun, in frame: Rect) {
    let (columns, lines) = Self.span(of: frame)
    let text = run.paragraph.monospaceLines(advance: Self.cellSize.width)
    for (offset, (line, spans)) in zip(text, run.paragraph.spanIndices(of: text)).enumerated() {
      var column = columns.lowerBound + Int(Double(max(0, columns.count - line.columnCount)) * run.alignment)
      let row = lines.lowerBound + offset
      for (character, index) in zip(line, spans) {
        let span = index.map { run.paragraph.spans[$0] }
        put(
          span?.terminalForm(of: character) ?? character, column: column, row: row, span?.color ?? run.color,
          effects: span?.terminalEffects ?? "")
        column += character.columnCount
      }
    }
  }

  private mutating func mark(_ character: Character, at point: Point, _ color: RGBA) {
    let (columns, lines) = Self.span(of: Rect(center: point, size: Self.cellSize))
    put(character, column: columns.lowerBound, row: lines.lowerBound, color)
  }

  private mutating func put(_ character: Character, column: Int, row: Int, _ color: RGBA, effects: String = "") {
    guard rows.indices.contains(row), column >= 0, column + character.columnCount <= rows[row].count else { return }
    edit((column..<column + 1, row..<row + 1)) {
      $0.character = character
      $0.foreground = color
      $0.isText = true
      $0.effects = effects
    }
    if character.columnCount == 2 { edit((column + 1..<column + 2, row..<row + 1)) { $0.character = nil } }
  }

  private mutating func edit(_ span: (columns: Range<Int>, rows: Range<Int>), _ change: (inout Square) -> Void) {
    let (columns, lines) = clips.map(Self.span(of:)).reduce(span) {
      ($0.0.clamped(to: $1.columns), $0.1.clamped(to: $1.rows))
    }
    for row in lines.clamped(to: rows.indices) {
      for column in columns.clamped(to: rows[row].indices) { change(&rows[row][column]) }
    }
  }

  private func plain(_ row: [Square]) -> String {
    String(row.compactMap(\.character).reversed().drop { $0 == " " }.reversed())
  }

  private func colored(_ row: [Square]) -> String {
    func code(_ color: RGBA) -> String {
      [color.red, color.green, color.blue].map { String(Int(($0 * 255).rounded())) }.joined(separator: ";")
    }
    var (line, last, shownEffects) = ("", Square?.none, "")
    for square in row {
      guard let character = square.character else { continue }
      let effects = square.isText ? square.effects : ""
      if effects != shownEffects { line += "\u{1B}[22;23;24;29\(effects)m" }
      shownEffects = effects
      if square.background != last?.background || square.foreground != last?.foreground {
        line += "\u{1B}[48;2;\(code(square.background))"
        line += (square.foreground.map { ";38;2;\(code($0.over(square.background)))" } ?? "") + "m"
      }
      line.append(character)
      last = square
    }
    return line + "\u{1B}[0m"
  }
}

extension Paragraph.Span {
  /// A terminal cannot move a letter off the line, but Unicode has digits and signs that stand there.
  fileprivate func terminalForm(of character: Character) -> Character? {
    guard !traits.isDisjoint(with: [.raised, .lowered]) else { return nil }
    return zip("0123456789+-=()", traits.contains(.raised) ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾" : "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎").first {
      $0.0 == character
    }?.1
  }

  fileprivate var terminalEffects: String {
    let codes: [(TextSpan.Traits, String)] = [(.italic, ";3"), (.underline, ";4"), (.strikethrough, ";9")]
    return ((weight?.number ?? 0) >= 600 ? ";1" : "") + codes.filter { traits.contains($0.0) }.map(\.1).joined()
  }
}
