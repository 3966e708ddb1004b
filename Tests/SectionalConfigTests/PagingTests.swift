#if XML
  import Sectional
  import Testing

  /// The multiples of the state `step` up to a limit, as a plugin's store. A step of 13 never answers.
  private struct Multiples: RecordSource, RecordSet {
    struct Log {
      var ranges: [Range<Int>] = []
      var stalled: Cancellation?
      var isOpen = true
    }

    let limit: Int
    let log: Locked<Log>
    var step = 1

    var parameters: [String] { ["step"] }
    var key: String? { "n" }

    func results(for arguments: [String: DataValue], cancellation: Cancellation) throws -> any RecordSet {
      guard arguments["step"] == 13 else {
        return Multiples(limit: limit, log: log, step: Int(arguments["step"]?.number ?? 1))
      }
      cancellation.onCancel { log.withLock { _ in } }
      log.withLock { $0.stalled = cancellation }
      log.wait { _ in cancellation.isCancelled ? true : nil }
      throw LoadError.cancelled
    }

    func count(cancellation: Cancellation) -> Int { log.wait { $0.isOpen ? limit / step : nil } }

    func records(in range: Range<Int>, cancellation: Cancellation) -> [DataValue] {
      log.wait { $0.isOpen || range.lowerBound == 0 ? $0.ranges.append(range) : nil }
      return range.clamped(to: 0..<limit / step).map { ["n": .integer(($0 + 1) * step)] }
    }

    func index(ofKey key: String, cancellation: Cancellation) -> Int? {
      Int(key).flatMap { $0 % step == 0 && $0 <= limit ? $0 / step - 1 : nil }
    }
  }

  private final class Host: ScreenHost {
    var animates: Bool { false }
    func setNeedsFrame() {}
  }

  @MainActor @Suite struct PagingTests {
    private let log = Locked(Multiples.Log())
    private let host = Host()
    private let rows = "<for-each in='all' as='x'><row id='{x.n}' title='{loop.number}: {x.n}'/></for-each>"

    private func folder(_ section: String, limit: Int = 10_000_000) throws -> Folder {
      let declarations = "<state name='step' value='1'/><state name='chosen'/><data name='all' src='a.numbers'/>"
      let folder = try Folder(
        "\(declarations)<section id='s' selection='single' selected='chosen'>\(section)</section>", ["a.numbers": ""])
      let kind = DataSourceKind(paged: "multiples", help: "", fileExtensions: ["numbers"]) { [log] _, _ in
        Multiples(limit: limit, log: log)
      }
      try folder.options.registry.register(ScreenPlugin("numbers", sources: [kind]))
      return folder
    }

    private func visible(_ screen: Screen) -> [String] {
      screen.report().elements.filter { $0.role != .separator }.map { $0.text ?? "…" }
    }

    @Test func tenMillionRowsAreReadOnlyWhereTheyShow() throws {
      let folder = try folder(
        "<header><text>{all|count} {count(all)} {all.0.n} {all ? 'some' : 'none'}</text></header><row id='a' title='first'/>\(rows)<row id='z' title='last'/>"
      )
      let screen = try folder.screen()
      #expect(visible(screen).prefix(3) == ["10000000 10000000 1 some", "first", "1: 1"])
      try folder.play(
        "<scroll item='5000100'/><tap item='5000101'/><expect state='chosen' value='5000101'/><scroll item='z'/>",
        on: screen)
      #expect(visible(screen).suffix(2) == ["10000000: 10000000", "last"])
      #expect(log.withLock { $0.ranges.count } < 8)
    }

    @Test(arguments: [
      "<for-each in='all' as='x' limit='700'><text>{x.n}</text><text id='i{x.n}'>{loop.last}</text></for-each>",
      "<for-each in='all' as='x'><choose on='x.n % 3'><case value='0'><text>a</text></case><otherwise><text>{x.n}</text></otherwise></choose></for-each>",
      "<for-each in='all' as='x'><text if='x.n % 2'>{x.n}</text></for-each>",
      "<for-each in='all' as='x' where='x.n > 500' sort-by='n descending'><text>{x.n}</text></for-each>",
      "<text>{sum(x.n for x in all)} {all.700.n}</text>",
      "<vstack><for-each in='all' as='x' limit='300'><text>{x.n}</text></for-each></vstack>",
    ])
    func pagedRowsShowAsAListOfThemWould(section: String) throws {
      let folder = try folder(section, limit: 800)
      let paged = try folder.screen().texts
      folder.options.data["all"] = .list((1...800).map { ["n": .integer($0)] })
      #expect(try paged == folder.screen().texts)
    }

    @Test func needingEveryRowOfTooManyIsRefusedAtItsPlace() throws {
      let problems = try folder("\n<text>{sum(x.n for x in all)}</text>").problems()
      #expect(problems.map { $0.hasPrefix("screen.xml:2:7: error: this needs all 10000000 rows of 'all'") } == [true])
    }

    @Test func aLiveScreenWaitsForNoPageAndNoCount() throws {
      let folder = try folder("<header><text>[{all|count}]</text></header>\(rows)")
      folder.options.waitsForData = false
      log.withLock { $0.isOpen = false }
      let screen = try folder.screen()
      screen.host = host
      // The count of the first search is cancelled by the second, and must be made after all.
      screen.setState("step", to: 2)
      while visible(screen).count < 2, screen.context.loader.queue.waitForResult() {
        screen.context.loader.queue.deliver()
      }
      screen.setState("step", to: 13)
      screen.setState("step", to: 2)
      #expect(visible(screen).prefix(2) == ["[]", "1: 2"])
      log.withLock { $0.isOpen = true }
      screen.finishLoading()
      log.withLock { $0.isOpen = false }
      screen.collection.scroll(to: ElementPath(section: 0, item: 3_000_000), at: .start)
      #expect(Set(visible(screen)) == ["[5000000]", "…"])
      log.withLock { $0.isOpen = true }
      screen.finishLoading()
      #expect(visible(screen).contains("3000001: 6000002"))
      #expect(!visible(screen).contains("…"))
    }

    @Test func aNewerQueryCancelsASlowOneAndTheSelectionFollowsItsRow() throws {
      let folder = try folder(rows)
      defer { withExtendedLifetime(folder) {} }
      let screen = try folder.screen()
      screen.host = host
      screen.onWarning = { Issue.record("\($0)") }
      screen.setState("chosen", to: 600_000)
      screen.setState("step", to: 13)
      try #require(screen.isLoading)
      let stalled = log.wait { $0.stalled }
      #expect(visible(screen)[0] == "1: 1")
      screen.setState("step", to: 3)
      #expect(stalled.isCancelled)
      screen.finishLoading()
      #expect(screen.collection.selectedPaths.map(\.item) == [199_999])
      #expect(screen.state["chosen"] == 600_000)
    }

    @Test func scrollingKeepsOnlySomePages() throws {
      let provider = try PagedProvider(Multiples(limit: 10_000_000, log: log))
      for index in stride(from: 0, to: 60_000, by: 250) { #expect(provider.id(at: index) == ItemID(index + 1)) }
      #expect(provider.cache.heldPages.count < 100)
    }
  }
#endif
