#if XML
  import Foundation
  import Sectional
  import SectionalTesting

  /// What a seed decides before the first step: the app, its host and its server.
  struct Scenario {
    let seed: Int
    let path: String
    let isGenerated: Bool
    let isDesktop: Bool
    /// Whether the host edits text itself, as a window does.
    let hostEditsText: Bool
    let size: Size
    let firstNetwork: Network
    /// An example's own responses.
    private let responses: [StubResponse]

    /// Two seeds in three make up an app of their own, and the third takes an example.
    init(seed: Int, examples: String, scratch: String) throws {
      var random = SeededGenerator(seed: seed)
      self.seed = seed
      isGenerated = !seed.isMultiple(of: 3)
      isDesktop = random.oneIn(3)
      hostEditsText = random.oneIn(2)
      size = Size.any(using: &random)
      firstNetwork = Network.any(using: &random)
      guard !isGenerated else {
        path = try GeneratedApp(using: &random).write(in: scratch)
        responses = []
        return
      }
      let files = try FileManager.default.contentsOfDirectory(atPath: examples).filter { $0.hasSuffix(".xml") }.sorted()
      // The whole apps have the most to go wrong, so they come up more often.
      let choices =
        files + repeatElement(["gitea/issues.xml", "shop.xml", "expenses.xml", "chat.xml"], count: 4).joined()
      path = "\(examples)/\(choices[random.integer(0...choices.count - 1)])"
      responses = path.contains("/gitea/") ? try [StubResponse](contentsOf: "\(examples)/gitea/responses.xml") : []
    }

    var summary: String {
      "\(isDesktop ? "desktop" : "phone"), \(Int(size.width))x\(Int(size.height)), "
        + "\(hostEditsText ? "the host's" : "our") editor, at first \(Step.network(firstNetwork))"
    }

    /// What answers the requests that are made in one step.
    func responses(in network: Network, atStep number: Int) -> [StubResponse] {
      (isGenerated ? GeneratedServer(version: number).responses : responses).enumerated().map { index, stub in
        // No two responses come at one instant, so the order of their threads decides nothing.
        let delay = Duration.milliseconds(network.milliseconds + 1 + 7 * ((index + number) % 5))
        switch network.failure {
        case .brokenConnection: return .brokenConnection(stub.url, method: stub.method, delay: delay)
        case .serverError: return StubResponse(stub.url, method: stub.method, status: 500, delay: delay)
        case nil:
          var late = stub
          late.delay = delay
          return late
        }
      }
    }
  }

  extension Size {
    static func any(using random: inout SeededGenerator) -> Size {
      random.pick(
        Size(width: 390, height: 844), Size(width: 390, height: 600), Size(width: 900, height: 640),
        Size(width: Double(random.integer(320...1000)), height: Double(random.integer(400...900))))
    }
  }
#endif
