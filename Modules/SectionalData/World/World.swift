/// What a screen reaches outside itself: the clock, the network and the store. A test supplies its own.
///
/// ```swift
/// options.world.clock = .manual
/// options.world.responses = [StubResponse("https://api.test/me", body: #"{"name": "Ann"}"#, delay: .seconds(2))]
/// let screen = try Screen(contentsOf: "profile.xml", options: options)
/// screen.wait(.seconds(2))
/// ```
public struct World: Sendable {
  /// What moves time.
  public enum Clock: Sendable {
    /// Time passes by itself.
    case system
    /// Time stands still until a script's `<wait>` or `Screen.wait(_:)` moves it. It starts at the environment's `now`,
    /// or else at noon UTC on 1 January 2027.
    case manual
  }

  /// What moves time.
  public var clock: Clock = .system
  /// What loads the URLs that no stub answers. With none, nothing touches the network.
  public var network: (any URLLoader)?
  /// The stubs that answer in place of the network. The last that matches a request wins.
  public var responses: [StubResponse] = []
  /// Where persisted states are kept. With none, they last only as long as the screen.
  public var store: StateStore?
  /// The app's own services. They cover the requests of every local page, of its images and of ``WebClient``.
  public var services: [WebService] = []
  /// Whether a write that no stub answers goes to the network. An audit turns this off.
  public var sendsWrites: Bool = true
  /// The stubs that a script adds at a later step. A check lets their URLs pass, though they answer nothing yet.
  package var laterResponses: [StubResponse] = []

  /// Creates a world with the system's clock and no network.
  public init() {}

  /// Takes what another world has set, and keeps the rest.
  package mutating func adopt(_ other: World) {
    if other.clock == .manual { clock = .manual }
    network = other.network ?? network
    store = other.store ?? store
    responses = other.responses + responses
    laterResponses += other.laterResponses
    services = other.services + services
    sendsWrites = sendsWrites && other.sendsWrites
  }

  package func response(to url: String, method: String = "GET") -> StubResponse? {
    responses.last { $0.method == method && $0.matches(url) }
  }

  /// Whether a load of the URL cannot end until the manual clock moves.
  package func holdsBack(_ url: String) -> Bool { clock == .manual && response(to: url)?.delay ?? .zero > .zero }

  /// Why the URL would not be loaded. Nil if it would.
  package func refusal(of url: String) -> LoadError? {
    guard !(responses + laterResponses).contains(where: { $0.matches(url) }) else { return nil }
    return network.map { $0.refusal(of: url) } ?? refusalWithoutNetwork(of: url)
  }

  /// The network for a request that no stub answers.
  func network(for request: WebRequest) throws(LoadError) -> any URLLoader {
    guard let network else { throw refusalWithoutNetwork(of: request.url) }
    if let refusal = network.refusal(of: request.url) { throw refusal }
    guard sendsWrites || !request.isWrite else { throw .writeNotSent }
    return network
  }

  private func refusalWithoutNetwork(of url: String) -> LoadError {
    let refusal = LoadError.noNetwork(for: url)
    return responses.isEmpty
      ? refusal
      : LoadError("no stubbed response matches it with its method and query, and \(refusal)", cause: refusal.cause)
  }
}
