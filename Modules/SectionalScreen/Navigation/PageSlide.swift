/// The animation of opening a screen or going back: the upper page slides over the lower, which gives way a little.
struct PageSlide {
  /// How much of the width the lower page moves.
  private static let parallax: Double = 0.3

  /// The page that is left, as it last looked.
  private let departing: ScreenScene
  private let isGoingBack: Bool
  /// How much of the lower page is covered.
  private var covered: Tween

  init(from scene: ScreenScene, isGoingBack: Bool) {
    departing = scene
    self.isGoingBack = isGoingBack
    covered = isGoingBack ? Tween(from: 1, to: 0) : Tween(from: 0, to: 1)
  }

  /// Returns false once it has ended.
  mutating func advance(to time: Double) -> Bool { covered.advance(to: time) }

  /// - Parameters:
  ///   - arriving: The page that comes to the front.
  ///   - direction: The direction of reading.
  ///   - fixedHeight: The height of a strip at the bottom that does not move, since both pages have its tab bar.
  func blend(_ arriving: ScreenScene, direction: ReadingDirection, fixedHeight: Double) -> ScreenScene {
    let (lower, upper) = isGoingBack ? (arriving, departing) : (departing, arriving)
    let bounds = Rect(size: arriving.size)
    let width = direction == .rightToLeft ? -bounds.width : bounds.width
    let moving =
      lower.layers(placedAt: bounds.offsetBy(dx: -covered.value * Self.parallax * width, dy: 0))
      + [ScreenScene.Layer(filling: bounds, with: RGBA(0, alpha: 0.12 * covered.value))]
      + upper.layers(placedAt: bounds.offsetBy(dx: (1 - covered.value) * width, dy: 0))
    let strip = bounds.inset(by: Insets(top: bounds.height - fixedHeight))
    let fixed = arriving.withoutPaths.layers(placedAt: bounds).filter { !strip.isEmpty && $0.frame.intersects(strip) }
    var scene = arriving
    scene.layers = moving + fixed.map { $0.clipped(to: strip) }
    return scene
  }
}
