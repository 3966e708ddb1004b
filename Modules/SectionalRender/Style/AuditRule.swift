/// A kind of visual fault that an audit looks for.
public enum AuditRule: String, Sendable, CaseIterable, Codable {
  /// Text that does not fit its cell, or a box inside it.
  case clippedText = "clipped-text"
  /// Cells that cover one another.
  case overlap
  /// Content that no scrolling can reach.
  case offScreen = "off-screen"
  /// Something tappable under 44 points.
  case smallTarget = "small-target"
  /// Text below WCAG AA against what is behind it.
  case lowContrast = "low-contrast"
  /// A character or an icon that cannot be drawn.
  case missingGlyph = "missing-glyph"
  /// An image that cannot be shown.
  case missingImage = "missing-image"
  /// An ordinary word that is split across lines.
  case brokenWord = "broken-word"
  /// A control, or an image that can be tapped, that has nothing for a screen reader to say.
  case missingLabel = "missing-label"
  /// Text that no scrolling brings out from under a bar.
  case coveredText = "covered-text"
  /// A string that its catalog lacks in the reader's language.
  case untranslated
  /// An action that ends in an error or a warning, which an exploration has run.
  case failedAction = "failed-action"
  /// A request that an exploration has failed, of which the screen tells the user nothing.
  case silentFailure = "silent-failure"

  /// The rules about what an element shows, which it can switch off.
  package static var ignorable: [AuditRule] {
    allCases.filter { ![.untranslated, .failedAction, .silentFailure].contains($0) }
  }
}
