import SectionalCore

/// Works out elements under a scope. The same walk checks a screen against its data, and later makes a cell's content.
///
/// What it touches for every element goes unchecked for overlapping access, since that check slows a long load.
final class Expander {
  typealias Visit = (_ node: Int, _ scope: Scope) -> Void

  let program: Program
  let markup: Markup
  var problems: Problems
  /// Whether values are validated.
  let isChecking: Bool
  /// Whether this is a screen's first expansion, which also warns, and tries what another state or device would show.
  @exclusivity(unchecked) var isLoading: Bool = false
  /// The scope outside every loop and template, and the loops in it that read neither state nor environment.
  var screenScope: Scope?
  var settledLoops: [Int: SettledLoop] = [:]
  /// The position of each enclosing element among its siblings, and each loop's round.
  @exclusivity(unchecked) var place: [Int] = []
  var fileLookups: [FileRequest: FileAccess.Lookup] = [:]
  /// Bound values that were found valid, by their attribute's declaration.
  var validValues: [ObjectIdentifier: Set<String>] = [:]
  /// The image files that were found, each with the attribute that first names it, and those that were not.
  var images: [String: Int] = [:]
  var missingImages: Set<String> = []
  /// By attribute, what to say of an optional key that was never found, or nil once it has been.
  var absences: [Int: String?] = [:]
  var screens: Set<String> = []
  /// By text, the parts of it that bindings brought, which must not reorder the words around them.
  var textIsolates: [String: [Range<Int>]] = [:]
  /// While actions run, the value that a state has now.
  var liveState: ((String) -> DataValue?)?
  /// Whether elements are checked and counted, but keep no more than a section needs to know of its items.
  @exclusivity(unchecked) var isSkimming: Bool = false
  @exclusivity(unchecked) private var steps: Int = 0
  @exclusivity(unchecked) var stepsInCell: Int = 0
  @exclusivity(unchecked) var textInCell: Int = 0
  /// How many elements are being expanded, one inside another.
  @exclusivity(unchecked) var depth: Int = 0
  @exclusivity(unchecked) private var itemCount: Int = 0
  private var sectionCount: Int = 0
  /// The calls of templates that are being expanded.
  @exclusivity(unchecked) var calls: [Int] = []
  /// Set once a limit is passed. Nothing more is expanded.
  @exclusivity(unchecked) private(set) var hasStopped: Bool = false

  /// An expander that checks, if it is given the problems found so far.
  init(_ program: Program, problems: Problems? = nil) {
    self.program = program
    markup = program.markup
    self.problems = problems ?? Problems()
    isChecking = problems != nil
  }

  /// The identity of an element with no id that stands here.
  var anonymousID: ItemID {
    var text = ""
    for position in place {
      if !text.isEmpty { text += "." }
      text += String(position)
    }
    return ItemID(place: text)
  }

  func countItem(at node: Int) {
    itemCount += 1
    if itemCount > Limits.items { stop("the screen expands past the limit of \(Limits.items) cells", at: node) }
  }

  func countSection(at node: Int) {
    sectionCount += 1
    if sectionCount > Limits.sections {
      stop("the screen expands past the limit of \(Limits.sections) sections", at: node)
    }
  }

  func countSteps(_ count: Int, at node: Int) {
    steps += count
    if steps > Limits.elements { stop("the screen expands past the limit of \(Limits.elements) elements", at: node) }
  }

  func countText(length: Int, at node: Int) {
    guard depth > 0 else { return }
    textInCell += length
    if textInCell > Limits.textPerCell, !isScript {
      stop("one cell holds more text than the limit of \(Limits.textPerCell) bytes", at: node)
    }
  }

  /// A script is expanded whole, as if it were one cell.
  var isScript: Bool { program.rule(of: program.root)?.name == "script" }

  func stop(_ message: String, at node: Int) {
    guard !hasStopped else { return }
    hasStopped = true
    problems.error(
      message + (calls.isEmpty ? "" : ": " + calls.map(markup.name(of:)).joined(separator: " -> ")),
      at: markup.place(of: node))
  }
}
