import SectionalRender
import SectionalTerminal
import SectionalTesting
import Testing

private func box(width: Double? = nil, height: Double? = 10) -> StyledContent {
  Box(.blue).size(width: width, height: height)
}

@Suite struct StackTests {
  @Test func roomThatACappedChildCannotUseGoesToTheOthers() {
    let row = HorizontalStack {
      box().grow()
      box().grow(3).styled { $0.maxWidth = .points(20) }
      box(width: 0).grow()
    }
    #expect(Drawn(row).fills.map(\.width) == [70, 20, 70])
  }

  @Test func aChildWithAWidthGrowsFromIt() {
    let row = HorizontalStack { for width in [40.0, 0] { box(width: width).grow() } }
    #expect(Drawn(row).fills.map(\.width) == [100, 60])
  }

  @Test func sharesThatComeToLessThanOneLeaveRoom() {
    #expect(Drawn(HorizontalStack { box().grow(0.25) }).fills.map(\.width) == [40])
  }

  @Test func growingSquarePhotosShareARow() {
    let drawn = Drawn(HorizontalStack(spacing: 5) { for _ in 0..<3 { Picture("photo").aspectRatio(1).grow() } })
    #expect(drawn.images == [0, 55, 110].map { Rect(x: $0, y: 0, width: 50, height: 50) })
    #expect(drawn.size.height == 50)
  }

  @Test func aSquarePictureTakesItsSideFromTheRowsHeight() {
    let row = HorizontalStack {
      Picture("photo").aspectRatio(1)
      TextBlock("one")
    }
    #expect(Drawn(row.size(height: 40)).images == [Rect(x: 0, y: 0, width: 40, height: 40)])
  }

  @Test(arguments: [
    (StackJustification.start, [0.0, 30]), (.center, [55, 85]), (.end, [110, 140]), (.spaceBetween, [0, 140]),
  ])
  func spareRoomGoesWhereTheJustificationSays(justification: StackJustification, offsets: [Double]) {
    let pair = [box(width: 20, height: 20), box(width: 20, height: 20)]
    let row = HorizontalStack(spacing: 10, justification: justification) { pair }
    #expect(Drawn(row).fills.map(\.x) == offsets)
    #expect(Drawn(row, direction: .rightToLeft).fills.map { 160 - $0.maxX } == offsets)
    let column = VerticalStack(spacing: 10, justification: justification) { pair }
    #expect(Drawn(column, height: 160).fills.map(\.y) == offsets)
  }

  @Test func aWrappingRowStartsNewLines() {
    let row = HorizontalStack(spacing: 4, alignment: .top) {
      for (width, height) in [(70.0, 10.0), (70, 20), (30, 10)] { box(width: width, height: height) }
    }
    let drawn = Drawn(row.wrapping(lineSpacing: 6), width: .upTo(160))
    #expect(drawn.size == CellSize(width: 160, height: 36))
    #expect(drawn.fills.map(\.origin) == [Point(x: 0, y: 0), Point(x: 74, y: 0), Point(x: 0, y: 26)])
  }

  @Test func percentagesAreOfTheStacksInnerSize() {
    let bar = Box(.blue).relativeSize(width: 0.25, height: 0.5)
    let expected = [Rect(x: 20, y: 20, width: 30, height: 20)]
    #expect(Drawn(HorizontalStack(alignment: .top) { bar }.padding(20), height: 80).fills == expected)
    #expect(Drawn(VerticalStack { bar }.padding(20), height: 80).fills == expected)
    #expect(Drawn(OverlayStack(alignment: .topLeading) { bar }.padding(20), height: 80).fills == expected)
  }

  @Test func aCellsOwnPercentageIsTakenOnce() {
    let half = box().relativeSize(width: 0.5)
    #expect(Drawn(half.aligned(.center)).fills == [Rect(x: 40, y: 0, width: 80, height: 10)])
    #expect(Drawn(half.aligned(.center), width: .upTo(160)).fills == [Rect(x: 0, y: 0, width: 80, height: 10)])
  }

  @Test func textsOfDifferentSizesShareABaseline() {
    let row = HorizontalStack(alignment: .baseline) {
      TextBlock("12", style: .largeTitle)
      VerticalStack {
        TextBlock("km", style: .caption1)
        TextBlock("run")
      }
      .padding(3)
      box(width: 5)
    }
    let drawn = Drawn(row, metrics: MonospaceMetrics())
    let baselines = drawn.texts.prefix(2).map { $0.frame.y + $0.paragraph.font.ascent } + drawn.fills.map(\.maxY)
    #expect(baselines.count == 3 && baselines.allSatisfy { abs($0 - 34 * 0.952) < 0.34 })
    #expect(abs((drawn.size.height ?? 0) - (drawn.texts[2].frame.maxY + 3)) < 0.34)
  }

  @Test func textOfALowerPriorityGivesWayFirstAndKeepsALittle() {
    func picture(_ priority: Int) -> String {
      Drawn(
        HorizontalStack {
          TextBlock("abcdefghijklmn", lineLimit: 1).layoutPriority(priority)
          TextBlock("ABCDEFGHIJKLMN", lineLimit: 1)
        }
      ).picture
    }
    #expect([picture(0), picture(1)] == ["abcdefghi…ABCDEFGHI…\n", "abcdefghijklmnABCDE…\n"])
    let crowded = HorizontalStack {
      TextBlock(String(repeating: "a", count: 99)).layoutPriority(1)
      TextBlock("ABCDEFGHIJKLMN", lineLimit: 1)
    }
    #expect(Drawn(crowded).texts.map(\.frame.width) == [116, 44])
  }

  @Test func wordsStayWholeWhileThereIsRoomForTheLongestOfEach() {
    func widths(_ texts: [any CellContent]) -> [Double] { Drawn(HorizontalStack { texts }).texts.map(\.frame.width) }
    #expect(widths([TextBlock("a long text that comes first").layoutPriority(1), TextBlock("$1,299.00")]) == [88, 72])
    #expect(widths([TextBlock("Communication"), TextBlock("go to it now")]) == [104, 56])
    #expect(widths([TextBlock("https://example.com/a/long/address"), TextBlock("go to it")]) == [96, 64])
  }

  @Test func aTrackWithAPercentageInItLeavesItsLabelWhole() {
    let meter = HorizontalStack {
      TextBlock("Disk1")
      HorizontalStack { box().relativeSize(width: 0.5) }.grow()
    }
    #expect(Drawn(meter).fills == [Rect(x: 40, y: 3, width: 60, height: 10)])
  }

  @Test func aFieldAndAPickerHaveTheBaselineOfTheirText() {
    for control in [TextFieldControl(text: "b"), PickerControl(value: "b", options: ["b"])] as [any CellContent] {
      let drawn = Drawn(
        HorizontalStack(alignment: .baseline) { [TextBlock("a"), control] }, metrics: MonospaceMetrics())
      let baselines = drawn.texts.map { $0.frame.y + $0.paragraph.font.ascent }
      #expect(baselines.count == 2 && abs(baselines[0] - baselines[1]) < 0.4, "\(baselines)")
    }
  }

  @Test func aSliderUnderARowsTitleFillsTheLine() {
    let drawn = Drawn(
      Row("A") { SliderControl(value: 0.5) }, width: .exactly(360), textSize: .ax3, metrics: MonospaceMetrics())
    #expect((drawn.fills.map(\.width).max() ?? 0) > 280)
  }

  @Test func aRowBecomesAColumnFromATextSize() {
    let row = HorizontalStack {
      TextBlock("one")
      DividerLine()
      box(width: 0).grow()
    }
    .column(from: .xxl)
    #expect(
      Drawn(row, textSize: .xl).fills == [
        Rect(x: 24, y: 0, width: 1, height: 16), Rect(x: 32, y: 3, width: 128, height: 10),
      ])
    #expect(
      Drawn(row, textSize: .xxl).fills == [
        Rect(x: 0, y: 16, width: 160, height: 1), Rect(x: 0, y: 17, width: 160, height: 10),
      ])
  }

  @Test func aDividerInARowIsUprightInTheTerminalToo() {
    let row = HorizontalStack {
      TextBlock("one")
      DividerLine().background(.red)
      TextBlock("two")
    }
    #expect(Drawn(row).picture == "one│two\n")
  }

  @Test(arguments: 1...40) func growingChildrenFillTheRowUnlessAllAreCapped(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let limits = (0..<random.integer(1...6)).map { _ in
      let least = Double(random.integer(0...25))
      return least...least + Double(random.integer(0...90))
    }
    let row = HorizontalStack {
      for range in limits {
        box().grow(Double(random.integer(1...4))).styled {
          ($0.minWidth, $0.maxWidth) = (.points(range.lowerBound), .points(range.upperBound))
        }
      }
    }
    let fills = Drawn(row).fills
    #expect(abs((fills.last?.maxX ?? 0) - min(160, limits.reduce(0) { $0 + $1.upperBound })) < 0.34)
    #expect(zip(fills, limits).allSatisfy { abs($0.width.clamped(to: $1) - $0.width) < 0.34 })
    #expect(zip(fills, fills.dropFirst()).allSatisfy { abs($0.maxX - $1.x) < 1e-6 })
  }
}
