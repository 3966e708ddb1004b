#if XML
  import Sectional
  import SectionalTesting
  import Testing

  /// What the user does while a response or a question is pending.
  @MainActor @Suite struct WaitingTests {
    private func folder(_ body: String, answering bodies: [String: String]) throws -> Folder {
      let folder = try Folder(body)
      folder.options.world.clock = .manual
      folder.options.world.responses = bodies.map { StubResponse("https://a.test/\($0)", body: $1, delay: .seconds(1)) }
      return folder
    }

    @Test func arrivingDataFillsOnlyWhatTheUserHasNotTyped() throws {
      try folder(
        """
        <data name="me" src="https://a.test/me"/><state name="form" value="{me}"/>
        <section><text-field id="name" bind="form.name"/><text-field id="city" bind="form.city"/></section>
        """ + button("again", "<reload data='me'/>"), answering: ["me": #"{"name": "Ann", "city": "Oslo"}"#]
      ).play(
        """
        <type item="name" text="Bo"/><wait seconds="1"/><expect item="name" value="Bo"/><expect item="city" value="Oslo"/>
        <tap item="again"/><type item="city" text="!"/><wait seconds="1"/>
        <expect item="name" value="Ann"/><expect item="city" value="Oslo!"/>
        """)
    }

    @Test func typingOutlivesAFailureARetryAndARecordWithNoID() throws {
      try folder(
        """
        <data name="d" src="https://a.test/d" status="s"/><state name="all" value="{d}"/><on-refresh><reload data="d"/></on-refresh>
        <section><for-each in="all" as="e"><hstack><text-field id="{e.name}" bind="e.note"/></hstack></for-each></section>
        """, answering: ["d": #"[{"name": "a"}, {"name": "b"}]"#]
      ).play(
        """
        <wait seconds="1"/><respond url="https://a.test/d" status="503" after="1"/><refresh/><type item="a" text="mine"/>
        <wait seconds="1"/><respond url="https://a.test/d" body='[{"name": "b"}, {"name": "a"}]'/><refresh/>
        <expect state="all.0.name" value="b"/><expect item="a" value="mine"/><expect item="b" value=""/>
        """)
    }

    @Test func aSharedStateKeepsWhatAnotherPageHasTypedOrFetchedSince() throws {
      let states = "<state name='form' value=\"{record(note: '')}\"/><state name='v'/>"
      let folder = try folder(
        states + button("form", "<fetch src='https://a.test/form' into='form'/>")
          + button("old", "<fetch src='https://a.test/old' into='v'/>") + button("open", "<open src='b.xml'/>"),
        answering: ["form": #"{"note": "", "n": 1}"#, "old": "1"])
      try folder.write("new.json", "2")
      try folder.write(
        "b.xml",
        "<screen>\(states)<section><text-field id='f' bind='form.note'/></section>\(button("new", "<fetch src='new.json' into='v'/>"))</screen>"
      )
      try folder.play(
        """
        <tap item="form"/><tap item="old"/><tap item="open"/><type item="f" text="mine"/><tap item="new"/><wait seconds="1"/>
        <expect state="form" value='{"note": "mine", "n": 1}'/><expect state="v" value="2"/>
        """)
    }

    @Test func aStatusThatTwoFetchesShareIsLoadingUntilBothHaveEnded() throws {
      let fetches = ["a", "b"].map {
        "<state name='\($0)'/>" + button($0, "<fetch src='https://a.test/x' into='\($0)' status='s'/>")
      }
      try folder("<state name='s'/>" + fetches.joined(), answering: ["x": "1"]).play(
        """
        <tap item="a"/><wait seconds="0.5"/><tap item="b"/><wait seconds="0.5"/><expect state="s.loading" value="true"/>
        <wait seconds="0.5"/><expect state="s.loading" value="false"/>
        """)
    }

    @Test func aLoadGoesOnForAFileThatIsReadAgain() throws {
      let folder = try folder(
        "<data name='d' src='https://a.test/d'/><state name='s' value='{d}'/>", answering: ["d": "1"])
      let screen = try folder.screen()
      try screen.load(folder.document())
      screen.wait(.seconds(1))
      #expect(screen.state["s"] == 1)
    }

    @Test func wordsDoNotAnswerAQuestion() throws {
      let keys = ["o", "space", "space", "o", "space"].map { "<key name='\($0)'/>" }.joined()
      #expect(
        try Folder(button("go", "<confirm title='Delete?'/>")).play("<tap item='go'/>" + keys).question == "Delete?")
    }

    @Test func pagingGoesOnAfterBackAndDespiteAnotherLoadsFailure() throws {
      let folder = try folder(
        """
        <data name="ads" src="https://a.test/ads" status="s"/><state name="all" value="{[]}"/><state name="n"/>
        <on-near-end if="(all|count) != 3"><fetch src="https://a.test/n" into="n"/><append state="all" value="{n}"/></on-near-end>
        <section><for-each in="all" as="e"><text>{e}</text></for-each></section>
        """ + button("open", "<open src='b.xml'/>"), answering: ["n": "1", "ads": "broken"])
      try folder.write("b.xml", "<screen/>")
      try folder.play(
        "<wait seconds='1.5'/><tap item='open'/><wait seconds='1'/><back/><wait seconds='9'/><expect state='all' value='[1, 1, 1]'/>"
      )
    }

    @Test func dataNeverShowsTheAnswerToAnotherRequest() throws {
      let folder = try folder(
        "<state name='id' value='a'/><data name='d' src='https://a.test/{id}' status='s'/><section><text>[{d}]</text></section>",
        answering: ["a": "1"])
      folder.options.world.responses.append(StubResponse("https://a.test/b", status: 500))
      let screen = try folder.play("<wait seconds='1'/>")
      #expect(screen.texts == ["[1]"])
      for (id, expected): (DataValue, String) in [("b", "[]"), ("a", "[1]"), (.null, "[]")] {
        screen.setState("id", to: id)
        screen.wait(.seconds(1))
        #expect(screen.texts == [expected])
      }
    }

    @Test func aQuestionWaitsForTheOneThatIsOpen() throws {
      let folder = try folder(
        "<state name='x'/><state name='log' value='{[]}'/>"
          + button(
            "slow",
            "<fetch src='https://a.test/x' into='x'/><confirm title='Delete?'/><append state='log' value='deleted'/>")
          + button("save", "<confirm title='Save?'/><append state='log' value='saved'/>"), answering: ["x": "1"])
      let screen = try folder.play("<tap item='slow'/><tap item='save'/><wait seconds='1'/>")
      #expect(screen.question == "Save?")
      #expect(try folder.play("<tap item='confirm'/>", on: screen).question == "Delete?")
      #expect(try folder.play("<tap item='cancel'/>", on: screen).state["log"] == ["saved"])
    }

    @Test(arguments: 0..<20, [false, true]) func aFetchFindsItsRecordWhateverHappensToTheList(
      seed: Int, isGrouped: Bool
    ) throws {
      var random = SeededGenerator(seed: seed)
      let loop =
        isGrouped
        ? "<for-each in='all' as='g' group-by='id > 3'><for-each in='g.items' as='e'>" : "<for-each in='all' as='e'>"
      let folder = try folder(
        """
        <state name="all" value="{[]}"/>
        <section reorderable="true">\(loop)<row id="{e.id}" title="{e.id}">
          <on-tap><fetch src="https://a.test/{e.id}" into="e.got"/></on-tap>
          <row-action title="Remove"><remove state="e"/></row-action>
        </row></for-each>\(isGrouped ? "</for-each>" : "")</section>
        """, answering: Dictionary(uniqueKeysWithValues: (0..<8).map { (String($0), String($0 * 10)) }))
      folder.options.state["all"] = .list((0..<8).map { ["id": .integer($0)] })
      let screen = try folder.screen()
      screen.onWarning = { _ in }
      var tapped: Set<DataValue?> = []
      var records: [DataValue] { if case .list(let all)? = screen.state["all"] { all } else { [] } }
      func play(_ command: ScreenScript.Command) throws { try screen.play(ScreenScript([ScreenScript.Step(command)])) }
      for _ in 0..<10 {
        guard let id = records.randomElement(using: &random)?["id"],
          let other = records.randomElement(using: &random)?["id"]
        else { break }
        let key = ItemKey(id.text ?? "")
        switch random.below(5) {
        case 0: try play(.swipe(key, .trailing, action: "Remove"))
        case 1 where !isGrouped: try play(.drag(key, onto: ItemKey(other.text ?? "")))
        case 2:
          // New records in a new order, as after a reload.
          let fresh = records.shuffled(using: &random).map {
            ["id": $0["id"] ?? .null, "turn": .integer(random.below(99))] as DataValue
          }
          screen.setState("all", to: .list(fresh))
        default:
          try play(.tap(key))
          tapped.insert(id)
        }
      }
      screen.wait(.seconds(1))
      for record in records {
        let expected =
          tapped.contains(record["id"]) ? record["id"].flatMap(Int.init(data:)).map { DataValue.integer($0 * 10) } : nil
        #expect(record["got"] == expected)
      }
    }

    @Test func theEndGoesOnAskingThroughPagesThatAFilterHides() throws {
      let pages = [
        "0": #"{"all": [1], "next": 1}"#, "1": #"{"all": [3], "next": 2}"#, "2": #"{"all": [4], "next": null}"#,
      ]
      let screen = try folder(
        """
        <state name="page" value="{record(next: 0)}"/><state name="all" value="{[]}"/>
        <on-near-end><fetch src="https://a.test/{page.next}" into="page"/><append state="all" value="{page.all}" each="true"/></on-near-end>
        <section><for-each in="all" as="n" where="n > 3"><text>{n}</text></for-each></section>
        """, answering: pages
      ).play("<wait seconds='10'/>")
      #expect(screen.texts == ["4"])
      #expect(screen.requests.count == 2)
    }
  }
#endif
