import SectionalScripting

/// One cause of a fault.
public struct AuditFinding: Sendable {
  /// A step of a script.
  public struct Step: Equatable, Sendable {
    /// Its place in the script, from 1.
    public let number: Int
    /// What it does, in words.
    public let title: String
    /// Where it is written.
    public let place: SourcePlace?
  }

  /// The rule that is broken.
  public let rule: AuditRule
  /// The id of the first cell that shows it, if that has one.
  public let id: String?
  /// The id of that cell's section, if it has one.
  public let section: String?
  /// The element to edit, for a screen from a file.
  public let place: SourcePlace?
  /// What is wrong, told of the first cell that shows it, or for contrast of the worst.
  public let message: String
  /// How many times it shows, counting each part of a cell.
  public let count: Int
  /// The ids of the first twenty cells that show it.
  public let ids: [String]
  /// The configurations in which it shows. None for an action that fails.
  public let configurations: [AuditConfiguration]
  /// The step of the script after which it first shows. Nil if it shows as the screen opens.
  public internal(set) var step: Step?
  /// For an exploration, the steps that lead to it, as the elements of a script.
  public internal(set) var steps: [String] = []
  /// The name of the screen's file, for the script.
  package var screenFile: String?

  let cause: Fault.Cause
  var state: AuditState
  private let locationDescription: String

  /// A script that leads to it, to be saved beside the screen. Nil unless an exploration needed steps to find it.
  public var script: String? {
    guard !steps.isEmpty else { return nil }
    let opening = "<script\(screenFile.map { " screen=\"\($0.escapedForXML)\"" } ?? "")>"
    return ([opening] + steps.map { "  " + $0 } + ["</script>"]).joined(separator: "\n")
  }

  /// How often, in which configurations and after which step it shows.
  package var contextDescriptions: [String] {
    let extent = [count > 1 ? "and \(count - 1) more like it" : "", locationDescription].filter { !$0.isEmpty }.joined(
      separator: ", ")
    let moment = step.map {
      "after step \($0.number), \($0.title)" + ($0.place.map { " (\($0.path):\($0.line))" } ?? "")
    }
    return [extent, moment ?? ""].filter { !$0.isEmpty }.map(\.printable)
  }

  /// How many steps lead to it.
  package var stepCount: Int { step?.number ?? steps.count }

  /// Whether one edit would mend both.
  package func hasSameCause(as other: AuditFinding) -> Bool { cause.place != nil && cause == other.cause }
}

extension AuditFinding: Equatable, CustomStringConvertible {
  /// Whether two say the same.
  public static func == (a: AuditFinding, b: AuditFinding) -> Bool {
    a.description == b.description && a.ids == b.ids && a.section == b.section
  }

  /// The place, rule and message on one line, and under it where and when it shows.
  public var description: String {
    let lines = contextDescriptions + (script?.split(separator: "\n").map(String.init) ?? [])
    return "\(place.map { "\($0): " } ?? "")\(rule.rawValue): \(message)".printable + lines.map { "\n  " + $0 }.joined()
  }
}

extension AuditFinding {
  private typealias Occurrence = (pass: AuditPass, fault: Fault)

  /// One for each cause, told of the first state that shows it.
  static func findings(in passes: [AuditPass], configurations: [AuditConfiguration]) -> [AuditFinding] {
    func order(_ pass: AuditPass) -> (Int, Int) { (pass.state.number, pass.configuration ?? -1) }
    var causes: [Fault.Cause] = []
    var sightings: [Fault.Cause: [Occurrence]] = [:]
    for pass in passes.sorted(by: { order($0) < order($1) }) {
      for fault in pass.faults {
        let firstState = sightings[fault.cause]?[0].pass.state.number
        if firstState == nil { causes.append(fault.cause) }
        if firstState ?? pass.state.number == pass.state.number {
          sightings[fault.cause, default: []].append((pass, fault))
        }
      }
    }
    let nowhere = SourcePlace(path: "")
    return causes.compactMap { sightings[$0] }.map { AuditFinding($0, among: configurations) }
      .sorted { $0.place ?? nowhere < $1.place ?? nowhere }
  }

  private init(_ sightings: [Occurrence], among all: [AuditConfiguration]) {
    // One cell may show a fault several times, and shows each of those again in every configuration.
    struct Instance: Hashable {
      let section: String?
      let subject: String
      var number: Int
    }
    var counts: [Instance: Int] = [:]
    var seen: Set<Instance> = []
    let elements = sightings.filter { pass, fault in
      var instance = Instance(section: fault.section, subject: fault.subject, number: pass.configuration ?? -1)
      counts[instance, default: 0] += 1
      instance.number = counts[instance] ?? 0
      return seen.insert(instance).inserted
    }.map(\.fault)

    let first = sightings.lazy.map(\.fault).reduce(sightings[0].fault) { $1.severity > $0.severity ? $1 : $0 }
    cause = first.cause
    rule = cause.rule
    id = first.id
    section = first.section
    message = first.subject.isEmpty ? first.message : "\(first.subject): \(first.message)"
    // Where several elements of the file repeat a fault, the one edit is to their layout or template.
    place = (elements.allSatisfy { $0.place == first.place } ? first.place : first.cause.place)?.source
    count = elements.count
    var named: Set<String> = []
    ids = Array(elements.compactMap(\.id).filter { named.insert($0).inserted }.prefix(20))
    state = sightings[0].pass.state
    configurations = Set(sightings.compactMap(\.pass.configuration)).sorted().map { all[$0] }
    locationDescription = configurations.isEmpty ? "" : configurations.summary(among: all)
  }
}

extension AuditFinding: Encodable {
  private enum Key: CodingKey {
    case rule, id, section, path, line, column, message, count, ids, configurations, step, script
  }

  private struct EncodedStep: Encodable {
    let number: Int
    let title: String
    let path: String?
    let line: Int?
  }

  /// Encodes the finding as `sectional audit --json` prints it.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Key.self)
    try container.encode(rule, forKey: .rule)
    try container.encode(id, forKey: .id)
    try container.encode(section, forKey: .section)
    try container.encode(place?.path, forKey: .path)
    try container.encode(place?.line, forKey: .line)
    try container.encode(place?.column, forKey: .column)
    try container.encode(message, forKey: .message)
    try container.encode(count, forKey: .count)
    try container.encode(ids, forKey: .ids)
    try container.encode(configurations.map(\.description), forKey: .configurations)
    try container.encodeIfPresent(
      step.map { EncodedStep(number: $0.number, title: $0.title, path: $0.place?.path, line: $0.place?.line) },
      forKey: .step)
    try container.encodeIfPresent(script, forKey: .script)
  }
}
