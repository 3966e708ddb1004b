extension Screen {
  /// The colour behind everything.
  public var background: RGBA { SceneBuilder(page).background }

  /// Everything in view on the page in front, in its own viewport, as far through the running transition as the host's clock has come.
  public var visibleElements: [VisibleElement] { SceneBuilder(page).visibleElements }

  /// What the viewport shows: now, or at some progress (0 to 1) of the running transition.
  public func scene(atProgress progress: Double? = nil) -> ScreenScene {
    if host == nil { followModels() }
    guard isPane else { return PaneCompositor(navigator).scene(atProgress: progress) }
    var scene = SceneBuilder(page).viewportScene(atProgress: progress)
    scene.layers += page.input.overlays.menuLayers
    return scene
  }

  /// Measures everything, and returns the rectangle in content coordinates that holds it all, with the insets.
  public func fullBounds() -> Rect {
    followModels()
    return page.settingAllText(collection.fullBounds)
  }

  /// What a rectangle of the content shows, with nothing pinned and the bars at the content's ends.
  ///
  /// ``fullBounds()`` makes sure that it is measured.
  public func scene(of rect: Rect) -> ScreenScene { SceneBuilder(page).scene(of: rect) }

  /// The open menu and the uncovered actions of a row.
  package var overlayLayers: [ScreenScene.Layer] { page.input.overlays.all.map(\.layer) }
}
