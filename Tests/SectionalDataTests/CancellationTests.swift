import SectionalData
import Testing

@Suite struct CancellationTests {
  @Test func eachHandlerRunsOnceWheneverItIsAdded() {
    let (cancellation, calls) = (Cancellation(), Locked<[String]>([]))
    cancellation.onCancel { calls.withLock { $0.append("before") } }
    #expect(!cancellation.isCancelled)
    cancellation.cancel()
    cancellation.cancel()
    cancellation.onCancel { calls.withLock { $0.append("after") } }
    #expect(calls.withLock { $0 } == ["before", "after"])
  }
}
