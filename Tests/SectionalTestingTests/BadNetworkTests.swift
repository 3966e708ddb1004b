#if XML
  import Sectional
  import SectionalTesting
  import Testing

  /// Each test plants a fault in one app, which shows only behind a slow or a failed request.
  @MainActor @Suite struct BadNetworkTests {
    private nonisolated static let app = """
      <screen version="1">
        <data name="first" src="https://a.test/notes" status="load"/>
        <state name="notes" value="{first}"/><state name="saving"/><state name="paging"/><state name="page"/>
        <state name="editing" value="false"/>
        <on-refresh><reload data="first"/></on-refresh>
        <section>
          <text if="load.loading" id="wait" padding="8">Loading your notes</text>
          <text if="load.failed" id="failure" color="label">The notes did not load</text>
          <text if="not notes and not load.loading and not load.failed">No notes</text>
          <for-each in="notes" as="n">
            <row id="n{n.id}" title="{n.title}">
              <row-action title="Delete" destructive="true">
                <fetch src="https://a.test/notes/{n.id}" method="DELETE"><on-error><alert title="Not deleted"/></on-error></fetch>
                <remove state="n"/>
              </row-action>
            </row>
          </for-each>
          <button id="edit">Edit<on-tap><set state="editing" value="true"/></on-tap></button>
          <button id="save" if="editing">Save
            <on-tap><fetch src="https://a.test/notes" method="POST" status="saving"/></on-tap>
          </button>
          <button id="again" if="saving.failed">Try again<on-tap><set state="saving" value="{null}"/></on-tap></button>
        </section>
      </screen>
      """

    private func findings(replacing old: String = "<screen", with new: String = "<screen") throws -> [AuditFinding] {
      try #require(Self.app.contains(old))
      var options = LoadOptions.standard
      options.world.responses = [
        StubResponse("https://a.test/notes", body: #"[{"id": 1, "title": "One"}, {"id": 2, "title": "Two"}]"#),
        StubResponse("https://a.test/notes", method: "POST"), StubResponse("https://a.test/notes/*", method: "DELETE"),
      ]
      let document = try ScreenDocument(xml: Self.app.replacing(old, with: new), options: options)
      let phone = AuditConfiguration.combining(devices: [AuditConfiguration.standardDevices[0]], textSizes: [.l])
      return try explore(options: AuditOptions(configurations: phone)) {
        try Screen(document, metrics: MonospaceMetrics())
      }.findings
    }

    private static let firstLoadFails = #"<respond url="https://a.test/notes" status="500"/>"#
    private static let savingFails = [
      #"<tap item="edit"/>"#, #"<respond url="https://a.test/notes" method="POST" status="500"/>"#,
      #"<tap item="save"/>"#,
    ]

    @Test func theAppItselfIsClean() throws { #expect(try findings() == []) }

    @Test func textThatIsClippedWhileLoading() throws {
      let found = try findings(replacing: #"id="wait" padding="8""#, with: #"id="wait" height="6""#)
      #expect(found.map(\.rule) == [.clippedText])
      #expect(found.first?.steps == [#"<respond url="https://a.test/notes" after="3600"/>"#])
    }

    @Test func anErrorThatCannotBeReadInTheDark() throws {
      let found = try findings(replacing: #"color="label""#, with: ##"color="#600000""##)
      #expect(found.map(\.rule) == [.lowContrast])
      #expect(found.first?.steps == [Self.firstLoadFails])
      #expect(found.first?.configurations.map(\.environment.appearance) == [.dark, .dark])
    }

    @Test func aFailedLoadThatLooksLikeAnEmptyList() throws {
      let found = try findings(
        replacing: #"if="load.failed" id="failure" color="label">The notes did not load"#,
        with: #"if="load.failed">No notes"#)
      #expect(found.map(\.rule) == [.silentFailure])
      #expect(found.first?.steps == [Self.firstLoadFails])
      #expect(found.first?.place?.line == 2)
    }

    @Test func aRefreshThatFailsBehindTheOldList() throws {
      let found = try findings(replacing: #"if="load.failed""#, with: #"if="load.failed and not notes""#)
      #expect(found.map(\.rule) == [.silentFailure])
      #expect(found.first?.steps == [#"<wait seconds="0"/>"#, Self.firstLoadFails, "<refresh/>"])
    }

    @Test func aWriteWhoseStatusNothingShows() throws {
      let found = try findings(replacing: #"if="saving.failed""#, with: #"if="false""#)
      #expect(found.map(\.rule) == [.silentFailure])
      #expect(found.first?.steps == Self.savingFails)
    }

    @Test(arguments: [
      "", #"<on-error><alert title="Not deleted" if="false"/></on-error>"#,
      #"<on-error><alert title="{saving.body}"/></on-error>"#,
    ])
    func aWriteThatNothingHandles(handler: String) throws {
      let found = try findings(replacing: #"<on-error><alert title="Not deleted"/></on-error>"#, with: handler)
      #expect(found.map(\.rule) == [.silentFailure])
      #expect(found.first?.steps.first == #"<respond url="https://a.test/notes/1" method="DELETE" status="500"/>"#)
    }

    @Test func anErrorThatIsFarOutOfView() throws {
      let found = try findings(replacing: #"<button id="again""#, with: #"<box height="2000"/><button id="again""#)
      #expect(found.map(\.steps) == [Self.savingFails])
    }

    @Test(arguments: [
      (#"<icon name="{saving.failed ? 'error' : 'cloud'}"/>"#, false),
      (#"<text if="saving.failed" opacity="0" audit-ignore="all">No</text>"#, true),
    ])
    func onlyWhatCanBeSeenTells(notice: String, isSilent: Bool) throws {
      let found = try findings(
        replacing: #"<button id="again" if="saving.failed">"#, with: notice + #"<button id="again" if="false">"#)
      #expect(found.map(\.rule) == (isSilent ? [.silentFailure] : []))
    }

    @Test func aRequestThatNoStubAnswersIsListed() throws {
      var options = LoadOptions.standard
      options.world.responses = [StubResponse("https://a.test/notes", body: "[]")]
      let document = try ScreenDocument(xml: Self.app, options: options)
      let report = try explore(options: AuditOptions(configurations: [AuditConfiguration.standardDevices[0]])) {
        try Screen(document, metrics: MonospaceMetrics())
      }
      #expect(report.unreached.contains { $0.contains("https://a.test/notes") })
    }

    @Test func aButtonToTryAgainThatFails() throws {
      let found = try findings(replacing: #"<set state="saving" value="{null}"/>"#, with: #"<focus item="gone"/>"#)
      #expect(found.map(\.rule) == [.failedAction])
      #expect(found.first?.steps == Self.savingFails + [#"<tap item="again"/>"#])
    }

    @Test(arguments: [
      #" audit-ignore="silent-failure">"#, #"><on-error><wait seconds="2"/><toast text="Not deleted"/></on-error>"#,
    ])
    func aFailureMayBeToldLateOrExcused(ending: String) throws {
      #expect(try findings(replacing: #"><on-error><alert title="Not deleted"/></on-error>"#, with: ending) == [])
    }
  }
#endif
