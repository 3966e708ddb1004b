#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct PluginActionTests {
    private nonisolated static let target = Attribute("state", .statePath, required: true, help: "A state.")

    private func folder(_ body: String, doing work: @escaping ActionKind.Body) throws -> Folder {
      let folder = try Folder("<state name='x' value='0'/><state name='y' value='0'/>" + body)
      let kind = ActionKind("work", help: "Does a test's work.", attributes: [Self.target], body: work)
      try folder.options.registry.register(ScreenPlugin("test", actions: [kind]))
      return folder
    }

    private let workAndGoOn: String = button("go", "<work state='x'/><set state='y' value='{x}'/>")

    @Test func itShowsItsChangesWhileItWaitsAndTheNextActionComesAfterIt() throws {
      let screen = try folder(workAndGoOn) { action in
        try action.set(Self.target, to: 1)
        try await action.sleep(for: .seconds(2))
        try action.set(Self.target, to: 2)
      }.screen()
      screen.world.clock = .manual
      screen.tap("go")
      #expect(screen.state == ["x": 1, "y": 0])
      screen.wait(.seconds(1.5))
      #expect(screen.state == ["x": 1, "y": 0])
      screen.wait(.seconds(0.5))
      #expect(screen.state == ["x": 2, "y": 2])
    }

    @Test func anErrorUndoesItsChangesAndIsReportedAtItsElement() throws {
      let screen = try folder("\n" + workAndGoOn) { action in
        try action.set(Self.target, to: 1)
        throw ValueError("it broke")
      }.screen()
      var problems: [Diagnostic] = []
      screen.onWarning = { problems.append($0) }
      screen.tap("go")
      #expect(screen.state == ["x": 0, "y": 0])
      #expect(problems.map { "\($0.place?.line ?? 0) \($0.message)" } == ["2 it broke"])
    }

    @Test func closingItsPageCancelsIt() throws {
      let wasCancelled = Locked(false)
      let folder = try folder(workAndGoOn + button("open", "<open src='screen.xml'/>")) { action in
        defer { wasCancelled.withLock { $0 = Task.isCancelled } }
        try await action.sleep(for: .seconds(2))
      }
      try folder.play("<tap item='open'/><tap item='go'/><back/>")
      #expect(wasCancelled.withLock { $0 })
    }

    @Test func itMayAwaitWorkOfItsOwn() async throws {
      let screen = try folder(workAndGoOn) { action in
        try action.set(Self.target, to: await Task.detached { 7 }.value)
      }.screen()
      await withCheckedContinuation { continuation in
        screen.onStateChange = { name, _ in if name == "y" { continuation.resume() } }
        screen.tap("go")
      }
      #expect(screen.state == ["x": 7, "y": 7])
    }

    @Test func theCheckAndTheSchemaFollowFromItsDeclaration() throws {
      let folder = try folder(button("go", "<work/><work state='nothing'/>")) { _ in }
      let problems = folder.problems()
      #expect(problems.count == 2)
      #expect(problems.first?.contains("'state'") == true && problems.last?.contains("nothing") == true)
      #expect(ScreenSchema(registry: folder.options.registry, documents: []).xsd.contains("Does a test"))
    }
  }
#endif
