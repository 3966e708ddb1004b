/// A place between two characters of a text of blocks.
package struct TextPosition: Hashable, Comparable, Sendable {
  let block: Int
  /// Which of the block's texts it is in. Only a table has several.
  let text: Int
  /// In bytes of UTF-8.
  let offset: Int

  package static func < (a: TextPosition, b: TextPosition) -> Bool {
    (a.block, a.text, a.offset) < (b.block, b.text, b.offset)
  }

  func moved(by bytes: Int) -> TextPosition { TextPosition(block: block, text: text, offset: offset + bytes) }
}

/// What the user has selected in a text.
package struct TextSelection: Hashable, Sendable {
  let range: Range<TextPosition>
  /// Of the words in it. The selection holds for as long as those stay the same, as when more are added at the end.
  let checksum: Int
}

extension Range<TextPosition> {
  /// Its bytes in one text, whose end may be given as the greatest integer. Nil if that text lies outside it.
  func offsets(inText text: Int, ofBlock block: Int) -> Range<Int>? {
    let (first, last, own) = ((lowerBound.block, lowerBound.text), (upperBound.block, upperBound.text), (block, text))
    guard first <= own, own <= last else { return nil }
    return (own == first ? lowerBound.offset : 0)..<(own == last ? upperBound.offset : .max)
  }
}
