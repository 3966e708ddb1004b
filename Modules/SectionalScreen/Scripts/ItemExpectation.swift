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

  /// Creates an expectation.
  ///
  /// - Parameters:
  ///   - item: An item's id, or an `ItemKey`.
  ///   - isVisible: Whether any of it is in the viewport. False also holds for an item that is gone.
  ///   - x: Its left edge in the viewport.
  ///   - y: Its top edge in the viewport.
  ///   - width: Its width.
  ///   - height: Its height.
  ///   - text: All that it says, joined by spaces.
  ///   - fragment: A part of what it says.
  ///   - isSelected: Whether it is selected.
  ///   - isOn: Whether its switch is on.
  public init(
    _ item: some Hashable & Sendable, isVisible: Bool? = nil, x: Double? = nil, y: Double? = nil, width: Double? = nil,
    height: Double? = nil, text: String? = nil, containing fragment: String? = nil, isSelected: Bool? = nil,
    isOn: Bool? = nil
  ) {
    (self.item, self.isVisible, self.isSelected, self.isOn) = (ItemKey(item), isVisible, isSelected, isOn)
    (self.x, self.y, self.width, self.height) = (x, y, width, height)
    (self.text, self.fragment) = (text, fragment)
  }
}

extension Screen {
  /// Says how an item differs from what is expected, or returns nil if it does not.
  public func failure(of expected: ItemExpectation) -> String? {
    collection.layoutIfNeeded()
    let lengths: [(name: String, wanted: Double?, actual: KeyPath<Rect, Double>)] = [
      ("x", expected.x, \.x), ("y", expected.y, \.y), ("width", expected.width, \.width),
      ("height", expected.height, \.height),
    ]
    let needsFrame = lengths.contains { $0.wanted != nil }
    guard let path = collection.shownSnapshot.path(of: expected.item).map({ ElementPath($0) }) else {
      let needsItem =
        needsFrame || expected.text ?? expected.fragment != nil || expected.isSelected ?? expected.isOn != nil
      return expected.isVisible == false && !needsItem ? nil : SnapshotError.unknownItem(expected.item).description
    }
    let frame = collection.visibleElements.first { $0.placement.path == path }?.frame
    let summary = inspect(path, \.summary)
    let text = summary?.texts.joined(separator: " ") ?? ""
    var faults: [String] = []
    if frame == nil, needsFrame || expected.isVisible == true { faults.append("is not in view") }
    if frame != nil, expected.isVisible == false { faults.append("is in view") }
    for (name, wanted, actual) in lengths {
      guard let wanted, let found = frame?[keyPath: actual], !(abs(found - wanted) <= 0.5) else { continue }
      faults.append("has \(name) \(found.shortDescription), not \(wanted.shortDescription)")
    }
    if let wanted = expected.text, wanted != text { faults.append("says '\(text)', not '\(wanted)'") }
    if let part = expected.fragment, !part.isEmpty, text.firstRange(of: part) == nil {
      faults.append("says '\(text)', without '\(part)'")
    }
    if let wanted = expected.isSelected, wanted != collection.state(at: path).isSelected {
      faults.append(wanted ? "is not selected" : "is selected")
    }
    if let wanted = expected.isOn, wanted != summary?.switchValue {
      faults.append(summary?.switchValue == nil ? "has no switch" : wanted ? "is off" : "is on")
    }
    return faults.isEmpty ? nil : "'\(expected.item.id)' " + faults.joined(separator: ", and ")
  }
}
