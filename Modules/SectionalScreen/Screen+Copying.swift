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
    let (environment, pane) = (layout.environment(of: page, in: whole), layout.pane(of: page))
    let copy = Screen(
      title: title, background: page.definition.background, settings: page.definition.settings,
      environment: environment, metrics: metrics)
    copy.page.isInert = true
    copy.page.loadsAtEdges = !fromScratch
    copy.page.addedBars = pane.map(activeNavigator.addedBars(of:)) ?? AddedBars()
    // The content that opens beside a sidebar would take the toast.
    if pane?.isSide == true { copy.page.addedBars.toast = nil }
    copy.collection.settings = collection.settings
    copy.theme = theme
    // Whatever is wrong with it, this screen tells.
    copy.onWarning = { _ in }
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
    return copy
  }
}
