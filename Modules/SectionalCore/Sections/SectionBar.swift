/// A cell that stays at an edge of the viewport, inside the safe area, and adds its length to the insets.
///
/// A section with no items carries it. So it is built, diffed and addressed like a header, and takes no room in the content.
package struct SectionBar: Sendable, Equatable {
  package enum Edge: Sendable { case top, bottom, trailing }

  package var content: Supplement
  package var edge: Edge
  /// Whether it scrolls away under the top bars before it, as a large title does.
  package var collapses: Bool = false
  /// Whether it lies over the content, next to the other bars at the bottom, and adds nothing to the insets.
  package var floats: Bool = false
  /// Whether the screen has added it to the app's own sections, as it does a tab bar.
  package var isAdded: Bool = false
  /// Whether it hides the content under it, which then takes no taps.
  package var coversContent: Bool = true
  /// What lies behind its cell, of a type that the screen which draws it knows.
  package var backdrop: (any Sendable)?

  package init(_ content: Supplement, edge: Edge) {
    self.content = content
    self.edge = edge
  }

  package static func == (a: SectionBar, b: SectionBar) -> Bool {
    a.edge == b.edge && a.content == b.content && areEqual(a.backdrop ?? 0, b.backdrop ?? 0)
  }
}

extension AnySection {
  package init(id: ItemID, bar: SectionBar) {
    self.init(ListSection<Int>(id: id, provider: ArrayProvider([])) { _ in bar.content.recipe() }.hiddenWhenEmpty())
    parts.bar = bar
  }
}
