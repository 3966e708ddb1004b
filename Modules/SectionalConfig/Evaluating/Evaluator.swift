import SectionalCore
import SectionalData
import SectionalPlugins

/// A program with all that evaluating it takes, at one moment.
final class EvaluationContext: Sendable {
  let program: Program
  let globals: Globals
  let options: LoadOptions
  /// By name, what the databases and URLs have given.
  let results: [String: DataResult]
  let locale: LocaleMemo

  init(
    program: Program, globals: Globals, options: LoadOptions,
    results: [String: DataResult] = [:], locale: LocaleMemo = LocaleMemo()
  ) {
    self.program = program
    self.globals = globals
    self.options = options
    self.results = results
    self.locale = locale
  }

  var memo: Memo { locale.memo }
  var localizer: any Localizer { locale.localizer }

  func with(
    _ globals: Globals, options: LoadOptions? = nil,
    results: [String: DataResult]? = nil, locale: LocaleMemo? = nil
  ) -> EvaluationContext {
    EvaluationContext(
      program: program, globals: globals, options: options ?? self.options,
      results: results ?? self.results, locale: locale ?? self.locale)
  }

  /// Translates one of the product's own words.
  @Sendable func translate(_ word: String) -> String { (try? program.strings.text(for: word, by: localizer)) ?? word }
}

/// The one interpreter of the language. Finding a screen's items, making a cell, checking a screen and running its actions
/// all go through it, so they cannot disagree. Each task makes one, which gathers that task's problems.
///
/// It only reads. A ``Checker`` and a ``StateEditor`` are its clients, and each has one hook in it.
final class Evaluator {
  let moment: EvaluationContext
  /// The moment's, until a client changes them.
  private(set) var globals: Globals
  /// Whether they have been changed. Nothing is cached then, since a cache would keep a list from changing in place.
  private(set) var hasChangedGlobals: Bool = false
  var problems: Problems = Problems()
  var budget: Budget = Budget()
  lazy var files: FileResolver = FileResolver(for: moment)
  var literals: LiteralParser = LiteralParser()

  /// Set while a screen is first checked.
  var checker: Checker?
  /// Tells where the record of a loop's round is now, if an action is following it.
  var recordPlace: ((LoopIterations, Int) -> RecordPlace?)?
  /// The origins that each state has had meanwhile. A record that has left a state may be from any of them.
  var formerOrigins: [Variable: ValueOrigin] = [:]
  /// Whether loops show also what their `where` hides.
  var ignoresFilters: Bool = false

  /// The position of each enclosing element among its siblings, and each loop's round.
  var place: [Int] = []
  /// The loops and calls that are under way.
  var callStack: [Node] = []
  /// The values of parameters. Without this, templates that each use one twice would take exponential time.
  var arguments: [Argument.Key: Argument] = [:]

  init(_ moment: EvaluationContext) {
    self.moment = moment
    globals = moment.globals
  }

  var isLoading: Bool { checker != nil }
  /// Whether what is being evaluated shows only in another state.
  var isHidden: Bool { checker?.assumption == .hidden }

  func changeGlobals<Failure>(_ change: (inout Globals) throws(Failure) -> Void) throws(Failure) {
    arguments = [:]
    hasChangedGlobals = true
    try change(&globals)
  }
}
