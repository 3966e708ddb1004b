import Foundation

/// The CPU time that this thread has used, in seconds.
func threadCPUTime() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

/// The least thread CPU time of one call of `work`, in seconds.
func leastTime(budget: Double = 0.3, of work: @escaping () -> Void) -> Double {
  leastTimes(budget: budget, of: [work])[0]
}

/// The least thread CPU time of one call of each of `works`, in seconds.
///
/// The works take turns, so that a drift in the machine's speed reaches all alike. There are at least five rounds, and
/// more until `budget` seconds are spent.
func leastTimes(budget: Double = 0.6, of works: [() -> Void]) -> [Double] {
  let batchSizes = works.map(batchSize)
  var least = works.map { _ in Double.infinity }
  let deadline = threadCPUTime() + budget
  var rounds = 0
  while rounds < 5 || threadCPUTime() < deadline {
    for (index, work) in works.enumerated() {
      least[index] = min(least[index], time(calls: batchSizes[index], of: work) / Double(batchSizes[index]))
    }
    rounds += 1
  }
  return least
}

func percentile(_ rank: Int, of values: [Double]) -> Double { values.sorted()[(values.count - 1) * rank / 100] }

/// Keeps the optimiser from dropping the work that made `value`.
@inline(never) @_optimize(none)
func keep<Value>(_ value: Value) {}

/// Enough calls for the cost of reading the clock not to count.
private func batchSize(of work: () -> Void) -> Int {
  var calls = 1
  while time(calls: calls, of: work) < 200e-6, calls < 1 << 20 { calls *= 2 }
  return calls
}

private func time(calls: Int, of work: () -> Void) -> Double {
  let start = threadCPUTime()
  for _ in 0..<calls { work() }
  return threadCPUTime() - start
}
