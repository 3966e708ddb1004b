import SectionalCore
import SectionalRender
import SectionalTerminal
import Testing

private func box(_ width: Double, _ height: Double) -> StyledContent { Box(.blue).size(width: width, height: height) }

/// The painted boxes of some content that is free to be as narrow as it likes, in a column 160 wide.
private func fills(of content: some CellContent, alignment: ContentAlignment = .leading) -> [Rect] {
  Drawn(VerticalStack(alignment: alignment) { content }, metrics: MonospaceMetrics()).fills
}

/// What the manual promises of stacks: boxes that fit are laid out as in CSS.
@Suite struct FlexboxTests {
  @Test func aPercentageDoesNotWidenAColumnThatHugs() {
    let column = VerticalStack(alignment: .leading) {
      box(60, 10)
      Box(.blue).size(height: 10).relativeSize(width: 0.5)
    }
    #expect(fills(of: column.background(.red)).map(\.width) == [60, 60, 30])
  }

  @Test func aPercentageDoesNotWidenARowThatHugs() {
    let row = HorizontalStack(spacing: 8) {
      box(40, 10)
      HorizontalStack { box(16, 10) }.relativeSize(width: 0.25).background(.green)
    }
    #expect(fills(of: row.background(.red)).map(\.width) == [64, 40, 16, 16])
  }

  @Test func aRatioFollowsAMinimumOnEitherAxis() {
    let wide = Box(.blue).aspectRatio(4).styled { $0.minWidth = .points(48) }
    let tall = Box(.blue).aspectRatio(4).styled { $0.minHeight = .points(12) }
    for content in [wide, tall] {
      #expect(fills(of: content).map(\.size) == [Size(width: 48, height: 12)])
      #expect(fills(of: HorizontalStack { content }).map(\.size) == [Size(width: 48, height: 12)])
      #expect(fills(of: content, alignment: .fill).map(\.size) == [Size(width: 160, height: 40)])
    }
  }

  @Test func contentWidensARatioPastItsMinimum() {
    let card = VerticalStack { box(80, 5) }.aspectRatio(2).background(.red).styled { $0.minWidth = .points(20) }
    #expect(fills(of: card).first?.size == Size(width: 80, height: 40))
  }

  @Test func aStackWithoutTextStandsOnItsFirstBox() {
    let row = HorizontalStack(alignment: .baseline) {
      box(10, 48)
      VerticalStack { [box(10, 8), box(10, 30)] }.padding(4)
      box(10, 20).margin(Insets(bottom: 6))
    }
    #expect(fills(of: row).map(\.maxY) == [48, 48, 78, 48])
  }

  @Test func aRowsBaselineIsTheOneThatItsChildrenShare() {
    let inner = HorizontalStack(alignment: .top) { [box(10, 30), box(10, 12).aligned(.baseline)] }
    #expect(fills(of: HorizontalStack(alignment: .baseline) { [box(10, 48), inner] }).map(\.maxY) == [48, 66, 48])
  }

  @Test func textGivesTheBaselineEvenAfterABox() {
    let row = HorizontalStack(alignment: .baseline) {
      TextBlock("one")
      VerticalStack { [box(8, 32), TextBlock("two")] }
    }
    #expect(Drawn(row).texts.map(\.frame.y) == [32, 32])
  }

  @Test func aRowHugsItsChildrenUntilItWraps() {
    func row(count: Int) -> StyledContent {
      HorizontalStack { for _ in 0..<count { box(60, 10) } }.wrapping().background(.red)
    }
    #expect(fills(of: row(count: 2), alignment: .center).first == Rect(x: 20, y: 0, width: 120, height: 10))
    #expect(fills(of: row(count: 3), alignment: .center).first == Rect(x: 0, y: 0, width: 160, height: 20))
  }

  private final class Counter: @unchecked Sendable { var count: Int = 0 }

  private struct Probe: CustomDrawing {
    let counter: Counter

    func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
      counter.count += 1
      return CellSize(width: min(100, proposal.width.limit), height: 10)
    }

    func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {}
  }

  @Test func measuringDoesNotDoubleWithEachLevel() {
    let (counter, depth) = (Counter(), 12)
    var content: any CellContent = Probe(counter: counter)
    for level in 0..<depth {
      let inner = content
      let row = HorizontalStack(alignment: .baseline) {
        [inner.relativeSize(width: 0.9 + Double(level) / 200), box(1, 5)]
      }
      content = VerticalStack(alignment: .leading) { row }.padding(1)
    }
    _ = Drawn(VerticalStack { [content] }, width: .exactly(400), metrics: MonospaceMetrics())
    #expect(counter.count <= 2 * depth * depth)
  }
}
