import Foundation
import Sectional

/// A persisted list of 100,000 records against the same list in a plain state.
@MainActor func storeRows() -> [Row] {
  let (files, mailbox) = (ScreenFiles(), Mailbox(count: 100_000))
  let folder = "\(files.folder)/store"
  guard let store = try? StateStore(folder: folder, onProblem: { fail($0.description) }) else {
    fail("The store cannot be opened.")
  }
  let (plain, persisted) = (mailbox.screen(), mailbox.screen(store: store))
  // The taps take turns, with pauses, so that they fall in every phase of the store's writes.
  let times = (0..<200).map { _ in
    usleep(10_000)
    return (plain: plain.timeOfOneTap(on: "toggle"), persisted: persisted.timeOfOneTap(on: "toggle"))
  }.dropFirst(10)
  var rows = [("median", 50), ("p99", 99)].map { name, rank in
    Row(
      workload: "store 100k: change one record, \(name)", ours: percentile(rank, of: times.map(\.persisted)),
      baseline: .measured("no persist + 1 ms", percentile(rank, of: times.map(\.plain)) + 1e-3), target: 1)
  }

  func fileNumber() -> Int? {
    try? FileManager.default.attributesOfItem(atPath: "\(folder)/store.json")[.systemFileNumber] as? Int
  }
  try? store.flush()
  let earlier = fileNumber()
  let delay = ContinuousClock().measure {
    keep(persisted.timeOfOneTap(on: "add"))
    while fileNumber() == earlier { usleep(1000) }
  }
  rows.append(
    Row(workload: "store 100k: from a change to the disk", ours: delay / .seconds(1), baseline: .limit(1), target: 1))

  guard (try? StateStore(reading: folder))?.value(named: "mail") == persisted.state["mail"] else {
    fail("The store does not hold the list.")
  }
  let reading = leastTimes(of: [
    { keep(try? StateStore(reading: folder)) }, { keep(try? DataValue(contentsOfJSONFile: "\(folder)/store.json")) },
  ])
  rows.append(Row(workload: "store 100k: open", ours: reading[0], baseline: .measured("parsing its JSON", reading[1])))
  return withExtendedLifetime(files) { rows }
}
