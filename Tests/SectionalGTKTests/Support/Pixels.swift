#if Window
  import Foundation
  import SectionalGTK

  /// A picture of 32-bit pixels, whose colours are read as `0xRRGGBB`.
  struct Pixels {
    let width: Int
    let height: Int
    private var values: [UInt32]

    init(width: Int, height: Int, bytes: UnsafeRawPointer?) {
      (self.width, self.height, values) = (width, height, Array(repeating: 0, count: width * height))
      values.withUnsafeMutableBytes { $0.copyMemory(from: UnsafeRawBufferPointer(start: bytes, count: $0.count)) }
    }

    /// What an Xvfb shows, read from its frame buffer, which is an XWD file.
    init(frameBufferIn folder: URL) throws {
      self = try Data(contentsOf: folder.appendingPathComponent("Xvfb_screen0")).withUnsafeBytes { bytes in
        func field(_ index: Int) -> Int {
          Int(UInt32(bigEndian: bytes.loadUnaligned(fromByteOffset: index * 4, as: UInt32.self)))
        }
        return Pixels(
          width: field(4), height: field(5), bytes: bytes.baseAddress?.advanced(by: field(0) + field(19) * 12))
      }
    }

    init(png path: String) {
      let surface = cairo_image_surface_create_from_png(path)
      defer { cairo_surface_destroy(surface) }
      self.init(
        width: Int(cairo_image_surface_get_width(surface)), height: Int(cairo_image_surface_get_height(surface)),
        bytes: cairo_image_surface_get_data(surface))
    }

    subscript(x: Int, y: Int) -> UInt32 { values[y * width + x] & 0xFFFFFF }

    func cropped(to rect: Rect) -> Pixels {
      var part: [UInt32] = []
      for y in Int(rect.y)..<Int(rect.maxY) { part += values[y * width + Int(rect.x)..<y * width + Int(rect.maxX)] }
      return Pixels(width: Int(rect.width), height: Int(rect.height), bytes: part)
    }

    /// The least rectangle around the pixels of a colour.
    func frame(of color: UInt32) -> Rect? {
      var (left, top, right, bottom, index) = (Int.max, Int.max, -1, -1, 0)
      // A plain loop, since tests are built without optimisation.
      while index < values.count {
        if values[index] & 0xFFFFFF == color {
          (left, right) = (min(left, index % width), max(right, index % width))
          (top, bottom) = (min(top, index / width), index / width)
        }
        index += 1
      }
      guard right >= 0 else { return nil }
      return Rect(x: Double(left), y: Double(top), width: Double(right - left + 1), height: Double(bottom - top + 1))
    }

    /// How many pixels differ by more than rounding from those of a picture of the same size.
    func differences(from other: Pixels) -> Int {
      func channel(_ pixel: UInt32, _ shift: UInt32) -> Int { Int(pixel >> shift & 255) }
      return zip(values, other.values).count { (a: UInt32, b: UInt32) -> Bool in
        a != b && [0, 8, 16].contains { (shift: UInt32) -> Bool in abs(channel(a, shift) - channel(b, shift)) > 4 }
      }
    }
  }
#endif
