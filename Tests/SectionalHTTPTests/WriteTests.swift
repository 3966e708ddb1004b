#if HTTP
  import Sectional
  import SectionalCLI
  import Testing

  extension HTTPClient {
    @discardableResult func answer(to request: WebRequest) throws -> WebResponse {
      let outcome = Locked<Result<WebResponse, LoadError>?>(nil)
      send(request, cancellation: Cancellation()) { result in outcome.withLock { $0 = result } }
      return try outcome.wait { $0.take() }.get()
    }
  }

  @Suite(.serialized) struct WriteTests {
    @Test func aRequestArrivesAsItWasMade() throws {
      let server = Server { _ in .response(422, ["Link: <a>; rel=next", "link: <b>; rel=last"], Array("no".utf8)) }
      let client = try HTTPClient(server)
      let response = try client.answer(
        to: WebRequest(server.url("/"), method: "patch", headers: ["X-Empty": ""], body: .json(["a": "é"])))
      #expect(response.status == 422)
      #expect(response.links == ["next": server.url("/a"), "last": server.url("/b")])
      for method in ["POST", "DELETE", "HEAD"] { try client.answer(to: WebRequest(server.url("/"), method: method)) }
      let requests = server.log.requests
      #expect(requests.map(\.method) == ["PATCH", "POST", "DELETE", "HEAD"])
      #expect(requests.map(\.body) == [#"{"a":"é"}"#, "", "", ""])
      #expect(requests.map { $0.headers["content-type"] } == ["application/json", nil, nil, nil])
      #expect(requests.map { $0.headers["content-length"] } == ["10", "0", nil, nil])
      #expect(requests[0].headers.keys.contains { $0.hasPrefix("x-empty") })
    }

    /// libcurl sends a request again when a connection that it has reused dies. The read shows that it still does.
    @Test(arguments: [("GET", 2), ("POST", 1), ("PUT", 1), ("DELETE", 1)])
    func aWriteIsNotRepeatedWhenItsConnectionDies(method: String, count: Int) throws {
      let server = Server { $0.path == "/open" ? .keepAlive : .raw("") }
      let client = try HTTPClient(server)
      try client.answer(to: WebRequest(server.url("/open")))
      #expect(throws: LoadError.self) { try client.answer(to: WebRequest(server.url("/die"), method: method)) }
      #expect(server.targets.count { $0 == "/die" } == count)
    }

    @Test func writesAreNeitherSharedNorCancelled() throws {
      let isOpen = Locked(false)
      let server = Server { _ in isOpen.wait { $0 ? .ok("", "Cache-Control: max-age=600") : nil } }
      let (client, statuses, cancellation) = (try HTTPClient(server), Locked<[Int]>([]), Cancellation())
      for _ in 0..<2 {
        client.send(WebRequest(server.url("/"), method: "POST"), cancellation: cancellation) { result in
          statuses.withLock { $0.append((try? result.get().status) ?? 0) }
        }
      }
      cancellation.cancel()
      #expect(server.eventually { $0.open == 2 })
      isOpen.withLock { $0 = true }
      #expect(statuses.wait { $0.count == 2 ? $0 : nil } == [200, 200])
    }

    @Test func theCacheFollowsHeadersAndWrites() throws {
      let server = Server { .ok($0.headers["token"] ?? "", "Cache-Control: max-age=600", "ETag: \"1\"") }
      let client = try HTTPClient(server)
      for token in ["a", "b", "a"] {
        #expect(
          try client.answer(to: WebRequest(server.url("/"), headers: ["Token": token])).bytes == Array(token.utf8))
      }
      #expect(server.targets.count == 2)
      try client.answer(to: WebRequest(server.url("/other"), method: "POST"))
      try client.answer(to: WebRequest(server.url("/"), headers: ["Token": "a"]))
      #expect(server.targets.count == 4)
      #expect(server.log.requests.last?.headers["if-none-match"] == "\"1\"")
    }

    @Test func headersDoNotFollowARedirectElsewhere() async throws {
      let other = Server { _ in .ok("7") }
      let server = Server { .redirect(to: ["/api/a": "b", "/api/b": "/public"][$0.path] ?? other.url("/api/c")) }
      var world = World()
      world.network = try HTTPClient(server, other)
      world.services = [WebService(server.url("/api/"), headers: ["Token": "t"])]
      let response = try await WebClient(in: world).send(WebRequest(server.url("/api/a"), headers: ["Own": "o"]))
      #expect(try response.decode(Int.self) == 7)
      let requests = server.log.requests + other.log.requests
      #expect(requests.map { $0.headers["token"] } == ["t", "t", nil, nil])
      #expect(requests.map { $0.headers["own"] } == ["o", "o", "o", nil])
    }

    #if XML
      @MainActor @Test func onlyCommandsThatAUserDrivesSendWrites() throws {
        let (server, scratch) = (Server { _ in .ok("") }, try Scratch())
        let screen = try scratch.file(
          "a.xml",
          """
          <screen version="1"><section><button id="b" height="44">Go<on-tap><fetch src="\(server.url("/"))" method="POST"/></on-tap></button></section></screen>
          """)
        let script = try scratch.file("s.xml", "<script screen='a.xml'><tap item='b'/></script>")
        func writes(_ arguments: String...) -> Int {
          let before = server.targets.count
          _ = SectionalCommand.run(
            arguments + ["--monospace", "--allow-host", server.host],
            console: Console(output: { _ in }, errors: { _ in }))
          return server.targets.count - before
        }
        #expect(writes("audit", screen, "--explore", "--jobs", "1") == 0)
        #expect(writes("audit", script, "--jobs", "1") == 0)
        #expect(writes("play", screen, script) == 1)
        #expect(writes("test", script, "--record", "--jobs", "1") == 1)
      }
    #endif
  }
#endif
