#if Window
  import Glibc

  /// Moves a screen's content and its carousels, at once or gliding to a stop.
  ///
  /// It always scrolls by a distance, never to an offset, so that estimates which turn out wrong cause no jump.
  @MainActor
  final class Scroller {
    enum Target: Hashable {
      case content
      case carousel(ItemID)
    }

    /// A glide covers all but 1/e of what is left in its time constant, in seconds.
    private typealias Glide = (distance: Double, timeConstant: Double)
    private static let coasting: Double = 0.325
    private static let settling: Double = 0.06

    /// Runs when it needs frames.
    var onGlide: (() -> Void)?
    private let screen: Screen
    private var glides: [Target: Glide] = [:]
    private var lastTime: Double?
    /// How far the finger that holds a carousel has moved it.
    private var held: Double = 0

    init(_ screen: Screen) { self.screen = screen }

    private var collection: CollectionView { screen.collection }
    var isGliding: Bool { !glides.isEmpty }
    /// Whether a fling is still visibly under way.
    var isCoasting: Bool { glides.values.contains { $0.timeConstant == Self.coasting && abs($0.distance) > 20 } }

    /// What a movement along an axis at a point scrolls, if anything.
    func target(along axis: ScrollAxis, at point: Point) -> Target? {
      let main = collection.settings.axis
      guard axis != main else { return .content }
      let row = collection.visibleElements.first {
        $0.placement.path.role == .cell && (0...$0.frame.size[main]).contains(point[main] - $0.frame.origin[main])
      }
      guard let id = row.map({ collection.shownSnapshot.sections[$0.placement.path.section].id }) else { return nil }
      return collection.carouselOffset(ofSection: id) == nil ? nil : .carousel(id)
    }

    /// 1 if offsets grow to the right or down along an axis, and -1 if they grow to the left.
    func sign(along axis: ScrollAxis) -> Double {
      axis == .horizontal && screen.environment.direction == .rightToLeft ? -1 : 1
    }

    /// Follows a finger.
    func pan(_ target: Target, by distance: Double) {
      glides[target] = nil
      move(target, by: distance)
      if target != .content { held += distance }
    }

    /// Adds a wheel's notch or a key's step. A carousel that snaps goes at least to its next stop.
    func step(_ target: Target, by distance: Double) {
      let pending = glides[target]?.distance ?? 0
      let stops = (1...32).lazy.map { self.restingDistance(of: target, near: pending + distance * Double($0)) }
      glide(target, by: stops.first { ($0 - pending) * distance > abs(distance) / 2 } ?? pending, Self.settling)
    }

    /// Lets go at a speed in points a second.
    func fling(_ target: Target, velocity: Double) {
      let (coast, moved) = (velocity * Self.coasting, held)
      held = 0
      guard restingDistance(of: target, near: coast) != coast else { return glide(target, by: coast, Self.coasting) }
      // However hard the fling, no page is skipped.
      let reach = max(abs(moved), screen.environment.size[collection.settings.axis.flipped] * 0.6)
      let aim = (moved + coast).clamped(to: -reach...reach) - moved
      glide(target, by: restingDistance(of: target, near: aim), Self.settling * 1.5)
    }

    /// Stops the content. Carousels go on to where they rest.
    func stop() { glides[.content] = nil }

    func stopAll() { (glides, lastTime, held) = ([:], nil, 0) }

    func advance(to time: Double) {
      let elapsed = lastTime.map { time - $0 } ?? 1 / 60
      for (target, (distance, timeConstant)) in glides {
        let left = distance * exp(-elapsed / timeConstant)
        let isLast = abs(left) < 0.5
        glides[target] = isLast ? nil : (left, timeConstant)
        if !move(target, by: isLast ? distance : distance - left), elapsed > 0 { glides[target] = nil }
      }
      lastTime = isGliding ? time : nil
    }

    private func glide(_ target: Target, by distance: Double, _ timeConstant: Double) {
      // Coasting is how the user scrolls, not an ornament, so it stays when animations are off.
      guard Toolkit.animates || timeConstant == Self.coasting else {
        glides[target] = nil
        move(target, by: distance)
        return
      }
      if !isGliding { lastTime = nil }
      glides[target] = (distance, timeConstant)
      onGlide?()
    }

    private func restingDistance(of target: Target, near distance: Double) -> Double {
      guard case .carousel(let id) = target, let offset = collection.carouselOffset(ofSection: id),
        let resting = collection.restingCarouselOffset(ofSection: id, near: offset + distance),
        resting != offset + distance
      else { return distance }
      return resting - offset
    }

    /// Returns false at the end of the way.
    @discardableResult
    private func move(_ target: Target, by distance: Double) -> Bool {
      switch target {
      case .content:
        let (offset, range) = (collection.offset, collection.offsetRange)
        guard distance < 0 ? offset > range.lowerBound : offset < range.upperBound else { return false }
        collection.scroll(by: distance)
        return true
      case .carousel(let id):
        guard let offset = collection.carouselOffset(ofSection: id) else { return false }
        collection.scrollCarousel(ofSection: id, to: offset + distance)
        return collection.carouselOffset(ofSection: id) != offset
      }
    }
  }

  extension Point {
    /// The axis that a movement mostly follows.
    var mainAxis: ScrollAxis { abs(x) > abs(y) ? .horizontal : .vertical }
  }
#endif
