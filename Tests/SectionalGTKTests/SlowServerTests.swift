#if Window && XML && HTTP
  import Foundation
  import SectionalGTK
  import SectionalTesting
  import Testing

  /// Keeps a list of notes. A search for less text takes longer, so that responses overtake each other.
  private let server: String = """
    import http.server, json, time, urllib.parse
    notes = ["old %d" % number for number in range(3)]
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            url = urllib.parse.urlparse(self.path)
            query = urllib.parse.parse_qs(url.query).get("q", [""])[0]
            time.sleep(0.4 / (1 + len(query)))
            if url.path.endswith(".svg"):
                self.reply('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#%06x"/></svg>'
                           % (sum(url.path.encode()) * 9973 % 0xffffff))
            else:
                self.reply(json.dumps({"query": query, "notes": [note for note in sorted(notes) if query in note]}))
        def do_POST(self):
            note = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            time.sleep(0.3)
            notes.append(note)
            print(note, flush=True)
            self.reply("null")
        def reply(self, text):
            self.send_response(200); self.end_headers(); self.wfile.write(text.encode())
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
    """

  private func app(on port: Substring) -> String {
    screenXML(
      ##"background="#fefefe""##,
      """
      <state name="query" value=""/><state name="draft" value=""/><state name="sent"/>
      <data name="found" src="http://127.0.0.1:\(port)/notes.json?q={query}" status="load"/>
      <section>
        <text-field id="query" bind="query" placeholder="Search" height="40" background="#c08001"/>
        <text-field id="draft" bind="draft" placeholder="Note" height="40">
          <on-change><set state="sent" value="{value}"/></on-change>
        </text-field>
        <button id="add" height="40">Add
          <on-tap>
            <set state="draft" value=""/>
            <fetch src="http://127.0.0.1:\(port)/notes" method="POST" body="{sent}"/><reload data="found"/>
          </on-tap>
        </button>
        <text>For {found.query}</text>
        <for-each in="found.notes" as="note">
          <hstack id="{note}"><image src="http://127.0.0.1:\(port)/{note}.svg" width="24" height="24"/><text>{note}</text></hstack>
        </for-each>
      </section>
      """)
  }

  extension WindowTests {
    struct SlowServer {
      @Test(arguments: [1, 2]) func afterFastInputTheWindowShowsWhatRenderDraws(seed: Int) async throws {
        try await RunningPreview.with { preview in
          let display = preview.display
          try display.start(["python3", "-c", server], log: "http")
          var log: [Substring] { display.text(of: "http.out").split(separator: "\n") }
          let port = try await eventually("the server starts") { log.first }
          try preview.save(app(on: port))
          try await preview.expect("the app shows") { $0.frame(of: 0xC08001) != nil }

          var random = SeededGenerator(seed: seed)
          let note = "old" + String((0..<12).map { _ in "abcdefgh".randomElement(using: &random) ?? "a" })
          let (kept, pause) = (Int.random(in: 1...3, using: &random), Int.random(in: 0...15, using: &random))
          func click(_ y: Int) -> String { "mousemove \(preview.at(250, y)) click --delay \(pause) 1" }
          func press(_ keys: [String]) -> String { "key --delay \(pause) " + keys.joined(separator: " ") }
          let letters = note.map(String.init)
          // The button is clicked twice, and the search changes while the write is under way.
          try await preview.xdotool(
            [
              click(60), press(letters), click(100), click(100), click(20),
              press(letters + repeatElement("BackSpace", count: letters.count - kept)), click(390),
            ].joined(separator: " "))
          try await eventually("the note is written") { log.count > 1 ? true : nil }

          let picture = display.folder.path + "/render.png"
          try await display.run([
            RunningPreview.tool, "render", preview.path("screen.xml"), "-o", picture, "--size", "300x400", "--scale",
            "1",
            "--allow-host", "127.0.0.1", "--state", "query=\"\(note.prefix(kept))\"",
          ])
          let besideScrollbar = Rect(x: 0, y: 0, width: 290, height: 400)
          let rendered = Pixels(png: picture).cropped(to: besideScrollbar)
          var differences = 0
          try await eventually("it is the same, but \(differences) pixels differ. \(preview.errors)") {
            differences = try preview.screen().cropped(to: besideScrollbar).differences(from: rendered)
            return differences == 0 ? true : nil
          }
          #expect(log.dropFirst() == [note[...]])
        }
      }
    }
  }
#endif
