import Foundation
import Sectional
import Testing

#if HTTP
  extension HTTPClient {
    convenience init(_ servers: Server..., change: (inout Limits) -> Void = { _ in }) throws {
      var limits = Limits()
      change(&limits)
      try self.init(allowedHosts: servers.map(\.host), limits: limits)
    }

    /// The body, or the reason for a failure.
    func text(_ url: String, revalidating: Bool = false) -> String {
      do { return String(decoding: try wait(for: url, revalidating: revalidating).bytes, as: UTF8.self) } catch {
        return "\(error)"
      }
    }
  }

  @Suite(.serialized) struct ClientTests {
    @Test func onlyAllowedHostsAndPortsAreAdmitted() throws {
      let client = try HTTPClient(allowedHosts: ["Any.test", "one.test:8080", "secure.test:443", "[::1]:9"])
      for url in [
        "http://any.test/", "https://ANY.test:1/a b", "http://user:pw@one.test:8080?q", "https://secure.test/",
        "http://[::1]:9/",
      ] {
        #expect(client.refusal(of: url) == nil, "\(url)")
      }
      for url in [
        "http://one.test/", "http://secure.test/", "http://sub.any.test/", "http://any.test.other.test/",
        "http://any.test@other.test/", "http://other.test#@any.test/",
        "http://other.test/any.test", "ftp://any.test/", "file://any.test/etc/hosts", "http://[::1]:8/", "http://",
      ] {
        #expect(client.refusal(of: url) != nil, "\(url)")
      }
      for host in ["", "https://a.test", "*.a.test", "a.test:port", "a.test/x"] {
        #expect(throws: LoadError.self) { try HTTPClient(allowedHosts: [host]) }
      }
    }

    @Test func aHostsNameMayBeOutsideASCII() throws {
      let server = Server { .ok($0.headers["host"] ?? "") }
      // libcurl resolves every name under `localhost` to loopback by itself.
      let host = server.host.replacing("127.0.0.1", with: "bücher.localhost")
      #expect(try HTTPClient(allowedHosts: [host]).text("http://\(host)/").hasPrefix("xn--bcher-kva.localhost"))
    }

    @Test func everyRedirectIsChecked() throws {
      let other = Server { _ in .ok("there") }
      let server = Server { request in
        .redirect(to: ["/out": other.url("/x"), "/file": "file:///x"][request.path] ?? "/loop")
      }
      #expect(try HTTPClient(server).text(server.url("/out")).contains(" is not allowed"))
      #expect(other.targets == [])
      #expect(try HTTPClient(server, other).wait(for: server.url("/out")).url == other.url("/x"))
      #expect(try HTTPClient(server).text(server.url("/file")).contains("only http and https"))
      #expect(try HTTPClient(server).text(server.url("/loop")).hasSuffix("limit of 10 redirects"))
    }

    @Test(arguments: [
      ("/404", "the server answered 404 Not Found"), ("/500", "the server answered 500 Internal Server Error"),
      ("/cut", "cut off"), ("/mute", "cut off"),
      ("/large", "limit of 1000 bytes"), ("/endless", "limit of 1000 bytes"),
    ])
    func aFailureIsNamed(path: String, reason: String) throws {
      let server = Server { request in
        switch request.path {
        case "/cut": .raw("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n[1, 2")
        case "/mute": .raw("")
        case "/large": .ok(String(repeating: "x", count: 1001))
        case "/endless": .raw("HTTP/1.1 200 OK\r\n\r\n" + String(repeating: "x", count: 5000))
        default: .response(Int(request.path.dropFirst()) ?? 0, [], Array("[]".utf8))
        }
      }
      #expect(try HTTPClient(server) { $0.size = 1000 }.text(server.url(path)).contains(reason))
    }

    @Test func aSlowServerIsGivenUp() throws {
      let server = Server { _ in .silence }
      #expect(
        try HTTPClient(server) { $0.time = .milliseconds(100) }.text(server.url("/"))
          == "it takes longer than the limit of 0.1 seconds")
    }

    @Test(arguments: [
      ("Cache-Control: public, max-age=600", 1), ("Cache-Control: max-age=600\r\nAge: 600", 2),
      ("Cache-Control: max-age=600\r\nCache-Control: no-store", 2),
      ("Cache-Control: no-cache, max-age=600", 2), ("Expires: Fri, 01 Jan 2100 00:00:00 GMT", 1), ("Expires: 0", 2),
      ("X-Nothing: 1", 2),
    ])
    func aResponseIsKeptAsItsHeadersSay(header: String, requests: Int) throws {
      let server = Server { _ in .ok("a", header) }
      let client = try HTTPClient(server)
      #expect([client.text(server.url("/")), client.text(server.url("/#part"))] == ["a", "a"])
      #expect(server.targets.count == requests)
    }

    @Test func aStaleResponseIsConfirmed() throws {
      let server = Server {
        $0.headers["if-none-match"] == "\"1\""
          ? .response(304, ["Cache-Control: max-age=600"], []) : .ok("a", "ETag: \"1\"")
      }
      let client = try HTTPClient(server)
      #expect((0..<3).map { _ in client.text(server.url("/")) } == ["a", "a", "a"])
      #expect(server.log.requests.map { $0.headers["if-none-match"] } == [nil, "\"1\""])
      #expect(client.text(server.url("/"), revalidating: true) == "a")
      #expect(server.targets.count == 3)
    }

    @Test func requestsAreSharedAndTakeTurns() throws {
      let isOpen = Locked(false)
      let server = Server { request in isOpen.wait { $0 ? .ok(request.path) : nil } }
      let (client, bodies) = (try HTTPClient(server) { $0.transfers = 2 }, Locked<[String]>([]))
      for number in 0..<12 {
        client.load(server.url("/\(number / 2)"), revalidating: false, cancellation: Cancellation()) { result in
          bodies.withLock { $0.append(String(decoding: (try? result.get().bytes) ?? [], as: UTF8.self)) }
        }
      }
      #expect(server.eventually { $0.open == 2 })
      isOpen.withLock { $0 = true }
      #expect(bodies.wait { $0.count == 12 ? $0.sorted() : nil } == (0..<12).map { "/\($0 / 2)" })
      #expect(server.targets.count == 6)
      #expect(server.log.mostOpen == 2)
    }

    @Test func aTransferEndsWithItsLastWaiter() throws {
      let server = Server { _ in .silence }
      let (client, waiters, errors) = (
        try HTTPClient(server), [Cancellation(), Cancellation()], Locked<[LoadError]>([])
      )
      for waiter in waiters {
        client.load(server.url("/"), revalidating: false, cancellation: waiter) {
          if case .failure(let error) = $0 { errors.withLock { $0.append(error) } }
        }
      }
      #expect(server.eventually { $0.open == 1 })
      waiters[0].cancel()
      #expect(errors.withLock { $0 } == [.cancelled])
      waiters[1].cancel()
      #expect(server.eventually { $0.hangUps == ["/"] })
    }

    @Test func certificatesAreVerified() throws {
      let (scratch, pipe) = (try Scratch(), Pipe())
      try scratch.file(
        "serve.py",
        """
        import http.server, ssl
        server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain("cert.pem", "key.pem")
        server.socket = context.wrap_socket(server.socket, server_side=True)
        print(server.server_port, end="", flush=True)
        server.serve_forever()
        """)
      try scratch.file("a.txt", "trusted")
      let process = Process()
      process.executableURL = URL(fileURLWithPath: "/bin/sh")
      process.currentDirectoryURL = URL(fileURLWithPath: scratch.path)
      process.arguments = [
        "-c",
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1 && exec python3 serve.py",
      ]
      process.standardOutput = pipe
      process.standardError = FileHandle.nullDevice
      try process.run()
      defer { kill(process.processIdentifier, SIGKILL) }
      let port = try #require(Int(String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self)))
      let (hosts, refusal) = (
        ["127.0.0.1:\(port)", "localhost:\(port)"], "the server's certificate cannot be verified"
      )
      #expect(try HTTPClient(allowedHosts: hosts).text("https://\(hosts[0])/a.txt") == refusal)
      let trusting = try HTTPClient(allowedHosts: hosts, certificateFile: scratch.path + "/cert.pem")
      #expect(trusting.text("https://\(hosts[0])/a.txt") == "trusted")
      #expect(trusting.text("https://\(hosts[1])/a.txt") == refusal)
    }
  }
#else
  @Test func aBuildWithoutTheTraitSaysSo() {
    #expect(
      #expect(throws: LoadError.self) { try HTTPClient(allowedHosts: ["a.test"]) }?.description.contains("trait 'HTTP'")
        == true)
  }
#endif
