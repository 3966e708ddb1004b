import SectionalCore

/// Metrics with real fonts and pixels behind them, which audits and snapshots can ask about.
package protocol InspectableGraphics: ContentMetrics {
  /// The characters of a paragraph that no font has.
  func missingCharacters(in paragraph: Paragraph) -> [Character]
  /// The family and revision of the text font, the icon font, and each other font that some text needs.
  func fontNames(for text: String) -> [String]
  /// An image's colour around a point, whose coordinates run from 0 to 1.
  func color(ofImage source: String, at point: Point) -> RGBA?
  /// An image's file, unless it cannot be shown.
  func bytes(ofImage source: String) -> [UInt8]?
  func png(of scene: ScreenScene) throws(ScreenError) -> [UInt8]
  /// The number of pixels in which two PNG files visibly differ, and a PNG that marks them. Nil if there are none.
  func difference(from old: [UInt8], to new: [UInt8]) throws(ScreenError) -> (pixels: Int, png: [UInt8])?
}
