extension Page {
  /// Opens another screen from this page.
  ///
  /// - Parameters:
  ///   - other: The screen.
  ///   - presentation: How it relates to the pages that are open.
  ///   - prepare: Gets its page before that shows.
  /// - Returns: The page that has opened.
  @discardableResult func open(_ other: Screen, as presentation: PagePresentation, prepare: (Page) -> Void = { _ in })
    throws(ScreenError) -> Page
  {
    guard let navigator else { throw ScreenError("a screen that has closed cannot open another") }
    let page = try other.page(toOpenOver: navigator.pages(under: self, for: presentation), on: navigator)
    prepare(page)
    do { try navigator.open(page, as: presentation, from: self) } catch {
      page.owner = nil
      throw error
    }
    return page
  }
}

extension Screen {
  /// The page that shows it on another navigator: a new one for a screen file, and otherwise its own, which it lends.
  func page(toOpenOver pages: [Page], on other: Navigator) throws(ScreenError) -> Page {
    let first = navigator.pages[0]
    if let model = (first.tabs == nil ? page : first).model { return try model.makePage(over: pages, on: other) }
    guard navigator !== other, !navigator.isLent, host == nil, navigator.pages.count == 1 else {
      throw ScreenError("a screen that already shows cannot be opened")
    }
    first.owner = self
    return first
  }
}
