import Sectional
import SectionalTesting
import Testing

@Suite struct FormatterTests {
  private func format(_ value: DataValue, _ name: String, _ argument: String? = nil) throws -> DataValue {
    try #require(ScreenPlugin.standard.formatters.first { $0.name == name }).format(value, argument, PlainLocalizer())
  }

  @Test func numbers() throws {
    #expect(
      try [1_234_567, 1234.5, -0.25, "19.99", .number(0.1 + 0.2)].map { try format($0, "number") } == [
        "1,234,567", "1,234.5", "-0.25", "19.99", "0.3",
      ])
    #expect(try [999.999, 2.675, -0.001].map { try format($0, "number", "2") } == ["1,000.00", "2.68", "0.00"])
    #expect(throws: ValueError.self) { try format("many", "number") }
  }

  @Test func datesAreNeverMovedToAnotherZone() throws {
    #expect(
      try ["date", "month", "year", "time"].map { try format("2026-03-31T23:30:00-08:00", $0) } == [
        "Mar 31, 2026", "March 2026", "2026", "23:30",
      ])
    #expect(try format(86_400, "date") == "Jan 2, 1970")
    #expect(try format("2026-03", "month") == "March 2026")
    #expect(throws: ValueError.self) { try format("01/02/2026", "month") }
  }

  @Test(
    arguments: [
      "2026-03-05T14:05:00.123+01:00[Europe/Berlin]", "20260305T140500Z", "2026-03-05 14:05",
      "2026-03-05 14:05:00 +0000 UTC",
      "Thu, 05 Mar 2026 14:05:00 GMT", "5 Mar 26 14:05 EST", "Thu Mar 05 14:05:00 +0000 2026",
      "Thu Mar  5 14:05:00 2026",
      "Thu Mar 05 2026 14:05:00 GMT+0100 (Central European Time)", 1_772_719_500, "1772719500", 1_772_719_500_000,
      1_772_719_500.5,
    ] as [DataValue])
  func readsADateAsServicesSendIt(date: DataValue) throws {
    #expect(try ["date", "time"].map { try format(date, $0) } == ["Mar 5, 2026", "14:05"])
  }

  @Test(
    arguments: [
      "2026-02-29", "2026-13-01", "abcd-03-05", "2026-03-05 at nine", "2026-03-05T25:00", "2026-03-05 14:05 AM",
      "31 Apr 2026", 20_260_231, 1e300, true,
    ] as [DataValue])
  func refusesWhatIsNoDate(value: DataValue) { #expect(throws: ValueError.self) { try format(value, "date") } }

  @Test func aBareYearIsAYearAndAnEmptyDateIsNull() throws {
    #expect(try [2026, "2026", " ", .null].map { try format($0, "year") } == ["2026", "2026", .null, .null])
  }

  @Test func text() throws {
    #expect(
      try ["Åland", " éclair", "3M", "", "Ж", "東京"].map { try format($0, "initial") } == ["A", "E", "#", "", "Ж", "…"])
    #expect(try [.null, "", 0, "x"].map { try format($0, "default", "None") } == ["None", "None", 0, "x"])
    #expect(try [[1, 2], .null, "abc"].map { try format($0, "count") } == [2, 0, 3])
    #expect(try format(["a", 1], "join") == "a, 1")
  }
}

@MainActor @Suite struct RadialTests {
  @Test func itemsGoClockwiseFromTheTop() {
    let frames = RadialLayout(itemWidth: .fractionalWidth(0.2), itemHeight: .absolute(50)).frames(
      of: (0..<4).map { SampleItem("i\($0)") }, environment: LayoutEnvironment(size: Size(width: 250, height: 600)))
    #expect(
      frames.map(\.origin) == [Point(x: 100, y: 0), Point(x: 200, y: 100), Point(x: 100, y: 200), Point(x: 0, y: 100)])
  }

  @Test(arguments: 0..<20) func obeysTheLaws(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let layout = RadialLayout(
      itemWidth: .absolute(random.length(10...400)), itemHeight: .absolute(random.length(10...90)),
      insets: Insets(random.length(0...30)))
    #expect(LayoutLaws.violations(of: layout, seed: seed) == [])
  }
}
