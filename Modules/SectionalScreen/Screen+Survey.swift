/// An element as an audit sees it.
package struct SurveyedElement {
  package let path: ElementPath
  /// Its frame in content coordinates.
  package let frame: Rect
  /// Its detailed drawing.
  package var list: DisplayList
  /// The box that holds all of its content, if one does.
  package let root: DisplayList.Region?
  /// Whether its height is what its content asks for, rather than what the layout decides.
  package let hasOwnHeight: Bool
  /// Whether a tap anywhere on it does something.
  package let isTappable: Bool
}

extension Screen {
  /// A screen with the same content, state and selection, which can be measured without disturbing this one.
  package func copy(environment: LayoutEnvironment, metrics: any ContentMetrics) throws(ScreenError) -> Screen {
    let copy = Screen(
      background: page.definition.background, settings: collection.settings, environment: environment, metrics: metrics)
    if let source {
      for (name, value) in state { copy.setState(name, to: value) }
      copy.page.edits = page.edits
      try copy.load(source, animated: false)
    } else {
      copy.collection.apply(collection.snapshot, animated: false)
    }
    for key in collection.selection { copy.collection.select(key) }
    try copy.collection.requireUncrowded()
    return copy
  }

  /// Lays out and draws the first items of the first sections, and all that surrounds them, section by section.
  package func survey(firstItems counts: [Int]) -> [SurveyedElement] {
    collection.placements(ofFirstItems: counts).filter { !$0.frame.isEmpty }.compactMap { placement in
      let (path, frame, state) = (placement.path, placement.frame, collection.state(at: placement.path))
      let responds =
        collection.settings.selection != .none || state.isExpanded != nil
        || collection.shownSnapshot.sections[path.section].items.responds(to: .select)
      return collection.withCell(for: path) { cell in
        let drawn = cell as? ContentCell
        drawn?.place(at: frame, state: state)
        let list = drawn?.draw(detailed: true) ?? DisplayList()
        let acts = drawn?.action != nil || drawn?.summary.switchValue != nil
        let ownHeight = cell.size(fitting: SizeProposal(width: .exactly(frame.width))).height
        return SurveyedElement(
          path: path, frame: frame, list: list, root: drawn?.isBoxed == true ? list.regions.last : nil,
          hasOwnHeight: ownHeight.map { abs($0 - frame.height) < 1 } ?? false,
          isTappable: path.role == .cell && (responds || acts))
      }
    }
  }
}
