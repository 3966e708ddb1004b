extension CollectionView {
  /// Has every element configured and measured again, as when a picture that cells take their size from has changed.
  package func invalidateAllSizes() {
    withGeometry {
      forgetCellContents()
      rebuildGeometry { ($0, nil) }
    }
    setNeedsLayout()
  }
}
