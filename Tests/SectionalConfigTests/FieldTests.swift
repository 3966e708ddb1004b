#if XML
  import Foundation
  import Observation
  import Sectional
  import Testing

  @MainActor @Suite struct FieldTests {
    @Observable final class Trip {
      var start: Date = Date(timeIntervalSince1970: 1_772_719_500)
      var price: Double? = 2
      var seats: Int = 4
    }

    @discardableResult
    private func play(_ control: String, from value: String = "{null}", locale: String? = nil, _ steps: String) throws
      -> Screen
    {
      let folder = try Folder(
        """
        <state name='v' value='\(value)'/><section><row title='When'>\(control)</row>
        <button id='clear' title='Clear'><on-tap><set state='v' value='{null}'/></on-tap></button></section>
        """)
      let screen = try folder.screen()
      if let locale {
        try screen.environment.adopt(locale: locale)
        try screen.environment.adopt(timeZone: "Europe/Berlin")
      }
      return try folder.play(steps, on: screen)
    }

    private func keys(_ names: String...) -> String { names.map { "<key name='\($0)'/>" }.joined() }
    private func taps(_ ids: String...) -> String { ids.map { "<tap item='\($0)'/>" }.joined() }
    private func holds(_ text: String) -> String { "<expect state='v' value='\(text)'/>" }

    @Test(arguments: [
      ("", "2026-03-05", "2026-03-05"), ("", "March 5, 2026 14:00", "2026-03-05"), ("mode='time'", "9:05", "09:05"),
      ("mode='both'", "2026-03-05T14:05:00Z", "2026-03-05T14:05:00Z"),
      ("mode='both'", "2026-03-05T14:05", "2026-03-05T14:05:00"), ("min='2026-04-01'", "2026-03-05", "2026-04-01"),
      ("mode='time' max='17:00'", "18:00", "17:00"),
      ("mode='both' max='2026-03-05'", "2026-03-06T10:00", "2026-03-05T23:59:00"),
    ])
    func aPickerHoldsISOText(attributes: String, given: String, expected: String) throws {
      try play("<date-picker id='p' bind='v' \(attributes)/>", "<adjust item='p' to='\(given)'/>" + holds(expected))
    }

    @Test func aPickerRefusesWhatIsNoDate() throws {
      #expect(throws: ScreenError.self) { try play("<date-picker id='p'/>", "<adjust item='p' to='2026-02-30'/>") }
      #expect(
        try problem("<state name='v' value='soon'/><section><date-picker bind='v'/></section>").contains("a date"))
      #expect(try problem("<section><date-picker min='2026-03-05' max='2026-03-04'/></section>").contains("after its"))
      #expect(try problem("<section><date-picker min='10:00'/></section>").contains("mode="))
    }

    @Test func tapsReachAnyDay() throws {
      try play(
        "<date-picker id='p' bind='v' max='2027-02-10'/>",
        taps("p", "picker-next", "day-2027-02-09", "day-2027-02-11") + holds("2027-02-09")
          + taps("picker-title", "picker-title", "picker-previous", "year-2001", "month-7", "day-2001-07-31")
          + holds("2001-07-31"))
    }

    @Test func keysMoveTheChoice() throws {
      let screen = try play(
        "<date-picker id='p' bind='v'/>", from: "2026-01-30",
        keys("tab", "right", "space", "page-down") + holds("2026-02-28") + keys("down", "left") + holds("2026-03-06")
          + keys("end") + holds("2026-03-31") + keys("escape"))
      #expect(screen.texts.first == "When Mar 31, 2026")
    }

    @Test func theCalendarClosesWithTheFocus() throws {
      let closed = try play("<date-picker id='p'/>", "").cells[1].frame
      #expect(try play("<date-picker id='p'/>", taps("p")).cells[1].frame.y > closed.y + 200)
      #expect(try play("<date-picker id='p'/>", taps("p", "clear")).cells[1].frame == closed)
      #expect(try play("<date-picker id='p'/>", taps("p", "p")).cells[1].frame == closed)
    }

    @Test func aNumberFieldHoldsANumberOrNull() throws {
      try play(
        "<text-field id='f' type='number' bind='v'><on-submit><set state='v' value='{value * 2}'/></on-submit></text-field>",
        "<type item='f' text='1.50'/><expect item='f' text='1.50'/>" + holds("1.5") + keys("enter")
          + "<expect item='f' text='3'/><type item='f' text='x'/><expect item='f' text='3x'/>" + holds("null")
          + "<adjust item='f' to='7'/><expect item='f' text='7'/>")
    }

    @Test func aDateBindingKeepsItsTime() throws {
      let trip = Trip()
      @Bindable var bound = trip
      let screen = Screen(metrics: MonospaceMetrics()) {
        ListSection(id: "trip") {
          DatePickerControl(value: $bound.start).id("start")
          NumberFieldControl(value: $bound.price).id("price")
          NumberFieldControl(value: $bound.seats).id("seats")
        }
      }
      try Folder().play(
        taps("start", "day-2026-03-07", "price") + keys("backspace") + taps("seats") + keys("backspace")
          + "<type item='seats' text='12.5'/>", on: screen)
      #expect(trip.start == Date(timeIntervalSince1970: 1_772_719_500 + 2 * 86_400))
      #expect(trip.price == nil)
      #expect(trip.seats == 12)
    }

    #if ICU
      @Test(arguments: [("1,5", "1.5"), ("1.5", "null"), ("1.500", "1500"), ("-0,25", "-0.25")])
      func aNumberIsReadStrictly(typed: String, expected: String) throws {
        try play(
          "<text-field id='f' type='number' bind='v'/>", locale: "de-DE",
          "<type item='f' text='\(typed)'/>" + holds(expected))
      }

      @Test(arguments: [("de-DE", "1234,5"), ("ar-EG", "١٢٣٤٫٥"), ("en-US", "1234.5")])
      func aNumberIsShownInTheLocale(locale: String, expected: String) throws {
        try play(
          "<text-field id='f' type='number' bind='v'/>", from: "1234.5", locale: locale,
          "<expect item='f' text='\(expected)'/><type item='f' text='5'/>" + holds("1234.55"))
      }

      @Test(arguments: [("de-DE", "März 2026 Mo Di"), ("en-US", "March 2026 Sun Mon"), ("fa-IR", "مارس ۲۰۲۶ ش ی")])
      func theCalendarFollowsTheLocale(locale: String, words: String) throws {
        let screen = try play("<date-picker id='p' bind='v'/>", from: "2026-03-05", locale: locale, taps("p"))
        #expect(screen.texts[0].contains(words))
      }

      @Test func aTimeIsChosenOnTheUsersClock() throws {
        try play(
          "<date-picker id='p' bind='v' mode='both'/>", from: "2026-03-05T23:30:00Z", locale: "en-US",
          taps("picker-date", "day-2026-03-30") + holds("2026-03-29T22:30:00Z")
            + taps("picker-time", "picker-pm", "hour-14", "minute-5", "picker-next") + holds("2026-03-30T12:06:00Z"))
      }
    #endif
  }
#endif
