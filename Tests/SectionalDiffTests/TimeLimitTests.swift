import Testing

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The limit in `Tests/TimeLimit`, which every test target has.
@Suite struct TimeLimitTests {
  @Test(.enabled(if: getenv("SECTIONAL_TEST_SECONDS") == nil)) func stopsATestThatBlocksItsThread() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      // This brings the limit forward, and tells whether there was one.
      guard alarm(1) > 0 else { return }
      sleep(600)
    }
    let errors = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(errors.contains("past their time limit"))
  }
}
