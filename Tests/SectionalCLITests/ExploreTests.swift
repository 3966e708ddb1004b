#if XML
  import Foundation
  import Sectional
  import Testing

  /// A fault that does not show as its screen opens.
  struct PlantedFault: CustomTestStringConvertible {
    let testDescription: String
    let rule: String
    /// The steps that are needed.
    let steps: Int
    let screen: String
    var locale: String?

    init(_ name: String, _ rule: String, steps: Int, locale: String? = nil, _ screen: String) {
      testDescription = name
      self.rule = rule
      self.steps = steps
      self.locale = locale
      self.screen = screen
    }

    private static let faint = ##"<text if="on" color="#dddddd">Faint</text>"##
    private static let flag = #"<state name="on" value="false"/>"#
    private static let toggle = #"<on-tap><toggle state="on"/></on-tap>"#

    static let all: [PlantedFault] = [
      PlantedFault(
        "behind a tap", "low-contrast", steps: 1,
        #"\#(flag)<section><row id="a" title="A">\#(toggle)</row>\#(faint)</section>"#),
      PlantedFault(
        "behind a button with no id, far down", "low-contrast", steps: 2,
        #"\#(flag)<section><box height="3000"/><button>Go\#(toggle)</button>\#(faint)</section>"#),
      PlantedFault(
        "on the page of the longest row", "clipped-text", steps: 1,
        """
        <state name="names" value="{['Ash', 'Elm', 'Fir', 'A weeping willow by the water, older than the mill', 'Oak', 'Yew']}"/>
        <section><for-each in="names" as="n">
        <row id="{n}" title="{n}"><on-tap><open src="detail.xml" with="{record(name: n)}"/></on-tap></row>
        </for-each></section>
        """),
      PlantedFault(
        "behind long text", "clipped-text", steps: 1,
        #"<state name="t" value=""/><section><text-field id="f" bind="t" placeholder="Name"/><text height="44">Hello {t}</text></section>"#
      ),
      PlantedFault(
        "behind text that is no number", "failed-action", steps: 2,
        """
        <state name="t" value="1"/><state name="n" value="0"/><section><text-field id="f" bind="t" placeholder="Count"/>
        <button id="go">Add<on-tap><set state="n" value="{n + t * 2}"/></on-tap></button></section>
        """),
      PlantedFault(
        "behind a whole form", "missing-label", steps: 3,
        """
        \(flag)<state name="a" value=""/><state name="ok" value="false"/><section>
        <text-field id="mail" bind="a" placeholder="Mail"/><text-field id="note" placeholder="Note"/>
        <row id="terms" title="Agree" accessory="switch" bind="ok"/>
        <button id="send" disabled="{not (ok and a contains '@')}">Send\(toggle)</button>
        <button if="on" icon="close">\(toggle)</button></section>
        """),
      PlantedFault(
        "at a stepper's greatest value", "broken-word", steps: 1,
        """
        <state name="n" value="1"/><section><row title="Guests"><stepper id="s" bind="n" min="1" max="8"/></row>
        <hstack><text width="60">{n == 8 ? 'Complete' : 'Open'}</text></hstack></section>
        """),
      PlantedFault(
        "behind a swipe and a question", "small-target", steps: 2,
        """
        \(flag)<section><row id="a" title="A"><row-action title="Hide"><confirm title="Sure?"/><toggle state="on"/></row-action></row>
        <text if="on" height="30">Undo\(toggle)</text></section>
        """),
      PlantedFault(
        "in an edit mode", "covered-text", steps: 1,
        """
        \(flag)<section><row id="edit" title="Edit">\(toggle)</row></section>
        <bar id="tools" edge="bottom" if="on"><box height="640"/></bar>
        """),
      PlantedFault(
        "in a menu", "failed-action", steps: 1,
        #"<section><row id="a" title="A"><menu-item title="Top"><scroll item="nowhere"/></menu-item></row></section>"#
      ),
    ]

    static let inLanguages: [PlantedFault] = [
      PlantedFault(
        "a string with no German", "untranslated", steps: 0, locale: "de",
        #"<strings src="words.xcstrings"/><section><row title="{localized('help')}"/></section>"#),
      PlantedFault(
        "a long German word behind a tap", "broken-word", steps: 1, locale: "de",
        """
        <strings src="words.xcstrings"/>\(flag)<section><row id="a" title="A">\(toggle)</row>
        <hstack if="on"><text width="100">{localized('settings')}</text></hstack></section>
        """),
    ]
  }

  @MainActor @Suite struct ExploreTests {
    private let scratch = Scratch()
    private let few = [
      "--monospace", "--device", "iphone-se", "--text-size", "l", "--appearance", "light", "--direction", "ltr",
    ]

    private func findings(_ arguments: String...) throws -> [DataValue] {
      let run = Run(["audit", "--json"] + arguments + few)
      #expect(run.errors == "")
      return try run.json.first?["findings"]?.list ?? []
    }

    private func check(_ fault: PlantedFault) throws {
      try scratch.screen(
        #"<state name="name" value=""/><section><text height="30">{name}</text></section>"#, named: "detail.xml")
      try scratch.file(
        "words.xcstrings",
        """
        {"sourceLanguage": "en", "version": "1.0", "strings": {
          "help": {"localizations": {"en": {"stringUnit": {"value": "Help"}}}},
          "settings": {"localizations": {"en": {"stringUnit": {"value": "Settings"}}, "de": {"stringUnit": {"value": "Einstellungen"}}}}}}
        """)
      let screen = try scratch.screen(fault.screen)
      #expect(try findings(screen) == [])

      let found = try #require(try findings(screen, "--explore").first { $0["rule"]?.text == fault.rule })
      let script = found["script"]?.text ?? "<script screen=\"screen.xml\">\n</script>"
      #expect(script.split(separator: "\n").count - 2 == fault.steps, "\(script)")

      let saved = try scratch.file("repeat.xml", script)
      let again = try fault.locale.map { try findings(saved, "--locale", $0) } ?? findings(saved)
      #expect(again.contains { $0["rule"] == found["rule"] && $0["line"] == found["line"] })
      #expect(again.first { $0["rule"] == found["rule"] }?["step"]?["number"]?.number ?? 0 == Double(fault.steps))
    }

    @Test(arguments: PlantedFault.all) func aPlantedFaultIsFoundWithAScriptThatRepeatsIt(fault: PlantedFault) throws {
      try check(fault)
    }

    #if ICU
      @Test(arguments: PlantedFault.inLanguages) func eachLanguageOfACatalogIsTried(fault: PlantedFault) throws {
        try check(fault)
      }

      @Test func aKeyThatNoCatalogHasIsAFinding() throws {
        let screen = try scratch.screen(#"<section><text height="30">{localized('no.such.key')}</text></section>"#)
        let run = Run(["audit", screen, "--locale", "de"] + few)
        #expect(run.status == 1)
        #expect(run.output.contains("untranslated: no catalog has the string 'no.such.key'"))
      }

      @Test(arguments: ["Save", "Merken"], ["en", "de"]) func aScriptNamesAnActionInAnyLanguage(
        title: String, locale: String
      ) throws {
        try scratch.file(
          "words.xcstrings",
          #"{"sourceLanguage": "en", "strings": {"Save": {"localizations": {"de": {"stringUnit": {"value": "Merken"}}}}}}"#
        )
        let screen = try scratch.screen(
          """
          <strings src="words.xcstrings"/><state name="on" value="false"/>
          <section><row id="a" title="A"><row-action title="{localized('Save')}"><toggle state="on"/></row-action></row></section>
          """)
        let script = try scratch.file(
          "save.xml", #"<script><swipe item="a" action="\#(title)"/><expect state="on" value="true"/></script>"#)
        #expect(Run("play", screen, script, "--monospace", "--locale", locale).status == 0)
      }

      @Test func auditAndTestTakeSeveralLocales() throws {
        let screen = try scratch.screen(
          #"<section><hstack><text width="40" height="30">{1000000|compact}</text></hstack></section>"#)
        #expect(try findings(screen, "--locale", "en,de").first?["configurations"] == ["iphone-se l ltr light de"])
        #expect(
          Run("test", screen, "--monospace", "--record", "--locale", "de,sv").output.hasSuffix(
            "2 recorded, 0 failed.\n"))
        #expect(Run("test", screen, "--monospace", "--locale", "sv,ar").output.contains("1 passed, 1 failed."))
      }
    #endif

    @Test func itSaysWhatItDidNotReach() throws {
      try scratch.screen("<section><text>Hidden</text></section>", named: "other.xml")
      let screen = try scratch.screen(
        """
        <state name="n" value="0"/><state name="got" value=""/><section>
        <button id="more">{n}<on-tap><set state="n" value="{n + 1}"/></on-tap></button>
        <button id="locked" disabled="{n &lt; 100}">Open<on-tap><open src="other.xml"/></on-tap></button>
        <button id="load">Load<on-tap><fetch src="http://localhost:9/a.json" into="got"/></on-tap></button></section>
        """)
      let run = Run(["audit", screen, "--explore", "--budget", "5"] + few)
      #expect(run.status == 0)
      for words in [
        "never enabled: 'locked'", "never opened: \(scratch.path)/other.xml", "is not allowed", "in 5 states",
      ] {
        #expect(run.output.contains(words), "\(run.output)")
      }
    }

    @Test func stepsAreTakenOnTheDeviceThatIsNamed() throws {
      let screen = try scratch.screen(
        ##"""
        <state name="on" value="false"/>
        <section><row id="a" title="A" if="env.regular"><on-tap><toggle state="on"/></on-tap></row>
        <text if="on" color="#dddddd">Faint</text></section>
        """##)
      let common = ["audit", screen, "--explore", "--monospace", "--text-size", "l"]
      #expect(Run(common + ["--device", "ipad"]).output.contains("low-contrast"))
      #expect(Run(common).output.contains("steps were taken only at 390x844"))
    }

    @Test func aFaultOfAPageIsReportedOnceAndAnErrorIsAnnotated() throws {
      try scratch.screen(##"<section><text color="#dddddd" height="30">Faint</text></section>"##, named: "page.xml")
      try scratch.screen(
        #"<section><row id="a" title="A"><on-tap><open src="./page.xml"/></on-tap></row></section>"#,
        named: "home.xml")
      #expect(try findings(scratch.path, "--explore").map { $0["script"] } == [nil])

      let broken = try scratch.file("broken.xml", "<screen>\n<sections/></screen>")
      #expect(Run(["audit", broken, "--github"] + few).output.hasPrefix("::error file=\(broken),line=2,col=1,"))
    }

    @Test func theSameSeedGivesTheSameResult() throws {
      let arguments = ["audit", repository + "/Config/todo.xml", "--explore", "--budget", "12", "--seed", "7"] + few
      #expect(Run(arguments).output == Run(arguments).output)
      #expect(Run("audit", repository + "/Config/todo.xml", "--seed", "7").status == 2)
    }

    @Test func aFaultIsToldOnceForAScreenAndItsScripts() throws {
      try scratch.screen(##"<section><row id="a" title="A"/><text color="#dddddd">Faint</text></section>"##)
      try scratch.file("screen-tap.xml", #"<script><tap item="a"/><expect item="a" text="B"/></script>"#)
      #expect(
        Run(["audit", scratch.path] + few).output.hasSuffix(
          "1 finding in 3 states of 1 screen and 1 script, over 1 configuration.\n"))
    }
  }
#endif
