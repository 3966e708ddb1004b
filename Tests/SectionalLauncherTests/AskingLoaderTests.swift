import Sectional
import Testing

@testable import SectionalLauncher

/// A network that answers at once, and on which `a.test/moved` redirects to `b.test`.
private final class FakeClient: URLLoader {
  private let hosts: [String]
  private let sent: Locked<[String]>

  init(hosts: [String], sent: Locked<[String]>) {
    self.hosts = hosts
    self.sent = sent
  }

  func refusal(of url: String) -> LoadError? {
    !url.hasPrefix("http") ? LoadError("no") : hosts.contains(url.urlHost) ? nil : .hostNotAllowed(url.urlHost)
  }

  func load(
    _ url: String, revalidating: Bool, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
  ) { Issue.record("Only `send` is used.") }

  func send(
    _ request: WebRequest, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void
  ) {
    sent.withLock { $0.append(request.description) }
    let refusal = request.url.hasSuffix("moved") ? refusal(of: "https://b.test/") : nil
    completion(refusal.map(Result.failure) ?? .success(WebResponse(url: request.url, headers: [:], bytes: [])))
  }
}

@Suite struct AskingLoaderTests {
  private let sent: Locked<[String]> = Locked([])
  private let asked: Locked<[String]> = Locked([])
  private let successes: Locked<[Bool]> = Locked([])
  private let loader: AskingLoader

  init() {
    loader = AskingLoader(allowing: ["a.test"]) { [sent] in FakeClient(hosts: $0, sent: sent) }
    loader.startAsking { [asked] host in asked.withLock { $0.append(host) } }
  }

  private func send(_ url: String, method: String = "GET") {
    loader.send(WebRequest(url, method: method), cancellation: Cancellation()) { [successes] result in
      successes.withLock { $0.append((try? result.get()) != nil) }
    }
  }

  @Test(arguments: [true, false]) func requestsToANewHostWaitForOneQuestion(isAllowed: Bool) {
    send("https://b.test/1")
    send("https://b.test/2", method: "POST")
    #expect(sent.withLock { $0 } == [])
    loader.answer(isAllowed, for: "b.test")
    send("https://b.test/3")
    #expect(asked.withLock { $0 } == ["b.test"])
    #expect(successes.withLock { $0 } == [isAllowed, isAllowed, isAllowed])
    #expect(sent.withLock { $0.count } == (isAllowed ? 3 : 0))
  }

  @Test func onlyANewHostIsAskedAbout() {
    send("https://a.test/")
    send("ftp://b.test/")
    #expect(asked.withLock { $0 } == [])
    #expect(successes.withLock { $0 } == [true, false])
    #expect(loader.refusal(of: "https://b.test/") == nil)
    #expect(loader.refusal(of: "ftp://b.test/") != nil)
  }

  @Test func aRedirectAsksTooButRepeatsNoWrite() {
    send("https://a.test/moved", method: "POST")
    send("https://a.test/moved")
    loader.answer(true, for: "b.test")
    #expect(asked.withLock { $0 } == ["b.test"])
    #expect(successes.withLock { $0 } == [false, true])
    #expect(sent.withLock { $0.count { $0.hasPrefix("POST") } } == 1)
  }

  @Test func nothingWaitsForAWindowThatHasClosed() {
    send("https://b.test/")
    loader.stopAsking()
    send("https://c.test/")
    #expect(successes.withLock { $0 } == [false, false])
    #expect(asked.withLock { $0 } == ["b.test"])
  }
}
