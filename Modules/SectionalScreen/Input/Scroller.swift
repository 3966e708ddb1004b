#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The physics of scrolling, for the content and its carousels: following a finger, coasting, snapping and bouncing.
///
/// It always scrolls by a distance, never to an offset, so that estimates which turn out wrong cause no jump.
@MainActor
final class Scroller {
  enum Target: Hashable {
    case content
    case carousel(ItemID)
    /// Code or a table that is wider than its text.
    case block(ElementPath, PartID)

    var isBlock: Bool { if case .block = self { true } else { false } }
  }

  /// A glide covers all but 1/e of what is left in its time constant, in seconds.
  private typealias Glide = (distance: Double, timeConstant: Double)
  private static let coasting: Double = 0.325
  private static let settling: Double = 0.06

  /// How far the content must be pulled past its start, by the finger's measure, to refresh.
  private static let refreshingPull: Double = 120

  /// Runs when the content is let go after such a pull.
  var onPull: (() -> Void)?
  /// Runs when it needs frames.
  var onMotion: (() -> Void)?
  private let collection: CollectionView
  private let animates: () -> Bool
  private var glides: [Target: Glide] = [:]
  private var bands: [Target: RubberBand] = [:]
  private var lastTime: Double?
  /// How far a finger has pulled the content past its start, whether or not that shows.
  private var pull: Double = 0
  /// How far the finger that holds a carousel has moved it.
  private var held: Double = 0

  init(_ collection: CollectionView, animates: @escaping () -> Bool) {
    self.collection = collection
    self.animates = animates
  }

  var isMoving: Bool { !glides.isEmpty || bands.values.contains { $0.velocity != nil } }
  /// Whether a fling is still visibly under way.
  var isCoasting: Bool { glides.values.contains { $0.timeConstant == Self.coasting && abs($0.distance) > 20 } }

  /// How much of a refreshing pull has been made, from 0 to 1.
  var pullProgress: Double { min(pull / Self.refreshingPull, 1) }

  /// What a movement along an axis at a point scrolls, if anything.
  func target(along axis: ScrollAxis, at point: Point) -> Target? {
    let main = collection.settings.axis
    if axis == .horizontal, let block = block(at: point) { return block }
    guard axis != main else { return .content }
    let row = collection.visibleElements.first {
      $0.placement.path.role == .cell && (0...$0.frame.size[main]).contains(point[main] - $0.frame.origin[main])
    }
    guard let id = row.map({ collection.shownSnapshot.sections[$0.placement.path.section].id }) else { return nil }
    return collection.carouselOffset(ofSection: id) == nil ? nil : .carousel(id)
  }

  private func block(at point: Point) -> Target? {
    guard let element = collection.element(at: point), let cell = element.cell as? ContentCell,
      !cell.proseNodes.isEmpty,
      case let local = Point(x: point.x - element.frame.x, y: point.y - element.frame.y),
      let part = cell.semantics.first(where: { $0.scrollOffsets != nil && $0.frame.contains(local) })?.part
    else { return nil }
    return .block(element.placement.path, part)
  }

  /// 1 if offsets grow to the right or down along an axis, and -1 if they grow to the left.
  func sign(along axis: ScrollAxis) -> Double {
    axis == .horizontal && collection.environment.direction == .rightToLeft ? -1 : 1
  }

  /// Follows a finger.
  func pan(_ target: Target, by distance: Double) {
    glides[target] = nil
    if target == .content { pull = max(0, pull > 0 ? pull - distance : room(of: target, toward: -1) - distance) }
    let inside = bands[target]?.pull(by: distance) ?? distance
    if inside != 0 {
      bands[target] = nil
      let beyond = move(target, by: inside)
      if case .carousel = target { held += inside - beyond }
      if beyond != 0, animates(), !target.isBlock {
        bands[target] = RubberBand(limit: length(of: target))
        _ = bands[target]?.pull(by: beyond)
      }
    }
    showStretch(of: target)
  }

  /// Adds a wheel's notch or a key's step. A carousel that snaps goes at least to its next stop.
  func step(_ target: Target, by distance: Double) {
    let pending = glides[target]?.distance ?? 0
    let stops = (1...32).lazy.map { self.restingDistance(of: target, near: pending + distance * Double($0)) }
    glide(target, by: stops.first { ($0 - pending) * distance > abs(distance) / 2 } ?? pending, Self.settling)
  }

  func turnCarousel(_ id: ItemID, toPage page: Int) {
    guard let from = collection.carouselOffset(ofSection: id),
      let to = collection.carouselOffset(ofSection: id, atPage: page)
    else { return }
    glide(.carousel(id), by: to - from, Self.settling * 1.5)
  }

  /// Lets go at a speed in points a second.
  func fling(_ target: Target, velocity: Double) {
    let (coast, moved) = (velocity * Self.coasting, held)
    held = 0
    let refreshes = target == .content && pullProgress == 1
    pull = 0
    defer { if refreshes { onPull?() } }
    guard bands[target] == nil else { return bounce(target, velocity: 0) }
    guard isSnapping(target, near: coast) else { return glide(target, by: coast, Self.coasting) }
    // However hard the fling, no page is skipped.
    let reach = max(abs(moved), length(of: target) * 0.6)
    let aim = (moved + coast).clamped(to: -reach...reach) - moved
    glide(target, by: restingDistance(of: target, near: aim), Self.settling * 1.5)
  }

  /// Lets go of a press that was taken away, which refreshes nothing.
  func abandon(_ target: Target) {
    pull = 0
    fling(target, velocity: 0)
  }

  /// Stops the content. Carousels go on to where they rest, and a rubber band back to its end.
  func stop() { glides[.content] = nil }

  /// Takes everything to where it would come to rest.
  func settle() {
    for (target, glide) in glides { move(target, by: glide.distance) }
    let stretched = bands.keys
    glides = [:]
    bands = [:]
    held = 0
    for target in stretched { showStretch(of: target) }
  }

  func advance(to time: Double) {
    let elapsed = max(0, lastTime.map { time - $0 } ?? 1 / 60)
    for target in bands.keys {
      if bands[target]?.relax(for: elapsed) == false { bands[target] = nil }
      showStretch(of: target)
    }
    for (target, (distance, timeConstant)) in glides {
      let left = distance * exp(-elapsed / timeConstant)
      let isLast = abs(left) < 0.5
      glides[target] = isLast ? nil : (left, timeConstant)
      guard move(target, by: isLast ? distance : distance - left) != 0 else { continue }
      glides[target] = nil
      if timeConstant == Self.coasting, animates(), !target.isBlock { bounce(target, velocity: left / timeConstant) }
    }
    lastTime = isMoving ? time : nil
  }

  private func glide(_ target: Target, by distance: Double, _ timeConstant: Double) {
    // Coasting is how the user scrolls, not an ornament, so it stays when animations are off.
    guard distance != 0, animates() || timeConstant == Self.coasting else {
      glides[target] = nil
      move(target, by: distance)
      return
    }
    if !isMoving { lastTime = nil }
    glides[target] = (distance, timeConstant)
    onMotion?()
  }

  private func bounce(_ target: Target, velocity: Double) {
    if !isMoving { lastTime = nil }
    bands[target, default: RubberBand(limit: length(of: target))].velocity = velocity
    onMotion?()
  }

  private func showStretch(of target: Target) {
    let stretch = bands[target]?.stretch ?? 0
    if case .carousel(let id) = target {
      collection.setCarouselOverscroll(stretch, ofSection: id)
    } else if target == .content {
      collection.overscroll = stretch
    }
  }

  private func length(of target: Target) -> Double {
    collection.environment.sanitized.size[
      target == .content ? collection.settings.axis : collection.settings.axis.flipped]
  }

  private func isSnapping(_ target: Target, near distance: Double) -> Bool {
    guard case .carousel(let id) = target, let offset = collection.carouselOffset(ofSection: id) else { return false }
    return collection.carouselSnaps(ofSection: id, near: offset + distance)
  }

  private func restingDistance(of target: Target, near distance: Double) -> Double {
    guard case .carousel(let id) = target, let offset = collection.carouselOffset(ofSection: id),
      let resting = collection.restingCarouselOffset(ofSection: id, near: offset + distance),
      resting != offset + distance
    else { return distance }
    return resting - offset
  }

  /// Returns the part of the distance that lies past an end.
  @discardableResult
  private func move(_ target: Target, by distance: Double) -> Double {
    let room = self.room(of: target, toward: distance)
    guard distance != 0, room != 0 else { return distance }
    switch target {
    case .content: collection.scroll(by: distance)
    case .carousel(let id):
      collection.scrollCarousel(ofSection: id, to: (collection.carouselOffset(ofSection: id) ?? 0) + distance)
    case .block(let path, let part):
      collection.changeState(of: part, at: path) { $0.offset += abs(distance) < abs(room) ? distance : room }
    }
    // Measuring what came into view may have moved the end further off.
    return abs(distance) > abs(room) && self.room(of: target, toward: distance) == 0 ? distance - room : 0
  }

  private func room(of target: Target, toward direction: Double) -> Double {
    if case .block(let path, let part) = target {
      guard collection.visibleFrame(at: path) != nil,
        let range = collection.target(at: path, part: part)?.node.scrollOffsets
      else { return 0 }
      return (direction < 0 ? range.lowerBound : range.upperBound)
        - PartStates(collection.attachment(at: path))[part].offset
    }
    guard case .carousel(let id) = target else {
      return (direction < 0 ? collection.offsetRange.lowerBound : collection.offsetRange.upperBound) - collection.offset
    }
    return (direction < 0 ? 0 : collection.greatestCarouselOffset(ofSection: id) ?? 0)
      - (collection.carouselOffset(ofSection: id) ?? 0)
  }
}
