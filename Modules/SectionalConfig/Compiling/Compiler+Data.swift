import SectionalCore
import SectionalData
import SectionalPlugins

extension Compiler {
  /// Notes the paged data that an expression needs every row of.
  ///
  /// - Parameters:
  ///   - expression: What is written.
  ///   - onlyLooksAtStart: Whether the first page is enough if it comes to such data, as it is for a condition.
  func noteWholeReads(of expression: Expression, onlyLooksAtStart: Bool) {
    guard rowCounts.keys.contains(where: expression.reads.contains) else { return }
    switch expression.kind {
    case .variable(let data): if !onlyLooksAtStart { wholeReads[data] = wholeReads[data] ?? expression.place }
    case .member(let base, let key, _):
      noteWholeReads(of: base, onlyLooksAtStart: Int(key).map { $0 < PageCache.pageSize } == true)
    case .not, .and, .or: for operand in expression.operands { noteWholeReads(of: operand, onlyLooksAtStart: true) }
    case .conditional:
      for (index, operand) in expression.operands.enumerated() {
        noteWholeReads(of: operand, onlyLooksAtStart: index == 0)
      }
    default: for operand in expression.operands { noteWholeReads(of: operand, onlyLooksAtStart: false) }
    }
  }

  /// Compiles each `<data>`, once all that reads it has been.
  func compileData(_ all: [WrittenData], starts: [(state: Variable, value: Expression)], in context: Context)
    -> [DataDeclaration]
  {
    let sources = all.map { data in
      data.source.flatMap {
        data.hasBindings
          ? pattern($0.value, at: $0.place, in: context) : Expression(.constant(.text($0.value)), at: $0.place)
      }
    }
    let declarations = zip(all, sources).compactMap { data, source -> DataDeclaration? in
      guard let variable = globals[data.name] else { return nil }
      let parameters = (data.store?.parameters ?? []).compactMap {
        state(named: $0, as: "the query's :\($0)", at: data.place)
      }
      let status = data.status.flatMap { state(named: $0.value.trimmed, as: "'status'", at: $0.place) }
      let headers = data.headers.flatMap { pattern($0.value, at: $0.place, in: context) }
      noteSecrets(readBy: headers)
      return DataDeclaration(
        data, variable: variable, source: source, headers: headers, parameters: parameters, status: status,
        rowCount: rowCounts[variable],
        wholeRead: wholeReads[variable])
    }
    refuseCycles(among: declarations, starts: starts)
    return declarations
  }

  private func state(named name: String, as user: String, at place: SourcePlace) -> Variable? {
    if let state = globals[name], state.origin == .state { return state }
    let states = globals.values.filter { $0.origin == .state }.map(\.name).sorted()
    problems.error(
      "\(user) needs a <state> named \(name.quoted)"
        + (states.first { $0.hasPrefix(name + "-") }.map { "; a parameter cannot hold a hyphen, so rename '\($0)'" }
          ?? didYouMean(name, among: states) ?? ""),
      at: place)
    return nil
  }

  /// A load that changed what it is asked for would never end.
  private func refuseCycles(among declarations: [DataDeclaration], starts: [(state: Variable, value: Expression)]) {
    var inputs = Dictionary(starts.map { ($0.state, $0.value.reads) }) { first, _ in first }
    for data in declarations {
      inputs[data.variable] = data.reads
      for output in [data.rowCount, data.status].compactMap(\.self) {
        inputs[output, default: []].insert(data.variable)
      }
    }
    for data in declarations {
      var (waiting, reached) = (Array(data.reads), Set<Variable>())
      while let next = waiting.popLast() { if reached.insert(next).inserted { waiting += inputs[next] ?? [] } }
      if reached.contains(data.variable) {
        problems.error(
          "what '\(data.name)' loads depends on '\(data.name)' itself; load the next page with a <fetch>",
          at: data.place)
      }
    }
  }
}
