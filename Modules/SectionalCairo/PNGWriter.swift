#if Graphics
  import CPangoCairo
  import SectionalCore

  /// Encodes an image surface with libpng's fast settings. Cairo's own writer takes three times as long, and has no others.
  ///
  /// The surface's pixels are repacked in place, so it is of no use afterwards.
  func encodePNG(consuming surface: OpaquePointer?) throws(ScreenError) -> [UInt8] {
    cairo_surface_flush(surface)
    guard let pixels = cairo_image_surface_get_data(surface) else {
      throw ScreenError("there is not enough memory for the picture")
    }
    let (width, height) = (Int(cairo_image_surface_get_width(surface)), Int(cairo_image_surface_get_height(surface)))
    let channels = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32 ? 4 : 3
    // Rows of 32-bit pixels have no padding.
    for index in 0..<width * height {
      let (pixel, target) = (
        UnsafeRawPointer(pixels).load(fromByteOffset: index * 4, as: UInt32.self), pixels + index * channels
      )
      let alpha = channels == 4 ? pixel >> 24 : 255
      func straight(_ value: UInt32) -> UInt8 {
        UInt8(truncatingIfNeeded: alpha == 255 ? value : (value & 0xFF) * 255 / max(1, alpha))
      }
      (target[0], target[1], target[2]) = (straight(pixel >> 16), straight(pixel >> 8), straight(pixel))
      if channels == 4 { target[3] = UInt8(alpha) }
    }

    var image = png_image()
    (image.version, image.flags) = (UInt32(PNG_IMAGE_VERSION), UInt32(PNG_IMAGE_FLAG_FAST))
    (image.width, image.height) = (UInt32(width), UInt32(height))
    image.format = PNG_FORMAT_FLAG_COLOR | (channels == 4 ? PNG_FORMAT_FLAG_ALPHA : 0)
    let bytes = [UInt8](unsafeUninitializedCapacity: sectional_png_size_bound(image)) { buffer, count in
      var size = buffer.count
      count = png_image_write_to_memory(&image, buffer.baseAddress, &size, 0, pixels, 0, nil) != 0 ? size : 0
    }
    guard !bytes.isEmpty else { throw ScreenError("libpng could not encode the picture") }
    return bytes
  }
#endif
