#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct SpanTests {
    private func screen(_ cells: String, value: String = "", metrics: any ContentMetrics = MonospaceMetrics.terminal)
      throws -> Screen
    {
      var options = LoadOptions.standard
      options.data["d"] = ["value": .text(value), "names": ["x", "y"]]
      let document = try ScreenDocument(
        xml: "<screen><data name='d'/><section>\(cells)</section></screen>", options: options)
      return try Screen(
        document, environment: LayoutEnvironment(size: Size(width: 160, height: 200), scale: 1), metrics: metrics)
    }

    /// The first text, with each span that has a look of its own in brackets after its initials.
    private func marked(_ cell: String, value: String = "") throws -> String {
      let commands = try screen(cell, value: value).scene().layers.flatMap(\.list.commands)
      guard case .text(let run)? = commands.first else { return "" }
      guard !run.paragraph.spans.isEmpty else { return run.paragraph.text }
      let (bytes, letters) = (
        Array(run.paragraph.text.utf8),
        [(TextSpan.Traits.italic, "i"), (.underline, "u"), (.strikethrough, "s"), (.monospaced, "m")]
      )
      return run.paragraph.spans.map { span in
        let look =
          (span.weight == nil ? "" : "b") + letters.filter { span.traits.contains($0.0) }.map(\.1).joined()
          + (span.color == nil ? "" : "c")
        let text = String(decoding: bytes[span.range], as: UTF8.self)
        return look.isEmpty ? text : "\(look)[\(text)]"
      }.joined()
    }

    @Test(arguments: [
      ("un<b>believ</b>able", "unb[believ]able"),
      ("\n  <b>a</b> <i>b</i>\n  <s>c</s>\n", "b[a] i[b] s[c]"),
      ("a <u> b </u> c", "a u[b ]c"),
      ("<b>a<i>b</i> </b>c", "b[a]bi[b] c"),
      ("<code>a</code> &amp; <span color='red' weight='bold'>b</span>", "m[a] & bc[b]"),
      ("a <br/> b<br/><br/>c", "a\nb\n\nc"),
      ("a <b if='false'>b</b> c<on-tap><back/></on-tap>", "a c"),
      ("<for-each in='d.names' as='n'> <b>{n}</b></for-each>!", "b[x] b[y]!"),
      ("<a href='x'>a</a>", "c[a]"),
    ])
    func spansAreJoinedWithOnlyTheSpacesThatAreWritten(markup: String, expected: String) throws {
      #expect(try marked("<text>\(markup)</text>") == expected)
    }

    @Test func dataIsTextUnlessItIsSaidToBeHTML() throws {
      #expect(try marked("<text>{d.value}</text>", value: "<b>a</b>") == "<b>a</b>")
      #expect(try marked("<text><i>{d.value}</i></text>", value: "<b>a</b>") == "i[<b>a</b>]")
    }

    @Test(arguments: [
      ("<p>One <strong>two</strong></p>\n<p>caf&eacute; é &lt;3</p>", "One b[two]\ncafé é <3"),
      ("a<script>alert(1)</script><style>p{}</style><img src=x onerror=y><!-- z -->b", "ab"),
      ("<ul><li>a<li><em>b</ul>", "• a\n• i[b]"),
      ("<ol><li><p>a</p></li><li><p>b</p></li></ol>", "1. a\n2. b"),
      (String(repeating: "<b>", count: 300) + "deep", "b[deep]"),
      ("<b>a</b> <del>b", "b[a] s[b]"),
      ("<a href=' Java\tScript:x'>a</a> <a href='https://example.com'>b</a>", "a c[b]"),
      ("<meta charset='latin1'>é", "é"), ("", ""), ("1 < 2", "1 < 2"),
    ])
    func htmlKeepsItsTextAndInlineStyles(html: String, expected: String) throws {
      #expect(try marked("<text format='html' lines='9'>{d.value}</text>", value: html) == expected)
    }

    @Test func aBoundValueInASpanRunsInItsOwnDirection() throws {
      let scene = try screen("<text>By <b>{d.value}</b> - 5</text>", value: "سلمى").scene()
      guard case .text(let run)? = scene.layers.first?.list.commands.first else { throw ScreenError("no text") }
      #expect(run.paragraph.isolates == [3..<11])
    }

    @Test func aLinkInColouredTextIsUnderlinedInThatColour() throws {
      #expect(try marked("<text color='white'><a href='x'>a</a></text>") == "uc[a]")
    }

    private func events(tapping points: [Point], metrics: any ContentMetrics) throws -> [String] {
      let screen = try screen(
        "<text>Please read <a id='terms' href='{d.value}'>all of our <b>terms</b></a> first<on-tap><send event='row'/></on-tap></text>",
        value: "/terms", metrics: metrics)
      var events: [String] = []
      screen.onEvent = { events.append($1.text.flatMap { $0.isEmpty ? nil : $0 } ?? $0) }
      let steps = points.map { ScreenScript.Step(.tapPoint($0)) } + [ScreenScript.Step(.tap(ItemKey("terms")))]
      try screen.play(ScreenScript(steps)) { _ in }
      return events
    }

    @Test func aTapOnAnyLineOfALinkSendsItsAddress() throws {
      let points = [Point(x: 10, y: 8), Point(x: 110, y: 8), Point(x: 40, y: 24), Point(x: 100, y: 24)]
      #expect(
        try events(tapping: points, metrics: MonospaceMetrics.terminal) == ["row", "/terms", "/terms", "row", "/terms"])
    }

    @Test func aPageCanAnswerItsLinks() throws {
      let xml = """
        <screen><on-link><send event='followed' value='{value}'/></on-link>
          <section><text><a id='terms' href='/terms'>Terms</a></text></section></screen>
        """
      let screen = try Screen(ScreenDocument(xml: xml, options: .standard), metrics: MonospaceMetrics.terminal)
      var events: [String] = []
      screen.onEvent = { events.append("\($0) \($1.text ?? "")") }
      screen.tap("terms")
      #expect(events == ["followed /terms"])
    }

    #if Graphics
      @Test func linksStandWhereTheirShapedTextDoes() throws {
        let points = [Point(x: 10, y: 10), Point(x: 110, y: 10), Point(x: 10, y: 32), Point(x: 130, y: 32)]
        #expect(try events(tapping: points, metrics: CairoGraphics()) == ["row", "/terms", "/terms", "row", "/terms"])
      }

      @Test func tabularFiguresAreEquallyWideAndLetterSpacingWidens() {
        func width(_ text: String, _ edit: (inout Paragraph) -> Void) -> Double {
          var paragraph = Paragraph(text, font: TextFont().resolved(for: .l))
          edit(&paragraph)
          return CairoGraphics().size(of: paragraph).width
        }
        #expect(width("111") { _ in } < width("888") { _ in })
        #expect(width("111") { $0.hasTabularFigures = true } == width("888") { $0.hasTabularFigures = true })
        #expect(abs(width("HHH") { $0.letterSpacing = 2 } - width("HHH") { _ in } - 4) < 0.1)
      }
    #endif
  }
#endif
