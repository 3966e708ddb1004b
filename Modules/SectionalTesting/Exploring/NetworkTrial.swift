import SectionalData
import SectionalScripting

/// The way to one request, to be gone again with other answers to it.
struct NetworkTrial: Codable, Sendable {
  enum Answer: String, Codable {
    /// It does not come for an hour.
    case held
    case serverError
    case brokenConnection
    /// It succeeds, and brings nothing.
    case empty

    fileprivate var attribute: (name: String, value: String?) {
      switch self {
      case .held: ("after", "3600")
      case .serverError: ("status", "500")
      case .brokenConnection: ("fail", "true")
      case .empty: ("status", "204")
      }
    }
  }

  /// The steps before the one that makes the request. Nil if the screen makes it as it opens.
  private(set) var before: [WrittenStep]?
  /// The step that makes it.
  let trigger: [WrittenStep]
  private let method: String
  private let url: String
  private let place: Fault.Place?
  /// Whether the screen asks for the same as it opens.
  private let isAlsoAtOpening: Bool
  let mayFailSilently: Bool

  /// One for each element that has made a request in a replay: after some of its steps, or with nil as it opened.
  @MainActor static func all(in replay: Replay, afterSteps count: Int?) -> [NetworkTrial] {
    let made = replay.requests.filter { ($0.stepsBefore ?? -1) >= (count ?? -1) }
    return made.map { request, stepsBefore in
      let like = made.filter { $0.stepsBefore == stepsBefore && $0.request.sender == request.sender }
      let url = pattern(for: like.map(\.request.url), hiding: replay.screen.secretMask)
      let isAlsoAtOpening = replay.requests.contains {
        $0.stepsBefore == nil && $0.request.method == request.method && $0.request.url.matches(urlPattern: url)
      }
      return NetworkTrial(
        before: stepsBefore.map { Array(replay.steps[..<$0]) }, trigger: stepsBefore.map { [replay.steps[$0]] } ?? [],
        method: request.method, url: url,
        place: request.source.place.map(Fault.Place.init), isAlsoAtOpening: isAlsoAtOpening,
        mayFailSilently: request.source.mayFailSilently)
    }
  }

  /// What matches them all, as when each typed letter makes a request. It ends before any secret.
  private static func pattern(for urls: [String], hiding secrets: SecretMask) -> String {
    let spellings = urls + urls.map { secrets.masking($0) }
    let shared = spellings.reduce(urls[0]) { String(zip($0, $1).prefix(while: ==).map(\.0)) }
    let isWhole = !shared.contains("*") && spellings.allSatisfy { $0 == shared }
    return isWhole ? shared : shared.prefix { $0 != "*" } + "*"
  }

  /// The same for the trials of one element that is set off in one way. A first load and a refresh fail differently.
  var kind: String { "\(place.map { "\($0.source)" } ?? subject) \(trigger.first?.name ?? "")" }

  var subject: String { "\(method) \(url.withoutSecrets)" }

  /// The steps of a script in which the request gets an answer, or with nil that of its stub.
  func steps(with answer: Answer?) -> [WrittenStep] {
    guard let answer else { return (before ?? []) + trigger }
    let response = WrittenStep("respond", [("url", url), ("method", method == "GET" ? nil : method), answer.attribute])
    // A response that no step comes before would answer the first load too.
    let isFirstLoadAtRisk = before?.isEmpty == true && isAlsoAtOpening
    return (isFirstLoadAtRisk ? [.wait(.zero)] : before ?? []) + [response] + trigger
  }

  /// The same trial without one of the steps that lead up to it.
  func removingStep(at index: Int) -> NetworkTrial {
    var shorter = self
    shorter.before?.remove(at: index)
    return shorter
  }

  /// Nil if the request is not made at the last step.
  @MainActor func replay(with answer: Answer, of subject: AuditSubject) -> Replay? {
    guard let replay = try? Replay(of: subject, steps: steps(with: answer)) else { return nil }
    let wasMade = replay.requests.contains { request, stepsBefore in
      stepsBefore == before.map { _ in replay.steps.count - 1 } && request.method == method
        && request.url.matches(urlPattern: url) && request.source.place.map(Fault.Place.init) == place
    }
    return wasMade ? replay : nil
  }

  func silentFailure(_ answer: Answer) -> Fault {
    let event = answer == .serverError ? "fails with status 500" : "loses its connection"
    let cure = place == nil ? "show the error" : "show its 'status', or give a <fetch> an <on-error>"
    return Fault(
      cause: Fault.Cause(rule: .silentFailure, place: place, detail: place == nil ? subject : ""), place: place,
      message: "the screen shows the user nothing new when \(subject) \(event); " + cure)
  }
}

extension SentRequest {
  /// Tells apart the elements that make requests. Those from Swift are known by their URLs.
  fileprivate var sender: String { "\(method) " + (source.place.map { "\($0)" } ?? url.withoutSecrets) }
}
