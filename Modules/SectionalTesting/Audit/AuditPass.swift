import SectionalScripting

/// What one configuration showed of one state. It can be handed from one process to another.
struct AuditPass: Codable, Sendable {
  let state: AuditState
  /// An index into the configurations. Nil for what has nothing to do with them, such as an action that fails.
  let configuration: Int?
  private(set) var faults: [Fault]
  var examinedCells: Int = 0
  var totalCells: Int = 0

  func hiding(_ secrets: SecretMask) -> AuditPass {
    var pass = self
    for (index, fault) in faults.enumerated() where !secrets.isEmpty {
      pass.faults[index].id = fault.id.map { secrets.masking($0) }
      pass.faults[index].subject = secrets.masking(fault.subject)
      pass.faults[index].message = secrets.masking(fault.message)
    }
    return pass
  }

  func isSameFailure(as other: AuditPass) -> Bool {
    other.configuration == nil && other.state.number == state.number && other.faults.map(\.cause) == faults.map(\.cause)
  }
}

/// Configurations that differ only in direction and appearance, and so in no size.
package struct ConfigurationFamily {
  /// What the states so far have shown of one page.
  @MainActor final class History {
    fileprivate let copy: FollowingCopy = FollowingCopy()
    /// The kinds of element that have fared alike in all the configurations, and are not tried in each again.
    fileprivate var verified: Set<ElementSample.Kind> = []
  }

  /// Below this many elements, each configuration of the screen as it opens is simply inspected in full.
  private static let leastCountWorthSharing: Int = 100

  /// Indices into the options' configurations.
  private let members: [Int]

  /// All the families, with those that can share shaped text next to each other.
  package static func all(in configurations: [AuditConfiguration]) -> [ConfigurationFamily] {
    func sizing(_ index: Int) -> LayoutEnvironment {
      var environment = configurations[index].environment
      environment.appearance = .light
      if environment.safeArea.leading == environment.safeArea.trailing { environment.direction = .leftToRight }
      return environment
    }
    func order(_ members: [Int]) -> (String, TextSize, Int) {
      (sizing(members[0]).locale ?? "", sizing(members[0]).textSize, members[0])
    }
    return Dictionary(grouping: configurations.indices, by: sizing).values.sorted { order($0) < order($1) }
      .map(ConfigurationFamily.init)
  }

  /// Inspects the first configuration in full. In each other, cells that are drawn alike are judged by a few of their kind,
  /// and if those fare differently there, every cell is inspected after all.
  @MainActor func passes(
    of screen: Screen, in state: AuditState, options: AuditOptions, history: History?, hasNewActions: Bool
  ) throws(ScreenError) -> [AuditPass] {
    let first = try Inspection(
      of: screen, in: options.configurations[members[0]], options: options, following: history?.copy,
      hasNewActions: hasNewActions)
    let faults = first.faults()
    let canShare = members.count > 1 && screen.file?.readsAppearanceOrDirection != true
    let sample = canShare ? ElementSample(of: first, with: faults, leavingOut: history?.verified ?? []) : nil
    let inspectsAll = state.number == 0 && first.elements.count < Self.leastCountWorthSharing
    var fareAlike = true
    defer { if fareAlike, let sample { history?.verified.formUnion(sample.kinds) } }
    return try members.map { member throws(ScreenError) in
      let configuration = options.configurations[member]
      var own = faults
      if member != members[0],
        try (inspectsAll ? nil : sample)?.holds(on: screen, in: configuration, options: options) != true
      {
        let inspection = try Inspection(of: screen, in: configuration, options: options)
        own = inspection.faults()
        fareAlike = fareAlike && sample?.holds(in: inspection, with: own) == true
      }
      return AuditPass(
        state: state, configuration: member, faults: own.map(\.fault), examinedCells: first.examinedCells,
        totalCells: first.screen.collection.shownSnapshot.itemCount)
    }
  }
}
