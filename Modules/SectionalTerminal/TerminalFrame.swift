import SectionalScreen

/// What the terminal shows, so that only the lines that change are sent again.
struct TerminalFrame {
  private var painter: TerminalPainter
  private var shown: [String] = []

  init(usesColor: Bool) { painter = TerminalPainter(usesColor: usesColor) }

  /// Forgets what shows, as after a resize.
  mutating func invalidate() { shown = [] }

  /// The codes that make the terminal show a scene, with a line of status under it.
  mutating func codes(for scene: ScreenScene, status: String, columns: Int) -> String {
    let text =
      Paragraph(status, font: TextFont().resolved(for: .l), width: Double(columns), lineLimit: 1).monospaceLines(
        advance: 1
      ).first ?? []
    let bar =
      "\u{1B}[7m" + String(text) + String(repeating: " ", count: max(0, columns - text.columnCount)) + "\u{1B}[0m"
    let lines = painter.lines(of: scene) + [bar]
    defer { shown = lines }
    return lines.indices.filter { !shown.indices.contains($0) || shown[$0] != lines[$0] }.map {
      "\u{1B}[\($0 + 1);1H\u{1B}[2K" + lines[$0]
    }.joined()
  }
}
