import SectionalCore
import SectionalPlugins

/// A screen's files, read and checked as far as that goes without data. It never changes afterwards.
final class Program: Sendable {
  let grammar: Grammar
  /// The `<screen>`, whose children are its sections and hooks with those of all that it includes.
  let root: Node
  /// The environment's members, the data and the states, by slot.
  let variables: [Variable]
  let states: [String: Variable]
  /// What each state starts from, in the order that they are declared.
  let starts: [(state: Variable, value: Expression)]
  let stateDeclarations: [String: StateDeclaration]
  /// The states that an action or a control may change, and those of them that tell how a load is going.
  let assignedStates: Set<Variable>
  let statuses: [Variable]
  /// The states that a secure field is bound to, or that a header reads.
  let secrets: Set<String>
  let services: [Node]
  let fields: FieldBindings
  let files: FileAccess
  /// For a screen from the network, the whole URL of each of its files, by the name that places give it.
  let urls: [String: String]
  /// Whether any loop may leave out some of its list.
  let hasFilters: Bool
  let data: [DataDeclaration]
  let strings: StringCatalog
  let hasStrings: Bool

  init(
    grammar: Grammar, root: Node, variables: [Variable], starts: [(state: Variable, value: Expression)] = [],
    stateDeclarations: [String: StateDeclaration] = [:], secrets: Set<String> = [], assignedStates: Set<Variable> = [],
    statuses: [Variable] = [], files: FileAccess, urls: [String: String] = [:], hasFilters: Bool = false,
    data: [DataDeclaration] = [], strings: StringCatalog? = nil
  ) {
    self.stateDeclarations = stateDeclarations
    self.assignedStates = assignedStates
    self.statuses = statuses
    self.urls = urls
    self.hasFilters = hasFilters
    self.data = data
    self.strings = strings ?? StringCatalog()
    hasStrings = strings != nil
    self.grammar = grammar
    self.root = root
    self.variables = variables
    self.starts = starts
    self.secrets = secrets
    services = root.children.filter { $0.rule.part == .service }
    fields = FieldBindings(in: root)
    self.files = files
    states = Dictionary(starts.map { ($0.state.name, $0.state) }) { first, _ in first }
  }

  /// The states that start from some variables, or from a state that does.
  func states(startingFrom variables: some Sequence<Variable>) -> Set<String> {
    var reached = Set(variables)
    return Set(
      starts.compactMap { state, value in
        reached.isDisjoint(with: value.reads) ? nil : reached.insert(state).memberAfterInsert.name
      })
  }

  /// Whether some variables include a `<data>`, or a state that starts from it.
  func depend(_ variables: Set<Variable>, on data: DataDeclaration) -> Bool {
    let derived = states(startingFrom: data.outputsAndStatus)
    return variables.contains {
      data.outputsAndStatus.contains($0) || ($0.origin == .state && derived.contains($0.name))
    }
  }

  func data(named name: String, at place: SourcePlace) throws(ScreenError) -> DataDeclaration {
    if let found = data.first(where: { $0.name == name }) { return found }
    throw ScreenError(
      "there is no <data> named \(name.quoted)" + (didYouMean(name, among: data.map(\.name).sorted()) ?? ""), at: place)
  }

  func reloadableData(named name: String, at place: SourcePlace) throws(ScreenError) -> DataDeclaration {
    let found = try data(named: name, at: place)
    guard found.source != nil else {
      throw ScreenError("the data \(name.quoted) has no 'src' to load again", at: place)
    }
    return found
  }
}

/// A kind that is defined in XML.
final class Template: Sendable {
  let root: Node
  let category: Category
  /// Whether a call may come to nothing.
  let mayHide: Bool

  init(root: Node, category: Category) {
    self.root = root
    self.category = category
    mayHide =
      switch root.rule.role {
      case .choose: true
      case .call(let inner): inner.mayHide || !root.conditions.isEmpty
      default: !root.conditions.isEmpty
      }
  }
}
