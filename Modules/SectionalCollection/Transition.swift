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

/// The visible effect of one update, for a host to animate. The next update waits until it is finished.
@MainActor
public final class Transition {
  /// One element's way through the transition.
  public struct Step {
    /// The element as it ends, with its frame in the viewport and its opacity.
    public let end: VisibleElement
    /// The frame in the viewport that it starts from.
    public let startFrame: Rect
    /// The opacity that it starts from.
    public let startOpacity: Double
    /// Whether it is gone from view at the end. Its path is then that from before the update.
    public let isLeaving: Bool
  }

  /// Every element that is in view at the start or at the end.
  public let steps: [Step]
  private let viewportOrigin: Point
  private var onFinish: (() -> Void)?

  init(steps: [Step], viewportOrigin: Point, onFinish: @escaping () -> Void) {
    self.steps = steps
    self.viewportOrigin = viewportOrigin
    self.onFinish = onFinish
  }

  /// Ends the transition: leaving cells are recycled, completions run and the next update starts.
  public func finish() {
    let finish = onFinish
    onFinish = nil
    finish?()
  }

  /// The elements part of the way through, given those in view now, since the reader may have scrolled meanwhile.
  func blend(_ current: [VisibleElement], viewportOrigin now: Point, progress: Double) -> [VisibleElement] {
    let rest = 1 - (progress >= 0 ? min(progress, 1) : 0)
    func blended(_ element: VisibleElement, by step: Step) -> VisibleElement {
      var element = element
      let (start, end) = (step.startFrame, step.end.frame)
      element.frame = Rect(
        x: element.frame.x + (start.x - end.x) * rest, y: element.frame.y + (start.y - end.y) * rest,
        width: element.frame.width + (start.width - end.width) * rest,
        height: element.frame.height + (start.height - end.height) * rest)
      element.opacity += (step.startOpacity - step.end.opacity) * rest
      return element
    }
    let leaving = steps.filter(\.isLeaving).map { step in
      var element = blended(step.end, by: step)
      element.frame = element.frame.offsetBy(dx: viewportOrigin.x - now.x, dy: viewportOrigin.y - now.y)
      return element
    }
    let staying = Dictionary(steps.lazy.filter { !$0.isLeaving }.map { ($0.end.placement.path, $0) }) { first, _ in
      first
    }
    return leaving
      + current.map { element in
        element.isDragged ? element : staying[element.placement.path].map { blended(element, by: $0) } ?? element
      }
  }
}
