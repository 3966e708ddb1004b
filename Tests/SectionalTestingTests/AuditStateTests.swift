#if XML
  import Sectional
  import Testing

  @testable import SectionalTesting

  @MainActor @Suite struct AuditStateTests {
    private let phone = AuditOptions(
      configurations: AuditConfiguration.combining(devices: [AuditConfiguration.standardDevices[0]], textSizes: [.l]))

    private func screen(_ body: String, attributes: String = "") throws -> Screen {
      try Screen(
        ScreenDocument(xml: "<screen \(attributes)>\(body)</screen>", options: .standard),
        metrics: Screen.defaultMetrics())
    }

    private func rules(_ section: String, attributes: String = "") throws -> [AuditRule] {
      try audit(screen("<section>\(section)</section>", attributes: attributes), options: phone).findings.map(\.rule)
    }

    @Test(arguments: [
      ("Today 2 January", true), ("Grundstück,", true), ("1,299,000.00", true), ("to be or not", false),
      ("https://example.org/path", false), ("reader@example.org", false), ("a1b2c3d4e5f6", false),
      ("Janu\u{AD}ary", false), ("Donaudampfschifffahrtsgesellschaftskapitänsmütze", false),
    ])
    func aWordIsBrokenUnlessItMayBreakAnywhereOrFitsNowhere(text: String, isBroken: Bool) throws {
      #expect(try rules("<hstack><text width='54'>\(text)</text></hstack>") == (isBroken ? [.brokenWord] : []))
    }

    @Test(arguments: [
      ("<slider/>", true), ("<slider accessibility-label='Level'/>", false),
      ("<row title='Level'><slider/></row>", false),
      ("<hstack><text>Range</text><slider/><slider/></hstack>", true), ("<text-field/>", true),
      ("<text-field placeholder='Name'/>", false), ("<progress value='0.5'/>", false),
      ("<icon name='star' width='44' height='44'><on-tap><send event='e'/></on-tap></icon>", true),
      ("<icon name='star' width='44' height='44'/>", false), ("<slider audit-ignore='missing-label'/>", false),
    ])
    func aControlOrAButtonNeedsSomethingToSay(cell: String, lacksLabel: Bool) throws {
      #expect(try Set(rules(cell)) == (lacksLabel ? [.missingLabel] : []))
    }

    @Test func dividersAndPlainTextAreNoTargetsInAListThatCanBeSelected() throws {
      #expect(try rules("<divider/><text>A note</text><row title='A'/>", attributes: "selection='single'") == [])
      #expect(try rules("<text background='fill'>A chip</text>", attributes: "selection='single'") == [.smallTarget])
    }

    @Test func textIsCoveredWhereNoScrollingBringsItOut() throws {
      func rules(margin: Int) throws -> [AuditRule] {
        let text = "<section><box height='9'/><text margin='\(margin) 0 0 0'>First</text></section>"
        let body = "<bar id='b' edge='top' background='material'><box height='60'/></bar>" + text
        return try audit(screen(body), options: phone).findings.map(\.rule)
      }
      #expect(try rules(margin: 0) == [])
      #expect(try rules(margin: -15).contains(.coveredText))
    }

    @Test func rowActionsAndMenusAreLookedAt() throws {
      func row(_ action: String) -> String { "<row id='a' title='A'>\(action)</row>" }
      let send = "<send event='e'/>"
      #expect(try rules(row("<row-action title='Flag' color='#ffe000'>\(send)</row-action>")) == [.lowContrast])
      let long = "Move it to another folder of your choice, and tell everyone"
      #expect(try rules(row("<row-action title='\(long)'>\(send)</row-action>")) == [.clippedText])
      #expect(try rules(row("<menu-item title='\(long)'>\(send)</menu-item>")) == [.clippedText])
      #expect(try rules(row("<row-action title='Flag'>\(send)</row-action>")) == [])
    }

    @Test func anExplorationSendsNoEvent() throws {
      var events = 0
      let report = try explore(options: phone) {
        let made = try screen("<section><button id='b'>Go<on-tap><send event='e'/></on-tap></button></section>")
        made.onEvent = { _, _ in events += 1 }
        return made
      }
      #expect(report.passed)
      #expect(events == 0)
    }

    @Test(arguments: 0..<6) func aLongScreenHasTheFindingsOfEachConfigurationAlone(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let kinds = [
        "<row title='Row'/>", "<text color='#444/#333'>Dim in the dark</text>", "<text height='12'>Low</text>",
        "<text color='white' background='linear-gradient(90, #000, #000, #fff, #fff)'>Edge</text>",
      ]
      // Most rows are alike, and one or two of any kind lie somewhere among them.
      var cells = Array(repeating: kinds[0], count: 130)
      for _ in 0..<2 { cells[random.integer(0...129)] = kinds[random.integer(0...3)] }
      let screen = try screen("<section>\(cells.joined(separator: "\n"))</section>")
      func sightings(_ configurations: [AuditConfiguration]) throws -> Set<String> {
        let findings = try audit(screen, options: AuditOptions(configurations: configurations)).findings
        return Set(
          findings.flatMap { finding in
            finding.configurations.map { "\(finding.rule) \(finding.place?.line ?? 0) \($0)" }
          })
      }
      #expect(try sightings(phone.configurations) == Set(phone.configurations.flatMap { try sightings([$0]) }))
    }

    /// Each step changes something else that a cell's verdict depends on, and none of them the cell's own record.
    @Test func followingAScreenFindsWhatFreshAuditsFind() throws {
      let body = """
        <state name="rows" value="{[1, 2, 3]}"/><state name="step" value="0"/>
        <bar id="b" edge="top"><button id="next">Next<on-tap><set state="step" value="{step + 1}"/></on-tap></button></bar>
        <section selection="single">
          <vstack id="long"><text lines="1" more="more">\(String(repeating: "Many words. ", count: 20))</text><button>Go</button></vstack>
          <for-each in="rows" as="n" where="step != 4 or n > 1">
            <vstack id="r{n}" height="{step == 1 and n == 2 ? 8 : 50}">
              <text color="{step == 2 ? '#222222' : 'label'}">Row {n}</text>
              <row-action title="Flag" color="{step == 3 ? '#ffe000' : '#000080'}"><send event="e"/></row-action>
            </vstack>
          </for-each>
        </section>
        """
      let steps = ["long-more", "r1", "next", "next", "next", "next", "next"].map {
        ScreenScript.Step(.tap(ItemKey($0)))
      }
      var fresh: Set<Fault.Cause> = []
      for count in 0...steps.count {
        let screen = try screen(body)
        try screen.play(ScreenScript(Array(steps.prefix(count))))
        fresh.formUnion(try audit(screen, options: phone).findings.map(\.cause))
      }
      let followed = try audit(screen(body), playing: ScreenScript(steps), options: phone).findings
      #expect(Set(followed.map(\.cause)) == fresh)
      #expect(Set(followed.compactMap(\.step?.number)) == [3, 4, 5])
    }

    @Test(arguments: [
      ("", "color=\"{on ? '#eeeeee' : 'label'}\"", AuditRule.lowContrast),
      ("", "color=\"{on ? '#000000/#111111' : '#000000/#ffffff'}\"", .lowContrast),
      ("background=\"{on ? '#ffffff/#eeeeee' : '#ffffff/#000000'}\"", "", .lowContrast),
      ("", "height=\"{on ? 6 : 40}\"", .clippedText),
    ])
    func aStateThatDiffersOnlyInItsLookIsExplored(ofScreen: String, ofText: String, rule: AuditRule) throws {
      let body = """
        <state name="on" value="false"/>
        <section><text \(ofText)>Words</text><button id="go" style="filled">Go<on-tap><toggle state="on"/></on-tap></button></section>
        """
      #expect(try explore(options: phone) { try screen(body, attributes: ofScreen) }.findings.map(\.rule) == [rule])
    }

    @Test func aHiddenCounterDoesNotLeadOnForEver() throws {
      let body =
        #"<state name="n" value="0"/><section><button id="go">Go<on-tap><set state="n" value="{n + 1}"/></on-tap></button></section>"#
      var made = 0
      let report = try explore(options: phone) {
        made += 1
        return try screen(body)
      }
      #expect(made < 20)
      #expect(report.unreached.contains { $0.contains("changed nothing in view") })
    }
  }
#endif
