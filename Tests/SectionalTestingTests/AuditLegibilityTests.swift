#if XML
  import Sectional
  import SectionalTesting
  import Testing

  private let tap: String = "<on-tap><send event='e'/></on-tap>"

  private func picker(_ count: Int, style: String = "segmented") -> String {
    "<picker style='\(style)'>" + (1...count).map { "<option value='Report \($0)'/>" }.joined() + "</picker>"
  }

  /// The audit fails on what cannot be read or pressed, and passes what is nearly that.
  @MainActor @Suite struct AuditLegibilityTests {
    private func rules(brokenBy cells: String) throws -> Set<AuditRule> {
      let document = try ScreenDocument(xml: "<screen><section>\(cells)</section></screen>", options: .standard)
      let options = AuditOptions(configurations: AuditConfiguration.combining(textSizes: [.l]))
      return Set(try audit(Screen(document, metrics: Screen.defaultMetrics()), options: options).findings.map(\.rule))
    }

    @Test(arguments: [
      (AuditRule.clippedText, picker(9), picker(2) + picker(9, style: "menu")),
      (
        .clippedText, "<vstack><text lines='1' width='18'>Wimbledon</text></vstack>",
        "<vstack><text lines='1' width='60'>Wimbledon</text></vstack>"
      ),
      (.clippedText, "<text height='0'>Hi</text>", "<box height='0'/><text></text>"),
      (
        .overlap, "<vstack spacing='0'><text>First</text><text margin='-12 0 0 0'>Second</text></vstack>",
        "<vstack spacing='0'><text>First</text><text margin='-4 0 0 0'>Second</text></vstack>"
      ),
      (
        .overlap, "<hstack spacing='0'><text>First</text><text margin='0 -20 0 0'>Second</text></hstack>",
        "<hstack spacing='0'><text>First</text><text>Second</text></hstack>"
      ),
      (
        .overlap, "<zstack><text>First</text><text>Second</text></zstack>",
        "<zstack><text opacity='0'>First</text><text>Second</text></zstack>"
          + "<zstack><text>First</text><text background='background'>Second</text></zstack>"
      ),
      (
        .overlap, "<zstack align='top-trailing'><text>Several words<br/>A</text><text>B</text></zstack>",
        "<zstack align='bottom-trailing'><text>Several words<br/>A</text><text>B</text></zstack>"
      ),
      (
        .coveredText,
        "<vstack spacing='0'><text>First</text><box height='40' margin='-12 0 0 0' background='red'/></vstack>",
        "<zstack><text>First</text><box height='40' background='red'/></zstack>"
      ),
      (
        .smallTarget, "<vstack height='0'><button icon='star' accessibility-label='A'>\(tap)</button></vstack>",
        "<vstack><button icon='star' accessibility-label='A'>\(tap)</button></vstack>"
      ),
      (
        .smallTarget, "<hstack><box width='0' height='50'>\(tap)</box><text>A</text></hstack>",
        "<hstack><box width='50' height='50'>\(tap)</box><text>A</text></hstack>"
      ),
      (.smallTarget, "<box height='0'>\(tap)</box>", "<box height='44'>\(tap)</box>"),
      (
        .smallTarget, "<vstack height='0'><switch accessibility-label='A'/></vstack>",
        "<vstack><switch accessibility-label='A'/></vstack>"
      ),
    ])
    func aFaultIsToldFromANearMiss(rule: AuditRule, trips: String, misses: String) throws {
      #expect(try rules(brokenBy: trips).contains(rule))
      #expect(try !rules(brokenBy: misses).contains(rule))
    }
  }
#endif
