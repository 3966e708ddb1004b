/// Collects what a page shows into a scene: its cells, bars, shadows and overlays, from back to front.
@MainActor
package struct SceneBuilder {
  let page: Page

  package init(_ page: Page) { self.page = page }

  var collection: CollectionView { page.collection }
  var environment: LayoutEnvironment { collection.environment }
  var input: InputRouter { page.input }
  private var theme: Theme { page.theme }

  var background: RGBA {
    let isGrouped = collection.listAppearances.contains { $0 != .plain }
    return theme[page.definition.background ?? (isGrouped ? .groupedBackground : .background)].resolved(
      for: environment.appearance)
  }

  /// The tint of a bar's material.
  package var material: RGBA { page.status.barColors(in: environment.appearance).material }

  var visibleElements: [VisibleElement] {
    collection.visibleElements(
      atProgress: page.host == nil ? 1 : page.transitionClock.progress(of: collection.transition))
  }

  /// - Parameter progress: How far through the running transition. By default as far as the host's clock has come.
  func viewportScene(atProgress progress: Double? = nil) -> ScreenScene {
    let elements = progress.map(collection.visibleElements(atProgress:)) ?? visibleElements
    var scene = blankScene(size: environment.sanitized.size)
    let (buttons, revealed) = (input.overlays.rowActions.buttons, collection.revealedRowActions)
    var cells: [ElementPath: ContentCell] = [:]
    for element in elements where element.placement.path.role == .cell {
      cells[element.placement.path] = element.cell as? ContentCell
    }

    var barCells: [ScreenScene.Layer] = []
    for element in elements.inDrawingOrder(by: \.placement.path.role, last: \.isDragged) {
      let path = element.placement.path
      var layer = ScreenScene.Layer(frame: element.frame, opacity: element.opacity, list: DisplayList(), path: path)
      if path.role == .separator {
        layer = separator(
          layer, indent: cells[ElementPath(section: path.section, item: path.item)]?.separatorIndent ?? 0)
      } else if let cell = element.cell as? ContentCell {
        layer.list = drawing(of: cell)
      }
      guard path.role != .bar else {
        barCells.append(layer)
        continue
      }
      if element.placement.isPinned || element.isDragged {
        scene.layers.append(opaqueBacking(under: element, in: scene))
      }
      if let revealed, ElementPath(revealed.path) == path {
        scene.layers += buttons.map(\.layer)
        let width = buttons.reduce(0) { $0 + $1.frame.width }
        layer.frame.x += (revealed.side == .leading) == (environment.direction == .leftToRight) ? width : -width
      }
      scene.layers.append(layer)
    }
    addEdgeShadows(to: &scene, showing: collection.viewportBounds)
    scene.layers += barLayers(of: barCells, in: collection.visibleBars, hasContentUnder: collection.hasContent(under:))
    scene.layers += [refreshIndicator()].compactMap(\.self)
    return scene
  }

  private func barLayers(
    of cells: [ScreenScene.Layer], in bars: [PlacedBar], hasContentUnder: @escaping (SectionBar.Edge) -> Bool
  ) -> [ScreenScene.Layer] {
    guard !cells.isEmpty else { return [] }
    // During a transition, the bars that leave come first.
    let leaving = cells.dropLast(bars.count)
    let painter = BarLayers(
      background: background, environment: environment.sanitized, theme: theme, material: material,
      hasContentUnder: hasContentUnder)
    return leaving + painter.layers(of: Array(zip(bars, cells.suffix(bars.count))))
  }

  func scene(of rect: Rect) -> ScreenScene {
    var scene = blankScene(size: rect.size)
    var indents: [ItemPath?: Double] = [:]
    for placement in collection.placements(in: rect).inDrawingOrder(by: \.path.role, last: { _ in false })
    where !placement.frame.isEmpty {
      let path = placement.path
      var layer = ScreenScene.Layer(
        frame: placement.frame.offsetBy(dx: -rect.x, dy: -rect.y), list: DisplayList(), path: path)
      if path.role == .separator {
        layer = separator(layer, indent: indents[path.itemPath] ?? 0)
      } else {
        collection.withDrawnCell(at: path, frame: placement.frame) { cell in
          layer.list = drawing(of: cell)
          if path.role == .cell { indents[path.itemPath] = cell.separatorIndent }
        }
      }
      scene.layers.append(layer)
    }
    addEdgeShadows(to: &scene, showing: rect)
    let bars = collection.restingBars.filter { $0.area.intersects(rect) }.map { $0.offsetBy(dx: -rect.x, dy: -rect.y) }
    let cells = bars.map { bar in
      let list = collection.withDrawnCell(at: bar.path, frame: bar.frame, \.displayList)
      return ScreenScene.Layer(frame: bar.frame, list: list ?? DisplayList(), path: bar.path)
    }
    scene.layers += barLayers(of: cells, in: bars) { _ in false }
    return scene
  }

  private func drawing(of cell: ContentCell) -> DisplayList {
    let list = cell.displayList
    if cell.shadowReach > 0 { page.edgeShadows.expect(reach: cell.shadowReach) }
    for name in cell.takeUnknownIcons() { page.context.problems.warnOnce("there is no icon '\(name)'") }
    return list
  }

  private func addEdgeShadows(to scene: inout ScreenScene, showing rect: Rect) {
    // A copy, since drawing a cell runs the app's code, which may ask for a scene.
    let shadows = page.edgeShadows
    shadows.add(to: &scene.layers, showing: rect, of: collection)
  }

  private func blankScene(size: Size) -> ScreenScene {
    ScreenScene(size: size, scale: environment.sanitized.scale, background: background, layers: [])
  }

  private func separator(_ layer: ScreenScene.Layer, indent: Double) -> ScreenScene.Layer {
    var layer = layer
    layer.frame = collection.separatorFrame(layer.frame, indent: indent)
    layer.list.append(
      .fill(Rect(size: layer.frame.size), .zero, theme[.separator].resolved(for: environment.appearance)))
    return layer
  }

  /// What keeps the content that passes under a pinned or dragged element from showing through it.
  private func opaqueBacking(under element: VisibleElement, in scene: ScreenScene) -> ScreenScene.Layer {
    let frame = element.isDragged ? element.frame : collection.coveredArea(ofPinned: element.frame)
    // A dragged row keeps the shape of its own background.
    var corners = CornerRadii.zero
    if element.isDragged {
      switch (element.cell as? ContentCell)?.displayList.commands.first {
      case .fill(_, let own, _), .gradient(_, let own, _), .shadow(_, let own, _): corners = own
      default: break
      }
    }
    let list = DisplayList([.fill(Rect(size: frame.size), corners, scene.background)])
    return ScreenScene.Layer(frame: frame, opacity: element.opacity, list: list)
  }
}

extension CollectionView {
  /// A pinned element that is nearly as wide as the viewport covers all of that width.
  package func coveredArea(ofPinned frame: Rect) -> Rect {
    var (origin, size) = (frame.origin, frame.size)
    let across = settings.axis.flipped
    let breadth = environment.sanitized.size[across]
    if size[across] > breadth * 0.75 {
      origin[across] = 0
      size[across] = breadth
    }
    return Rect(origin: origin, size: size)
  }
}

extension Array {
  /// Back to front: by role, and then those that are lifted.
  fileprivate func inDrawingOrder(by role: (Element) -> ElementRole, last isLifted: (Element) -> Bool) -> [Element] {
    ElementRole.allCases.flatMap { wanted in filter { role($0) == wanted && !isLifted($0) } } + filter(isLifted)
  }
}

extension CollectionView {
  /// A separator's frame, begun where the text of its row begins.
  package func separatorFrame(_ frame: Rect, indent: Double) -> Rect {
    guard settings.axis == .vertical else { return frame }
    return frame.inset(by: environment.direction == .leftToRight ? Insets(leading: indent) : Insets(trailing: indent))
  }
}
