import SectionalTesting
import Testing

@Suite struct DecimalNumberTests {
  @Test(
    arguments: [
      ("-0.0", "0"), ("+007.50", "7.5"), ("1e3", "1000"), ("-12.5E-3", "-0.0125"), (".5", "0.5"), ("1e", nil),
      ("1.2.3", nil), ("-", nil),
    ] as [(String, String?)])
  func reads(text: String, spelled: String?) { #expect(DecimalNumber(text)?.description == spelled) }

  @Test(arguments: 0..<50) func ordersAndRoundsAsIntegersDo(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let (a, b) = (random.integer(-99_999...99_999), random.integer(-99_999...99_999))
    let (x, y) = (try #require(DecimalNumber("\(a)e-3")), try #require(DecimalNumber("\(b)e-3")))
    #expect((x < y) == (a < b))
    #expect(x.rounded(toPlaces: 1) == DecimalNumber("\((a + 50 * a.signum()) / 100)e-1"))
  }
}
