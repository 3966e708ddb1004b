import SectionalScripting

extension Screen {
  /// A hash of how its page is drawn, in either appearance, with the looks of its row actions and menus.
  var drawingHash: Int {
    var hasher = Hasher()
    hasher.combine(page.definition.background)
    hasher.combine(looksOfActions(amongFirst: ExplorationOptions.cellsPerState))
    for placement in collection.measuredPlacements(of: collection.pathsToExplore[...])
      + collection.restingBars.map({ $0.placement(from: .zero) })
    {
      hasher.combine(placement.frame.size)
      collection.withDrawnCell(at: placement.path, frame: placement.frame) { cell in
        for command in cell.displayList.commands { command.hashLook(into: &hasher) }
        hasher.combine(cell.usedColors)
        cell.semantics.forEachNode { hasher.combine($0.attributes.ignoredRules) }
      }
    }
    return hasher.finalize()
  }
}

extension DrawCommand {
  /// A caret, a focus ring and the like are left out, since they only tell how a state was reached.
  fileprivate func hashLook(into hasher: inout Hasher) {
    switch self {
    case .text(let run):
      hasher.combine(run.frame)
      hasher.combine(run.color)
      hasher.combine(run.paragraph.font)
      hasher.combine(run.paragraph.spans)
      hasher.combine(run.paragraph.lineLimit)
    case .icon(let name, let frame, _), .image(let name, let frame, _):
      hasher.combine(name)
      hasher.combine(frame)
    case .beginGroup(let opacity): hasher.combine(opacity)
    default: break
    }
  }
}
