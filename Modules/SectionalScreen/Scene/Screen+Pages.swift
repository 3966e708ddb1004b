extension Screen {
  /// Measures everything, and cuts it into pages of the viewport's size, between cells wherever that wastes little.
  ///
  /// - Throws: An error if the content is longer than 100,000 pages.
  public func pageBounds() throws(ScreenError) -> [Rect] {
    let (axis, greatestCount) = (collection.settings.axis, 100_000)
    let pageLength = max(200, collection.environment.sanitized.size[axis])
    guard !collection.contentExceeds(Double(greatestCount) * pageLength) else {
      throw ScreenError("the content is longer than the limit of \(greatestCount) pages", cause: .tooMuchContent)
    }
    let whole = fullBounds()
    let isMirrored = axis == .horizontal && collection.environment.direction == .rightToLeft
    func rect(from start: Double, to end: Double) -> Rect {
      var (origin, size) = (whole.origin, whole.size)
      (origin[axis], size[axis]) = (start, end - start)
      return isMirrored ? Rect(origin: origin, size: size).mirrored(in: whole) : Rect(origin: origin, size: size)
    }
    var (pages, start, last) = ([Rect](), whole.origin[axis], whole.origin[axis] + whole.size[axis])
    while start < last - 1e-3 {
      let limit = min(last, start + pageLength)
      let spans = collection.placements(in: rect(from: start, to: limit)).filter { $0.path.role != .decoration }.map {
        placement in
        let frame = isMirrored ? placement.frame.mirrored(in: whole) : placement.frame
        return (start: frame.origin[axis], end: frame.origin[axis] + frame.size[axis])
      }
      let cuts = ([limit] + spans.map(\.start).sorted(by: >)).prefix { $0 > start + pageLength / 2 }
      let end = cuts.first { cut in !spans.contains { $0.start < cut - 1e-3 && $0.end > cut + 1e-3 } } ?? limit
      pages.append(rect(from: start, to: end))
      start = end
    }
    return pages
  }
}
