extension Page {
  /// The question or the menu that is open, or else the uncovered actions of a row. It has the focus.
  func accessibleOverlay(at origin: Point, in viewport: Rect) -> AccessibleNode? {
    let overlays = input.overlays
    var node: AccessibleNode
    if let menu = overlays.menu, let overlay = overlays.menuOverlay {
      node = accessibleNode(of: menu, drawnAs: overlay, at: origin, in: viewport)
    } else if case let buttons = overlays.rowActions.buttons, !buttons.isEmpty {
      let items = buttons.flatMap { entries(of: $0, as: .menuItem, at: origin) }
      node = AccessibleNode(.menu, id: "row-actions", name: menuName, frame: viewport)
      node.children = items.enumerated().map { index, item in
        var numbered = AccessibleNode(.menuItem, id: index, name: item.node.name, frame: item.node.frame)
        numbered.perform = item.node.perform
        return numbered
      }
      // Their keys are digits.
      node.description = items.enumerated().map { "\($0 + 1) \($1.node.name)" }.joinedAsSpeech
    } else {
      return nil
    }
    node.isFocused = !node.holdsFocus
    return node
  }

  /// A menu goes by what it was opened from.
  private var menuName: String {
    let item = input.focus.currentPath.flatMap { collection.target(at: ElementPath($0)) }
    return input.focus.target?.label ?? item?.node.first { $0.ownText != nil }?.ownText ?? translation(of: "Menu")
  }

  private func accessibleNode(of menu: Menu, drawnAs overlay: Overlay, at origin: Point, in viewport: Rect)
    -> AccessibleNode
  {
    func children(as role: AccessibleNode.Role, chosen: Int? = nil) -> [AccessibleNode] {
      entries(of: overlay, as: role, at: origin).map { id, entry in
        var own = entry
        let index = menu.entries.firstIndex { $0.id == id }
        own.isFocused = index != nil && index == menu.highlighted
        own.isChecked = role == .menuOption ? index == chosen : nil
        own.position = role == .part(.button) ? nil : index.map { ($0 + 1, menu.entries.count) }
        return own
      }
    }
    switch menu.style {
    case .list(_, let hasCheckMarks, let chosen):
      let items = children(as: hasCheckMarks ? .menuOption : .menuItem, chosen: chosen)
      return AccessibleNode(.menu, id: "menu", name: menuName, frame: viewport, children: items)
    case .alert(let title, let message):
      // A question that follows another is a new dialog.
      var alert = AccessibleNode(.alert, id: [title, message], name: title, frame: viewport)
      let frame = overlay.frame.offsetBy(dx: origin.x, dy: origin.y)
      alert.description = message ?? ""
      alert.children =
        (message.map { [AccessibleNode(.label, id: "message", name: $0, frame: frame)] } ?? [])
        + children(as: .part(.button))
      return alert
    }
  }

  private func entries(of overlay: Overlay, as role: AccessibleNode.Role, at origin: Point) -> [(
    id: String?, node: AccessibleNode
  )] {
    overlay.targets.map { target in
      var node = AccessibleNode(target, offset: Point(x: origin.x + overlay.frame.x, y: origin.y + overlay.frame.y))
      node.role = role
      node.perform = { [weak self] _ in withExtendedLifetime(self) { $0?.input.taps.activate(target) } }
      return (target.id, node)
    }
  }
}
