import Sectional
import SectionalTesting

/// Loads and audits example screens over the default configurations, each time with nothing shaped or decoded yet.
@MainActor
func auditRows() -> [Row] {
  let screens = ["settings", "store", "feed"].map { name in
    let time = leastTime { auditExpectingNothing { try Screen(contentsOf: "\(ScreenFiles.examples)/\(name).xml") } }
    return Row(
      workload: "audit \(name).xml, 36 configurations", ours: time, baseline: .recorded("one second", 1), target: 1)
  }
  let times = leastTimes(of: [10_000, 1000].map { count in { auditExpectingNothing { list(of: count) } } })
  return screens + [Row(workload: "audit 10,000 rows", ours: times[0], baseline: .measured("1,000 rows", times[1]))]
}

@MainActor
private func list(of count: Int) -> Screen {
  Screen {
    ListSection(id: "rows", items: Array(0..<count)) { SectionalRender.Row("Row \($0)", value: "Value") }.layout(
      ListLayout())
  }
}

@MainActor
private func auditExpectingNothing(_ screen: () throws -> Screen) {
  do {
    if let finding = try audit(screen()).findings.first { fail("The audit found a fault: \(finding)") }
  } catch {
    fail("\(error)")
  }
}
