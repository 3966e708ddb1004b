#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  /// A paragraph, broken into lines and shaped once for both measuring and painting.
  final class ShapedParagraph {
    struct Line {
      let line: UnsafeMutablePointer<PangoLayoutLine>
      let width: Double
      /// The paragraph's spans, with their offsets in the text of the line's layout.
      let spans: [Paragraph.Span]
      /// What takes an offset in the text of the line's layout to one in the paragraph's drawn text.
      let shift: Int

      var text: String {
        let start = UnsafeRawPointer(pango_layout_get_text(line.pointee.layout)) + Int(line.pointee.start_index)
        return String(decoding: UnsafeRawBufferPointer(start: start, count: Int(line.pointee.length)), as: UTF8.self)
      }

      /// From left to right.
      var runs: [PangoGlyphItem] {
        let links = line.pointee.runs.map { Array(sequence(first: $0) { $0.pointee.next }) } ?? []
        return links.map { $0.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee }
      }
    }

    private(set) var lines: [Line] = []
    private(set) var width: Double = 0
    /// The widths at which the lines break just the same.
    var validWidths: ClosedRange<Double> = 0...0
    /// The layouts that own the lines.
    private var layouts: [OpaquePointer] = []

    private let fullWidths: ClosedRange<Double>

    /// - Parameter overhang: How far tracking can take a line past the width that it was broken for. It counts as fitting.
    init(fullWidth: Double = .infinity, overhang: Double = 0) {
      let width = fullWidth >= 0 ? fullWidth : 0
      fullWidths = width...width + overhang
    }

    deinit { for layout in layouts { g_object_unref(UnsafeMutableRawPointer(layout)) } }

    /// Whether some character is in no font.
    private(set) lazy var lacksGlyphs: Bool = layouts.contains { pango_layout_get_unknown_glyphs_count($0) > 0 }

    /// The family and revision of each font that the lines are set in.
    var fontNames: Set<String> {
      Set(lines.flatMap(\.runs).compactMap { $0.item.pointee.analysis.font.map(Self.name(of:)) })
    }

    private static func name(of font: UnsafeMutablePointer<PangoFont>) -> String {
      let description = pango_font_describe(font)
      defer { pango_font_description_free(description) }
      let family = pango_font_description_get_family(description).map { String(cString: $0) } ?? "unnamed"
      // Bytes 4 to 7 of the 'head' table hold the revision, in 16.16 fixed point.
      let head = hb_face_reference_table(hb_font_get_face(pango_font_get_hb_font(font)), 0x6865_6164)
      defer { hb_blob_destroy(head) }
      let bytes = UnsafeRawBufferPointer(start: hb_blob_get_data(head, nil), count: Int(hb_blob_get_length(head)))
      let revision = bytes.dropFirst(4).prefix(4).reduce(0.0) { $0 * 256 + Double($1) } / 65_536
      return "\(family) \(revision.shortDescription)"
    }

    /// Takes over a layout, and the first lines of it.
    func adopt(_ layout: OpaquePointer, lineCount: Int, spans: [Paragraph.Span] = [], shift: Int = 0) {
      layouts.append(layout)
      var link = pango_layout_get_lines_readonly(layout)
      for _ in 0..<lineCount {
        guard let line = link?.pointee.data?.assumingMemoryBound(to: PangoLayoutLine.self) else { return }
        var extents = PangoRectangle()
        pango_layout_line_get_extents(line, nil, &extents)
        var own = pango_units_to_double(extents.width)
        if fullWidths.contains(own) { own = fullWidths.lowerBound }
        lines.append(Line(line: line, width: own, spans: spans, shift: shift))
        width = max(width, own)
        link = link?.pointee.next
      }
    }
  }
#endif
