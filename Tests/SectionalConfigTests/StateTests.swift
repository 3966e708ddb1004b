#if XML
  import Foundation
  import Sectional
  import Testing

  @MainActor struct StateTests {
    /// A state `list` of records with an id and some text.
    private func list(_ count: Int) -> String {
      "<state name='list' value=\"{[\((0..<count).map { "record(id: \($0), text: 'row \($0)', n: \($0 % 3))" }.joined(separator: ", "))]}\"/>"
    }

    @Test func aVariableMeansItsOwnElementAfterFilteringSortingGroupingAndATemplate() throws {
      let folder = try Folder(
        """
        \(list(9))<template name="t"><param name="item"/><stepper bind="item.id" step="100"/></template>
        <for-each in="list" as="g" where="g.id > 1" sort-by="text descending" group-by="n"><section id="{g.key}">
          <for-each in="g.items" as="e" sort-by="text"><t id="{e.text}" item="{e}"><row-action title="X"><remove state="e"/></row-action></t></for-each>
        </section></for-each>
        """)
      try folder.play(
        """
        <swipe item="row 3" action="X"/><adjust item="row 7" by="1"/><expect state="list.6.id" value="107"/><expect state="list.3.id" value="4"/>
        """)
    }

    @Test func aRowThatLooksAsItDidStillChangesItsOwnRecordAfterOthersHaveMoved() throws {
      let folder = try Folder(
        """
        <state name="list" value="{[record(text: 'first')]}"/>
        <state name="same" value="{record(text: 'twin', done: false)}"/>
        <section><button id="add"><on-tap><append state="list" value="{same}"/></on-tap></button>
          <button id="drop"><on-tap><remove state="list.0"/></on-tap></button></section>
        <section><for-each in="list" as="e"><row title="{e.text}"><on-tap><toggle state="e.done"/></on-tap></row></for-each></section>
        """)
      let screen = try folder.play("<tap item='add'/><tap item='add'/><tap item='drop'/>")
      screen.tap(at: try #require(screen.cells.dropFirst(2).first).frame.center)
      #expect(screen.state["list"] == [["text": "twin", "done": true], ["text": "twin", "done": false]])
    }

    @Test func eachActionSeesTheOneBeforeAndARemovedElementKeepsItsValue() throws {
      let folder = try Folder(
        """
        \(list(5))<state name="bin"/><let name="left" value="{list|count}"/>
        <section><button id="go"><on-tap><for-each in="list" as="e" where="e.n != 1">
          <set state="e.n" value="{e.n + 10}"/><remove state="e"/><append state="bin" value="{e.n + left}" if="e.id"/></for-each>
          <append state="bin" value="{[7, 8]}" each="true"/><send event="done" value="{left}"/></on-tap></button></section>
        """)
      try folder.play(
        "<tap item='go'/><expect state='bin' value='[15, 12, 7, 8]'/><expect event='done' value='2'/><expect state='list.1.id' value='4'/>"
      )
    }

    @Test(arguments: [
      ("<expect state='list.0.id' value='1'/>", "the state 'list.0.id' is 0, not '1'"),
      ("<expect state='list.9' value=''/>", "'list' has no '9'"),
      ("<expect state='lust' value=''/>", "there is no state 'lust'"),
      ("<tap item='a'/><tap item='b'/><expect event='a'/>", "did not send 'a'; it sent 'b'"),
      ("<expect state='secret' value='x'/>", "it is not shown"), ("<expect state='list'/>", "needs a 'value'"),
      ("<expect event='a' x='1'/>", "only with 'item'"),
      ("<refresh/>", "no <on-refresh>"),
    ])
    func anExpectationFails(steps: String, message: String) throws {
      let buttons = ["a", "b"].map { "<button id='\($0)'><on-tap><send event='\($0)'/></on-tap></button>" }.joined()
      let folder = try Folder(
        "\(list(1))<state name='secret' value='hunter'/><section>\(buttons)<text-field bind='secret' secure='true'/></section>"
      )
      let error = try #require(throws: ScreenError.self) { try folder.play(steps) }
      #expect(error.description.contains(message) && !error.description.contains("hunter"))
    }

    @Test(arguments: [
      (
        "<for-each in='d' as='e'><row><on-tap><remove state='e'/></on-tap></row></for-each>",
        "start a state from the data"
      ),
      ("<row><on-tap><append state='d' value='1'/></on-tap></row>", "data cannot change"),
      ("<row><on-tap><set state='list + 1'/></on-tap></row>", "is not a path"),
      ("<for-each in='list' as='e'><stepper bind='e.txt'/></for-each>", "did you mean 'text'?"),
      ("<row><on-tap><set state='list' value=\"{'a' * 2}\"/></on-tap></row>", "takes numbers"),
    ])
    func aFaultyActionIsFoundAtLoad(cells: String, message: String) throws {
      #expect(
        try problem("<data name='d' src='d.json'/>\(list(1))<section>\(cells)</section>", ["d.json": "[1]"]).contains(
          message))
    }

    @Test(arguments: [
      ("<section><row><on-tap><set state='n' value='n + 1'/></on-tap></row></section>", "write {n + 1}"),
      ("<state name='e' value='[]'/>", "write {[]}"),
      ("<section><row><on-tap><remove state='n'/></on-tap></row></section>", "is a whole state"),
      ("<section selected='n'/>", "needs selection="),
      ("<section><slider bind='{n}'/></section>", "needs no braces"),
      ("<section><text>{n|default:a {n}}</text></section>", "is plain text"),
      ("<section if='n|count > 9'/>", "put it in parentheses"), ("<for-each in='[]' as='x' where='v > 1'/>", "is x.v"),
    ])
    func aNewcomersSlipIsTold(body: String, message: String) throws {
      #expect(try problem("<state name='n' value='0'/>\(body)").contains(message))
    }

    @Test(arguments: [("multiple", #"["a", "b"]"#), ("single", "b")]) func sectionsCanShareASelection(
      mode: String, value: String
    ) throws {
      let sections =
        "<for-each in=\"['a', 'b']\" as='e'><section selection='\(mode)' selected='s'><row id='{e}'/></section></for-each>"
      try Folder("<state name='s'/>\(sections)").play(
        "<tap item='a'/><tap item='b'/><expect state='s' value='\(value)'/><expect item='a' selected='\(mode == "multiple")'/>"
      )
    }

    @Test func anEmptyListLoadsItsFirstPageAndTakesADrop() throws {
      let sections = ["a", "b"].map {
        "<section id='\($0)' reorderable='true'><for-each in='\($0)' as='e'><row id='{e}'/></for-each></section>"
      }
      let hook = "<on-near-end unless='a or b'><append state='a' value='1'/></on-near-end>"
      try Folder("<state name='a' value='{[]}'/><state name='b' value='{[]}'/>\(hook)\(sections.joined())").play(
        "<drag item='1' onto='b'/><expect state='a' value='[]'/><expect state='b' value='[1]'/>")
    }

    @Test func aScreenThatIsDroppedIsFreedWithAllThatWasWorkedOutForIt() throws {
      final class Witness: Sendable {}
      weak var witness: Witness?
      do {
        let own = Witness()
        witness = own
        let folder = try Folder(
          "\(list(40))<section><for-each in='list' as='e' where='same(e.n)' sort-by='text'><row id='{e.id}'><on-tap><remove state='e'/></on-tap></row></for-each></section>"
        )
        let same = BindingFunction("same", help: "") { values in withExtendedLifetime(own) { values[0] } }
        try folder.options.registry.register(ScreenPlugin("own", functions: [same]))
        try folder.play("<tap item='1'/><expect state='list.1.id' value='2'/>")
      }
      #expect(witness == nil)
    }

    @Test func aButtonRunsItsOwnActionsBesideLookalikesAndAfterAReload() throws {
      func button(_ name: String) -> String { "<button id='\(name)'><on-tap><send event='\(name)'/></on-tap></button>" }
      func body(_ hidden: String) -> String {
        """
        <section id='s'><compositional><group height='90'><slot><badge name='b'>\(button("layout"))</badge></slot></group></compositional>
        <header><hstack>\(hidden)\(button("header"))</hstack></header><box/>
        <vstack id='v'><item-badge name='b'>\(button("badge"))</item-badge>\(hidden)<hstack>\(button("cell"))</hstack></vstack></section>
        """
      }
      let taps = ["layout", "header", "badge", "cell"].map { "<tap item='\($0)'/><expect event='\($0)'/>" }.joined()
      try Folder(body(""), ["next.xml": "<screen>\(body("<box if='env.dark'/>"))</screen>"]).play(
        taps + "<load src='next.xml'/>" + taps)
    }

    @Test(arguments: ["", "order='descending'", "sort-by='n descending, text'"])
    func removalsInAnyOrderAndInsideOtherLoopsEachFindTheirElement(order: String) throws {
      let folder = try Folder(
        """
        \(list(12))<state name="bin"/><section><button id="go"><on-tap><for-each in="list" as="e" where="e.n != 1" \(order)>
          <for-each in="list" as="other" where="other.id == e.id + 1 and other.id == 4"><remove state="other"/></for-each>
          <remove state="e"/><set state="bin" value="{(bin|default:0) + e.id}"/></for-each></on-tap></button></section>
        """)
      let screen = try folder.play("<tap item='go'/><expect state='bin' value='44'/>")
      #expect((0..<4).map { screen.state["list"]?["\($0)"]?["id"] } == [1, 7, 10, nil])
    }

    @Test func everyRowOfALongListMayHaveAnActionThatGoesThroughAllOfIt() throws {
      let folder = try Folder(
        """
        <data name="d"/><state name="list" value="{d}"/><section><for-each in="list" as="e"><row id="{e}"><on-tap>
          <for-each in="list" as="other" where="other > e"><remove state="other"/></for-each></on-tap></row></for-each></section>
        """)
      folder.options.data["d"] = .list((0..<10_500).map(DataValue.integer))
      try folder.play("<tap item='1'/><expect state='list' value='[0, 1]'/>")
    }

    @Test func anErrorDropsTheChangesOfItsActions() throws {
      let screen = try Folder(
        "<state name='n' value='1'/><section><button id='go'><on-tap><set state='n' value='2'/><append state='n' value='3'/></on-tap></button></section>"
      ).screen()
      var messages: [String] = []
      screen.onWarning = { messages.append($0.message) }
      screen.tap("go")
      #expect(screen.state["n"] == 1 && messages == ["'n' cannot be changed: it is a number, and not a list"])
    }

    @Test func aFaultyRecordFarDownIsReportedWhenItComesIntoView() throws {
      let screen = try Folder(
        "\(list(1))<section><for-each in='list' as='e'><row title='{e.text}'/></for-each></section>"
      ).screen()
      var messages: [String] = []
      screen.onWarning = { messages.append($0.message) }
      screen.setState("list", to: .list(Array(repeating: ["text": "a"], count: 500) + [["txt": "b"]]))
      #expect(screen.report().elements.count > 10 && messages == [])
      screen.collection.scroll(toEdge: .end)
      #expect(
        screen.report().elements.contains { $0.text?.contains("did you mean 'txt'?") == true } && messages.count == 1)
    }

    @Test func aRemovalHoldsTheReadersPlaceAndANewSearchOpensAtItsFirstResult() throws {
      let folder = try Folder(
        """
        \(list(900))<state name="q" value=""/>
        <section><header pinned="true"><search-field id="q" bind="q" height="40"/></header>
          <for-each in="list" as="e" where="e.text contains q"><text id="{e.id}" height="50">{e.text}<on-tap><remove state="e"/></on-tap></text></for-each></section>
        """)
      try folder.play(
        """
        <scroll item="600"/><tap item="3"/><tap item="602"/><expect item="600" y="40"/><expect item="603" y="140"/>
        <type item="q" text="6"/><expect item="6" y="40"/><scroll item="600"/><key name="backspace"/><expect item="0" y="40"/>
        """)
    }

    @Test func theSelectionIsStateBothWays() throws {
      let folder = try Folder(
        """
        \(list(4))<state name="many" value="{[2]}"/><state name="one"/>
        <section selection="multiple" selected="many"><for-each in="list" as="e"><row id="{e.id}"/></for-each></section>
        <section selection="single" selected="one"><row id="a"/><row id="b"/></section>
        """)
      let screen = try folder.play(
        "<expect item='2' selected='true'/><tap item='0'/><tap item='a'/><tap item='b'/><expect state='many' value='[0, 2]'/><expect state='one' value='b'/>"
      )
      screen.setState("many", to: [3, 1])
      #expect(screen.collection.selection.map(\.id.description) == ["1", "3", "b"])
      screen.setState("list", to: [["id": 3]])
      #expect(screen.state["many"] == [3])
    }

    @Test(arguments: ["group-paging", "group-paging-centered", "paging", "continuous"])
    func aCarouselsPageIsStateBothWays(scroll: String) throws {
      let width = scroll == "paging" ? "100%" : "300"
      let folder = try Folder(
        """
        <state name="p" value="1"/><section id="c" page="p"><compositional scroll="\(scroll)"><group width="\(width)" height="80"><slot/></group></compositional>
          <for-each in="[0, 1, 2, 3, 4]" as="e"><box id="{e}"/></for-each></section>
        """)
      let screen = try folder.play(
        "<expect item='1' visible='true'/><scroll section='c' edge='end'/><expect state='p' value='4'/><scroll section='c' edge='start'/><expect state='p' value='0'/>"
      )
      screen.setState("p", to: 2)
      try folder.play(
        "<expect item='2' visible='true'/><expect item='0' visible='false'/><expect state='p' value='2'/>", on: screen)
    }

    @Test(arguments: ["", "order='descending'"]) func draggingReordersTheListsInState(order: String) throws {
      let sections = ["a", "b"].map {
        "<section id='\($0)' reorderable='true'><for-each in='\($0)' as='e' \(order)><row id='{e}'/></for-each></section>"
      }
      let folder = try Folder(
        "<state name='a' value='{[3, 1, 2]}'/><state name='b' value='{[9]}'/>\(sections.joined())")
      let screen = try folder.play(
        "<drag item='3' onto='2'/><expect state='a' value='[1, 2, 3]'/><drag item='1' onto='9'/>")
      #expect(screen.state["a"] == [2, 3] && screen.state["b"] == (order.isEmpty ? [1, 9] : [9, 1]))
      #expect(screen.cells.map(\.id) == (order.isEmpty ? ["2", "3", "1", "9"] : ["3", "2", "1", "9"]))
    }

    @Test func theEndLoadsMoreAndAPullRefreshes() throws {
      let folder = try Folder(
        """
        <state name="rows" value="{[0]}"/>
        <on-near-end if="(rows|count) &lt; 6"><append state="rows" value="{rows|count}"/></on-near-end>
        <on-refresh><set state="rows" value="{[0]}"/><send event="fresh"/></on-refresh>
        <section><flow item-width="100%" item-height="600"/><for-each in="rows" as="e"><box id="{e}"/></for-each></section>
        """)
      try folder.play(
        """
        <expect item="0"/><expect state="rows" value="[0, 1, 2]"/><scroll item="2"/><expect state="rows" value="[0, 1, 2, 3, 4]"/>
        <scroll to="0"/><refresh/><expect event="fresh"/><expect state="rows" value="[0, 1, 2]"/>
        """)
    }

    @Test func anAppReadsObservesAndReplacesCodableValues() throws {
      struct Book: Codable, Equatable {
        var title: String
        var due: Date
      }
      let folder = try Folder(
        "<data name='d'/><state name='books' value='{d}'/><state name='n' value='1'/><section><for-each in='books' as='b'><text>{b.title} {b.due|year}</text></for-each></section>"
      )
      folder.options.data["d"] = []
      folder.options.state["n"] = 5
      let (screen, books) = (try folder.screen(), [Book(title: "Moss", due: Date(timeIntervalSince1970: 1e9))])
      var changes: [String] = []
      screen.onStateChange = { name, _ in changes.append(name) }
      try screen.setData("d", to: books)
      #expect(try screen.texts == ["Moss 2001"] && screen.state("books") == books && screen.state("n") == 5)
      try screen.setState("books", encoding: books + books)
      #expect(screen.texts.count == 2 && changes == ["books", "books"])
      #expect(throws: ScreenError.self) { try screen.setData("d", to: [1]) }
      #expect(throws: ScreenError.self) { try screen.state("boks", as: Int.self) }
      #expect(screen.texts.count == 2)
    }
  }
#endif
