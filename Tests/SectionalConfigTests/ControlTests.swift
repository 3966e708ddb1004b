#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct ControlTests {
    private func play(_ steps: String, on body: String) throws -> Screen {
      let folder = try Folder(body, ["script.xml": "<script>\(steps)</script>"])
      let screen = try folder.screen()
      try screen.play(ScreenScript(contentsOf: folder.path + "/script.xml")) { _ in }
      return screen
    }

    @Test func aFieldWithNoBindingSubmitsItsText() throws {
      try Folder(
        "<section><text-field id='f'><on-submit><send event='sent' value='{value}'/></on-submit></text-field></section>"
      )
      .play("<type item='f' text='hi'/><key name='enter'/><expect event='sent' value='hi'/>")
    }

    @Test func everyControlChangesItsState() throws {
      let screen = try play(
        """
        <tap item='a'/><tap item='b'/><adjust item='c' to='0.72'/><adjust item='d' by='-2'/><adjust item='e' to='2'/>
        <type item='f' text='a b'/><key name='backspace'/><key name='tab'/><key name='x'/><tap item='h'/>
        """,
        on: "abcdefgh".map { "<state name='\($0)'/>" }.joined() + """
          <section><switch id='a' bind='a'/><checkbox id='b' bind='b'/><slider id='c' bind='c' step='0.1'/><stepper id='d' bind='d'/>
          <picker id='e' bind='e'><option value='1'/><option value='2' title='Two'/></picker>
          <hstack><text-field id='f' bind='f'/><search-field bind='g'/></hstack><row id='h' accessory='switch' bind='h'/></section>
          """)
      #expect(screen.state == ["a": true, "b": true, "c": 0.7, "d": -2, "e": 2, "f": "a ", "g": "x", "h": true])
    }

    @Test func aBoundControlShowsItsStateWhateverAnActionMadeOfIt() throws {
      let screen = try play(
        "<type item='f' text='hi'/><expect item='f' value='hi'/><key name='enter'/><expect item='f' value=''/><tap item='s'/><expect item='s' on='false'/>",
        on: """
          <state name='draft' value=''/><state name='sent'/><state name='on' value='false'/>
          <section><header><text-field id='f' bind='draft'><on-submit><set state='sent' value='{draft}'/><set state='draft' value=''/></on-submit></text-field></header>
          <switch id='s' bind='on'><on-change><set state='on' value='false'/></on-change></switch></section>
          """)
      #expect(screen.state["sent"] == "hi")
    }

    @Test func anUnboundControlKeepsItsValueWhenOneBeforeItHides() throws {
      let screen = try play(
        "<tap x='60' y='15'/><tap item='hide'/>",
        on:
          "<state name='gone'/><section><hstack><switch unless='gone'/><switch/></hstack><row id='hide'><on-tap><toggle state='gone'/></on-tap></row></section>"
      )
      #expect(screen.cells[0].isOn == true)
    }

    @Test func aReportHasThePartsThatHaveIDs() throws {
      let screen = try Folder(
        "<section><box height='10'/><hstack id='row' padding='5'><text id='t' margin='2'>Hi</text><checkbox id='c' on='true'/></hstack></section>"
      ).screen()
      #expect(screen.cells[1].parts.map(\.id) == ["t", "c"])
      #expect(screen.cells[1].parts.map(\.text) == ["Hi", nil])
      #expect(screen.cells[1].parts.map(\.value) == [nil, true])
      #expect(screen.cells[1].parts[0].frame.origin == Point(x: 7, y: 17))
    }

    @Test(arguments: [
      ("<slider bind='nmae'/>", "did you mean 'name'?"), ("<slider bind='name'/>", "takes a number"),
      ("<stepper min='3' max='1'/>", "'min' above its 'max'"), ("<slider step='0'/>", "above zero"),
      ("<row bind='on'/>", "only with accessory"), ("<text-field secure='true' lines='2'/>", "one line"),
      ("<box><option value='a'/></box>", "cannot stand in <box>"),
    ])
    func aFaultyControlIsToldOf(cell: String, message: String) throws {
      #expect(
        try problem("<state name='name' value='Ada'/><state name='on' value='true'/><section>\(cell)</section>")
          .contains(message))
    }

    @Test(arguments: [
      ("<type item='s' text='x'/>", "no field"), ("<adjust item='p' to='z'/>", "does not take 'z'"),
      ("<adjust item='t' by='1'/>", "no control"),
    ])
    func aStepThatDoesNotFitItsTargetFails(step: String, message: String) throws {
      let error = try #require(throws: ScreenError.self) {
        try play(
          step,
          on: "<section><slider id='s'/><picker id='p'><option value='a'/></picker><text id='t'>x</text></section>")
      }
      #expect(error.description.contains(message))
    }

    @Test func aPluginOrATemplateKeepsANameThatAControlHasSinceTaken() throws {
      let folder = try Folder(
        "<template name='picker'><text>template</text></template><section><slider/><picker/></section>")
      folder.options.registry = try Registry(
        ScreenPlugin.builtIn + [ScreenPlugin("own", cells: [CellKind("slider", help: "") { _ in TextBlock("plugin") }])]
      )
      #expect(try folder.screen().texts == ["plugin", "template"])
    }
  }
#endif
