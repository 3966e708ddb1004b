import SectionalCore

extension ProseNode {
  /// From before its first letter to after its last.
  package var wholeRange: Range<TextPosition> {
    let last = max(0, document.blocks.count - 1)
    let texts = document.blocks.last?.texts ?? []
    let end = TextPosition(block: last, text: max(0, texts.count - 1), offset: texts.last?.text.utf8.count ?? 0)
    return TextPosition(block: 0, text: 0, offset: 0)..<end
  }

  /// Nil if nothing is selected, or an update has changed the words that were.
  package var selectedRange: Range<TextPosition>? {
    guard let selection = states[part].selection, !selection.range.isEmpty,
      text(in: selection.range).hashValue == selection.checksum
    else { return nil }
    return selection.range
  }

  package func selection(of range: Range<TextPosition>) -> TextSelection {
    TextSelection(range: range, checksum: text(in: range).hashValue)
  }

  package func contains(_ point: Point) -> Bool { frame.contains(point) }

  /// The place between two letters that is nearest to a point of the cell, among the blocks that it has drawn.
  ///
  /// - Parameter point: The point.
  /// - Parameter isOnLetter: Whether the place before the letter under the point is wanted instead.
  package func position(at point: Point, isOnLetter: Bool = false) -> TextPosition {
    guard point.y >= frame.y else { return wholeRange.lowerBound }
    guard point.y <= frame.maxY else { return wholeRange.upperBound }
    var nearest: (distance: (Double, Double), block: Int, text: Int, node: TextNode)?
    for block in drawn.indices {
      for (number, node) in textNodes(at: block).enumerated() {
        let own = node.frame
        let distance = (max(0, own.y - point.y, point.y - own.maxY), max(0, own.x - point.x, point.x - own.maxX))
        if nearest.map({ distance < $0.distance }) ?? true { nearest = (distance, block, number, node) }
      }
    }
    guard let nearest else { return wholeRange.lowerBound }
    return TextPosition(
      block: nearest.block, text: nearest.text, offset: nearest.node.offset(at: point, isOnLetter: isOnLetter))
  }

  /// The word that begins at a place or runs through it, or else the one character there.
  package func word(at position: TextPosition) -> Range<TextPosition> {
    let text = string(at: position)
    let middle = text.utf8.index(text.startIndex, offsetBy: min(position.offset, text.utf8.count))
    func isInWord(_ character: Character) -> Bool {
      character.isLetter || character.isNumber || "_'’".contains(character)
    }
    let (before, after) = (text[..<middle].reversed().prefix(while: isInWord), text[middle...].prefix(while: isInWord))
    guard !after.isEmpty else { return position..<position.moved(by: text[middle...].first?.utf8.count ?? 0) }
    return position.moved(by: -before.reduce(0) { $0 + $1.utf8.count })..<position.moved(by: after.utf8.count)
  }

  /// The paragraph, line of code or cell that a place is in.
  package func paragraph(at position: TextPosition) -> Range<TextPosition> {
    let bytes = Array(string(at: position).utf8)
    let middle = min(position.offset, bytes.count)
    let start = bytes[..<middle].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    return position.moved(
      by: start - position.offset)..<position.moved(
        by: (bytes[middle...].firstIndex(of: 0x0A) ?? bytes.count) - position.offset)
  }

  private func string(at position: TextPosition) -> String {
    document.blocks.dropFirst(position.block).first?.texts.dropFirst(position.text).first?.text ?? ""
  }

  /// What a copy of some of it holds: plain text, with its list markers, and with tabs between the cells of a table.
  package func text(in range: Range<TextPosition>) -> String {
    var result = ""
    for index in (range.lowerBound.block..<range.upperBound.block + 1).clamped(to: document.blocks.indices) {
      let block = document.blocks[index]
      let texts = block.texts
      let description =
        if case .images(let images) = block.content {
          images.map(\.label).filter { !$0.isEmpty }.joined(separator: " ")
        } else { "" }
      guard !texts.isEmpty || !description.isEmpty || !block.markers.isEmpty else { continue }
      if index > range.lowerBound.block {
        result += block.continues || block.isNextItem(after: document.blocks[index - 1]) ? "\n" : "\n\n"
      }
      if range.lowerBound.block < range.upperBound.block,
        range.lowerBound <= TextPosition(block: index, text: 0, offset: 0)
      {
        let depth = block.containers.count { $0.marker != nil } - block.markers.count
        if !block.markers.isEmpty {
          result += String(repeating: "  ", count: depth) + block.markers.map { $0.text + " " }.joined()
        }
      }
      result += description
      var isFirst = true
      for (number, spans) in texts.enumerated() {
        guard let offsets = range.offsets(inText: number, ofBlock: index) else { continue }
        if !isFirst, case .table(let table) = block.content {
          result += number.isMultiple(of: table.columnCount) ? "\n" : "\t"
        }
        isFirst = false
        let words = String(
          decoding: spans.text.utf8.prefix(offsets.upperBound).dropFirst(offsets.lowerBound), as: UTF8.self)
        result += block.isCode ? Self.withoutTabPadding(words) : words
      }
    }
    return result
  }

  private static func withoutTabPadding(_ code: String) -> String {
    code.reduce(into: "") { kept, character in
      if character != ProseBlock.tabPadding || kept.last ?? "\t" != "\t" { kept.append(character) }
    }
  }
}
