#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  extension Paragraph {
    /// Its spans with their offsets in the text that Pango gets, which has other marks of direction and line ends.
    func spans(in drawn: String) -> [Span] {
      guard !spans.isEmpty, !drawn.utf8.elementsEqual(text.utf8) else { return spans }
      let (old, new) = (text.offsetsOfRetainedScalars, drawn.offsetsOfRetainedScalars)
      func moved(_ offset: Int) -> Int {
        let index = old.indices.partitionPoint { old[$0] >= offset }
        return index < new.count ? new[index] : drawn.utf8.count
      }
      return spans.map { span in
        var span = span
        span.range = moved(span.range.lowerBound)..<moved(span.range.upperBound)
        return span
      }
    }
  }

  extension String {
    var offsetsOfRetainedScalars: [Int] {
      var offset = 0
      return unicodeScalars.compactMap { scalar in
        defer { offset += UTF8.width(scalar) }
        return scalar.properties.isBidiControl || scalar == "\r" ? nil : offset
      }
    }
  }

  extension Paragraph.Span {
    /// The span in a text that has some bytes cut from its start, and others put in their place.
    func shifted(cutting cut: Int, inserting inserted: Int) -> Self {
      var span = self
      span.range = max(0, range.lowerBound - cut) + inserted..<max(0, range.upperBound - cut) + inserted
      return span
    }

    /// New attributes that give text its look.
    func makeAttributes(fontSize: Double) -> [UnsafeMutablePointer<PangoAttribute>?] {
      func level(_ component: Double) -> UInt16 { UInt16(min(component.asLength, 1) * 65_535) }
      var attributes = [weight.flatMap { pango_attr_weight_new(PangoWeight(UInt32($0.number))) }]
      if traits.contains(.italic) { attributes.append(pango_attr_style_new(PANGO_STYLE_ITALIC)) }
      if traits.contains(.underline) { attributes.append(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE)) }
      if traits.contains(.strikethrough) { attributes.append(pango_attr_strikethrough_new(1)) }
      if traits.contains(.monospaced) {
        attributes += [
          pango_attr_family_new("DejaVu Sans Mono,\(Typesetter.families)"), pango_attr_scale_new(0.92),
          pango_attr_letter_spacing_new(0),
        ]
      }
      if !traits.isDisjoint(with: [.raised, .lowered]) {
        let rise = fontSize * (traits.contains(.raised) ? 0.33 : -0.15)
        attributes += [pango_attr_scale_new(0.7), pango_attr_rise_new(pango_units_from_double(rise))]
      }
      if let color {
        // To Pango an alpha of zero means none.
        attributes += [
          pango_attr_foreground_new(level(color.red), level(color.green), level(color.blue)),
          pango_attr_foreground_alpha_new(max(1, level(color.alpha))),
        ]
      }
      return attributes
    }
  }

  extension CairoGraphics: SpanMetrics {
    package func fragments(of paragraph: Paragraph) -> [SpanFragment] {
      let shaped = typesetter.shape(paragraph)
      defer { withExtendedLifetime(shaped) {} }
      return shaped.lines.enumerated().flatMap { number, line -> [SpanFragment] in
        var x = 0.0
        // Pango ends a run wherever an attribute does.
        return line.runs.compactMap { run -> SpanFragment? in
          let (start, offset) = (x, Int(run.item.pointee.offset))
          x += max(0, pango_units_to_double(pango_glyph_string_get_width(run.glyphs)))
          let span = line.spans.indices.partitionPoint { line.spans[$0].range.upperBound > offset }
          guard span < line.spans.count, line.spans[span].range.contains(offset), x > start else { return nil }
          return SpanFragment(span: span, line: number, extent: start...x, lineWidth: line.width)
        }
      }
    }
  }
#endif
