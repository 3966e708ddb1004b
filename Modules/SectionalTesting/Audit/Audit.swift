import SectionalScreen

/// What an audit looks at.
public struct AuditOptions: Sendable {
  /// The ways in which the screen is shown.
  public var configurations: [AuditConfiguration]
  /// Whether all text is lengthened and accented, as a translation might be.
  public var pseudoLocalizes: Bool
  /// The most cells to look at in each configuration, for a quick sample. By default every cell is looked at.
  public var cellLimit: Int?

  /// Creates options.
  public init(
    configurations: [AuditConfiguration] = AuditConfiguration.combining(), pseudoLocalizes: Bool = false,
    cellLimit: Int? = nil
  ) {
    (self.configurations, self.pseudoLocalizes, self.cellLimit) = (configurations, pseudoLocalizes, cellLimit)
  }

  package var cellsPerConfiguration: Int { max(1, cellLimit ?? .max) }
}

/// Lays a screen out in many configurations and reports its visual faults. The screen itself is left as it is.
///
/// ```swift
/// #expect(try audit(screen).passed)
/// ```
@MainActor
public func audit(_ screen: Screen, options: AuditOptions = AuditOptions()) throws(ScreenError) -> AuditReport {
  guard !options.configurations.isEmpty else { throw ScreenError("an audit needs at least one configuration") }
  let passes = try options.configurations.indices.map { index throws(ScreenError) in
    try AuditPass(of: screen, configuration: index, options: options)
  }
  return AuditReport(passes, configurations: options.configurations)
}

/// What one configuration showed. It can be handed from one process to another.
package struct AuditPass: Codable, Sendable {
  package let configuration: Int
  let examinedCells: Int
  let totalCells: Int
  let faults: [Fault]

  @MainActor package init(of screen: Screen, configuration: Int, options: AuditOptions) throws(ScreenError) {
    let inspection = try Inspection(
      of: screen, in: options.configurations[configuration], pseudoLocalizes: options.pseudoLocalizes,
      cellLimit: options.cellsPerConfiguration)
    self.configuration = configuration
    (examinedCells, totalCells) = (inspection.examinedCells, inspection.screen.collection.shownSnapshot.itemCount)
    faults = inspection.faults().map(\.fault)
  }
}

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

    init(_ place: SourcePlace) { (path, line, column) = (place.path, place.line, place.column) }

    var source: SourcePlace { SourcePlace(path: path, line: line, column: column) }
  }

  var cause: Cause
  var place: Place?
  var section: String?
  var id: String?
  /// The element in words, which no other element shares unless it repeats an id.
  var subject: String
  var message: String
  var severity: Double = 0
}
