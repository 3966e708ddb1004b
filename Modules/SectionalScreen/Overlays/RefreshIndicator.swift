extension SceneBuilder {
  /// A spinner in the gap that a pull opens, which grows stronger until letting go would refresh. While that loads, it
  /// floats over the content.
  func refreshIndicator() -> ScreenScene.Layer? {
    let (environment, progress) = (environment.sanitized, input.scroller.pullProgress)
    let isPulled =
      progress > 0 && collection.overscroll < 0 && page.isRefreshable && collection.settings.axis == .vertical
    guard isPulled || page.tasks.isRefreshing else { return nil }

    // A large title moves with the pull, and so the gap opens above it.
    let bars = collection.visibleBars.filter { $0.bar.edge == .top }
    let top = (isPulled ? Array(bars.prefix { !$0.bar.collapses }) : bars).last?.frame.maxY ?? environment.safeArea.top
    func layer(_ content: some CellContent, side: Double, depth: Double) -> ScreenScene.Layer {
      let frame = Rect(
        center: Point(x: environment.size.width / 2, y: top + depth), size: Size(width: side, height: side))
      return Overlay(content.makeNode(in: page.overlayContext(width: side, time: page.frameTime)), in: frame).layer
    }
    guard !page.tasks.isRefreshing else {
      let disc = Spinner().padding(8).background(.card).border(.separator).cornerRadius(22)
      return layer(disc, side: 44, depth: max(30, -collection.overscroll / 2))
    }
    var spinner = layer(Spinner(), side: 28, depth: -collection.overscroll / 2)
    spinner.opacity = progress == 1 ? 1 : progress * 0.5
    return spinner
  }
}
