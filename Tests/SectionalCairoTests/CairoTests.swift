#if Graphics
  import CPangoCairo
  import Foundation
  import Sectional
  import Testing

  @testable import SectionalCairo

  /// The pixels of a PNG, read back.
  private struct Pixels {
    let bitmap: Bitmap

    init(_ png: [UInt8]) throws { bitmap = try ImageDecoder.bitmap(of: png, longSide: 16_384) }

    subscript(x: Int, y: Int) -> UInt32 {
      let row = UnsafeRawPointer(
        cairo_image_surface_get_data(bitmap.surface) + y * Int(cairo_image_surface_get_stride(bitmap.surface)))
      return row.load(fromByteOffset: x * 4, as: UInt32.self) & 0xFF_FFFF
    }

    /// The smallest rectangle around all that is not white.
    var ink: Rect {
      var (xs, ys) = ([Double](), [Double]())
      for y in 0..<Int(bitmap.size.height) {
        for x in 0..<Int(bitmap.size.width) where self[x, y] != 0xFF_FFFF {
          xs.append(Double(x))
          ys.append(Double(y))
        }
      }
      guard let left = xs.min(), let right = xs.max(), let top = ys.first, let bottom = ys.last else { return .zero }
      return Rect(x: left, y: top, width: right + 1 - left, height: bottom + 1 - top)
    }
  }

  private struct MemoryImages: ImageProvider {
    var files: [String: [UInt8]] = [:]
    func data(for source: String) -> [UInt8]? { files[source] }
  }

  @MainActor @Suite struct CairoTests {
    private func screen(_ contents: [any CellContent], graphics: CairoGraphics = CairoGraphics(), height: Double = 100)
      -> Screen
    {
      Screen(environment: LayoutEnvironment(size: Size(width: 200, height: height), scale: 1), metrics: graphics) {
        ListSection(id: 0, items: Array(contents.indices)) { contents[$0] }
      }
    }

    @Test func aShadowFadesAsAGaussianAndDoesNotShowThroughItsBox() throws {
      let box = Box().size(height: 100).margin(Insets(50)).shadow(BoxShadow(y: 0, blur: 20, color: .black))
      let pixels = try Pixels(screen([box], height: 200).picture(as: .png))
      for distance in [0, 5, 10, 20] {
        let expected = 255 * (1 - erfc((Double(distance) + 0.5) / (10 * 2.0.squareRoot())) / 2)
        #expect(abs(Double(pixels[150 + distance, 100] & 0xFF) - expected) < 3)
      }
      #expect([pixels[149, 100], pixels[100, 100], pixels[185, 100]] == [0xFF_FFFF, 0xFF_FFFF, 0xFF_FFFF])
    }

    @Test func aShadowFallsIntoViewFromACellOutsideIt() throws {
      let contents = [
        Box(.red).size(height: 50).shadow(BoxShadow(y: 10, blur: 0, color: .black)), Box().size(height: 500),
      ]
      let screen = screen(contents)
      screen.collection.layoutIfNeeded()
      screen.collection.scroll(by: 55)
      let pixels = try Pixels(screen.picture(as: .png))
      #expect([pixels[100, 3], pixels[100, 7]] == [0, 0xFF_FFFF])
      // The window keeps a tile for as long as its commands stay the same.
      #expect(screen.scene().layers[0].list.commands == screen.scene().layers[0].list.commands)
    }

    @Test func opacityFadesWhatOverlapsAsOnePicture() throws {
      let layers = OverlayStack { [Box(ThemeColor(0xFF0000)), Box(.black)] }.size(height: 100).opacity(0.2)
      #expect(try Pixels(screen([layers]).picture(as: .png))[100, 50] == 0xCC_CCCC)
    }

    @Test func aLastRowOfPixelsThatIsOnlyPartlyInsideHasTheBackground() throws {
      #expect(try Pixels(screen([Box()], height: 50.4).picture(as: .png))[9, 50] == 0xFF_FFFF)
    }

    @Test func aGradientIsPaintedInItsCell() throws {
      let fade = Box().size(height: 50).background(GradientFill(colors: [.black, .white]))
      let pixels = try Pixels(screen([Box().size(height: 50), fade]).picture(as: .png))
      #expect([50, 75, 99].map { (pixels[9, $0] & 0xFF) / 16 } == [0, 8, 15])
    }

    @Test(arguments: [
      "Wrapping Latin text with several words in it", "نص عربي طويل يلتف على أكثر من سطر واحد هنا",
      "日本語の長い文章は何行にも折り返されます", "🎉🎨🚲🌍🎉🎨🚲🌍🎉🎨🚲🌍",
    ])
    func whatIsMeasuredIsWhatIsDrawn(text: String) throws {
      let graphics = CairoGraphics()
      let paragraph = Paragraph(text, font: TextFont().resolved(for: .l), width: 160)
      let (size, ink) = (
        graphics.size(of: paragraph),
        try Pixels(screen([TextBlock(text).padding(20)], graphics: graphics, height: 140).picture(as: .png)).ink
      )
      #expect(size.height > 40 && size.width <= 160)
      #expect(abs(ink.width - size.width) < 5 && abs(ink.maxY - 20 - size.height) < 6 && ink.x >= 19)
      #expect(
        graphics.typesetter.shape(paragraph).lines.allSatisfy {
          pango_layout_get_unknown_glyphs_count($0.line.pointee.layout) == 0
        })
    }

    @Test func aLineLimitHoldsAcrossNewlines() {
      let font = TextFont().resolved(for: .l)
      let size = CairoGraphics().size(
        of: Paragraph("one\ntwo and a great deal more\nthree", font: font, width: 90, lineLimit: 2))
      #expect(size.height == font.height(ofLines: 2) && size.width <= 90)
    }

    @Test func everyIconNameIsInTheFont() {
      let typesetter = Typesetter()
      #expect(
        IconCatalog.names.filter { IconCatalog.glyphName(for: $0).flatMap { typesetter.icon($0, size: 24) } == nil }
          == [])
    }

    @Test func imagesFitFillAndFallBackToAPlaceholder() throws {
      let wide = try screen(
        [HorizontalStack { [Box(ThemeColor(0xFF0000)), Box(ThemeColor(0x0000FF))] }.size(height: 50)], height: 50
      ).picture(as: .png)
      let graphics = CairoGraphics(
        images: MemoryImages(files: ["wide": wide, "cut": Array(wide.prefix(60)), "text": Array("hello".utf8)]))
      var problems: [String] = []
      graphics.onImageProblem = { problems.append("\($0): \($1)") }
      func pixels(_ picture: Picture) throws -> Pixels {
        try Pixels(screen([picture.size(height: 100)], graphics: graphics).picture(as: .png))
      }
      #expect(try pixels(Picture("wide", mode: .fit)).ink == Rect(x: 0, y: 25, width: 200, height: 50))
      let filled = try pixels(Picture("wide"))
      #expect([filled[5, 5], filled[195, 95]] == [0xFF0000, 0x0000FF])
      for source in ["cut", "text", "absent", "absent"] {
        #expect(try pixels(Picture(source)).ink.size == Size(width: 200, height: 100))
      }
      #expect(
        problems == [
          "cut: it is damaged: the file is cut short", "text: it is not a PNG, JPEG, WebP, GIF or SVG image",
          "absent: it cannot be read",
        ])
    }

    @Test func aCellMillionsOfPointsTallIsStillDrawnExactly() throws {
      let screen = screen([Box(.black).size(height: 135_000_000).cornerRadius(4), Box().size(height: 45)])
      screen.collection.scroll(toEdge: .end)
      screen.collection.scroll(by: -1)
      #expect(try Pixels(screen.picture(as: .png)).ink == Rect(x: 0, y: 0, width: 200, height: 56))
    }

    @Test(arguments: [PictureFormat.png, .pdf]) func picturesAreTheSameOnEveryRun(format: PictureFormat) throws {
      #expect(
        try screen([Row("Same", icon: "wifi")]).picture(as: format)
          == screen([Row("Same", icon: "wifi")]).picture(as: format))
    }

    @Test func markupInTextDoesNotReachAnSVG() throws {
      let svg = String(decoding: try screen([TextBlock("<script>&\u{1}")]).picture(as: .svg), as: UTF8.self)
      #expect(svg.contains("<use") && !svg.contains("<script"))
    }

    @Test func aVeryLongScreenIsAPagedPDFAndNoPNG() throws {
      let screen = screen((0..<400).map { TextBlock("Row \($0)").size(height: 100) }, height: 850)
      let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).png")
      defer { try? FileManager.default.removeItem(at: file) }
      try Data("old".utf8).write(to: file)
      let error = #expect(throws: ScreenError.self) { try screen.write(to: file.path, full: true) }
      #expect(error?.description.contains("32767 pixels") == true && screen.collection.statistics.cellsMeasured < 340)
      #expect(try Data(contentsOf: file) == Data("old".utf8))

      try Data(screen.picture(as: .pdf, full: true)).write(to: file)
      let (reader, pipe) = (Process(), Pipe())
      (reader.executableURL, reader.arguments, reader.standardOutput) = (
        URL(fileURLWithPath: "/usr/bin/env"), ["pdftotext", file.path, "-"], pipe
      )
      try reader.run()
      let pages = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self).split(
        separator: "\u{C}")
      #expect(pages.count == 50 && pages.flatMap { $0.split(separator: "\n") } == (0..<400).map { "Row \($0)" })
    }
  }

  @Test func theCacheKeepsWhatIsUsedWithinItsBudget() {
    var cache = RecentCache<Int, Int>(budget: 10)
    for key in 0..<100 {
      cache.insert(key, for: key, cost: 1)
      _ = cache.value(for: 0)
    }
    #expect([0, 1, 80, 99].map { cache.value(for: $0) } == [0, nil, nil, 99])
  }
#endif
