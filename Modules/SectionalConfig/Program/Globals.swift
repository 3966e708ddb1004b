import SectionalCore
import SectionalData

/// The members of `env`. Each is a variable of its own, so that a resize leaves alone what reads only the appearance.
enum Environment {
  private static let facts: [(name: String, read: @Sendable (LayoutEnvironment) -> DataValue)] = [
    ("width", { .number($0.size.width) }), ("height", { .number($0.size.height) }),
    ("compact", { .bool($0.size.width < LayoutEnvironment.regularWidth) }),
    ("regular", { .bool($0.size.width >= LayoutEnvironment.regularWidth) }),
    ("landscape", { .bool($0.size.width > $0.size.height) }), ("appearance", { .text($0.appearance.rawValue) }),
    ("dark", { .bool($0.appearance == .dark) }), ("direction", { .text($0.direction.rawValue) }),
    ("rtl", { .bool($0.direction == .rightToLeft) }), ("text-size", { .text($0.textSize.rawValue) }),
    ("large-text", { .bool($0.textSize.isAccessibilitySize) }),
    ("locale", { $0.locale.map(DataValue.text) ?? .null }), ("time-zone", { $0.timeZone.map(DataValue.text) ?? .null }),
    ("now", { $0.now.map { DataValue(spelledNumber: String($0)) } ?? .null }),
  ]

  /// They take the first slots of every screen.
  static let slots: [Variable] = facts.enumerated().map { Variable("env.\($1.name)", .global(slot: $0, .environment)) }
  static let variables: [String: Variable] = Dictionary(uniqueKeysWithValues: zip(facts.map(\.name), slots))

  static let now: Variable = slots[facts.prefix { $0.name != "now" }.count]

  static func values(of environment: LayoutEnvironment) -> [DataValue] {
    let sanitized = environment.sanitized
    return facts.map { $0.read(sanitized) }
  }
}

/// The values of the environment, the data and the state at one moment.
struct Globals: Sendable {
  let variables: [Variable]
  private(set) var values: [DataValue]
  private var origins: [ValueOrigin]

  init(_ variables: [Variable]) {
    self.variables = variables
    values = Array(repeating: .null, count: variables.count)
    origins = Array(repeating: .screen, count: variables.count)
  }

  subscript(variable: Variable) -> DataValue {
    get { variable.slot.map { values[$0] } ?? .null }
    set { if let slot = variable.slot { values[slot] = newValue } }
  }

  func origin(of variable: Variable) -> ValueOrigin { variable.slot.map { origins[$0] } ?? .screen }
  func sourcedValue(of variable: Variable) -> SourcedValue { SourcedValue(self[variable], from: origin(of: variable)) }

  mutating func setOrigin(_ origin: ValueOrigin, of variable: Variable) {
    if let slot = variable.slot { origins[slot] = origin }
  }

  mutating func assign(_ content: SourcedValue, to variable: Variable) {
    self[variable] = content.value
    setOrigin(content.origin, of: variable)
  }

  mutating func adopt(_ environment: LayoutEnvironment) {
    values.replaceSubrange(0..<Environment.slots.count, with: Environment.values(of: environment))
  }

  /// A state that is not given stays as it is.
  mutating func adopt(_ state: [String: SourcedValue]) {
    for variable in variables where variable.origin == .state {
      if let content = state[variable.name] { assign(content, to: variable) }
    }
  }

  /// The variables that may have another value than before.
  func changes(since old: Globals) -> Set<Variable> {
    Set(variables.indices.lazy.filter { !values[$0].isIdentical(to: old.values[$0]) }.map { variables[$0] })
  }
}
