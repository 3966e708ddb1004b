import SectionalScripting

// The rule covered-text.
extension Inspection {
  /// Text under a bar while the content rests at that bar's edge, since it can be scrolled no further out.
  func covering(of text: DrawnText, in element: SurveyedElement) -> RuleViolation? {
    guard element.path.role != .bar, element.overlay == nil else { return nil }
    let frame = text.frame.offsetBy(dx: element.frame.x, dy: element.frame.y)
    // A toast goes away by itself.
    for placed in bars where !placed.bar.floats {
      var area = placed.bar.coversContent ? placed.area : placed.frame
      if placed.bar.edge == .trailing {
        // A carousel scrolls out from under a bar at the side, and nothing else does.
        guard screen.collection.greatestCarouselOffset(ofSection: section(of: element).id) ?? 0 == 0 else { continue }
        area = Rect(x: area.x, y: frame.y, width: area.width, height: frame.height)
      }
      let shared = frame.intersection(area)
      guard min(shared.width, shared.height) > 2 * Self.slack else { continue }
      let name = screen.collection.shownSnapshot.sections[placed.path.section].id.written.map { " '\($0)'" } ?? ""
      return RuleViolation(
        rule: .coveredText, message: "\(text.excerpt) lies under the bar\(name), however far the screen is scrolled",
        frame: text.frame, boxes: text.boxes)
    }
    return nil
  }

  /// The longest bar, if the bars leave no room for a line of the content.
  func crowding(by index: Int) -> RuleViolation? {
    guard elements[index].path.role == .bar, screen.collection.settings.axis == .vertical else { return nil }
    let (environment, fixed) = (
      screen.environment, bars.filter { $0.bar.edge != .trailing && !$0.bar.collapses && !$0.bar.floats }
    )
    let room = environment.size.height - environment.safeArea.vertical - fixed.reduce(0) { $0 + $1.frame.height }
    let line = screen.theme.resolve(TextFont(), for: environment.textSize).height(ofLines: 1)
    guard room < line, screen.collection.shownSnapshot.itemCount > 0,
      fixed.max(by: { $0.frame.height < $1.frame.height })?.path == elements[index].path
    else { return nil }
    return RuleViolation(
      rule: .coveredText,
      message: "the bars leave \(max(0, room).rough) points for the content, less than a line of text",
      frame: elements[index].bounds, boxes: elements[index].rootBoxes)
  }
}
