import Sectional

/// How one screen or script fared.
struct TestOutcome {
  static let orphanKind: String = "orphaned"

  let path: String
  /// What to call a success.
  let verb: String
  /// An error is a file that could not be run at all, and has been reported as a problem.
  var failure: (kind: String, message: String, isError: Bool)?
  var seconds: Double = 0

  var text: String {
    guard let failure else { return "\(verb) \(path.printable)\n" }
    let details = failure.isError ? [] : failure.message.split(separator: "\n")
    return "FAILED \(path.printable)\n" + details.map { "  \($0)\n" }.joined()
  }
}

extension [TestOutcome] {
  var junitXML: String {
    let cases = map { outcome in
      let head =
        "    <testcase classname=\"sectional\" name=\"\(outcome.path.escapedForXML)\" time=\"\(outcome.seconds.shortDescription)\""
      guard let (kind, message, isError) = outcome.failure else { return head + "/>\n" }
      let (tag, lines) = (
        isError ? "error" : "failure", message.split(separator: "\n").map { String($0).escapedForXML }
      )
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
