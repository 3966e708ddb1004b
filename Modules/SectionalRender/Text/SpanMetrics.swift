import SectionalCore

/// The part of a span that lies on one line.
package struct SpanFragment {
  /// An index into the paragraph's spans.
  package let span: Int
  package let line: Int
  /// Its extent from the line's left end.
  package let extent: ClosedRange<Double>
  package let lineWidth: Double

  package init(span: Int, line: Int, extent: ClosedRange<Double>, lineWidth: Double) {
    self.span = span
    self.line = line
    self.extent = extent
    self.lineWidth = lineWidth
  }
}

/// Metrics that can tell where the spans of a paragraph stand, so that its links can be tapped.
package protocol SpanMetrics: ContentMetrics {
  /// Line by line, and from left to right.
  func fragments(of paragraph: Paragraph) -> [SpanFragment]
}

extension MonospaceMetrics: SpanMetrics {
  package func fragments(of paragraph: Paragraph) -> [SpanFragment] {
    let advance = advance(of: paragraph.font)
    let lines = paragraph.monospaceLines(advance: advance)
    return zip(lines, paragraph.spanIndices(of: lines)).enumerated().flatMap { number, line in
      var (x, width) = (0.0, Double(line.0.columnCount) * advance)
      return zip(line.0, line.1).compactMap { character, span in
        let start = x
        x += Double(character.columnCount) * advance
        return span.map { SpanFragment(span: $0, line: number, extent: start...x, lineWidth: width) }
      }
    }
  }
}

extension Paragraph {
  /// For each character of its monospace lines, the span that it is in.
  package func spanIndices(of lines: [[Character]]) -> [[Int?]] {
    guard !spans.isEmpty else { return lines.map { $0.map { _ in nil } } }
    var span = 0
    return offsets(of: lines).map { line in
      line.map { offsets in
        guard let offset = offsets?.lowerBound else { return nil }
        while span < spans.count, spans[span].range.upperBound <= offset { span += 1 }
        return span < spans.count && spans[span].range.contains(offset) ? span : nil
      }
    }
  }

  /// For each character of its monospace lines, its bytes in the text.
  func offsets(of lines: [[Character]]) -> [[Range<Int>?]] {
    var (rest, offset) = (text[...], 0)
    return lines.map { line in
      line.map { shown in
        // Breaking lines drops white space and invisible marks, and adds hyphens and an ellipsis.
        while let next = rest.first {
          let isShown = next == shown || (!next.isNewline && String(next).printable == String(shown))
          guard isShown || next.isWhitespace || next.isInvisible else { return nil }
          let start = offset
          (rest, offset) = (rest.dropFirst(), offset + next.utf8.count)
          if isShown { return start..<offset }
        }
        return nil
      }
    }
  }
}
