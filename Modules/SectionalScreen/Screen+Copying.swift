extension Screen {
  /// A screen with the content, state, selection and entries of the page in front. Measuring it leaves this one alone.
  ///
  /// It has the size and the bars that the page would have in the environment, as in a sheet or under tabs. From scratch, it
  /// uses none of this screen's caches, and loads no further items.
  package func copy(environment whole: LayoutEnvironment, metrics: any ContentMetrics, fromScratch: Bool = false)
    throws(ScreenError) -> Screen
  {
    page.models.follow()
    let title = title
    let layout = activeNavigator.layout(in: whole)
    let copy = Screen(
      title: title, background: page.definition.background, settings: page.definition.settings,
      environment: layout.environment(of: page, in: whole), metrics: metrics)
    copy.page.isInert = true
    copy.page.updateStatus()
    copy.page.loadsAtEdges = !fromScratch
    copy.theme = theme
    // Whatever is wrong with it, this screen tells.
    copy.onWarning = { _ in }
    try fill(copy, standingIn: layout, fromScratch: fromScratch)
    return copy
  }

  /// Brings a copy of another state of the same file to this one, as an update. That keeps what the copy has measured.
  ///
  /// - Returns: False if the result could differ from a new copy. The copy is then left alone.
  package func update(_ copy: Screen, environment whole: LayoutEnvironment) throws(ScreenError) -> Bool {
    page.models.follow()
    let layout = activeNavigator.layout(in: whole)
    guard page.dependsOnStateAlone, copy.page.dependsOnStateAlone, copy.file?.path == file?.path, copy.theme == theme,
      copy.environment == layout.environment(of: page, in: whole),
      copy.context.loader.timers.elapsed == context.loader.timers.elapsed
    else { return false }
    try fill(copy, standingIn: layout, fromScratch: false)
    copy.collection.scroll(toEdge: copy.collection.settings.anchor)
    return true
  }

  private func fill(_ copy: Screen, standingIn layout: PaneLayout, fromScratch: Bool) throws(ScreenError) {
    let pane = layout.pane(of: page)
    var bars = pane.map(activeNavigator.addedBars(of:)) ?? AddedBars()
    // The content that opens beside a sidebar would take the toast.
    if pane?.isSide == true { bars.toast = nil }
    copy.page.addedBars = bars
    if copy.page.model == nil { copy.collection.settings = collection.settings }
    copy.context.loader.continue(from: context.loader)
    copy.context.loader.world.store = world.store?.copy()
    copy.context.connectImages()
    if let model = page.model, page.tabs == nil {
      copy.page.edits = page.edits
      copy.page.userOrder = page.userOrder
      try model.copy(to: copy.page, of: copy.navigator, fromScratch: fromScratch)
      copy.finishLoading()
    } else {
      copy.collection.apply(collection.snapshot.withoutEffects, animated: false)
    }
    copy.page.status.backTitle = page.status.backTitle
    copy.page.status.backClosesSheet = page.status.backClosesSheet
    copy.fontFile = fontFile
    copy.collection.takeItemStates(from: collection)
    copy.page.input.overlays.showMenu(of: page.input.overlays)
    try copy.collection.requireUncrowded()
  }
}

extension Page {
  /// Whether what it shows follows from a file and a state, with no load, no paging and no code of the app's.
  fileprivate var dependsOnStateAlone: Bool {
    model != nil && tabs == nil && edits.isEmpty && !tasks.isLoading && gates.allSatisfy { $0.hook == nil }
      && collection.settings == definition.settings
  }
}
