#if XML
  import Foundation
  import Sectional

  /// Runs one seed after another, and prints each new kind of violation with its shortest steps.
  @MainActor
  struct Campaign {
    /// Past this many kinds of violation, more would only bury the first.
    private static let maxReports: Int = 8

    private let examples: String
    private let firstSeed: Int
    private let runLimit: Int
    private let timeLimit: Duration

    init?(arguments: [String]) {
      guard let examples = arguments.first, arguments.count % 2 == 1 else { return nil }
      var options: [String: Int] = [:]
      for index in stride(from: 1, to: arguments.count, by: 2) {
        guard ["--seed", "--runs", "--seconds"].contains(arguments[index]), let number = Int(arguments[index + 1]),
          (0..<1 << 40).contains(number)
        else { return nil }
        options[arguments[index]] = number
      }
      self.examples = examples
      firstSeed = options["--seed"] ?? 1
      runLimit = options["--runs"] ?? (options["--seconds"] == nil ? 1 : 1 << 40)
      timeLimit = .seconds(options["--seconds"] ?? 1 << 40)
    }

    /// Returns whether everything held.
    func run() async -> Bool {
      let folder = FileManager.default.temporaryDirectory.appendingPathComponent("simulation-\(UUID())").path
      let start = ContinuousClock.now
      var reported: Set<String> = []
      var (runCount, stepCount, failureCount) = (0, 0, 0)
      while runCount < runLimit, start.duration(to: .now) < timeLimit, reported.count < Self.maxReports {
        let seed = firstSeed + runCount
        runCount += 1
        do {
          // A crash leaves this file behind, to tell which seed to run again.
          try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
          try "\(seed)\n".write(toFile: "\(folder)/seed", atomically: false, encoding: .utf8)
          let scenario = try Scenario(seed: seed, examples: examples, scratch: "\(folder)/app")
          let (steps, violation) = try Run.improvise(scenario)
          stepCount += steps.count
          if let violation {
            failureCount += 1
            if reported.insert(violation.rule).inserted {
              try report(violation, after: steps, in: scenario, keepingFilesIn: "\(folder)-\(seed)")
            }
          }
        } catch {
          print("Seed \(seed) cannot run: \(error)")
          return false
        }
        // Each load leaves a task for the main actor, which holds its queue until it has run.
        await Task.yield()
      }
      try? FileManager.default.removeItem(atPath: folder)
      let seconds = start.duration(to: .now) / .seconds(1)
      print(
        "Seeds \(firstSeed) to \(firstSeed + runCount - 1): \(stepCount) steps in \(Int(seconds.rounded())) s, "
          + "\(Int(Double(runCount) / seconds * 60)) runs a minute, \(failureCount) failed.")
      return failureCount == 0 && runCount > 0
    }

    private func report(_ violation: Violation, after steps: [Step], in scenario: Scenario, keepingFilesIn kept: String)
      throws
    {
      let short = steps.shrunk { (try? Run.replay($0, of: scenario))?.rule == violation.rule }
      let message = try Run.replay(short, of: scenario)?.message ?? "it did not replay: \(violation.message)"
      var path = scenario.path
      if scenario.isGenerated {
        try FileManager.default.copyItem(
          atPath: URL(fileURLWithPath: path).deletingLastPathComponent().path, toPath: kept)
        path = "\(kept)/app.xml"
      }
      print("Seed \(scenario.seed) breaks '\(violation.rule)': \(message)\n  \(path), \(scenario.summary)")
      for step in short { print("    \(step)") }
      fflush(nil)
    }
  }

  extension Array {
    /// A part of it that still fails, and from which no element can be taken. Large pieces are tried first.
    fileprivate func shrunk(whileFailing fails: ([Element]) -> Bool) -> [Element] {
      var (kept, length) = (self, Swift.max(1, count / 2))
      while true {
        let before = kept.count
        for end in stride(from: kept.count, to: 0, by: -length) {
          var shorter = kept
          shorter.removeSubrange(Swift.max(0, end - length)..<end)
          if fails(shorter) { kept = shorter }
        }
        if length == 1, kept.count == before { return kept }
        length = Swift.max(1, length / 2)
      }
    }
  }
#endif
