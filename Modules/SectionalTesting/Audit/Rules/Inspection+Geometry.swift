import SectionalScripting

// The rules about where things are and how large: overlap, off-screen and small-target.
extension Inspection {
  /// Rounding to pixels moves an edge by less than this.
  static var slack: Double { 1 }

  func overlap(of index: Int) -> RuleViolation? {
    let element = elements[index]
    guard needsOwnRoom(element) else { return nil }
    let covered = neighbors.indices(touching: element.extent).lazy.filter { $0 < index }.map { self.elements[$0] }
      .first { needsOwnRoom($0) && Self.depth(of: element, in: $0) > Self.slack }
    guard let covered else { return nil }
    let shared = element.extent.intersection(covered.extent)
    return RuleViolation(
      rule: .overlap, message: "overlaps \(name(of: covered)) by \(shared.width.rough) × \(shared.height.rough) points",
      frame: shared.offsetBy(dx: -element.frame.x, dy: -element.frame.y), boxes: element.rootBoxes,
      culprit: element.frame.intersects(covered.frame) ? .layout : .content)
  }

  private func needsOwnRoom(_ element: SurveyedElement) -> Bool {
    guard element.root?.ignoredRules.contains(.overlap) != true else { return false }
    return switch element.path.role {
    case .cell, .placeholder: true
    case .header: section(of: element).parts.header?.layout.extendsBoundary == true
    case .footer: section(of: element).parts.footer?.layout.extendsBoundary == true
    case .badge, .decoration, .separator, .bar: false
    }
  }

  /// How far two elements reach into each other, minding that discs may stand closer than their frames allow.
  private static func depth(of a: SurveyedElement, in b: SurveyedElement) -> Double {
    func radius(_ element: SurveyedElement) -> Double {
      let corners = (element.root?.corners ?? .zero).fitted(to: element.extent.size)
      return min(corners.topLeft, corners.topRight, corners.bottomLeft, corners.bottomRight)
    }
    let (shared, radii) = (a.extent.intersection(b.extent), radius(a) + radius(b))
    let (dx, dy) = (radii - shared.width, radii - shared.height)
    return dx > 0 && dy > 0 ? radii - (dx * dx + dy * dy).squareRoot() : min(shared.width, shared.height)
  }

  func offScreenParts(of element: SurveyedElement) -> [RuleViolation] {
    guard element.path.role != .decoration else { return [] }
    let reach = screen.collection.reachableBounds(for: element.path)
      .offsetBy(dx: -element.frame.x, dy: -element.frame.y)
    func excess(_ frame: Rect) -> Double? {
      let excess = frame.excess(over: reach)
      return frame.isEmpty || max(excess.width, excess.height) <= Self.slack ? nil : max(excess.width, excess.height)
    }
    func complaint(_ what: String, _ frame: Rect, _ boxes: [SurveyedBox], _ culprit: FaultSource) -> [RuleViolation] {
      let message = "\(what)reaches \((excess(frame) ?? 0).rough) points past where any scrolling can show it"
      return [RuleViolation(rule: .offScreen, message: message, frame: frame, boxes: boxes, culprit: culprit)]
    }
    let whole = element.root?.frame ?? element.bounds
    if excess(whole) != nil {
      let isOwnDoing = excess(element.bounds) == nil || element.root?.width == element.frame.width
      return complaint("", whole, element.rootBoxes, isOwnDoing ? .content : .layout)
    }
    var complaints: [RuleViolation] = []
    // Boxes come outermost first here, and what lies inside a faulty one is the same fault.
    var reported = 0..<0
    for (index, region) in element.boxes.enumerated().reversed()
    where excess(region.frame) != nil && !reported.overlaps(region.commands) {
      let boxes = element.boxes(from: index)
      // Text that spills is the business of clipped-text, and a rounded box crops what it holds on purpose.
      let drawn = element.list.commands[region.commands]
      guard drawn.contains(where: { !$0.isText }), boxes.dropFirst().allSatisfy({ $0.corners == .zero }),
        !boxes.contains(where: { $0.ignoredRules.contains(.offScreen) })
      else { continue }
      complaints += complaint("a part of it ", region.frame, boxes, .content)
      reported = region.commands
    }
    return complaints.reversed()
  }

  func smallTargets(in element: SurveyedElement) -> [RuleViolation] {
    func complaint(_ what: String, _ frame: Rect, _ boxes: [SurveyedBox], _ culprit: FaultSource) -> RuleViolation? {
      guard min(frame.width, frame.height) < 43.95 else { return nil }
      let message = "\(what) \(frame.width.rough) × \(frame.height.rough) points to tap, and needs 44 × 44"
      return RuleViolation(rule: .smallTarget, message: message, frame: frame, boxes: boxes, culprit: culprit)
    }
    /// The part of a box that a tap can reach, which ends with its cell.
    func reach(_ box: SurveyedBox) -> Rect {
      let shared = box.frame.intersection(element.bounds)
      return Rect(x: shared.x, y: shared.y, width: max(0, shared.width), height: max(0, shared.height))
    }
    guard element.path.role != .decoration else { return [] }
    let ownCulprit: FaultSource = element.hasOwnHeight ? .content : .layout
    let whole = element.isTappable ? complaint("offers", element.bounds, element.rootBoxes, ownCulprit) : nil
    let parts = element.boxes.indices.dropLast(element.isTappable && element.root != nil ? 1 : 0)
    return [whole].compactMap { $0 }
      + parts.compactMap { index in
        let region = element.boxes[index]
        // A control's touch area is larger than it looks, so it only needs some room.
        guard region.isButton || (region.isControl && reach(region).isEmpty) else { return nil }
        let boxes = element.boxes(from: index)
        // A tap on a button with no action of its own goes to whatever holds it.
        let passesTapOn = element.isTappable || boxes.contains { $0.hasAction }
        guard region.hasAction || region.isControl || !passesTapOn else { return nil }
        guard region.frame.size != element.frame.size else {
          return complaint("offers", region.frame, boxes, ownCulprit)
        }
        let part = boxes.first { $0.origin != nil || $0.id != nil }?.id
        let isInner = part != nil && part != element.root?.id
        return complaint(isInner ? "'\(part ?? "")' offers" : "a control offers", reach(region), boxes, .content)
      }
  }
}

extension DrawCommand {
  var isText: Bool { if case .text = self { true } else { false } }
}
