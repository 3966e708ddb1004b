import SectionalCore

/// An element that is in view.
@MainActor
public struct VisibleElement {
  /// The element and its frame in content coordinates.
  public internal(set) var placement: Placement
  /// Its frame in the viewport. The offset is taken off in `Double`, so this is exact however long the content.
  public internal(set) var frame: Rect
  /// Its opacity, which is below 1 only during a transition.
  public internal(set) var opacity: Double = 1
  /// Its cell. A separator has none.
  public internal(set) var cell: (any Cell)?
  /// Whether the user is dragging it.
  public internal(set) var isDragged: Bool = false
}
