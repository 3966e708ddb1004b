/// A text that has been read into blocks, with the ways in which it was laid out lately.
package final class ProseDocument {
  private static let maxLength: Int = 2_000_000
  /// A stack asks for a text's size at a few widths.
  private static let maxLayoutCount: Int = 4

  let text: String
  let format: ProseFormat
  package private(set) var blocks: [ProseBlock] = []
  package private(set) var refusal: ProseFormat.Refusal?
  private var checkpoint: ProseFormat.Checkpoint = ProseFormat.Checkpoint()
  /// The latest comes last.
  private var layouts: [ProseLayout] = []
  /// The layouts of the text that it continues, and how many blocks the two have in common.
  private var inherited: (layouts: [ProseLayout], commonCount: Int) = ([], 0)

  /// - Parameters:
  ///   - text: The text.
  ///   - format: How to read it.
  ///   - earlier: The document of a beginning of the same text, whose work is not done again.
  package init(_ text: String, format: ProseFormat, continuing earlier: ProseDocument? = nil) {
    self.text = text
    self.format = format
    do {
      guard text.utf8.count <= Self.maxLength else {
        throw ProseFormat.Refusal("it is longer than the limit of \(Self.maxLength) bytes")
      }
      let reading = try format.read(text, format.base, earlier?.checkpoint ?? ProseFormat.Checkpoint())
      let old = earlier?.blocks ?? []
      blocks = old[..<reading.keptCount] + reading.blocks
      checkpoint = reading.next
      let alike = zip(old[reading.keptCount...], reading.blocks).prefix { $0 == $1 }.count
      inherited = (earlier?.layouts ?? [], reading.keptCount + alike)
    } catch {
      let refusal = error as? ProseFormat.Refusal ?? ProseFormat.Refusal("\(error)")
      self.refusal = refusal
      let notice = "This \(format.name) cannot be shown: \(refusal.reason)."
      blocks = [ProseBlock(.paragraph([refusal.showsSource ? TextSpan(text) : TextSpan(notice, .italic)]))]
    }
  }

  init(spans: [TextSpan]) {
    text = ""
    format = .plain
    blocks = [ProseBlock(.paragraph(spans))]
  }

  func layout(width: Double, style: ProseStyle) -> ProseLayout {
    func fits(_ layout: ProseLayout) -> Bool { layout.width == width && layout.style == style }
    if let last = layouts.last, fits(last) { return last }
    let layout =
      layouts.firstIndex(where: fits).map { layouts.remove(at: $0) }
      ?? ProseLayout(
        blocks, width: width, style: style, keeping: inherited.commonCount, of: inherited.layouts.first(where: fits))
    layouts = layouts.suffix(Self.maxLayoutCount - 1) + [layout]
    return layout
  }
}
