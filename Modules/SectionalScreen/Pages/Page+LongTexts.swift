extension Page {
  /// Has the long texts in view set what has come near, and keeps the reader's place as their estimates give way.
  ///
  /// - Returns: Whether that calls for another layout.
  func followLongTexts() -> Bool {
    guard prose.isLazy else { return false }
    for element in collection.laidOutElements {
      let view = -element.frame.y...collection.environment.sanitized.size.height - element.frame.y
      guard let shift = (element.cell as? ContentCell)?.show(view), case let path = element.placement.path else {
        continue
      }
      let range = collection.offsetRange
      let isAtEnd =
        collection.offset > range.upperBound - 1
        && (collection.offset > range.lowerBound || collection.settings.anchor == .end)
      collection.invalidateSize(at: path)
      guard collection.settings.axis == .vertical, path.role != .bar, let frame = collection.placement(at: path)?.frame
      else { return true }
      let error =
        isAtEnd
        ? collection.offsetRange.upperBound - collection.offset
        : frame.y - collection.viewportBounds.y + shift - element.frame.y
      if abs(error) > 0.01 { collection.scroll(by: error) }
      return true
    }
    return false
  }

  /// Runs something that needs the true size of every text.
  func settingAllText<Value>(_ body: () -> Value) -> Value {
    guard prose.isLazy else { return body() }
    prose.isLazy = false
    collection.invalidateAllSizes()
    defer { prose.isLazy = true }
    return body()
  }
}
