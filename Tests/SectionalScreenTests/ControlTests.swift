import SectionalScreen
import Testing

@MainActor @Suite struct ControlTests {
  @Test(arguments: [(ReadingDirection.leftToRight, 7), (.rightToLeft, 3)])
  func aSliderFollowsASidewaysDrag(direction: ReadingDirection, value: Int) {
    let host = TestHost(direction: direction) { cell("c", SliderControl(value: 0, in: 0...10, step: 1).id("s")) }
    host.drag(from: at(100, 14), to: at(204, 30))
    #expect(host.part("s")?.value == .integer(value))
  }

  @Test func aScrollThatBeginsOnASliderLeavesItAlone() {
    let host = TestHost {
      boxes(0..<3)
      cell("c", SliderControl(value: 0).id("s"))
      boxes(3..<9, id: "more")
    }
    host.drag(from: at(150, 160), to: at(155, 60))
    host.send(.pointerUp(at(155, 60)))
    #expect(host.part("s")?.value == 0)
    #expect(host.collection.offset == 100)
  }

  @Test func aStepperStopsAtItsEndsAndAddsTenthsExactly() {
    var values: [Double] = []
    let host = TestHost {
      cell("c", StepperControl(value: 0.1, in: 0...0.35, step: 0.1).onChange { values.append($0) })
    }
    for x in [70.0, 70, 70, 70, 20] { host.screen.tap(at: at(x, 16)) }
    #expect(values == [0.2, 0.3, 0.35, 0.3])
  }

  @Test func aTouchAreaReachesPastTheDrawing() {
    let host = TestHost {
      cell("c", HorizontalStack { [CheckboxControl(isOn: false).id("box"), TextBlock("Words").grow()] }.padding(10))
    }
    host.screen.tap(at: at(42, 22))
    #expect(host.part("box")?.value == true)
    host.screen.tap(at: at(60, 22))
    #expect(host.part("box")?.value == true)
  }

  @Test func aTapGoesToWhatIsInFront() {
    var log: [String] = []
    let host = TestHost {
      cell(
        "c",
        OverlayStack { [Box().onTap { log.append("back") }, ButtonLabel("Like").onTap { log.append("front") }] }.size(
          height: 100))
    }
    host.screen.tap(at: at(150, 50))
    host.screen.tap(at: at(10, 10))
    #expect(log == ["front", "back"])
  }

  @Test func twoSwitchesInACellAreTwo() {
    let host = TestHost {
      cell("c", VerticalStack { ["a", "b"].map { Row($0, accessory: .toggle(isOn: false)).id($0) } })
    }
    host.screen.tap(at: at(20, 80))
    #expect(["a", "b"].map { host.part($0)?.value } == [false, true])
  }

  @Test func anActionInsideCompositeContentRunsByClickAndByEnter() {
    struct Card: CompositeContent {
      let run: @MainActor () -> Void
      func body(in context: ContentContext) -> any CellContent { TextBlock("Card").padding(20).onTap(run) }
    }
    var count = 0
    let host = TestHost { cell("c", Card { count += 1 }) }
    host.screen.tap(at: at(20, 20))
    host.press(.down, .enter)
    #expect(count == 2)
  }

  @Test func whatIsDisabledTakesNoInputAndIsPassedByTab() {
    var log: [String] = []
    let host = TestHost {
      cell(
        "c",
        VerticalStack {
          [
            SwitchControl(isOn: false).id("off").disabled(),
            ButtonLabel("Go").onTap(id: "go") { log.append("go") }.disabled(), CheckboxControl(isOn: false).id("on"),
          ]
        }
      )
      .onSelect { log.append($0) }
    }
    host.screen.tap("off")
    host.screen.tap("go")
    host.press(.tab, .space)
    #expect(log.isEmpty)
    #expect(["off", "on"].map { host.part($0)?.value } == [false, true])
  }

  @Test func tabGoesThroughEveryControlScrollingAndThenLetsGo() {
    let host = TestHost {
      cell("first", StepperControl(value: 0).id("count"))
      boxes(0..<30)
      cell("last", PickerControl(value: "a", options: ["a", "b", "c"]).id("pick"))
    }
    host.press(.tab, .up, .right, .tab, .right)
    #expect(host.collection.offset > 1000)
    host.press(.tab, modifiers: .shift)
    host.press(.left)
    #expect(["count", "pick"].map { host.part($0)?.value } == [1, "b"])
    #expect(host.press(.tab))
    #expect(!host.press(.tab))
  }

  @Test func aMenuTakesKeysAndTapsUntilItCloses() {
    let host = TestHost {
      cell("c", PickerControl(value: "Fig", options: ["Fig", "Pear", "Plum"], style: .menu).id("fruit"))
    }
    host.screen.tap("fruit")
    host.press(.down, .enter)
    #expect(host.part("fruit")?.text == "Pear")
    host.press(.space, .character("p"), .escape)
    #expect(host.part("fruit")?.text == "Pear")
    host.screen.tap("fruit")
    host.screen.tap("Plum")
    #expect(host.part("fruit")?.value == "Plum")
    #expect(host.screen.scene().layers.count == 1)
  }

  @Test func aFieldKeepsItsFocusAndCaretWhileTheListUpdatesAndScrolls() {
    let field = cell("c", TextFieldControl().id("name"))
    let host = TestHost {
      field
      boxes(0..<50)
    }
    host.screen.tap("name")
    host.type("ad lovelace")
    host.press(.left, modifiers: .control)
    host.press(.left)
    host.collection.apply {
      boxes(100..<103, id: "top")
      field
      boxes(5..<50)
    }
    host.collection.scroll(toEdge: .end)
    host.type("ax")
    host.press(.backspace, .home, .delete)
    host.type("A")
    #expect(host.part("name")?.value == "Ada lovelace")
  }

  @Test func aFieldGrowsUpToItsLinesAndSubmitsOnEnter() throws {
    var submits = 0
    let host = TestHost { cell("c", TextFieldControl(lineLimit: 2).id("note").onSubmit { submits += 1 }) }
    host.screen.tap("note")
    let heights = (0..<3).map { _ in
      defer { host.press(.enter, modifiers: .shift) }
      return host.collection.frame(of: "c")?.height ?? 0
    }
    host.press(.enter)
    #expect(heights[0] < heights[1] && heights[1] == heights[2])
    #expect(submits == 1)
  }

  @Test func aSecretShowsNowhere() {
    let host = TestHost { cell("c", TextFieldControl(isSecure: true).id("password")) }
    host.screen.tap("password")
    host.type("hunter2")
    let everything =
      "\(host.screen.report()) \(host.screen.scene()) \(host.screen.failure(of: ItemExpectation("password", value: "other")) ?? "")"
    #expect(host.part("password")?.text == "•••••••")
    #expect(host.screen.failure(of: ItemExpectation("password", value: "hunter2")) == nil)
    #expect(!"\(host.screen.scene())".contains("hunter"))
    #expect(!everything.contains("has the value 'hunter"))
    #expect((host.collection.cell(for: "c") as? ContentCell)?.semantics.label == "")
  }

  @Test func aSearchFieldClearsOnEscapeAndByItsButton() {
    let host = TestHost { cell("c", SearchFieldControl(text: "fig").id("q")) }
    host.screen.tap(at: at(285, 18))
    #expect(host.part("q")?.value == "")
    host.type("x")
    host.press(.escape)
    #expect(host.part("q")?.text == "Search")
  }

  @Test func aControlOfOnesOwnGetsEventsInItsOwnCoordinates() {
    struct Probe: Control {
      var value = ""
      func traits(for value: String, in context: ContentContext) -> ControlTraits {
        ControlTraits(.slider, dragAxis: .horizontal)
      }
      func body(for state: ControlState<String>, in context: ContentContext) -> any CellContent {
        Box().size(height: 50)
      }
      func respond(to event: ControlEvent, with response: inout ControlResponse<String>) -> Bool {
        switch event {
        case .hover(let point?): response.value += "h\(Int(point.x)) "
        case .press(let point): response.value += "p\(Int(point.x)) "
        case .drag(let point): response.value += "d\(Int(point.x)) "
        case .release(let point): response.value += "r\(Int(point.y)) "
        case .text(let text): response.value += text
        default: return false
        }
        return true
      }
    }
    let host = TestHost { cell("c", Probe().id("probe").margin(Insets(20))) }
    for event in [
      InputEvent.pointerMoved(at(25, 30)), .pointerDown(at(30, 30)), .pointerMoved(at(60, 30)), .pointerUp(at(60, 35)),
      .text("!"),
    ] { host.send(event) }
    #expect(host.part("probe")?.value == "h5 p10 d40 r15 !")
  }

  @Test func aSpinnerTurnsOnlyWhileItIsInView() {
    let host = TestHost {
      cell("c", Spinner())
      boxes(0..<20)
    }
    let first = host.screen.scene().layers[0].list.commands
    host.screen.advance(to: 0.35)
    #expect(host.screen.scene().layers[0].list.commands != first)
    #expect(host.screen.isAnimating)
    host.collection.scroll(toEdge: .end)
    #expect(!host.screen.isAnimating)
  }
}
