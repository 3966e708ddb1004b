extension Screen {
  /// Measures again each element in view that shows an image which has arrived after its size was first asked for.
  ///
  /// The element may have been measured without that image while it was out of view, or on a page that was covered.
  func remeasureForLateImages() {
    guard let remoteImages, remoteImages.hasMisses else { return }
    for element in collection.laidOutElements {
      guard let cell = element.cell as? ContentCell else { continue }
      var isStale = false
      for case .image(let source, _, _) in cell.displayList.commands where remoteImages.hasArrivedLate(source) {
        if cell.remeasuredImages.insert(source).inserted { isStale = true }
      }
      guard isStale else { continue }
      collection.invalidateContent(at: element.placement.path)
      collection.invalidateSize(at: element.placement.path)
    }
  }
}
