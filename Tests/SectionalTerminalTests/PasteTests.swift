import Sectional
import SectionalTesting
import Testing

@testable import SectionalTerminal

@Suite struct PasteTests {
  private func events(of text: String, inReadsOf count: Int) -> [InputEvent] {
    var input = TerminalInput()
    let bytes = Array(text.utf8)
    let events = stride(from: 0, to: bytes.count, by: count).flatMap { input.read(bytes[$0...].prefix(count)) }
    return events + input.flush()
  }

  @Test(arguments: 0..<20) func aMarkedPasteComesWholeWhateverIsInIt(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let text = (0..<200).map { _ in random.pick("a", "漢", "\r", "\u{1B}", "\u{1B}[201", "\u{1B}[200~") }.joined()
    #expect(
      events(of: "\u{1B}[200~\(text)\u{1B}[201~\r", inReadsOf: random.integer(1...50))
        == [.text(text), .key(KeyPress(.enter))])
  }

  @Test func aLongRunOfTextIsAPasteEvenIfItIsNotMarked() {
    let text = String(repeating: "quiet 漢", count: 2000)
    #expect(events(of: text, inReadsOf: 4096) == [.text(text)])
    #expect(events(of: text + "\r", inReadsOf: 4096) == [.text(text), .key(KeyPress(.enter))])
  }
}
