import SectionalScripting

/// A copy of a page in one configuration, which follows the page from state to state.
///
/// Most steps change a few cells. The collection's own diff tells which, and the rest need not be measured, drawn and
/// judged again.
@MainActor
final class FollowingCopy {
  /// All that decides how an element is judged, besides its own content and where it stands.
  private struct Surroundings: Equatable {
    let settings: CollectionSettings
    let background: ThemeColor?
    let listAppearances: Set<ListAppearance>
    let fontFile: String?
    /// How far the bars at the side reach in.
    let sideBars: [Double]

    @MainActor init(of screen: Screen) {
      settings = screen.collection.settings
      background = screen.page.definition.background
      listAppearances = screen.collection.listAppearances
      fontFile = screen.fontFile
      sideBars = screen.collection.restingBars.filter { $0.bar.edge == .trailing }.flatMap {
        [$0.area.x, $0.area.maxX]
      }
    }
  }

  private var screen: Screen?
  private var surroundings: Surroundings?
  /// The elements that have not changed since they were inspected.
  private var known: [ElementPath: SurveyedElement] = [:]

  /// The copy, in the state that a screen has now.
  func copy(of original: Screen, environment: LayoutEnvironment, metrics: any ContentMetrics) throws(ScreenError)
    -> Screen
  {
    // After an error the copy may be half updated, so it is not kept.
    if let copy = screen.take(), try original.update(copy, environment: environment) {
      screen = copy
      return copy
    }
    known = [:]
    let copy = try original.copy(environment: environment, metrics: metrics)
    copy.collection.onDifference = { [weak self] in self?.follow($0) }
    screen = copy
    return copy
  }

  /// Lays out and draws those of some elements that it does not know, and the bars.
  func survey(_ paths: [ElementPath]) -> [SurveyedElement] {
    guard let screen else { return [] }
    let now = Surroundings(of: screen)
    if now != surroundings { known = [:] }
    surroundings = now
    let elements = screen.collection.survey(paths, known: known)
    known = [:]
    for element in elements where element.path.role != .bar { known[element.path] = element }
    return elements
  }

  private func follow(_ difference: SnapshotDifference) {
    let restyled = Set(difference.changeset.sections.updates.map(\.to))
    var kept: [ElementPath: SurveyedElement] = [:]
    for (old, element) in known {
      guard let path = difference.newPath(of: old), !difference.isUpdated(path), !restyled.contains(path.section),
        difference.newSection(of: old.section) == path.section
      else { continue }
      kept[path] = element
    }
    known = kept
  }
}
