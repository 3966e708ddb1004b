#if XML
  import Sectional

  /// What shows answers the latest request, and each row gets its own details.
  final class ResponsesFit: Invariant {
    private var version: Double = 0
    /// The rows whose details are on their way, with the version of the list that they were asked for in.
    private var awaited: [String: Double] = [:]

    func didTake(_ step: Step, in run: Run) throws {
      if case .restart = step { awaited = [:] }
      let list = run.homeState("list")
      if let new = list.member("version").number {
        guard new >= version else { throw Violation("the newest response wins", "version \(new) replaced \(version)") }
        version = new
      }
      for record in run.homeState("items").elements {
        let id = record.member("id").givenText ?? ""
        if record.member("version") != list.member("version") {
          throw Violation(
            "a page fits its list", "record \(id) is of version \(record.member("version")), not \(version)")
        }
        if let details = record.member("details").givenText, details != "details of \(id)" {
          throw Violation("a response finds its record", "record \(id) has the \(details)")
        }
      }
      for event in run.events {
        if event.name == "tap", event.value.hasPrefix("get-") { awaited[event.value] = version }
        if event.name == "failed" { awaited[event.value] = nil }
      }
    }

    func checkAtRest(_ run: Run) throws {
      let (list, items) = (run.homeState("list"), run.homeState("items").elements)
      for name in ["load", "more", "profile-load"] where run.homeState(name).member("loading").isTrue {
        throw Violation("every load ends", "'\(name)' still says that it is loading")
      }
      if let found = list.member("query").givenText, let query = run.homeState("query").givenText, found != query {
        throw Violation("the newest response wins", "the list is for '\(found)', and the search for '\(query)'")
      }
      guard Set(items.map { $0.member("id") }).count == items.count else {
        throw Violation("a page fits its list", "a record is there twice")
      }
      for record in items
      where record.member("details") == .null && awaited["get-\(record.member("id").givenText ?? "")"] == version {
        throw Violation("a response finds its record", "record \(record.member("id")) never got its details")
      }
      awaited = [:]
    }
  }

  /// Each tap that begins a write sends one request, and no tap begins a second while the first is under way.
  final class WritesHappenOnce: Invariant {
    private var running: Set<String> = []

    func didTake(_ step: Step, in run: Run) throws {
      let begun = run.values(ofEvents: "tap").filter { $0.hasPrefix("save-") }
      let sent = run.requests.filter { $0.hasPrefix("POST") }.map { "save-" + ($0.split(separator: "/").last ?? "") }
      guard begun == sent else { throw Violation("a write is sent once", "\(begun) began, and \(sent) were sent") }
      if case .restart = step { running = [] }
      for event in run.events {
        if ["saved", "failed"].contains(event.name) { running.remove(event.value) }
        guard event.name == "tap", event.value.hasPrefix("save-"), !running.insert(event.value).inserted else {
          continue
        }
        throw Violation("a write is sent once", "'\(event.value)' began again while it was under way")
      }
    }

    func checkAtRest(_ run: Run) throws {
      if let id = running.first { throw Violation("every write ends", "the actions after '\(id)' never ran") }
    }
  }
#endif
