import SectionalData
import SectionalPlugins
import SectionalScreen

/// A working copy of a page's state, through which everything on that page changes it.
///
/// Edits gather here, and reach the screen together at ``commit()``. The editor lives only while an action or a load
/// holds it. All of those share it, so each sees exactly how the others have moved its records.
@MainActor
final class StateEditor {
  /// Evaluates against the working copy. ``catchUp()`` replaces it.
  private(set) var evaluator: Evaluator
  /// The actions that have begun and not ended.
  var runs: [ActionRun] = []
  /// What the user has entered into bound controls.
  var entries: UserEntries = UserEntries()

  private let page: DocumentPage
  private var tracker: RecordTracker = RecordTracker()
  /// The tracker as it was before the first edit that has not been committed.
  private var savedTracker: RecordTracker?
  private var changed: Set<Variable> = []

  /// - Parameter moment: Any moment of the program whose actions it is for.
  init(for page: DocumentPage, from moment: EvaluationContext) {
    self.page = page
    evaluator = Evaluator(moment)
    startEvaluator()
  }

  var program: Program { evaluator.moment.program }

  // MARK: Transactions

  /// The states that have changed since the last commit.
  var changes: [String: SourcedValue] {
    Dictionary(uniqueKeysWithValues: changed.map { ($0.name, evaluator.globals.sourcedValue(of: $0)) })
  }

  /// Takes over what has happened to the page since it last looked. It must have no changes of its own.
  func catchUp() {
    let disturbed = program.states.values.flatMap {
      tracker.lists(inside: DataPath(root: $0), includingItself: true, in: evaluator.globals)
    }
    startEvaluator()
    tracker.rematch(disturbed, using: evaluator)
  }

  /// Shows the changes. Anything may happen meanwhile, since the app's own code runs.
  func commit() {
    guard !changed.isEmpty else { return }
    page.assign(takeChanges())
    catchUp()
  }

  /// Ends the transaction, for a caller that gives the changes to the page itself.
  func takeChanges() -> [String: SourcedValue] {
    defer { changed = [] }
    savedTracker = nil
    return changes
  }

  /// Drops the changes since the last commit.
  func rollBack() {
    changed = []
    if let saved = savedTracker.take() { tracker.restore(from: saved) }
    startEvaluator()
  }

  private func startEvaluator() {
    for state in program.states.values { noteOrigin(of: state) }
    let former = evaluator.formerOrigins
    evaluator = Evaluator(page.moment(like: evaluator.moment))
    evaluator.formerOrigins = former
    evaluator.recordPlace = { [unowned self] rounds, index in
      MainActor.assumeIsolated { tracker.place(at: rounds.records.position(at: index), in: rounds) }
    }
  }

  private func noteOrigin(of state: Variable) {
    let origin = evaluator.globals.origin(of: state)
    evaluator.formerOrigins[state] = evaluator.formerOrigins[state]?.joined(with: origin) ?? origin
  }

  // MARK: Following records

  /// A copy of a scope whose loop variables follow their records, until it is passed to ``release(_:)``.
  ///
  /// - Parameter variables: What will be read in it. A group is followed only if it is among them, since it may be long.
  func track(_ scope: Scope?, reading variables: Set<Variable>) -> Scope? {
    let read = scope.sources(of: variables)
    var disturbed: RecordTracker.Disturbed = []
    let copy = scope.replacingRounds { rounds, index, outer in
      let own = rounds.copy()
      let records = read.contains(rounds.element) ? rounds.groups?[index].records.allPositions : nil
      disturbed += tracker.track(
        records ?? (rounds.groups == nil ? [rounds.records.position(at: index)] : []), of: own, in: outer)
      return own
    }
    tracker.rematch(disturbed, using: evaluator)
    return copy
  }

  /// A copy of a loop's rounds whose records are all followed, until it is passed to ``release(rounds:)``.
  func track(rounds: LoopIterations, in scope: Scope?) -> LoopIterations {
    let own = rounds.copy()
    tracker.rematch(tracker.track(rounds.records.allPositions, of: own, in: scope), using: evaluator)
    return own
  }

  func release(_ scope: Scope?) { for (rounds, _) in scope.rounds { tracker.release(rounds) } }
  func release(rounds: LoopIterations) { tracker.release(rounds) }

  // MARK: Edits

  func set(_ path: DataPath, to new: SourcedValue) throws(ValueError) {
    guard evaluator.globals[path]?.isIdentical(to: new.value) != true else { return }
    let disturbed = tracker.lists(inside: path, includingItself: true, in: evaluator.globals)
    try modify(path, adding: path.keys.isEmpty ? .null : new.value, from: new.origin) { $0 = new.value }
    if path.keys.isEmpty { evaluator.changeGlobals { $0.setOrigin(new.origin, of: path.root) } }
    tracker.rematch(disturbed, using: evaluator)
  }

  /// - Parameter position: Nil for the end of the list.
  func insert(_ elements: [DataValue], from origin: ValueOrigin, into path: DataPath, before position: Int? = nil)
    throws(ValueError)
  {
    let disturbed = position == nil ? [] : tracker.lists(inside: path, includingItself: true, in: evaluator.globals)
    try modify(path, adding: .list(elements), from: origin) { (value) throws(ValueError) in
      try value.insert(elements, before: position)
    }
    tracker.rematch(disturbed, using: evaluator)
  }

  /// Returns false if there is nothing at the path.
  @discardableResult func remove(_ path: DataPath) throws(ValueError) -> Bool {
    guard let key = path.keys.last else { throw ValueError("it is a whole state, which cannot be removed; <set> it") }
    guard let old = evaluator.globals[path] else { return false }
    let holder = DataPath(root: path.root, keys: path.keys.dropLast())
    let index: Int? = if case .list? = evaluator.globals[holder] { Int(key) } else { nil }
    let disturbed = tracker.lists(
      inside: index == nil ? path : holder, includingItself: index == nil, in: evaluator.globals)
    try modify(path) { $0 = nil }
    if let index { tracker.noteRemoval(of: old, at: index, from: holder) }
    tracker.rematch(disturbed, using: evaluator)
    return true
  }

  /// Moves an element to a position in a list, which is counted before the element leaves its place.
  func move(_ source: DataPath, to list: DataPath, before position: Int) throws(ValueError) {
    guard let element = evaluator.globals[source], !list.starts(with: source) else { return }
    let roots = Set([source.root, list.root]).map { DataPath(root: $0) }
    let disturbed = roots.flatMap { tracker.lists(inside: $0, includingItself: true, in: evaluator.globals) }
    try modify(list, adding: [element], from: evaluator.globals.origin(of: source.root)) { (value) throws(ValueError) in
      try value.insert([element], before: position)
    }
    try modify(source.shifted(byInsertionAt: position, in: list)) { $0 = nil }
    tracker.rematch(disturbed, using: evaluator)
  }

  private func modify(
    _ path: DataPath, adding value: DataValue = .null, from origin: ValueOrigin = .screen,
    _ change: (inout DataValue?) throws(ValueError) -> Void
  ) throws(ValueError) {
    var room = Limits.dataValues
    guard value.fits(depth: Limits.dataNesting - path.keys.count, budget: &room) else {
      throw room < 0 ? .tooManyValues : ValueError("it would be nested deeper than the limit of \(Limits.dataNesting)")
    }
    guard evaluator.budget.keep([value, .list(path.keys.map(DataValue.text))]) else { throw .tooMuchText }
    noteOrigin(of: path.root)
    if changed.isEmpty { savedTracker = tracker }
    if changed.insert(path.root).inserted { try recycleLists(along: path) }
    try evaluator.changeGlobals { (globals) throws(ValueError) in
      try globals.modify(path, change)
      globals.setOrigin(globals.origin(of: path.root).joined(with: origin), of: path.root)
    }
  }

  /// Spares the first edit of a long list a copy of every record. `Memo.recycledCopy` says how.
  private func recycleLists(along path: DataPath) throws(ValueError) {
    for place in (0...path.keys.count).map({ DataPath(root: path.root, keys: Array(path.keys.prefix($0))) }) {
      guard case .list(let list)? = evaluator.globals[place],
        let copy = evaluator.moment.memo.recycledCopy(of: list, at: place)
      else { continue }
      try evaluator.changeGlobals { (globals) throws(ValueError) in try globals.modify(place) { $0 = .list(copy) } }
    }
  }
}
