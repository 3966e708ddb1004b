import SectionalScripting

/// Measures text as its pseudo-localised form.
final class PseudoLocalizedMetrics: ContentMetrics {
  private let base: any ContentMetrics

  init(_ base: any ContentMetrics) { self.base = base }

  var grid: Size? { base.grid }
  func size(ofImage source: String) -> Size? { base.size(ofImage: source) }

  func size(of paragraph: Paragraph) -> Size {
    var lengthened = paragraph
    lengthened.text = paragraph.text.pseudoLocalized
    lengthened.isolates = []
    return base.size(of: lengthened)
  }
}

extension DisplayList {
  /// Makes the text what ``PseudoLocalizedMetrics`` measured.
  mutating func pseudoLocalize() {
    for index in commands.indices {
      guard case .text(var run) = commands[index] else { continue }
      run.paragraph.text = run.paragraph.text.pseudoLocalized
      run.paragraph.isolates = []
      commands[index] = .text(run)
    }
  }
}

extension String {
  private static let accented: [Character: Character] = Dictionary(
    uniqueKeysWithValues: zip("aceginorsuyzACEGINORSUYZ", "áçéğïñöřšüýžÅÇÉĞÎÑÖŘŠÜÝŽ"))

  /// The text with accents, in brackets, and 40% longer. Text with no letters is not translated, and stays.
  var pseudoLocalized: String {
    guard contains(where: \.isLetter) else { return self }
    let filler = repeatElement(" öñé ţŵö", count: count / 8 + 1).joined().prefix((count * 2 + 4) / 5)
    return "[" + String(map { Self.accented[$0] ?? $0 }) + filler.dropLast(filler.last == " " ? 1 : 0) + "]"
  }
}
