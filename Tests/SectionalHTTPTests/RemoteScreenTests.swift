#if HTTP && XML && Graphics
  import Foundation
  import Sectional
  import SectionalCLI
  import Testing

  private let photo = Array(
    (try? Data(contentsOf: URL(fileURLWithPath: #filePath + "/../../../Config/images/dusk.jpg").standardized)) ?? Data()
  )

  private final class Host: ScreenHost {
    var animates: Bool { false }
    func setNeedsFrame() {}
  }

  @MainActor private func run(_ arguments: String...) -> (status: Int32, output: String, errors: String) {
    var (output, errors) = ("", "")
    let status = SectionalCommand.run(arguments, console: Console(output: { output += $0 }, errors: { errors += $0 }))
    return (status, output, errors)
  }

  @MainActor private func screen(_ body: String, on server: Server) throws -> Screen {
    var options = LoadOptions.standard
    options.allowedHosts = [server.host]
    return try Screen(ScreenDocument(xml: "<screen>\(body)</screen>", options: options), metrics: CairoGraphics())
  }

  @MainActor @Suite struct RemoteScreenTests {
    @Test(arguments: [("no-store", 2), ("max-age=600", 1)]) func aReloadChecksImagesByTheirCachingRules(
      rule: String, count: Int
    ) throws {
      let server = Server { $0.path == "/d" ? .ok("1") : .response(200, ["Cache-Control: \(rule)"], photo) }
      let screen = try screen(
        """
        <data name="d" src="\(server.url("/d"))"/><on-refresh><reload data="d"/></on-refresh>
        <section><image src="\(server.url("/a.jpg"))" height="50"/></section>
        """, on: server)
      let host = Host()
      screen.host = host
      screen.finishLoading()
      screen.pullToRefresh()
      screen.finishLoading()
      #expect(server.targets.count { $0 == "/a.jpg" } == count)
      withExtendedLifetime(host) {}
    }

    @Test func aListPagesEndlesslyWithRemoteImages() throws {
      let server = Server { request in
        guard let page = Int(request.target.dropFirst("/page?n=".count)), request.path == "/page" else {
          return .response(200, [], photo)
        }
        let posts = (page * 10..<page * 10 + 10).map { #"{"id": \#($0), "photo": "photos/\#($0).jpg"}"# }
        return .ok(#"{"posts": [\#(posts.joined(separator: ","))], "next": \#(page + 1)}"#)
      }
      let screen = try screen(
        """
        <data name="first" src="\(server.url("/page?n=0"))"/><state name="posts" value="{first.posts}"/>
        <state name="page" value="{first}"/><state name="more"/>
        <on-near-end>
          <fetch src="\(server.url("/page?n={page.next}"))" into="page" status="more"/><append state="posts" value="{page.posts}" each="true"/>
        </on-near-end>
        <section><for-each in="posts" as="p"><image id="{p.id}" src="{p.photo}"/></for-each><spinner id="more" if="more.loading"/></section>
        """, on: server)
      let host = Host()
      screen.host = host
      screen.onWarning = { Issue.record("\($0)") }
      let shape = try #require(
        CairoGraphics().size(
          ofImage: URL(fileURLWithPath: #filePath + "/../../../Config/images/dusk.jpg").standardized.path))
      for _ in 0..<60 {
        screen.collection.scroll(by: 800)
        screen.finishLoading()
        let frames = screen.collection.visibleElements.map(\.frame)
        #expect(frames.allSatisfy { abs($0.height - 390 * shape.height / shape.width) < 1 })
      }
      let (ids, pages) = (
        screen.collection.snapshot.sections[0].itemIDs.map(\.description),
        server.targets.filter { $0.hasPrefix("/page") }
      )
      #expect(ids.count > 120)
      #expect(ids == ids.indices.map(String.init))
      #expect(pages == (0..<ids.count / 10).map { "/page?n=\($0)" })
      #expect(Set(server.targets).count == server.targets.count)
      withExtendedLifetime(host) {}
    }

    @Test func anImageIsAskedForOnlyInViewAndCancelledWhenItLeaves() throws {
      let (server, host) = (Server { _ in .silence }, Host())
      let screen = Screen {
        ListSection(id: 0, items: Array(0..<1000)) { Picture(server.url("/\($0)")).size(height: 500) }
      }
      screen.urlLoader = try HTTPClient(server)
      screen.host = host
      _ = screen.scene()
      #expect(server.eventually { $0.open == 2 })
      screen.collection.scroll(toItem: 500)
      _ = screen.scene()
      #expect(server.eventually { $0.hangUps.sorted() == ["/0", "/1"] && $0.requests.count == 4 })
      #expect(server.targets.sorted() == ["/0", "/1", "/500", "/501"])
      withExtendedLifetime(host) {}
    }

    @Test func aCommandWaitsForItsLoads() throws {
      let server = Server {
        ["/d": .ok(#"["/a.jpg", "/gone.jpg"]"#), "/a.jpg": .response(200, [], photo)][$0.path] ?? .response(404, [], [])
      }
      let scratch = try Scratch()
      func render(_ data: String, _ options: String...) throws -> (status: Int32, errors: String, picture: Data?) {
        let file = try scratch.file(
          "s.xml",
          "<screen><data name='d' src='\(data)'/><section><for-each in='d' as='x'><image src='{x}'/></for-each></section></screen>"
        )
        var errors = ""
        let status = SectionalCommand.run(
          ["render", file, "-o", scratch.path + "/s.png"] + options,
          console: Console(output: { _ in }, errors: { errors += $0 }))
        return (status, errors, FileManager.default.contents(atPath: scratch.path + "/s.png"))
      }
      #expect(try render(server.url("/d")).errors.contains("--allow-host \(server.host)"))
      #expect(server.targets == [])
      let remote = try render(server.url("/d"), "--allow-host", server.host)
      #expect(remote.status == 0)
      #expect(
        remote.errors.contains(
          "warning: the image '\(server.url("/gone.jpg"))' cannot be shown: the server answered 404"))
      try Data(photo).write(to: URL(fileURLWithPath: scratch.path + "/a.jpg"))
      try scratch.file("d.json", #"["a.jpg", "gone.jpg"]"#)
      #expect(try render("d.json").picture == remote.picture)
      let failed = try render("http://name:secret@\(server.host)/none?key=secret", "--allow-host", server.host)
      #expect(failed.status == 1)
      #expect(
        failed.errors.hasSuffix(
          "s.xml:1:24: error: cannot load '\(server.url("/none"))': the server answered 404 Not Found\n"))
      #expect(run("check", scratch.path + "/s.xml", "--allow-host", "https://a.test").status == 2)
    }
  }
#endif
