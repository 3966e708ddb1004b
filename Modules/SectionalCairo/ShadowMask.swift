#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  #if canImport(Glibc)
    import Glibc
  #else
    import Darwin
  #endif

  /// A blurred rounded rectangle, as an alpha surface. Cairo has no blur, and this one has a closed form.
  final class ShadowMask {
    let surface: OpaquePointer?
    /// What the surface covers.
    let frame: Rect
    /// The side of one of its pixels, in points. A soft shadow needs few.
    let step: Double

    /// - Parameter area: The part that is wanted, which may be far smaller than the shape.
    init(of shape: Rect, _ corners: CornerRadii, blur: Double, covering area: Rect, scale: Double) {
      let deviation = max(blur / 2, 0.3 / scale)
      let step = max(deviation / 3, 1 / scale, max(area.width, area.height) / 4000)
      // The grid starts from the shape, so that the parts that are painted apart agree.
      func start(_ axis: ScrollAxis) -> Double {
        shape.origin[axis] + (((area.origin[axis] - shape.origin[axis]) / step).rounded(.down) - 1) * step
      }
      let (columns, rows) = (Int(area.width / step) + 4, Int(area.height / step) + 4)
      let frame = Rect(
        x: start(.horizontal), y: start(.vertical), width: Double(columns) * step, height: Double(rows) * step)
      (self.step, self.frame) = (step, frame)
      surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(columns), Int32(rows))
      guard let pixels = cairo_image_surface_get_data(surface) else { return }

      /// How much of a half plane shows at some distance outside its edge.
      func coverage(at distance: Double) -> Double { erfc(distance / (deviation * 2.0.squareRoot())) / 2 }
      let xs = (0..<columns).map { frame.x + (Double($0) + 0.5) * step }
      let across = xs.map { coverage(at: $0 - shape.maxX) - coverage(at: $0 - shape.x) }
      let rowLength = Int(cairo_image_surface_get_stride(surface))
      for row in 0..<rows {
        let y = frame.y + (Double(row) + 0.5) * step
        let (down, isTop) = (coverage(at: y - shape.maxY) - coverage(at: y - shape.y), y < shape.center.y)
        for (column, x) in xs.enumerated() {
          // A square box's blur is the product of those along each axis. A round corner goes by the distance from its arc.
          var alpha = across[column] * down
          let isLeft = x < shape.center.x
          let radius =
            isTop ? (isLeft ? corners.topLeft : corners.topRight) : isLeft ? corners.bottomLeft : corners.bottomRight
          let (dx, dy) = (radius + max(shape.x - x, x - shape.maxX), radius + max(shape.y - y, y - shape.maxY))
          if dx > 0, dy > 0 { alpha = min(alpha, coverage(at: hypot(dx, dy) - radius)) }
          pixels[row * rowLength + column] = UInt8(min(alpha.asLength, 1) * 255 + 0.5)
        }
      }
      cairo_surface_mark_dirty(surface)
    }

    deinit { cairo_surface_destroy(surface) }
  }
#endif
