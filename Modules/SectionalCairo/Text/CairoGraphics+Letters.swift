#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  extension CairoGraphics: LetterMetrics {
    package func letters(of paragraph: Paragraph) -> [LetterLine] {
      let shaped = typesetter.shape(paragraph)
      defer { withExtendedLifetime(shaped) {} }
      let drawn = Typesetter.drawnText(of: paragraph)
      let (own, theirs) =
        drawn.utf8.elementsEqual(paragraph.text.utf8)
        ? ([], []) : (paragraph.text.offsetsOfRetainedScalars, drawn.offsetsOfRetainedScalars)
      // Pango's text has marks of direction that the paragraph's has not.
      func original(_ offset: Int) -> Int {
        guard !theirs.isEmpty else { return min(max(0, offset), paragraph.text.utf8.count) }
        let index = theirs.indices.partitionPoint { theirs[$0] >= offset }
        return index < own.count ? own[index] : paragraph.text.utf8.count
      }
      return shaped.lines.map { line in
        let letters = line.letters.compactMap { offsets, extent, isRightToLeft -> PlacedLetter? in
          let (start, end) = (original(offsets.lowerBound + line.shift), original(offsets.upperBound + line.shift))
          return start < end ? PlacedLetter(offsets: start..<end, extent: extent, isRightToLeft: isRightToLeft) : nil
        }
        return LetterLine(
          start: original(Int(line.line.pointee.start_index) + line.shift), width: line.width, letters: letters)
      }
    }
  }

  extension ShapedParagraph.Line {
    /// From left to right, with their bytes in the text of the line's layout. The letters of a ligature share its width.
    fileprivate var letters: [(offsets: Range<Int>, extent: ClosedRange<Double>, isRightToLeft: Bool)] {
      let text = UnsafeRawPointer(pango_layout_get_text(line.pointee.layout))
      var x = 0.0
      return runs.flatMap { run in
        let (item, glyphs) = (run.item.pointee, run.glyphs.pointee)
        let isRightToLeft = item.analysis.level % 2 == 1
        var clusters: [(start: Int, width: Double)] = []
        for index in 0..<Int(glyphs.num_glyphs) {
          let start = Int(item.offset + glyphs.log_clusters[index])
          if clusters.last?.start != start { clusters.append((start, 0)) }
          clusters[clusters.count - 1].width += pango_units_to_double(glyphs.glyphs[index].geometry.width)
        }
        return clusters.indices.flatMap { index in
          let (next, (start, width)) = (index + (isRightToLeft ? -1 : 1), clusters[index])
          let end = clusters.indices.contains(next) ? clusters[next].start : Int(item.offset + item.length)
          let characters = String(
            decoding: UnsafeRawBufferPointer(start: text?.advanced(by: start), count: max(0, end - start)),
            as: UTF8.self)
          var offset = start
          let ranges = characters.map { character -> Range<Int> in
            defer { offset += character.utf8.count }
            return offset..<offset + character.utf8.count
          }
          return (isRightToLeft ? ranges.reversed() : ranges).map { range in
            let left = x
            x += max(0, width) / Double(ranges.count)
            return (range, left...x, isRightToLeft)
          }
        }
      }
    }
  }
#endif
