/// One page in its place on the screen.
package struct Pane {
  package let page: Page
  package internal(set) var frame: Rect
  /// The part of the screen's safe area that falls on it.
  var safeArea: Insets
  /// How many sheets lie under it or hold it.
  package let level: Int
  /// Whether it is a sidebar, or a list beside its detail.
  package internal(set) var isSide: Bool = false
  /// The shape of the sheet that it fills.
  var sheet: SheetShape?
  /// The tabs whose bar it shows.
  var tabs: TabSet?
  /// The page that going back from it closes, with all that lie over that.
  var closable: Page?

  /// A point of the screen in the page's own viewport.
  package func local(_ point: Point) -> Point { Point(x: point.x - frame.x, y: point.y - frame.y) }

  /// A rectangle of the page's own viewport on the screen.
  package func placed(_ rect: Rect) -> Rect { rect.offsetBy(dx: frame.x, dy: frame.y) }
}
