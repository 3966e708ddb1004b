/// One thing on the screen that a screen reader can reach inside a cell, or over the cells.
package struct AccessiblePart {
  package let role: SemanticRole
  package let label: String
  /// Its frame in its element, or in the viewport if it has none.
  package let frame: Rect
  package let isEnabled: Bool
  package let isFocused: Bool
  package let control: PlacedControl?
  fileprivate let id: PartID?
}

extension Screen {
  /// The controls and buttons of a cell. What stands for the whole of an item is left out, since the item speaks for it.
  package func accessibleParts(of cell: ContentCell, at path: ElementPath) -> [AccessiblePart] {
    let states = PartStates(cell.state.attachment)
    return cell.semantics.nodePaths { $0.part != nil || $0.role == .spinner }.compactMap { nodePath in
      let target = Target(path: path, nodePath: nodePath)
      guard target.isTabStop || !target.node.isEnabled || target.node.role == .spinner || target.node.role == .progress
      else { return nil }
      return AccessiblePart(target, isFocused: target.node.part.map { states[$0].isFocused } ?? false)
    }
  }

  /// The entries of the open menu, and the uncovered actions of a row.
  package var accessibleOverlayParts: [AccessiblePart] {
    page.input.overlays.all.flatMap { overlay in
      overlay.targets.map {
        AccessiblePart(
          $0, isFocused: $0.id != nil && $0.id == page.input.overlays.highlightedID, offset: overlay.frame.origin)
      }
    }
  }

  /// Does what a screen reader asks of a part, or of a whole element if no part is given.
  package func send(_ event: ControlEvent, to part: AccessiblePart?, at path: ElementPath?) {
    // The event may close the page, which must last until it has been handled.
    let page = page
    defer { withExtendedLifetime(page) {} }
    guard let path else {
      if let target = page.input.overlays.all.flatMap(\.targets).first(where: { $0.node.part == part?.id }) {
        page.input.taps.activate(target)
      }
      return
    }
    guard let target = part?.id.map({ collection.target(at: path, part: $0) }) ?? collection.target(at: path) else {
      return
    }
    if event == .activate { page.input.taps.activate(target) } else { page.input.controls.send(event, to: target) }
  }
}

extension AccessiblePart {
  fileprivate init(_ target: Target, isFocused: Bool, offset: Point = .zero) {
    let node = target.node
    self.init(
      role: node.role, label: target.label, frame: node.frame.offsetBy(dx: offset.x, dy: offset.y),
      isEnabled: node.isEnabled,
      isFocused: isFocused, control: node.control, id: node.part)
  }
}
