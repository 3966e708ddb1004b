#if XML
  import Sectional
  import SectionalTesting
  import Testing

  @MainActor @Suite struct ControlStopTests {
    /// The values that a control takes, one step after another.
    private func values(of control: String, from start: Double, by steps: [Int]) throws -> [Double] {
      let folder = try Folder("<state name='v' value='\(start)'/><section><\(control) id='c' bind='v'/></section>")
      let screen = try folder.screen()
      return try steps.compactMap { try folder.play("<adjust item='c' by='\($0)'/>", on: screen).state["v"]?.number }
    }

    @Test(arguments: ["slider", "stepper"], 0..<5) func everyStopIsVisitedBothWays(kind: String, seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let (least, step, count) = (random.integer(-30...30), random.integer(2...9), random.integer(1...4))
      let most = least + count * step + random.integer(1...step)
      let stops = ((0...count).map { least + $0 * step } + [most]).map { Double($0) / 10 }
      let visited = try values(
        of: "\(kind) min='\(stops[0])' max='\(Double(most) / 10)' step='\(Double(step) / 10)'", from: stops[0],
        by: Array(repeating: 1, count: count + 1) + Array(repeating: -1, count: count + 1))
      #expect(visited == stops.dropFirst() + stops.dropLast().reversed())
    }

    @Test func aSliderBetweenTwoStopsGoesToTheNextOne() throws {
      #expect(try values(of: "slider max='100' step='20'", from: 38, by: [1]) == [40])
      #expect(try values(of: "slider max='100' step='20'", from: 42, by: [-1]) == [40])
    }

    @Test func aStepperAddsItsStepToAnyValue() throws {
      #expect(try values(of: "stepper min='0' step='5'", from: 7, by: [1, -2]) == [12, 2])
    }

    @Test func aSlidersEndIsAStopToo() throws {
      try Folder("<section><slider id='c' max='82' step='20'/></section>")
        .play("<adjust item='c' to='81.5'/><expect item='c' value='82'/>")
    }

    @Test(arguments: ["menu", "segmented"]) func aPickerShowsNoChoiceUntilItsStateHasOne(style: String) throws {
      let folder = try Folder(
        """
        <state name='size'/>
        <section><picker id='p' bind='size' style='\(style)'><option value='S'/><option value='L'/></picker></section>
        """)
      #expect(try folder.play("<adjust item='p' by='1'/>").state["size"] == "S")
      #expect(try folder.play("<adjust item='p' to='S'/>").state["size"] == "S")
    }
  }
#endif
