import SectionalPlugins
import SectionalScreen

// What a document tells `test`, `audit` and `check` that no cell shows.
extension ScreenDocument {
  package var failedLoads: [Diagnostic] {
    program.data.compactMap { data in
      guard let reason = answers[data.name]?.failure?.problem.firstError else { return nil }
      return Diagnostic(
        .warning, "the data \(data.name.quoted) did not load, so what shows it was not checked: \(reason.message)",
        at: data.place, cause: reason.cause)
    }
  }

  package var writtenStates: [(name: String, json: String?)] {
    program.starts.map { state, value in
      // A value that reads anything may differ with the clock or the data.
      let isWrittenOut = value.reads.isEmpty && !program.secrets.contains(state.name)
      return (state.name, isWrittenOut ? (try? Evaluator(start).value(of: value, in: nil))?.jsonLine : nil)
    }
  }

  package var writtenBindings: [String] {
    var seen: Set<ObjectIdentifier> = []
    func bindings(in node: Node) -> [String] {
      guard node.rule.category != .cell, seen.insert(ObjectIdentifier(node)).inserted else { return [] }
      let owner = [node.name, node[CommonAttributes.id]?.text].compactMap(\.self).joined(separator: " ")
      let own = [Format.selected, Format.page].compactMap { attribute in
        node[attribute].map { "\(owner) \(attribute.name)=\($0.text)" }
      }
      let template: [Node] = if case .call(let template) = node.rule.role { [template.root] } else { [] }
      return own + (template + node.children).flatMap(bindings)
    }
    return bindings(in: program.root)
  }
}

extension Screen {
  /// An event as a line of a log, with a list or an object as JSON, and with its secrets masked.
  package func logEntry(forEvent name: String, value: DataValue) -> String {
    let shown = maskingSecrets(in: value)
    return "event: \(name) \(shown.text ?? shown.jsonLine ?? "…")".printable.trimmed
  }
}
