import SectionalScreen

/// One cause of a visual fault.
public struct AuditFinding: Equatable, Sendable, CustomStringConvertible {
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
  /// The configurations in which it shows.
  public let configurations: [AuditConfiguration]
  fileprivate let whereabouts: String

  /// The place, rule and message on one line, and where it shows on a second.
  public var description: String {
    let others = count > 1 ? "and \(count - 1) more like it, " : ""
    return "\(place.map { "\($0): " } ?? "")\(rule.rawValue): \(message)".printable + "\n  \(others)\(whereabouts)"
  }
}

/// What an audit found.
public struct AuditReport: Sendable {
  /// One finding for each cause, in the order of their places.
  public let findings: [AuditFinding]
  /// What a sample left out, or nil if every cell was looked at in every configuration.
  public let omission: String?

  /// Whether every cell was looked at, and nothing was found.
  public var passed: Bool { findings.isEmpty && omission == nil }

  package init(_ passes: [AuditPass], configurations: [AuditConfiguration]) {
    var causes: [Fault.Cause] = []
    var sightings: [Fault.Cause: [(configuration: Int, fault: Fault)]] = [:]
    for pass in passes.sorted(by: { $0.configuration < $1.configuration }) {
      for fault in pass.faults {
        if sightings[fault.cause] == nil { causes.append(fault.cause) }
        sightings[fault.cause, default: []].append((pass.configuration, fault))
      }
    }
    let nowhere = SourcePlace(path: "")
    findings = causes.compactMap { sightings[$0] }.map { AuditFinding($0, among: configurations) }
      .sorted { $0.place ?? nowhere < $1.place ?? nowhere }

    omission = passes.filter { $0.examinedCells < $0.totalCells }.min { $0.examinedCells < $1.examinedCells }.map {
      "looked at only \($0.examinedCells) of \($0.totalCells) cells, from the starts of the sections"
    }
  }
}

extension AuditFinding {
  fileprivate init(_ sightings: [(configuration: Int, fault: Fault)], among all: [AuditConfiguration]) {
    // One cell may show a fault several times, and shows each of those again in every configuration.
    struct Instance: Hashable {
      let section: String?
      let subject: String
      var number: Int
    }
    var counts: [Instance: Int] = [:]
    var seen: Set<Instance> = []
    let elements = sightings.filter { configuration, fault in
      var instance = Instance(section: fault.section, subject: fault.subject, number: configuration)
      counts[instance, default: 0] += 1
      instance.number = counts[instance] ?? 0
      return seen.insert(instance).inserted
    }.map(\.fault)
    let first = sightings.lazy.map(\.fault).reduce(sightings[0].fault) { $1.severity > $0.severity ? $1 : $0 }
    (rule, id, section, message) = (first.cause.rule, first.id, first.section, "\(first.subject): \(first.message)")
    // Where several elements of the file repeat a fault, the one edit is to their layout or template.
    place = (elements.allSatisfy { $0.place == first.place } ? first.place : first.cause.place)?.source
    count = elements.count
    var named: Set<String> = []
    ids = Array(elements.compactMap(\.id).filter { named.insert($0).inserted }.prefix(20))
    configurations = Set(sightings.map(\.configuration)).sorted().map { all[$0] }
    whereabouts = configurations.summary(among: all)
  }
}

extension AuditFinding: Encodable {
  private enum Key: CodingKey { case rule, id, section, path, line, column, message, count, ids, configurations }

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
  }
}
