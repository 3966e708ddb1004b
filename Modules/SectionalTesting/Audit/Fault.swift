import SectionalScripting

/// One rule broken by one element in one configuration.
struct Fault: Codable, Sendable {
  /// What faults have in common when one edit mends them all.
  struct Cause: Codable, Hashable, Sendable {
    var rule: AuditRule
    var place: Place?
    var detail: String
  }

  struct Place: Codable, Hashable, Sendable {
    private let path: String
    private let line: Int
    private let column: Int

    init(_ place: SourcePlace) {
      // A file has one name however it was reached, so that its faults are one finding.
      var folders: [Substring] = []
      for name in place.path.split(separator: "/", omittingEmptySubsequences: false) where name != "." {
        if name == "..", let last = folders.last, last != "..", !last.isEmpty {
          folders.removeLast()
        } else {
          folders.append(name)
        }
      }
      path = folders.joined(separator: "/")
      line = place.line
      column = place.column
    }

    var source: SourcePlace { SourcePlace(path: path, line: line, column: column) }
  }

  var cause: Cause
  var place: Place?
  var section: String?
  var id: String?
  /// The element in words, which no other element shares unless it repeats an id. Empty for a fault of no element.
  var subject: String = ""
  var message: String
  var severity: Double = 0
}

extension Fault {
  /// A fault of no one element, which is its own cause.
  init(_ rule: AuditRule, _ problem: Diagnostic) {
    let place = problem.place.map(Place.init)
    let detail = place == nil || rule == .untranslated ? problem.message : ""
    self.init(cause: Cause(rule: rule, place: place, detail: detail), place: place, message: problem.message)
  }
}

/// A fault, and where it lies in its screen.
struct PlacedFault {
  let fault: Fault
  /// What to mark, in content coordinates.
  var frame: Rect = .zero
  /// The element that has it, as an index into the inspection's.
  var element: Int?
}
