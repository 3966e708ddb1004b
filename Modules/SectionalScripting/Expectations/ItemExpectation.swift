/// What a script asserts about an item. Whatever is nil is not checked, and lengths may be off by half a point.
public struct ItemExpectation: Sendable {
  let item: ItemKey
  let isVisible: Bool?
  let x: Double?
  let y: Double?
  let width: Double?
  let height: Double?
  let text: String?
  let fragment: String?
  let isSelected: Bool?
  let isOn: Bool?
  let value: String?
  let isFocused: Bool?

  /// Creates an expectation.
  ///
  /// - Parameters:
  ///   - item: The id of an item or of a part of one, or an `ItemKey`.
  ///   - isVisible: Whether any of it can be seen in the viewport. False also holds for an item that is gone.
  ///   - x: Its left edge in the viewport.
  ///   - y: Its top edge in the viewport.
  ///   - width: Its width.
  ///   - height: Its height.
  ///   - text: All that it says, joined by spaces.
  ///   - fragment: A part of what it says.
  ///   - isSelected: Whether it is selected.
  ///   - isOn: Whether its switch is on.
  ///   - value: The value of the control that it is or holds, as text.
  ///   - isFocused: Whether it, or a control in it, has the focus.
  public init(
    _ item: some Hashable & Sendable, isVisible: Bool? = nil, x: Double? = nil, y: Double? = nil, width: Double? = nil,
    height: Double? = nil, text: String? = nil, containing fragment: String? = nil, isSelected: Bool? = nil,
    isOn: Bool? = nil, value: String? = nil, isFocused: Bool? = nil
  ) {
    self.isFocused = isFocused
    self.value = value
    (self.item, self.isVisible, self.isSelected, self.isOn) = (ItemKey(item), isVisible, isSelected, isOn)
    (self.x, self.y, self.width, self.height) = (x, y, width, height)
    (self.text, self.fragment) = (text, fragment)
  }
}

extension Screen {
  /// Says how an item differs from what is expected, or returns nil if it does not.
  public func failure(of expected: ItemExpectation) -> String? {
    if let pane = pane(holding: expected.item), pane !== self { return pane.failure(of: expected) }
    collection.layoutIfNeeded()
    let lengths: [(name: String, wanted: Double?, actual: KeyPath<Rect, Double>)] = [
      ("x", expected.x, \.x), ("y", expected.y, \.y), ("width", expected.width, \.width),
      ("height", expected.height, \.height),
    ]
    let needsFrame = lengths.contains { $0.wanted != nil }
    guard let target = target(expected.item) else {
      let needsItem =
        needsFrame || expected.text ?? expected.fragment ?? expected.value != nil
        || expected.isSelected ?? expected.isOn ?? expected.isFocused != nil
      return expected.isVisible == false && !needsItem ? nil : SnapshotError.unknownItem(expected.item).description
    }
    let path = target.path
    let isBar =
      path.map { $0.role == .bar && collection.shownSnapshot.sections[$0.section].id == expected.item.id } == true
    let isItem = isBar || (path != nil && collection.shownItems.path(of: expected.item) != nil)
    let whole = path == nil ? page.input.overlays.menuOverlay?.frame : collection.visibleFrame(at: path)
    let node = isItem ? target.nodePath[0] : target.nodePath.last { $0.id == expected.item.id.written } ?? target.node
    let frame = whole.map { isItem ? $0 : node.frame.offsetBy(dx: $0.x, dy: $0.y) }
    let isSeen = frame.map { frame in path.map { canSee(frame, of: $0) } ?? true } ?? false
    let text = node.text ?? ""
    var faults: [String] = []
    if (frame == nil && needsFrame) || (!isSeen && expected.isVisible == true) { faults.append("is not in view") }
    if isSeen, expected.isVisible == false { faults.append("is in view") }
    for (name, wanted, actual) in lengths {
      guard let wanted, let found = frame?[keyPath: actual], !(abs(found - wanted) <= 0.5) else { continue }
      faults.append("has \(name) \(found.shortDescription), not \(wanted.shortDescription)")
    }
    if let wanted = expected.text, wanted != text { faults.append("says '\(text)', not '\(wanted)'") }
    if let part = expected.fragment, !part.isEmpty, text.firstRange(of: part) == nil {
      faults.append("says '\(text)', without '\(part)'")
    }
    if let wanted = expected.isSelected,
      wanted != node.attributes.isSelectedTab ?? (path.map(collection.state(at:))?.isSelected ?? false)
    {
      faults.append(wanted ? "is not selected" : "is selected")
    }
    if let wanted = expected.isFocused, let state = path.map(collection.state(at:)) {
      let parts = PartStates(state.attachment)
      // The ring on a field's cell puts no caret in the field.
      let hasRing = isItem && state.isFocused && node.control == nil
      let hasFocus = hasRing || node.first { $0.part.map { parts[$0].isFocused } == true } != nil
      if hasFocus != wanted { faults.append(wanted ? "does not have the focus" : "has the focus") }
    }
    if let wanted = expected.isOn, wanted != node.isOn {
      faults.append(node.isOn == nil ? "has no switch" : wanted ? "is off" : "is on")
    }
    if let wanted = expected.value {
      let control = (node.ownControl ?? target.soleControl?.node)?.control
      if control?.value.matches(wanted) != true {
        faults.append(
          control.map {
            "has the value '\($0.reportedValue.text ?? "")', not '\($0.traits.textInput?.shown(wanted) ?? wanted)'"
          } ?? "is not one control")
      }
    }
    return faults.isEmpty ? nil : "'\(expected.item.id)' " + faults.joined(separator: ", and ")
  }

  /// Whether some of a frame lies in the viewport, and under no bar, pinned header or pinned footer.
  private func canSee(_ frame: Rect, of path: ElementPath) -> Bool {
    let pinned = collection.visibleElements.filter {
      $0.placement.isPinned && $0.placement.path != path && $0.placement.path.role != .bar && path.role != .bar
    }
    let bars = collection.visibleBars.filter { $0.bar.coversContent && $0.path != path }
    let covers = pinned.map { collection.coveredArea(ofPinned: $0.frame) } + bars.map(\.area)
    let seen = covers.reduce([frame.intersection(Rect(size: collection.environment.sanitized.size))]) { pieces, cover in
      pieces.flatMap { $0.pieces(outside: cover) }
    }
    return seen.contains { $0.width > 1e-3 && $0.height > 1e-3 }
  }
}

extension DataValue {
  /// Whether it is what a script spells. A number may be spelled in any way.
  func matches(_ spelled: String) -> Bool {
    if case .text = self { return text == spelled }
    return text == spelled || (decimal != nil && decimal == DecimalNumber(spelled))
  }
}
