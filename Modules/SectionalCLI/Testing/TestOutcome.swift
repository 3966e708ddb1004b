import Sectional
import SectionalTesting

/// How one screen or script fared.
struct TestOutcome: Codable {
  struct Failure: Codable {
    let kind: String
    let message: String
    /// Whether the file could not be run at all, which has been reported as a problem.
    var isError: Bool = false
    var place: SourcePlace?
    /// The paths of the old, new and difference pictures, in threes.
    var pictures: [String] = []

    var lines: [String] { message.split(separator: "\n").map(String.init) }
  }

  static let orphanKind: String = "orphaned"

  let file: String
  /// The words of its variant, unless that is the one that the options name.
  var variant: [String] = []
  /// What to call a success.
  var verb: String = ""
  var failure: Failure?
  var seconds: Double = 0

  var path: String { file + (variant.isEmpty ? "" : " (\(variant.joined(separator: " ")))") }

  var annotation: String? {
    failure.map {
      gitHubAnnotation(title: "\(path): \($0.kind)", lines: $0.lines, at: $0.place ?? SourcePlace(path: file))
    }
  }

  var text: String {
    guard let failure else { return "\(verb) \(path.printable)\n" }
    let details = failure.isError ? [] : failure.message.split(separator: "\n")
    return "FAILED \(path.printable)\n" + details.map { "  \($0)\n" }.joined()
  }
}

extension [TestOutcome] {
  func summary(recording: Bool) -> String {
    let main = recording ? "recorded" : "passed"
    let verbs =
      [main]
      + ["passed", "pruned"].filter { verb in verb != main && contains { $0.verb == verb && $0.failure == nil } }
    let successes = verbs.map { verb in "\(count { $0.verb == verb && $0.failure == nil }) \(verb)" }
    return (successes + ["\(count { $0.failure != nil }) failed."]).joined(separator: ", ")
  }

  func html(recording: Bool) -> String {
    var page = HTMLReport(title: "Snapshots")
    for outcome in self {
      guard let failure = outcome.failure else {
        page.addSuccess(named: outcome.path)
        continue
      }
      let lines = [String](failure.lines.dropLast(failure.pictures.count))
      page.addFailure(kind: failure.kind, lines: lines, pictures: failure.pictures, named: outcome.path)
    }
    return page.html(summary: summary(recording: recording))
  }
  var junitXML: String {
    let cases = map { outcome in
      let head =
        "    <testcase classname=\"sectional\" name=\"\(outcome.path.escapedForXML)\" time=\"\(outcome.seconds.shortDescription)\""
      guard let failure = outcome.failure else { return head + "/>\n" }
      let (tag, kind, lines) = (failure.isError ? "error" : "failure", failure.kind, failure.lines.map(\.escapedForXML))
      return """
        \(head)>
              <\(tag) type="\(kind)" message="\(lines.first ?? "")">\(lines.joined(separator: "\n"))</\(tag)>
            </testcase>

        """
    }
    let (failures, errors) = (count { $0.failure?.isError == false }, count { $0.failure?.isError == true })
    let totals = "tests=\"\(count)\" failures=\"\(failures)\" errors=\"\(errors)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(totals)>
        <testsuite name="sectional test" \(totals) time="\(reduce(0) { $0 + $1.seconds }.shortDescription)">
      \(cases.joined())  </testsuite>
      </testsuites>

      """
  }
}
