#if XML
  import Sectional
  import SectionalTesting
  import Testing

  /// Whatever has been done to a screen, it shows what a fresh load of its state shows.
  @MainActor struct IncrementalTests {
    private static let row: String = """
      <row id="{m.id}" title="{m.text} {m.n}" value="{flag ? env.width : m.n}"><stepper bind="m.n"/>
        <row-action title="Drop"><remove state="m"/></row-action>
        <row-action title="Copy"><append state="mail" value="{record(id: next, text: m.text + 'é', n: m.n)}"/><set state="next" value="{next + 1}"/></row-action>
        <row-action title="Purge"><for-each in="mail" as="o" where="o.text == m.text"><remove state="o"/></for-each></row-action></row>
      """

    private static let lists: [String] = [
      "<section reorderable='true'><for-each in='mail' as='m'>\(row)</for-each></section>",
      "<section><for-each in='mail' as='m' where='m.text contains q and not m.n == least' sort-by='n descending, text'>\(row)</for-each><text if='flag'>end</text></section>",
      "<section><for-each in='mail' as='m' sort-by='text' order='{flag ? ''ascending'' : ''descending''}'><text if='m.n > least'>{loop.index}</text>\(row)</for-each></section>"
        .replacing("'{flag ? ''ascending'' : ''descending''}'", with: "\"{flag ? 'ascending' : 'descending'}\""),
      """
      <for-each in='mail' as='g' where='g.text contains q' sort-by='text' group-by='n % 3'><section id='{g.key}'><header><text>{sum(e.n for e in g.items)}</text></header>
      <for-each in='g.items' as='m' where='m.n != least'>\(row)</for-each></section></for-each>
      """,
      """
      <section><for-each in='mail' as='m' where='m.n > least'>\(row)</for-each></section>
      <section><for-each in='mail' as='m' limit='70'><choose on='m.n > least'><case value='false'>\(row)</case></choose></for-each></section>
      """,
      "<section><for-each in='mail' as='m' where='m.text contains q'>\(row.replacing("id=\"{m.id}\"", with: ""))<divider unless='loop.last'/></for-each></section>",
      "<section reorderable='true'><for-each in='mail' as='m' where='m.text contains q'>\(row.replacing("id=\"{m.id}\"", with: ""))</for-each></section>",
    ]

    private func screen(_ list: String, state: [String: DataValue], environment: LayoutEnvironment) throws -> Screen {
      var options = LoadOptions.standard
      options.state = state
      let xml = """
        <screen selection="multiple">\(state.keys.map { "<state name='\($0)'/>" }.joined())
        <section id="top"><text>{count(m for m in mail if m.n > least)} {sum(m.n * 0.1 for m in mail if m.text contains q)} {max(m.text for m in mail)}</text></section>
        \(list)</screen>
        """
      return try Screen(
        ScreenDocument(xml: xml, options: options), environment: environment, metrics: MonospaceMetrics())
    }

    @Test(arguments: 0..<28) func anyActionsLeadToWhatAFreshLoadShows(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let (list, count) = (Self.lists[seed % Self.lists.count], [6, 45, 90, 600][seed / Self.lists.count])
      func record(_ id: Int) -> DataValue {
        [
          "id": .integer(id), "n": .integer(random.integer(0...5)),
          "text": .text(random.pick("ab", "Äb", "b", "bc", "cab") + String(random.integer(0...20))),
        ]
      }
      let start: [String: DataValue] = [
        "mail": .list((0..<count).map(record)), "next": 1000, "q": "", "least": 1, "flag": false,
      ]
      let live = try screen(list, state: start, environment: LayoutEnvironment())
      live.onWarning = { Issue.record("\($0)") }

      for step in 0..<(count > 100 ? 8 : 20) {
        let visible = live.collection.visibleElements.filter {
          $0.placement.path.role == .cell && $0.placement.path.section > 0
        }
        let key = visible.randomElement(using: &random)?.placement.path.itemPath.flatMap(
          live.collection.shownSnapshot.key(at:))
        let actions = key.map { live.collection.rowActions(for: $0, side: .trailing) } ?? []
        guard case .list(var mail)? = live.state["mail"] else { return }
        switch (random.integer(0...9), key) {
        case (0...1, _) where !actions.isEmpty: live.run(actions[random.integer(0...2)])
        case (2, let key?) where !actions.isEmpty:
          try live.play(ScreenScript([.init(.step(key, by: random.pick(-2, 1)))])) { _ in }
        case (3, _): live.setState("q", to: .text(random.pick("", "a", "AB", "b1", "é", "zz")))
        case (4, _): live.setState("least", to: .integer(random.integer(-1...5)))
        case (5, _): live.setState("flag", to: .bool(random.oneIn(2)))
        case (6, _): live.environment.size.width = Double(random.integer(300...500))
        case (7, _): live.collection.scroll(to: Double(random.integer(0...count * 50)))
        case (8, let key?) where list.contains("reorderable") && live.collection.shownSnapshot.sections[1].count > 1:
          let other = try #require(
            live.collection.shownSnapshot.key(at: ItemPath(section: 1, item: random.integer(0...1))))
          try live.play(ScreenScript([.init(.drag(key, onto: other))])) { _ in }
        default:
          for edit in 0..<random.integer(1...4) where !mail.isEmpty {
            let element = mail.remove(at: random.integer(0...mail.count - 1))
            mail.insert(random.oneIn(2) ? element : record(2000 + step * 10 + edit), at: random.integer(0...mail.count))
          }
          live.setState("mail", to: .list(mail))
        }
        try compare(live, with: screen(list, state: live.state, environment: live.environment), step: step)
      }
    }

    /// What is in view comes from the cells that were kept, and the rest from the items.
    private func compare(_ live: Screen, with fresh: Screen, step: Int) throws {
      let (own, wanted) = (live.collection.shownSnapshot.sections, fresh.collection.shownSnapshot.sections)
      try #require(own.map(\.itemIDs) == wanted.map(\.itemIDs), "at step \(step)")
      for element in live.collection.visibleElements where element.placement.path.role != .separator {
        let expected = fresh.collection.withDrawnCell(at: element.placement.path) { $0.unplacedSemantics.text }
        try #require(
          (element.cell as? ContentCell)?.semantics.text == expected ?? nil,
          "at step \(step), \(element.placement.path)")
      }
    }

    @Test(arguments: 0..<3) func aLongListChangesAsAnArrayWouldAndEarlierVersionsStayAsTheyWere(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      func record(_ id: Int, _ text: String) -> DataValue { ["id": .integer(id), "n": 0, "text": .text(text)] }
      var model = (0..<300).map { record($0, "t\($0)") }
      let start: [String: DataValue] = [
        "mail": .list(model.map(\.self)), "next": 1000, "q": "", "least": 1, "flag": false,
      ]
      let live = try screen(Self.lists[0], state: start, environment: LayoutEnvironment())
      var kept: [(seen: DataValue?, expected: [DataValue])] = []
      for step in 0..<40 {
        let (index, next) = (random.integer(0...model.count - 1), live.state["next"]?.text.flatMap { Int($0) } ?? 0)
        let (id, removes) = (model[index]["id"]?.text ?? "", random.oneIn(2))
        live.run(live.collection.rowActions(for: id, side: .trailing)[removes ? 0 : 1])
        if removes {
          model.remove(at: index)
        } else {
          model.append(record(next, (model[index]["text"]?.text ?? "") + "é"))
        }
        #expect(live.state["mail"] == .list(model))
        if step % 7 == 0 { kept.append((live.state["mail"], model)) }
      }
      #expect(kept.allSatisfy { $0.seen == .list($0.expected) })
    }

    @Test func aChangeEvaluatesWhatIsInViewAndTheRecordsThatDiffer() throws {
      final class Counter: @unchecked Sendable { var calls: Int = 0 }
      let counter = Counter()
      let folder = try Folder(
        """
        <data name="d"/><state name="mail" value="{d}"/><state name="q" value=""/><state name="flag" value="false"/>
        <section><text>{sum(seen(m.id) for m in mail)}</text></section>
        <section><for-each in="mail" as="m" where="seen(m.text) contains q" sort-by="seen(m.text)">
          <row id="{seen(m.id)}" title="{flag} {env.width}"><on-tap><set state="m.text" value="b"/></on-tap></row></for-each></section>
        """)
      let seen = BindingFunction("seen", help: "") {
        counter.calls += 1
        return $0[0]
      }
      try folder.options.registry.register(ScreenPlugin("count", functions: [seen]))
      folder.options.data["d"] = .list((0..<5000).map { ["id": .integer($0), "text": .text("a\($0)")] })
      let screen = try folder.screen()
      let changes: [() -> Void] = [
        { screen.setState("flag", to: true) }, { screen.environment.size.width = 500 },
        { screen.setState("q", to: "1") }, { screen.tap("1") },
        { screen.setState("q", to: "") },
      ]
      for change in changes {
        counter.calls = 0
        change()
        #expect(screen.report().elements.count > 10 && (1..<400).contains(counter.calls), "\(counter.calls)")
      }
    }
  }
#endif
