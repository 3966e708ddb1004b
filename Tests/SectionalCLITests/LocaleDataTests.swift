#if XML && ICU
  import Foundation
  import Testing

  /// A mismatch names ICU when another version of it may be the cause.
  @MainActor @Suite struct LocaleDataTests {
    private let scratch: Scratch = Scratch()

    /// What `test` prints once a recorded number and the line that names ICU have been replaced.
    private func output(number: String, note: String? = nil) throws -> String {
      let screen = try scratch.screen("<section><text>{1234|number}</text></section>")
      try #require(Run("test", screen, "--monospace", "--locale", "de", "--record").status == 0)
      let name = "snapshots/" + (try FileManager.default.contentsOfDirectory(atPath: scratch.path + "/snapshots"))[0]
      var text = try String(contentsOfFile: "\(scratch.path)/\(name)", encoding: .utf8).replacing("1.234", with: number)
      if let note { text.replace(/locale data: "ICU [0-9.]+"/, with: note) }
      try scratch.file(name, text)
      return Run("test", screen, "--monospace", "--locale", "de").output
    }

    @Test func anotherVersionIsNamedFirst() throws {
      let output = try output(number: "1 234", note: #"locale data: "ICU 1.0""#)
      #expect(output.contains("\n  the locale data changed: it was recorded with ICU 1.0, and now comes from ICU "))
    }

    @Test func anotherVersionAloneIsNoFailure() throws {
      #expect(try output(number: "1.234", note: #"locale data: "ICU 1.0""#).hasSuffix("1 passed, 0 failed.\n"))
    }

    @Test func theSameVersionIsNotBlamed() throws {
      let output = try output(number: "1 234")
      #expect(output.contains("1 failed"))
      #expect(!output.contains("ICU"))
    }

    @Test func aSnapshotThatNamesNoVersionGetsAHint() throws {
      #expect(try output(number: "1 234", note: "").contains("numbers and dates now come from ICU "))
    }
  }
#endif
