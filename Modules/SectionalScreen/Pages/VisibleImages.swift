import SectionalData

/// Loads the images from the network that a collection has in view, and brings each cell up to date when its own arrives.
@MainActor
final class VisibleImages {
  private let collection: CollectionView

  init(in collection: CollectionView) { self.collection = collection }

  /// Starts the loads for the cells in view, and cancels those whose cells have left.
  func followLayout(in context: ScreenContext) {
    guard let images = context.remoteImages else { return }
    let world = context.loader.world
    // With no host, an image is loaded when it is asked for. Only one that the manual clock holds back comes later.
    if context.host != nil || world.responses.contains(where: { $0.delay > .zero }) {
      let urls = shown.flatMap(\.urls).filter { context.host != nil || world.holdsBack($0) }
      images.show(urls, for: self, through: context.loader) { [weak self, weak context] url, arrival in
        if arrival.replacesOthers { context?.forgetImages { $0 == url } }
        self?.update(cellsShowing: url, remeasuring: arrival.wasMeasured || arrival.replacesOthers)
      }
    }
    if images.hasMisses { remeasureForLateImages(among: images) }
  }

  /// Cancels its loads, since its page has left the view. They start again with the next layout.
  func hide(in context: ScreenContext) {
    context.remoteImages?.show([], for: self, through: context.loader) { _, _ in }
  }

  /// Asks for each image again, which the HTTP cache answers while the response is fresh. The old ones show meanwhile.
  func reload(in context: ScreenContext) {
    guard let kept = context.remoteImages?.expire() else { return }
    context.forgetImages { $0.isURL && !kept.contains($0) }
    collection.setNeedsLayout()
  }

  private var shown: [(path: ElementPath, urls: [String])] {
    collection.laidOutElements.compactMap { element in
      (element.cell as? ContentCell).map { (element.placement.path, $0.displayList.imageURLs) }
    }
  }

  private func update(cellsShowing url: String, remeasuring: Bool) {
    for (path, urls) in shown where urls.contains(url) {
      if remeasuring { collection.invalidateSize(at: path) }
      collection.invalidateContent(at: path)
    }
  }

  /// An element may have been measured without its image while it was out of view, or on a page that was covered.
  private func remeasureForLateImages(among images: RemoteImages) {
    for element in collection.laidOutElements {
      guard let cell = element.cell as? ContentCell else { continue }
      let late = cell.displayList.imageURLs.filter { images.hasArrivedLate($0) && !cell.remeasuredImages.contains($0) }
      guard !late.isEmpty else { continue }
      cell.remeasuredImages.formUnion(late)
      collection.invalidateContent(at: element.placement.path)
      collection.invalidateSize(at: element.placement.path)
    }
  }
}

extension DisplayList {
  var imageURLs: [String] {
    commands.compactMap { if case .image(let source, _, _) = $0, source.isURL { source } else { nil } }
  }
}
