import Sectional
import SectionalTesting
import Testing

@testable import SectionalTerminal

@Suite struct TerminalInputTests {
  private static let samples: [(String, InputEvent)] = [
    ("é", .key(KeyPress(.character("é")))), ("\r", .key(KeyPress(.enter))), ("\u{7F}", .key(KeyPress(.backspace))),
    ("\u{3}", .key(KeyPress(.character("c"), modifiers: .control))), ("\u{1B}[A", .key(KeyPress(.up))),
    ("\u{1B}OF", .key(KeyPress(.end))), ("\u{1B}[1;3D", .key(KeyPress(.left, modifiers: .alt))),
    ("\u{1B}[Z", .key(KeyPress(.tab, modifiers: .shift))), ("\u{1B}[6~", .key(KeyPress(.pageDown))),
    ("\u{1B}[<0;3;2M", .pointerDown(Point(x: 20, y: 24))), ("\u{1B}[<32;4;2M", .pointerMoved(Point(x: 28, y: 24))),
    ("\u{1B}[<0;4;2m", .pointerUp(Point(x: 28, y: 24))),
    ("\u{1B}[<65;1;1M", .wheel(notches: Point(x: 0, y: 1), at: Point(x: 4, y: 8))),
    ("\u{1B}[200~q\u{1B}[A\r漢\u{1B}[201~", .text("q\u{1B}[A\r漢")),
  ]

  @Test(arguments: 0..<20) func eventsAreTheSameHoweverTheBytesAreCut(seed: Int) {
    var (random, input) = (SeededGenerator(seed: seed), TerminalInput())
    let chosen = Self.samples.shuffled(using: &random)
    var (bytes, events) = (Array(chosen.map(\.0).joined().utf8)[...], [InputEvent]())
    while !bytes.isEmpty {
      let count = random.integer(1...6)
      events += input.read(bytes.prefix(count))
      bytes = bytes.dropFirst(count)
    }
    #expect(events == chosen.map(\.1))
  }

  @Test func anEscapeAloneIsTheKey() {
    var input = TerminalInput()
    #expect(input.read([0x1B]).isEmpty)
    #expect(input.flush() == [.key(KeyPress(.escape))])
  }

  @Test(arguments: 0..<20) func noiseDoesNotStopWhatFollows(seed: Int) {
    var (random, input) = (SeededGenerator(seed: seed), TerminalInput())
    _ = input.read((0..<300).map { _ in random.pick(0x1B, 0x5B, 0x3C, 0x39, UInt8(random.below(256))) })
    _ = input.flush()
    #expect(input.read("ab".utf8).last == .key(KeyPress(.character("b"))))
  }
}

@MainActor @Suite struct TerminalPainterTests {
  private func screen(_ contents: any CellContent...) -> Screen {
    Screen(environment: LayoutEnvironment(size: Size(width: 160, height: 160)), metrics: MonospaceMetrics.terminal) {
      ListSection(id: "s", items: Array(contents.indices)) { contents[$0] }.layout(.list())
    }
  }

  private func output(_ screen: Screen) -> String {
    var painter = TerminalPainter(usesColor: false)
    painter.paint(screen.scene())
    return painter.output
  }

  @Test func noSeparatorRunsThroughText() {
    #expect(
      output(screen(TextBlock("one two three").padding(Insets(vertical: 4, horizontal: 16)), TextBlock("x"))).contains(
        "one two three"))
  }

  @Test func marksOfDirectionTakeNoRoomAndASoftHyphenShowsWhereItBreaks() {
    #expect(
      output(screen(TextBlock("\u{202D}555\u{202C} donau\u{AD}dampf\u{AD}schiff\u{AD}fahrt")))
        == "555 donaudampf-\nschifffahrt\n")
  }

  @Test func controlsAreDrawnInCharacters() {
    let row = HorizontalStack(spacing: 8) {
      [CheckboxControl(isOn: true), StepperControl(value: 0), SliderControl(value: 0.5)]
    }
    #expect(output(screen(row)) == "[x] [-][+] ━━━━●────\n")
  }

  @Test func onlyTheLinesThatChangeAreSentAgain() {
    let screen = screen(TextBlock("top"), CheckboxControl(isOn: false).id("box"))
    var frame = TerminalFrame(usesColor: false)
    _ = frame.codes(for: screen.scene(), status: "", columns: 20)
    screen.tap("box")
    #expect(frame.codes(for: screen.scene(), status: "", columns: 20) == "\u{1B}[2;1H\u{1B}[2K[x]\n".dropLast())
  }
}
