#if Graphics && XML
  import CPangoCairo
  import Foundation
  import Sectional
  import Testing

  @testable import SectionalCairo

  @MainActor @Suite struct TextAndImageTests {
    private func picture(_ cells: String, direction: ReadingDirection = .leftToRight, format: PictureFormat = .png)
      throws -> [UInt8]
    {
      var options = LoadOptions.standard
      options.data["d"] = ["name": "سلمى", "phone": "\u{202D}+1 (555) 010-9999\u{202C}", "sly": "a\u{2069}سلمى"]
      let template = "<template name='line'><param name='words'/><row title='{words}'/></template>"
      let document = try ScreenDocument(
        xml: "<screen><data name='d'/>\(template)<section>\(cells)</section></screen>", options: options)
      return try Screen(
        document, environment: LayoutEnvironment(size: Size(width: 260, height: 60), scale: 1, direction: direction),
        metrics: CairoGraphics()
      ).picture(as: format)
    }

    @Test(arguments: [
      (
        "<text>By {d.name} - 5 days</text>", "<text>By &#x2067;سلمى&#x2069; - 5 days</text>",
        "<text>By سلمى - 5 days</text>"
      ),
      (
        "<line words='{d.name} liked it'/>", "<row title='&#x200E;&#x2067;سلمى&#x2069; liked it'/>",
        "<row title='سلمى liked it'/>"
      ),
      ("<text>{d.sly} 5</text>", "<text>&#x2066;aسلمى&#x2069; 5</text>", "<text>aسلمى 5</text>"),
    ])
    func aBoundValueLeavesTheWordsAroundItAlone(bound: String, right: String, wrong: String) throws {
      #expect(try picture(bound) == picture(right))
      #expect(try picture(bound) != picture(wrong))
    }

    @Test func aPhoneNumberReadsLeftToRightAndItsOverrideIsNotDrawn() throws {
      func runs(_ text: String) -> [Int32] {
        let shaped = Typesetter().shape(Paragraph(text, font: TextFont().resolved(for: .l), direction: .rightToLeft))
        return sequence(first: shaped.lines[0].line.pointee.runs) { $0?.pointee.next }.compactMap {
          $0?.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee
        }
        .filter { $0.item.pointee.analysis.level.isMultiple(of: 2) }.map(\.item.pointee.offset)
      }
      for text in ["+1 (555) 010-9999", "اتصل 030 1234 5678"] { #expect(runs(text) == runs(text).sorted()) }
      let graphics = CairoGraphics()
      let widths = ["\u{202D}555\u{202C}", "555"].map {
        graphics.size(of: Paragraph($0, font: TextFont().resolved(for: .l))).width
      }
      #expect(abs(widths[0] - widths[1]) < 0.5)
    }

    @Test func aCutLastLineKeepsTheDirectionOfItsParagraph() {
      let shaped = Typesetter().shape(
        Paragraph(
          "We met\u{2028}سلمى and she said that she would come", font: TextFont().resolved(for: .l), width: 120,
          lineLimit: 2))
      #expect(
        shaped.lines.map { $0.line.pointee.resolved_dir } == [
          PANGO_DIRECTION_LTR.rawValue, PANGO_DIRECTION_LTR.rawValue,
        ])
    }

    @Test func aParagraphOfAnotherDirectionLeavesEarlierLinesAlone() {
      let (typesetter, font) = (Typesetter(), TextFont().resolved(for: .l))
      let first = typesetter.shape(Paragraph("First", font: font))
      let layout = first.lines[0].line.pointee.layout
      let serial = pango_layout_get_serial(layout)
      _ = typesetter.shape(Paragraph("Second", font: font, direction: .rightToLeft))
      #expect(pango_layout_get_serial(layout) == serial)
    }

    @Test func onlyASoftHyphenShowsAHyphen() {
      let (typesetter, font) = (Typesetter(), TextFont().resolved(for: .l))
      func width(_ text: String, upTo limit: Double = .infinity) -> Double {
        typesetter.shape(Paragraph(text, font: font, width: limit)).lines[0].width
      }
      #expect(width("mmmm\u{AD}mmmm", upTo: width("mmmmm") + 2) > width("mmmm") + 3)
      #expect(width("mmmmmmmm", upTo: width("mmmm") + 10) == width("mmmm"))
    }

    @Test func aPDFHoldsNoIconFont() throws {
      #expect(try picture("<row title='A' icon='wifi'/>", format: .pdf).firstRange(of: "Material".utf8) == nil)
    }

    @Test func aPNGStandsAsItsExifSays() throws {
      let scene = ScreenScene(size: Size(width: 4, height: 2), scale: 1, background: RGBA(0xFFFFFF), layers: [])
      var png = try CairoGraphics().encode(scene, as: .png)
      let exif: [UInt8] = [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0]
      png.insert(contentsOf: [0, 0, 0, 26] + Array("eXIf".utf8) + exif + [0xD6, 0x67, 0x4B, 0x69], at: 33)
      #expect(try ImageDecoder.size(of: png) == Size(width: 2, height: 4))
      #expect(try ImageDecoder.bitmap(of: png, longSide: 4).size == Size(width: 2, height: 4))
    }

    @Test func aJPEGThatIsCutShortIsRefused() throws {
      let whole = Array(
        try Data(contentsOf: URL(fileURLWithPath: #filePath + "/../../../Config/images/dawn.jpg").standardized))
      #expect(throws: Never.self) { try ImageDecoder.size(of: whole + [1, 2, 3]) }
      #expect(throws: ImageDecoder.Failure.self) { try ImageDecoder.size(of: Array(whole.prefix(whole.count / 2))) }
    }
  }
#endif
