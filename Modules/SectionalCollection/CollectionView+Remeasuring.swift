extension CollectionView {
  /// Has every element configured and measured again, as when a picture that cells take their size from has changed.
  package func invalidateAllSizes() {
    withGeometry {
      sizeCache = SizeCache()
      for path in liveCells.keys { liveCells[path]?.isCurrent = false }
      rebuildGeometry { ($0, nil) }
    }
    setNeedsLayout()
  }
}
