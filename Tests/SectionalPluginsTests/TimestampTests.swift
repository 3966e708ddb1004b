import SectionalCore
import SectionalPlugins
import SectionalTesting
import Testing

@Suite struct TimestampTests {
  @Test(arguments: [
    "2026-06-02T09:30:00Z", "2026-06-02t09:30z", "2026-06-02T11:30:00+02:00", "2026-06-02T11:30+0200",
    "2026-06-02T11:30+02",
    "2026-06-02T09.5Z", "20260602T093000Z", "2026-6-2 9:30:00 UTC", "2026/06/02 15:00:00 +0530 IST",
    "2026-06-02 12:30:00 +0300 +03", "2026-06-02T11:30:00.000+02:00[Europe/Berlin]",
    "\n  Tue, 02 Jun 2026 09:30:00 GMT\n",
    "Tue, Jun 2 2026 09:30:00 GMT", "Tue,02 Jun 2026 11:30:00 +02:00", "Tues, 2 June 2026 09:30 UT",
    "Tuesday, 02-Jun-26 09:30:00 GMT", "TUE, 02 JUN 2026 05:30:00 EDT", "Tuesday, June 2, 2026 - 11:30 CEST",
    "June 2nd, 2026 at 9:30am GMT", "Jun. 2, 2026, 9:30\u{202F}PM NZST", "2 Jun 2026 12:30 a.m. HDT",
    "Tue Jun  2 17:30:00 HKT 2026", "Tue Jun 02 09:30:00 +0000 2026", "Tue, 2026-06-02 19:00 ACST",
    "Tue, 06/02/2026 - 09:30", "Tue, 02/06/2026 - 09:30", "Tue, 2 Jun 26 11:30 +0200", "Tue, Jun 2 2026 09:30:00 AM",
    "Tue Jun 02 2026 15:00:00 GMT+5:30 (India Standard Time)", "Tue, 02 Jun 2026 02:30:00 -0700 (PDT)",
  ])
  func oneInstantHasManySpellings(text: String) { #expect(Timestamp(.text(text))?.instant == 1_780_392_600) }

  @Test(arguments: [
    ("June 2, 2026", "2026-06-02"), ("02-Sept-2026", "2026-09-02"), ("2026-06-02-05:00", "2026-06-02"),
    ("2026-06-02Z", "2026-06-02"), ("20260602", "2026-06-02"), ("2026-06", "2026-06-01"), ("1066", "1066-01-01"),
    ("2026-06-02 9:30 PM", "2026-06-02T21:30:00"), ("2026-06-02T24:00", "2026-06-03T00:00:00"),
    ("2016-12-31T23:59:60Z", "2016-12-31T23:59:59Z"), ("1815-12-10T01:00:00.25+02:00", "1815-12-09T23:00:00.25Z"),
    ("0001-01-01T00:00:00Z", "0001-01-01T00:00:00Z"), ("1780392600123", "2026-06-02T09:30:00.123Z"),
  ])
  func aDayAClockTimeAndAnInstantStayApart(text: String, iso: String) { #expect(Timestamp(.text(text))?.iso == iso) }

  @Test(arguments: [
    "01/02/2026", "Mon, 06/02/2026", "1900-02-29", "2026-06-02T24:01", "2026-06-02T09:60", "2026-06-02T",
    "2026-06-02 9", "2026-06-02-1",
    "2026-06-02 (draft)", "2026-06-02 notes", "Party, 2 Jun 2026", "10 May 20", "Marching 2, 2026", "June 2026",
    "2026-06-02 09:30 +25:00", "2026-06-02 09:30 hello+1", "2026-06-02T09:30:00Z and on",
  ])
  func otherTextIsNoDate(text: String) { #expect(Timestamp(.text(text)) == nil) }

  @Test(arguments: ["XYZT", "IST"]) func anUnknownZoneIsNamed(zone: String) {
    let date = DataValue.text("Tue, 02 Jun 2026 09:30:00 \(zone)")
    #expect(Timestamp(date) == nil)
    #expect(Timestamp.error(reading: date).advice?.contains("'\(zone)'") == true)
  }

  @Test func daysFollowEachOtherThroughTwoCyclesOfTheCalendar() throws {
    var last = try #require(CalendarDay(year: 1599, month: 12, day: 31))
    var mistakes = 0
    while last.year <= 2400 {
      let next = CalendarDay(containing: last.start + CalendarDay.seconds)
      let expected =
        CalendarDay(year: last.year, month: last.month, day: last.day + 1)
        ?? CalendarDay(year: last.year, month: last.month + 1, day: 1)
        ?? CalendarDay(year: last.year + 1, month: 1, day: 1)
      if next != expected || next.weekday != (last.weekday + 1) % 7 { mistakes += 1 }
      last = try #require(expected)
    }
    #expect(mistakes == 0)
    #expect(CalendarDay(containing: 0) == CalendarDay(year: 1970, month: 1, day: 1))
    #expect(CalendarDay(containing: 0).weekday == 4)
  }

  @Test(arguments: 0..<20) func anInstantIsReadBackAndItsFragmentsDoNotTrap(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let date = try #require(Timestamp(secondsSince1970: Double(random.integer(-62_000_000_000...99_000_000_000))))
    #expect(Timestamp(.text(date.iso))?.instant == date.instant)
    for length in 0..<date.iso.count { #expect(Timestamp(.text(String(date.iso.prefix(length))))?.offset ?? 0 == 0) }
  }
}
