extension Screen {
  /// A screen with the content, state, selection and entries of the page in front. Measuring it leaves this one alone.
  package func copy(environment: LayoutEnvironment, metrics: any ContentMetrics) throws(ScreenError) -> Screen {
    page.models.follow()
    let title = title
    let copy = Screen(
      title: title, background: page.definition.background, settings: page.definition.settings,
      environment: environment, metrics: metrics)
    copy.collection.settings = collection.settings
    copy.theme = theme
    // Whatever is wrong with it, this screen tells.
    copy.onWarning = { _ in }
    copy.context.loader.continue(from: context.loader)
    copy.context.loader.world.store = world.store?.copy()
    copy.context.connectImages()
    if let model = page.model {
      copy.page.edits = page.edits
      copy.page.userOrder = page.userOrder
      try model.copy(to: copy.page, of: copy.navigator)
      copy.finishLoading()
    } else {
      copy.collection.apply(collection.snapshot.withoutEffects, animated: false)
    }
    copy.page.status.backTitle = page.status.backTitle
    copy.fontFile = fontFile
    copy.collection.takeItemStates(from: collection)
    copy.page.input.overlays.showMenu(of: page.input.overlays)
    try copy.collection.requireUncrowded()
    return copy
  }
}
