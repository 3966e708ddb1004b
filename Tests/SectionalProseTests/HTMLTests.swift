#if XML
  import Sectional
  import Testing

  @Suite struct HTMLTests {
    @Test(arguments: [
      ("<p>One</p><p>Two</p>", ["One", "Two"]), ("<div>One</div><main>Two</main>Three", ["One", "+Two", "+Three"]),
      ("One<br>Two", ["One\nTwo"]), ("<h2>Title</h2>text<hr>", ["h2 Title", "text", "---"]),
      ("<ol start='9'><li>a<ul><li>b</li></ul>c</li><li></li></ol>", ["9. a", "  • b", "  c", "10. "]),
      ("<ol reversed><li>a<li>b</ol>", ["2. a", "1. b"]),
      ("<ul><li><input type=checkbox checked> done</ul>", ["☑ done"]),
      ("<blockquote><p>a</p><blockquote>b</blockquote></blockquote>", ["> a", "> > b"]),
      ("<pre>\nif a &lt; b\n\n  <b>go</b>\n</pre><pre>x</pre>", ["`if a < b`", "+``", "+`  go`", "`x`"]),
      ("<pre>a\tb</pre>", ["`a\t\u{2007}\u{2007}b`"]), ("<dl><dt>Term<dd>Meaning</dl>", ["Term", ": Meaning"]),
      ("<table><tr><th>a<th>b<tr><td colspan=2>c<tr><td>d</table>", ["[a|b|c||d|]"]),
      ("<table><tr><td rowspan=2>a<td>b<tr><td>c</table>", ["[a|b||c]"]),
      ("<table><tr><td><ul><li>laid</ul><td>out</table>", ["• laid", "out"]),
      ("It&#146;s &check; &lang; &copy 1 &amp;check; ?a&copy=1 &nosuch;", ["It’s ✓ ⟨ © 1 &check; ?a&copy=1 &nosuch;"]),
      ("a<script>b</script><span style='DISPLAY: none !important'>c</span><!X d><p hidden>e</p>", ["a"]),
      ("<table><tr><td rowspan=\(Int.min)>a<td>b</table>", ["[a|b]"]), ("<pre><img src=x alt=Sun></pre>", ["`Sun`"]),
      ("<script>if(a<!b){s='<!--'}</SCRIPT>a<!-- x --!>b<i title='<!y>'>c</i>", ["abc"]),
      ("<b>a</b>\0 b\u{C}c", ["a b c"]),
      ("<ol type=a start=26><div><li><font>x<li><font>y</div></ol>", ["z. x", "aa. y"]),
      ("<ol type=I start=14><li>a</ol>", ["XIV. a"]),
      ("a<img src=x alt=Sun>b<img src=y alt=🙂><img src=z width=1>", ["a", "![Sun](x)", "b🙂"]),
    ])
    func blocksAreAsInABrowser(html: String, blocks: [String]) { #expect(sketch(html, in: .html) == blocks) }

    @Test(arguments: [
      ("../post/1", "https://a.test/post/1"), ("mailto:a@a.test", "mailto:a@a.test"), ("java\nscript:x", nil),
      ("file:///etc/passwd", nil), ("\u{2003}javascript:1", nil), ("data:\u{200D},x", nil),
    ])
    func aLinkIsAbsoluteOrDropped(href: String, expected: String?) {
      var format = ProseFormat.html
      format.base = "https://a.test/blog/feed"
      #expect(ProseDocument("<a href='\(href)'>x</a>", format: format).blocks.flattened.first?.link?.href == expected)
    }

    @Test(arguments: [
      String(repeating: "<blockquote>", count: 33) + "x", "<table><tr>" + String(repeating: "<th>x", count: 65),
      "<table>" + String(repeating: "<tr><th>a<td>b", count: 5001), String(repeating: "<b>", count: 2001),
      String(repeating: "<table><tr><th colspan=64>a" + String(repeating: "<tr>", count: 155) + "</table>", count: 11),
      "<b" + String(repeating: " a", count: 2001) + ">",
    ])
    func whatIsPastALimitIsRefused(html: String) {
      #expect(ProseDocument(html, format: .html).refusal?.reason.contains("limit") == true)
    }

    @MainActor
    @Test(arguments: [("https://a.test/a.png", true), ("https://b.test/a.png", false), ("/etc/a.png", false)])
    func onlyAnImageFromAnAllowedHostIsDrawn(source: String, isDrawn: Bool) {
      let screen = Screen(metrics: MonospaceMetrics()) {
        ListSection(id: "s") { TextBlock(html: "<img src='\(source)' alt='A ridge'>") }
      }
      screen.world.responses = [StubResponse("https://a.test/*")]
      #expect(
        screen.scene().layers.flatMap(\.list.commands).contains { if case .image = $0 { true } else { false } }
          == isDrawn)
      #expect(screen.shownTexts.map(\.text) == (isDrawn ? [] : ["A ridge"]))
    }

    #if Graphics
      @MainActor @Test func anImageThatFailsShowsItsDescription() {
        let screen = Screen(metrics: CairoGraphics()) {
          ListSection(id: "s") { TextBlock(html: "<img src='https://a.test/a.png' alt='A ridge'>") }
        }
        screen.world.responses = [StubResponse("https://a.test/*", status: 404)]
        screen.onWarning = { _ in }
        _ = screen.scene()
        screen.settle()
        #expect(screen.shownTexts.map(\.text) == ["A ridge"])
      }
    #endif

    @Test func aBlockRunsAsItsFirstLetterDoes() {
      let html = "<p>1 שלום</p><ul><li>שלום<p>Hello</p><li>Hello</ul><p>12</p>"
      #expect(
        ProseDocument(html, format: .html).blocks.map(\.direction) == [
          .rightToLeft, .rightToLeft, .rightToLeft, .leftToRight, nil,
        ])
    }

    @MainActor @Test func aRefusalIsShownAndReported() {
      let model = TextModel()
      let screen = Screen(metrics: MonospaceMetrics()) {
        ListSection(id: "s", items: [model.text]) { TextBlock(html: $0) }
      }
      var problems: [Diagnostic] = []
      screen.onWarning = { problems.append($0) }
      model.text = String(repeating: "<ul><li>", count: 40)
      screen.advance(to: 1)
      #expect(screen.shownTexts.first?.text.hasPrefix("This HTML cannot be shown") == true)
      #expect(problems.map(\.severity) == [.error])
    }

    @MainActor @Test func aScreenReaderGetsEachBlock() {
      let screen = Screen(metrics: MonospaceMetrics()) {
        ListSection(id: "s") { TextBlock(html: "<h1>A</h1><p>b</p>") }
      }
      let tree = AccessibilityTree()
      _ = screen.scene()
      tree.update(for: screen)
      let leaves = tree.nodes.flatMap(\.flattened).filter(\.children.isEmpty)
      #expect(leaves.map(\.role) == [.heading, .label])
      #expect(leaves.map(\.name) == ["A", "b"])
    }
  }
#endif
