/// Ties the page of a carousel to a state, both ways.
package struct CarouselLink: Sendable {
  fileprivate let section: ItemID
  fileprivate let value: DataValue
  fileprivate let place: SourcePlace?
  fileprivate let write: @Sendable (DataValue) -> any PageHook

  /// - Parameters:
  ///   - section: The carousel.
  ///   - value: The state's value.
  ///   - place: Where the binding is written.
  ///   - write: Makes the action that gives the state another value.
  package init(
    section: ItemID, value: DataValue, at place: SourcePlace?, write: @escaping @Sendable (DataValue) -> any PageHook
  ) {
    self.section = section
    self.value = value
    self.place = place
    self.write = write
  }
}

/// Keeps a page's carousels and the states that are bound to them in step. Whichever has changed leads.
@MainActor
final class CarouselSync {
  private unowned let page: Page
  /// By section, the value that its state had when both sides last agreed.
  private var agreed: [ItemID: DataValue] = [:]
  private var isScrolling: Bool = false

  init(for page: Page) { self.page = page }

  func reconcile() {
    let (links, collection) = (page.definition.carouselLinks, page.collection)
    guard !isScrolling, collection.isSettled, !links.isEmpty || !agreed.isEmpty else { return }
    let earlier = agreed
    agreed = [:]
    isScrolling = true
    let writes = links.compactMap { link -> (any PageHook)? in
      if earlier[link.section] == nil { warnIfNoCarousel(link) }
      let wanted = Int(data: link.value)
      if earlier[link.section] != link.value { collection.scrollCarousel(ofSection: link.section, toPage: wanted ?? 0) }
      let turned = collection.carouselPage(ofSection: link.section).flatMap {
        $0 == wanted ? nil : DataValue.integer($0)
      }
      agreed[link.section] = turned ?? link.value
      return turned.map(link.write)
    }
    isScrolling = false
    for write in writes { write.perform(on: page) }
  }

  private func warnIfNoCarousel(_ link: CarouselLink) {
    let snapshot = page.collection.shownSnapshot
    guard page.collection.carouselPage(ofSection: link.section) == nil,
      let index = snapshot.index(ofSection: link.section), snapshot.sections[index].count > 0
    else { return }
    page.context.problems.warn("the section is no carousel, so it has no 'page'", at: link.place)
  }
}
