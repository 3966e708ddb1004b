import SectionalScripting

/// Audits one state after another in some families of configurations, and remembers what need not be looked at again.
@MainActor
struct StateAuditor {
  /// The copies of a longer screen would take too much memory.
  private static let maxRememberedCells: Int = 2000

  private let families: [ConfigurationFamily]
  /// Whether more than one state is coming.
  private let remembers: Bool
  /// By the path of a page's file.
  private var histories: [String?: [ConfigurationFamily.History]] = [:]
  private var looksOfActions: [String?: Set<Int>] = [:]

  init(families: [ConfigurationFamily], remembers: Bool) {
    self.families = families
    self.remembers = remembers
  }

  /// - Parameters:
  ///   - screen: The screen, in the state.
  ///   - state: The way to that.
  ///   - options: The configurations that the families refer to.
  ///   - didAdvance: Hears what fraction of the state has been done since it last heard.
  mutating func passes(of screen: Screen, in state: AuditState, options: AuditOptions, didAdvance: (Double) -> Void)
    throws(ScreenError) -> [AuditPass]
  {
    screen.followModels()
    let panes = screen.activePanes
    var passes: [AuditPass] = []
    for pane in panes {
      let (path, cellCount) = (pane.file?.path, min(options.cellsPerConfiguration, pane.collection.snapshot.itemCount))
      var (own, hasNewActions): ([ConfigurationFamily.History]?, Bool) = (nil, true)
      if remembers, cellCount <= Self.maxRememberedCells {
        own = histories[path] ?? families.map { _ in ConfigurationFamily.History() }
        histories[path] = own
        let looks = pane.looksOfActions(amongFirst: cellCount)
        hasNewActions = !looks.isSubset(of: looksOfActions[path] ?? [])
        looksOfActions[path, default: []].formUnion(looks)
      }
      for (index, family) in families.enumerated() {
        passes += try family.passes(
          of: pane, in: state, options: options, history: own?[index], hasNewActions: hasNewActions)
        didAdvance(1 / Double(panes.count * families.count))
      }
    }
    return passes.map { $0.hiding(screen.secretMask) }
  }
}
