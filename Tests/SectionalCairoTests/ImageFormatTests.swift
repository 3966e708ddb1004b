#if Graphics
  import CPangoCairo
  import Foundation
  import SectionalCore
  import Testing

  @testable import SectionalCairo

  @Suite struct ImageFormatTests {
    /// Each is red and 8 by 4. The GIF's second frame is blue.
    private static let files: [String: [UInt8]] = [
      "webp": bytes("UklGRhwAAABXRUJQVlA4TA8AAAAvB8AAAAcQ/Y/+ByKi/wEA"),
      "gif": bytes(
        "R0lGODlhCAAEAPAAAP8AAAAAACH5BAAKAAAAIf8LTkVUU0NBUEUyLjADAQAAACwAAAAACAAEAAACBYSPqYsFACH5BAAKAAAALAAA"
          + "AAAIAAQAgAAA/wAAAAIFhI+piwUAOw=="),
      "svg": Array(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 4'><rect width='8' height='4' fill='red'/></svg>".utf8),
    ]

    private static func bytes(_ base64: String) -> [UInt8] { Array(Data(base64Encoded: base64) ?? Data()) }

    private func firstPixel(of bitmap: Bitmap) -> UInt32 {
      UnsafeRawPointer(cairo_image_surface_get_data(bitmap.surface)).load(as: UInt32.self) & 0xFF_FFFF
    }

    @Test(arguments: ["webp", "gif", "svg"]) func anImageIsReadAtItsSizeOrSmaller(format: String) throws {
      let file = try #require(Self.files[format])
      #expect(try ImageDecoder.size(of: file) == Size(width: 8, height: 4))
      let small = try ImageDecoder.bitmap(of: file, longSide: 4)
      #expect(small.size == Size(width: 4, height: 2))
      #expect(firstPixel(of: small) == 0xFF0000)
      #expect(try ImageDecoder.bitmap(of: file, longSide: 80).size.width == (format == "svg" ? 80 : 8))
    }

    @Test(arguments: ["webp", "gif", "svg"]) func anImageThatIsCutShortIsRefused(format: String) throws {
      let file = try #require(Self.files[format])
      for length in 0..<(format == "gif" ? 40 : file.count - 1) {
        #expect(throws: ImageDecoder.Failure.self) {
          try ImageDecoder.bitmap(of: Array(file.prefix(length)), longSide: 8)
        }
      }
    }

    @Test(arguments: ["", "\u{FEFF}", "<?xml version='1.0'?>\n"], [600, 20_000])
    func anSVGMayBeginWithALongComment(start: String, length: Int) throws {
      let comment = "\(start)<!-- \(String(repeating: "x", count: length)) -->"
      let file = try Array(comment.utf8) + #require(Self.files["svg"])
      #expect(try ImageDecoder.size(of: file) == Size(width: 8, height: 4))
      #expect(try firstPixel(of: ImageDecoder.bitmap(of: file, longSide: 8)) == 0xFF0000)
      #expect(throws: ImageDecoder.Failure.self) { try ImageDecoder.size(of: Array("\(comment)<html/>".utf8)) }
    }

    @Test(arguments: 1...8 as ClosedRange<UInt8>) func aWebPIsTurnedUpright(orientation: UInt8) throws {
      func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
        Array(name.utf8) + [UInt8(content.count), 0, 0, 0] + content
      }
      let header = chunk("VP8X", [8, 0, 0, 0, 7, 0, 0, 3, 0, 0])
      let pixels = Array(try #require(Self.files["webp"]).dropFirst(12))
      let exif = chunk("EXIF", [73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0])
      let file = chunk("RIFF", Array("WEBP".utf8) + header + pixels + exif)
      let upright = orientation >= 5 ? Size(width: 4, height: 8) : Size(width: 8, height: 4)
      #expect(try ImageDecoder.size(of: file) == upright)
      #expect(try ImageDecoder.bitmap(of: file, longSide: 8).size == upright)
    }

    @Test func aFormatThatIsNotListedIsRefused() {
      #expect(throws: ImageDecoder.Failure.self) { try ImageDecoder.size(of: Array("P3 1 1 255 255 0 0\n".utf8)) }
    }

    @Test(arguments: [4.0, 16]) func coloursAreConvertedFromAnEmbeddedProfile(side: Double) throws {
      let bitmap = try ImageDecoder.bitmap(of: linearGray(), longSide: side)
      // Half the light is 188 in sRGB.
      #expect(abs(Int(firstPixel(of: bitmap) & 0xFF) - 188) <= 1)
    }

    /// A JPEG of level 128, with a profile whose levels are in proportion to light.
    private func linearGray() -> [UInt8] {
      let (profile, curve) = (cmsCreate_sRGBProfile(), cmsBuildGamma(nil, 1))
      for tag in [cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag] {
        cmsWriteTag(profile, tag, UnsafeRawPointer(curve))
      }
      var (icc, length) = ([UInt8](repeating: 0, count: 10_000), UInt32(10_000))
      cmsSaveProfileToMem(profile, &icc, &length)
      let pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, 16, 16)
      gdk_pixbuf_fill(pixbuf, 0x8080_80FF)
      var (keys, values) = (
        [strdup("icc-profile"), nil], [strdup(Data(icc.prefix(Int(length))).base64EncodedString()), nil]
      )
      var (buffer, size): (UnsafeMutablePointer<CChar>?, gsize) = (nil, 0)
      gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &size, "jpeg", &keys, &values, nil)
      defer {
        for text in keys + values + [buffer] { free(text) }
        g_object_unref(UnsafeMutableRawPointer(pixbuf))
        cmsFreeToneCurve(curve)
        cmsCloseProfile(profile)
      }
      return Array(UnsafeRawBufferPointer(start: buffer, count: Int(size)))
    }
  }
#endif
