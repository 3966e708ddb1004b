#if Graphics
  import CPangoCairo
  import SectionalCore

  /// A paragraph, broken into lines and shaped once for both measuring and painting.
  final class ShapedParagraph {
    struct Line {
      let line: UnsafeMutablePointer<PangoLayoutLine>
      let width: Double
    }

    private(set) var lines: [Line] = []
    private(set) var width: Double = 0
    /// The widths at which the lines break just the same.
    var validWidths: ClosedRange<Double> = 0...0
    /// The layouts that own the lines.
    private var layouts: [OpaquePointer] = []

    deinit { for layout in layouts { g_object_unref(UnsafeMutableRawPointer(layout)) } }

    /// Takes over a layout, and the first lines of it.
    func adopt(_ layout: OpaquePointer, lineCount: Int) {
      layouts.append(layout)
      var link = pango_layout_get_lines_readonly(layout)
      for _ in 0..<lineCount {
        guard let line = link?.pointee.data?.assumingMemoryBound(to: PangoLayoutLine.self) else { return }
        var extents = PangoRectangle()
        pango_layout_line_get_extents(line, nil, &extents)
        lines.append(Line(line: line, width: pango_units_to_double(extents.width)))
        width = max(width, pango_units_to_double(extents.width))
        link = link?.pointee.next
      }
    }
  }
#endif
