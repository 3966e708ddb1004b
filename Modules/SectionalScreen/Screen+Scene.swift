extension Screen {
  /// The colour behind everything.
  public var background: RGBA {
    let isGrouped = collection.listAppearances.contains { $0 != .plain }
    return (page.definition.background ?? (isGrouped ? .groupedBackground : .background)).resolved(
      for: environment.appearance)
  }

  /// What the viewport shows, part of the way (0 to 1) through the running transition if there is one.
  public func scene(atProgress progress: Double = 1) -> ScreenScene {
    let elements = collection.visibleElements(atProgress: progress)
    var scene = blankScene(size: environment.sanitized.size)
    let (buttons, revealed) = (rowActionButtons(), collection.revealedRowActions)
    var cells: [ElementPath: ContentCell] = [:]
    for element in elements where element.placement.path.role == .cell {
      cells[element.placement.path] = element.cell as? ContentCell
    }

    for element in elements.inDrawingOrder(by: { $0.isDragged ? nil : $0.placement.path.role }) {
      let path = element.placement.path
      var layer = ScreenScene.Layer(frame: element.frame, opacity: element.opacity, list: DisplayList(), path: path)
      if path.role == .separator {
        layer = separator(
          layer, indent: cells[ElementPath(section: path.section, item: path.item)]?.separatorIndent ?? 0)
      } else if let cell = element.cell as? ContentCell {
        layer.list = cell.displayList
      }
      if element.placement.isPinned || element.isDragged { scene.layers.append(shield(under: element, in: scene)) }
      if let revealed, ElementPath(revealed.path) == path {
        scene.layers += buttons.map { ScreenScene.Layer(frame: $0.frame, list: $0.list) }
        let width = buttons.reduce(0) { $0 + $1.frame.width }
        layer.frame.x += (revealed.side == .leading) == (environment.direction == .leftToRight) ? width : -width
      }
      scene.layers.append(layer)
    }
    return scene
  }

  /// Measures everything, and returns the rectangle in content coordinates that holds it all, with the insets.
  public func fullBounds() -> Rect { collection.fullBounds() }

  /// What a rectangle of the content shows, with nothing pinned. ``fullBounds()`` makes sure that it is measured.
  public func scene(of rect: Rect) -> ScreenScene {
    var scene = blankScene(size: rect.size)
    var indents: [ItemPath?: Double] = [:]
    for placement in collection.placements(in: rect).inDrawingOrder(by: \.path.role) where !placement.frame.isEmpty {
      let path = placement.path
      var layer = ScreenScene.Layer(
        frame: placement.frame.offsetBy(dx: -rect.x, dy: -rect.y), list: DisplayList(), path: path)
      if path.role == .separator {
        layer = separator(layer, indent: indents[path.itemPath] ?? 0)
      } else {
        let state = collection.state(at: path)
        _ = inspect(path) { cell in
          cell.place(at: placement.frame, state: state)
          layer.list = cell.displayList
          if path.role == .cell { indents[path.itemPath] = cell.separatorIndent }
        }
      }
      scene.layers.append(layer)
    }
    return scene
  }

  private func blankScene(size: Size) -> ScreenScene {
    ScreenScene(size: size, scale: environment.sanitized.scale, background: background, layers: [])
  }

  /// A separator's frame, begun where the text of its row begins.
  func separatorFrame(_ frame: Rect, indent: Double) -> Rect {
    guard collection.settings.axis == .vertical else { return frame }
    return frame.inset(by: environment.direction == .leftToRight ? Insets(leading: indent) : Insets(trailing: indent))
  }

  private func separator(_ layer: ScreenScene.Layer, indent: Double) -> ScreenScene.Layer {
    var layer = layer
    layer.frame = separatorFrame(layer.frame, indent: indent)
    layer.list.append(
      .fill(Rect(size: layer.frame.size), .zero, ThemeColor.separator.resolved(for: environment.appearance)))
    return layer
  }

  /// What keeps the content that passes under a pinned or dragged element from showing through it.
  private func shield(under element: VisibleElement, in scene: ScreenScene) -> ScreenScene.Layer {
    var (origin, size) = (element.frame.origin, element.frame.size)
    let across = collection.settings.axis.flipped
    if !element.isDragged, size[across] > scene.size[across] * 0.75 {
      (origin[across], size[across]) = (0, scene.size[across])
    }
    // A dragged row keeps the shape of its own background.
    var corners = CornerRadii.zero
    if element.isDragged, case .fill(_, let own, _)? = (element.cell as? ContentCell)?.displayList.commands.first {
      corners = own
    }
    let list = DisplayList([.fill(Rect(size: size), corners, scene.background)])
    return ScreenScene.Layer(frame: Rect(origin: origin, size: size), opacity: element.opacity, list: list)
  }

  /// The uncovered actions of a row, the first outermost.
  func rowActionButtons() -> [(action: RowAction, frame: Rect, list: DisplayList)] {
    guard let (path, side, actions) = collection.revealedRowActions,
      let row = collection.visibleElements.first(where: { $0.placement.path == ElementPath(path) })?.frame
    else { return [] }
    let context = ContentContext(
      environment: environment.sanitized, state: CellState(), metrics: metrics, containerWidth: row.width)
    var used = 0.0
    return actions.enumerated().map { index, action in
      let color = action.isDestructive ? ThemeColor(0xD70015) : index == 0 ? .accent : ThemeColor(0x6C6C70)
      let node = TextBlock(
        action.title, style: .subheadline, weight: .semibold, color: .white, alignment: .center, lineLimit: 1
      )
      .padding(Insets(vertical: 0, horizontal: 14)).margin(Insets(4)).background(color).cornerRadius(22).makeNode(
        in: context)
      let widest = row.width * 0.75 / Double(actions.count)
      let width = min(widest, max(74, node.cellSize(fitting: SizeProposal()).width ?? 0))
      var list = DisplayList()
      node.drawCell(in: Rect(x: 0, y: 0, width: width, height: row.height), into: &list)
      let frame = Rect(x: row.x + used, y: row.y, width: width, height: row.height)
      used += width
      return (action, (side == .leading) == context.isRightToLeft ? frame.mirrored(in: row) : frame, list)
    }
  }
}

extension Array {
  /// Back to front: by role, with those that have none last.
  fileprivate func inDrawingOrder(by role: (Element) -> ElementRole?) -> [Element] {
    (ElementRole.allCases + [nil]).flatMap { wanted in filter { role($0) == wanted } }
  }
}
