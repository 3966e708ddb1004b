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
}
