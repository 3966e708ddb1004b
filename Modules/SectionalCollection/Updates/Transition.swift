import SectionalCore

/// The visible effect of one update, for a host to animate. The next update finishes it, and goes on from where it was.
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
  /// How far it had come when it was last shown, from 0 to 1.
  public internal(set) var progress: Double = 0
  private let viewportOrigin: Point
  private var onFinish: (() -> Void)?

  init(steps: [Step], viewportOrigin: Point, onFinish: @escaping () -> Void) {
    self.steps = steps
    self.viewportOrigin = viewportOrigin
    self.onFinish = onFinish
  }

  /// Ends the transition: leaving cells are recycled, and completions run.
  public func finish() {
    let finish = onFinish
    onFinish = nil
    finish?()
  }

  /// The elements part of the way through, given those in view now, since the reader may have scrolled meanwhile.
  func blend(_ current: [VisibleElement], viewportOrigin now: Point, includingLeaving: Bool = true) -> [VisibleElement]
  {
    let rest = 1 - progress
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
    let leaving = steps.filter { $0.isLeaving && includingLeaving }.map { step in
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
