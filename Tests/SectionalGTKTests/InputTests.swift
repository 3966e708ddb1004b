#if Window
  import SectionalGTK
  import Testing

  extension WindowTests {
    struct Input {
      /// One notch of the wheel, in a viewport 400 high.
      private let notch: Double = 54

      @Test func wheelAndScrollbarScrollUnderAPinnedHeader() async throws {
        try await RunningPreview.with { preview in
          let header = ##"<header pinned="true"><box height="30" background="#00aa00"/></header>"##
          try preview.save(screenXML("", section(header + boxes(0..<40))))
          try await preview.expect(color(4), at: 230)
          try await preview.xdotool("click 5 click 5")
          try await preview.expect(color(4), at: 230 - 2 * notch)
          try await preview.expect(0x00AA00, at: 0)
          try await preview.xdotool("mousemove \(preview.at(296, 60)) mousedown 1 mousemove \(preview.at(296, 420))")
          try await preview.expect(color(39), at: 350)
        }
      }

      @Test func carouselsSnapToTheirGroups() async throws {
        try await RunningPreview.with { preview in
          let layout =
            #"<compositional scroll="group-paging"><group width="200" height="100"><slot/></group></compositional>"#
          try preview.save(screenXML("", section(layout + boxes(0..<6))))
          try await preview.expect(color(0), at: 0)
          try await preview.click(100, 50, button: 7)
          try await preview.expect("the second card leads") { $0.frame(of: color(2))?.x == 200 }
          try await preview.xdotool("mousemove \(preview.at(250, 50)) mousedown 1 mousemove \(preview.at(100, 50))")
          try await preview.expect("the cards follow the pointer") { $0.frame(of: color(2))?.x == 50 }
          try await preview.xdotool("mouseup 1")
          try await preview.expect("the third card leads") { $0.frame(of: color(3))?.x == 200 }
        }
      }

      @Test func clicksSelectAndKeysMoveTheRing() async throws {
        try await RunningPreview.with { preview in
          try preview.save(screenXML(#"selection="single""#, section(boxes(0..<40))))
          try await preview.expect(color(2), at: 100)
          try await preview.click(100, 120)
          try await preview.expect(accent, at: 100)
          try await preview.xdotool("key Down Down space")
          try await preview.expect(accent, at: 200)
          try await preview.xdotool("key Down Tab")
          try await preview.expect("the ring leaves with the focus") {
            $0[100, 251] == color(5) && $0[100, 201] == accent
          }
          try await preview.xdotool("key shift+Tab")
          try await preview.expect("the ring is back") { $0[100, 251] == accent }
          try await preview.xdotool("key End")
          try await preview.expect("the last row has the ring") {
            $0.frame(of: accent)?.y == 350 && $0[100, 375] == color(39)
          }
          try await preview.xdotool("key Home Page_Down")
          try await preview.expect("the ring is a page on") { $0[100, 351] == accent && $0[100, 375] == color(9) }
        }
      }

      @Test func draggingReordersAndEscapePutsBack() async throws {
        try await RunningPreview.with { preview in
          try preview.save(screenXML("", section(boxes(0..<20), #"reorderable="true""#)))
          try await preview.expect(color(1), at: 50)
          try await preview.xdotool("mousemove \(preview.at(100, 25)) mousedown 1 mousemove \(preview.at(100, 135))")
          try await preview.expect(color(0), at: 110)
          try await preview.xdotool("mouseup 1")
          try await preview.expect("it is third") {
            [$0[9, 1], $0[9, 51], $0[9, 101]] == [color(1), color(2), color(0)]
          }

          try await preview.xdotool("mousemove \(preview.at(100, 25)) mousedown 1 mousemove \(preview.at(100, 399))")
          try await preview.expect("the edge scrolls to the end") { $0.frame(of: color(19)) != nil }
          try await preview.xdotool("key Escape mouseup 1 key Home")
          try await preview.expect("it is first again") { [$0[9, 25], $0[9, 75]] == [color(1), color(2)] }
        }
      }

      @Test func controlsWorkByPointerAndKeyboardAndTextByGTKsEditor() async throws {
        try await RunningPreview.with { preview in
          let cells = """
            <text-field id="f" bind="name">
              <on-change><send event="typed {name}"/></on-change><on-submit><send event="{name}"/></on-submit>
            </text-field>
            <slider bind="level" max="10" step="1"><on-change><send event="level{level}"/></on-change></slider>
            """
          let echo = ##"<section if="name"><box height="30" background="#00aa00"/></section>"##
          try preview.save(
            screenXML("", #"<state name="name"/><state name="level"/>"# + echo + section(cells + boxes(0..<30))))
          try await preview.expect("the screen shows") { $0.frame(of: color(0)) != nil }
          func expect(_ event: String) async throws {
            try await eventually("\(event): \(preview.output)") {
              preview.output.contains("event: \(event)\n") ? true : nil
            }
          }

          try await preview.click(100, 18)
          try await preview.expect("the field has the focus") { $0.frame(of: accent) != nil }
          // The first letter moves the field down, and the wheel then takes it out of view.
          try await preview.xdotool("type ac")
          try await preview.expect(0x00AA00, at: 0)
          let top = try #require(preview.screen().frame(of: color(3))).y
          try await preview.xdotool("key Left mousemove \(preview.at(100, 300)) click 5 click 5 click 5")
          try await preview.expect(color(3), at: top - 3 * notch)
          #expect(try preview.screen().frame(of: accent) == nil)
          try await preview.xdotool("key b ctrl+a ctrl+c End ctrl+v")
          // GTK reads the clipboard in the background, so a key could overtake the paste.
          try await expect("typed abcabc")
          try await preview.xdotool("key Return")
          try await expect("abcabc")

          try await preview.xdotool("key Tab Right Right")
          try await expect("level2")
          try await preview.expect("the slider is in view") { $0.frame(of: color(0))?.y == 28 }
          try await preview.xdotool(
            "mousemove \(preview.at(70, 14)) mousedown 1 mousemove \(preview.at(232, 20)) mouseup 1")
          try await expect("level8")
        }
      }

      @Test func switchesRowActionsAndNavigation() async throws {
        let files = ["next.xml": screenXML("", section(boxes([7])))]
        try await RunningPreview.with(files: files) { preview in
          let rows = """
            <row id="switch" title="On" accessory="switch" on="{on}"><on-tap><toggle state="on"/></on-tap></row>
            <row id="next" title="Next"><on-tap><open src="next.xml"/></on-tap>
              <row-action title="Off"><set state="on" value="false"/></row-action>
            </row>
            <box id="lamp" if="on" height="50" background="#00aa00"/>
            """
          try preview.save(screenXML("", #"<state name="on" value="false"/>"# + section(boxes([0]) + rows)))
          try await preview.expect(color(0), at: 0)
          try await preview.click(260, 75)
          try await preview.expect("the switch lights the lamp") { $0.frame(of: 0x00AA00)?.height == 50 }

          try await preview.click(100, 130)
          try await preview.expect(color(7), at: 0)
          try preview.save(screenXML("", section(boxes([8]))), as: "next.xml")
          try await preview.expect(color(8), at: 0)
          try await preview.xdotool("key Escape")
          try await preview.expect(color(0), at: 0)

          try await preview.xdotool(
            "mousemove \(preview.at(250, 130)) mousedown 1 mousemove \(preview.at(150, 130)) mouseup 1")
          try await preview.expect("the action shows") { $0.frame(of: accent)?.x ?? 0 > 200 }
          try await preview.click(265, 130)
          try await preview.expect("the action puts the lamp out") { $0[100, 180] == 0xFFFFFF }
        }
      }
    }
  }
#endif
