import SectionalRender
import SectionalTerminal
import SectionalTesting
import Testing

@Suite struct ContentTests {
  @Test func textWrapsAndHugsItsLongestLine() {
    #expect(Drawn(TextBlock("one two three"), width: .upTo(70)).size == CellSize(width: 56, height: 32))
    #expect(Drawn(TextBlock("one two three four", lineLimit: 2), width: .exactly(64)).picture == "one two\nthree…\n")
    #expect(Drawn(TextBlock("日本語です"), width: .exactly(48)).picture == "日本語\nです\n")
  }

  @Test func controlCharactersNeverReachTheTerminal() {
    #expect(Drawn(TextBlock("a\u{1B}[2Jb\u{9B}")).picture == "a\u{FFFD}[2Jb\u{FFFD}\n")
  }

  @Test func aBoxHasNoSizeOfItsOwn() {
    #expect(Drawn(Box().padding(9), width: .upTo(99)).size == CellSize())
    #expect(Drawn(Box().size(height: 20).margin(Insets(5))).size.height == 30)
    #expect(Drawn(Box().aspectRatio(2)).size.height == 80)
  }

  @Test func aBubbleHugsItsTextUpToAShareOfTheCell() {
    func bubble(_ text: String) -> some CellContent {
      TextBlock(text).padding(8).background(.blue).aligned(.trailing).styled { $0.maxWidth = .fraction(0.75) }
    }
    #expect(Drawn(bubble("hi")).fills == [Rect(x: 128, y: 0, width: 32, height: 32)])
    #expect(Drawn(bubble("a longer message")).fills == [Rect(x: 80, y: 0, width: 80, height: 48)])
    #expect(Drawn(bubble("hi"), direction: .rightToLeft).fills.map(\.x) == [0])
  }

  @Test func aRowOfContentWrapsItsLongestTextAndKeepsTheRest() {
    let drawn = Drawn(
      HorizontalStack(spacing: 8, alignment: .top) {
        [Box(.red).size(width: 16, height: 16), TextBlock("a long title that wraps"), TextBlock("end")]
      })
    #expect(drawn.picture == "░░ a long title  end\n   that wraps\n")
  }

  @Test func spareRoomGoesToWhatGrows() {
    #expect(Drawn(HorizontalStack { [TextBlock("a"), Box(), TextBlock("b")] }).texts.map(\.frame.x) == [0, 152])
    #expect(
      Drawn(HorizontalStack { [TextBlock("a").grow(), TextBlock("longer").grow()] }).texts.map(\.frame.x) == [0, 80])
    #expect(
      Drawn(VerticalStack { [Box(.red), TextBlock("caption")] }, height: 100).fills == [
        Rect(x: 0, y: 0, width: 160, height: 84)
      ])
  }

  @Test func layersFillOrAlign() {
    let drawn = Drawn(OverlayStack(alignment: .bottomTrailing) { [Box(.red), TextBlock("x")] }, height: 64)
    #expect(
      drawn.fills == [Rect(x: 0, y: 0, width: 160, height: 64)]
        && drawn.texts.map(\.frame.origin) == [Point(x: 152, y: 48)])
  }

  @Test func cornersClipOnlyWhatReachesThem() {
    func clips(_ content: some CellContent) -> Bool {
      Drawn(VerticalStack { content }.cornerRadius(9), height: 40).list.commands.contains(.endClip)
    }
    #expect(clips(Box(.red)) && !clips(TextBlock("x")))
  }

  @Test func deepStacksAreMeasuredInPolynomialTime() {
    let nested = (0..<40).reduce(TextBlock("deep down") as any CellContent) { inner, level in
      level % 2 == 0
        ? HorizontalStack { [TextBlock("x"), inner] } as any CellContent : VerticalStack { [inner, TextBlock("y")] }
    }
    #expect(Drawn(nested, width: .upTo(200)).texts.count == 41)
  }

  @Test func aRowIsAtLeast52HighAndStacksItsValueAtLargeSizes() {
    func height(_ row: Row, _ size: TextSize = .l) -> Double? {
      let context = ContentContext(
        environment: LayoutEnvironment(textSize: size), state: CellState(), metrics: MonospaceMetrics(),
        containerWidth: 390)
      return row.makeNode(in: context).cellSize(fitting: SizeProposal(width: .exactly(390))).height.map { $0.rounded() }
    }
    #expect(height(Row("Wi-Fi", value: "On", icon: "wifi", accessory: .toggle(isOn: true))) == 52)
    #expect(height(Row("Wi-Fi", subtitle: "Home")) == 68)
    #expect(height(Row("Wi-Fi", value: "On"), .ax1) == 97)
  }

  @Test func aModelFillsWhateverCanShowItAndUsersAddCapabilities() {
    protocol Counted { var count: Int { get } }
    struct Inbox: Titled, Colored, Counted { let title = "Inbox", color: ThemeColor? = .red, count = 3 }
    let counted = Capability { (row: inout Row, model: any Counted) in row.value = String(model.count) }
    let row = Row.filled(from: Inbox(), adding: [counted]) as? Row
    #expect(row?.title == "Inbox" && row?.swatch == .red && row?.value == "3" && row?.subtitle == nil)
    #expect((TextBlock.filled(from: Inbox(), adding: [counted]) as? TextBlock)?.color == .red)
  }
}

@Suite struct StyleTests {
  @Test(arguments: Appearance.allCases) func namedTextColoursMeetAAOnEveryStandardSurface(appearance: Appearance) {
    let surfaces: [ThemeColor] = [.background, .secondaryBackground, .groupedBackground, .card, .fill, .selection]
    for (name, color) in ThemeColor.named where !(surfaces + [.separator, .white, .black, .clear]).contains(color) {
      for surface in surfaces {
        #expect(
          color.resolvedForText(appearance).contrast(against: surface.resolved(for: appearance)) >= 4.5, "\(name)")
      }
    }
    #expect(RGBA(0xFFFFFF).contrast(against: ThemeColor.accent.resolved(for: appearance)) >= 4.5)
  }

  @Test func contrastFollowsWCAG() {
    #expect(abs(RGBA(0x000000).contrast(against: RGBA(0xFFFFFF)) - 21) < 1e-9)
    #expect(abs(RGBA(0x767676).contrast(against: RGBA(0xFFFFFF)) - 4.542) < 0.001)
    #expect(abs(RGBA(0x0B0B0B).contrast(against: RGBA(0x000000)) - 1.067) < 0.001)
  }

  @Test(arguments: TextStyle.allCases) func everyStyleGrowsWithTheTextSize(style: TextStyle) {
    let fonts = TextSize.allCases.map { TextFont(style).resolved(for: $0) }
    #expect(fonts.map(\.size) == fonts.map(\.size).sorted() && fonts.allSatisfy { $0.leading > $0.size })
    #expect(TextFont(style, greatestTextSize: .l).resolved(for: .ax5) == fonts[3])
  }

  @Test func bodyTextHasTheMeasurementsOfIOS() {
    #expect(
      TextSize.allCases.map { TextFont().resolved(for: $0).size } == [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53])
    #expect((TextFont().resolved(for: .l).height(ofLines: 2) * 3).rounded(.up) == 127)
  }

  @Test func iconsGoByMaterialAndSymbolNames() {
    let names = ["wifi", "chevron-right", "gearshape.fill", "heart", "heart.fill", "no-such-icon"]
    #expect(
      names.map { IconCatalog.glyphName(for: $0) } == [
        "wifi", "chevron_right", "settings", "favorite_border", "favorite", nil,
      ])
    #expect(IconCatalog.glyphName(for: "chevron.forward", direction: .rightToLeft) == "chevron_left")
    #expect(IconCatalog.names.filter { IconCatalog.glyphName(for: $0) == nil } == [])
    #expect(["", "0", "wif", "ifi", "wifi_", "10k 10mp", "zzz"].compactMap { IconCatalog.glyphName(for: $0) } == [])
  }
}
