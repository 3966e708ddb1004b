import SectionalScripting

// The rules overlap and covered-text, between the parts of one element.
extension Inspection {
  /// Each text that is printed over another.
  func collisions(among texts: [DrawnText], in element: SurveyedElement) -> [RuleViolation] {
    guard texts.count > 1 else { return [] }
    let fromTop = texts.sorted { $0.frame.y < $1.frame.y }
    return fromTop.indices.compactMap { index in
      let text = fromTop[index]
      for other in fromTop[(index + 1)...] {
        guard other.frame.y < text.frame.maxY else { break }
        guard other.frame.intersects(text.frame) else { continue }
        let (under, over) = text.command < other.command ? (text, other) : (other, text)
        if let found = collision(of: over, with: under, in: element) { return found }
      }
      return nil
    }
  }

  private func collision(of over: DrawnText, with under: DrawnText, in element: SurveyedElement) -> RuleViolation? {
    // The same words drawn twice are an outline or a shadow.
    let isEcho = over.run.paragraph.text == under.run.paragraph.text && over.run.color != under.run.color
    let (upper, between) = (ink(of: over, in: element), element.list.commands[under.command..<over.command])
    let shared = ink(of: under, in: element).lazy.flatMap { line in upper.map(line.intersection) }.first { area in
      area.isNoticeable && !between.contains { $0.opaqueArea?.contains(area.center) == true }
    }
    guard let shared, !isEcho else { return nil }
    return RuleViolation(
      rule: .overlap, message: "\(over.excerpt) is printed over \(under.excerpt)", frame: shared,
      boxes: over.boxes + under.boxes)
  }

  /// Each text that a negative margin has put under a fill or an image. In a z-stack that would be meant.
  func textsPaintedOver(among texts: [DrawnText], in element: SurveyedElement) -> [RuleViolation] {
    guard element.boxes.contains(where: \.hasNegativeMargin) else { return [] }
    return texts.compactMap { text in
      let lines = ink(of: text, in: element)
      let cover = element.list.commands.indices.dropFirst(text.command).first { index in
        guard let area = element.list.commands[index].opaqueArea,
          lines.contains(where: { $0.intersection(area).isNoticeable })
        else { return false }
        return (text.boxes + element.boxes(around: index)).contains { box in
          box.hasNegativeMargin && box.commands.contains(index) != box.commands.contains(text.command)
        }
      }
      return cover.map {
        RuleViolation(
          rule: .coveredText, message: "\(text.excerpt) lies under a part that is drawn after it", frame: text.frame,
          boxes: element.boxes(around: $0) + text.boxes)
      }
    }
  }

  /// Roughly where the letters of each line are, without the room above and below them. None for text that is not read.
  private func ink(of text: DrawnText, in element: SurveyedElement) -> [Rect] {
    let paragraph = text.run.paragraph
    guard text.run.color.alpha > 0, paragraph.text.contains(where: \.takesTextColor),
      !element.list.hides(command: text.command)
    else { return [] }
    let lines = (metrics as? any LineMetrics)?.lines(of: paragraph) ?? [paragraph.text]
    let height = text.frame.height / Double(max(1, lines.count))
    // A last line that leaves room for "more" is cut short of that, at a place which is not known here.
    return lines.dropLast(paragraph.lastLineInset > 0 ? 1 : 0).enumerated().map { index, line in
      let width = min(text.frame.width, metrics.size(of: Paragraph(line, font: paragraph.font)).width)
      let box = Rect(
        x: text.frame.x + text.run.alignment * (text.frame.width - width), y: text.frame.y + Double(index) * height,
        width: width, height: height)
      return box.inset(by: Insets(vertical: min(height / 4, paragraph.font.size / 5), horizontal: 0))
    }
  }
}

extension Rect {
  @MainActor fileprivate var isNoticeable: Bool { min(width, height) > Inspection.slack }
}

extension DrawCommand {
  /// Where it hides whatever was drawn before it.
  fileprivate var opaqueArea: Rect? {
    switch self {
    case .fill(let rect, _, let color) where color.alpha == 1: rect
    case .gradient(let rect, _, let gradient) where gradient.stops.allSatisfy({ $0.color.alpha == 1 }): rect
    case .image(_, let rect, .fill): rect
    default: nil
    }
  }
}

extension DisplayList {
  /// Whether a command lies in a group with no opacity.
  fileprivate func hides(command position: Int) -> Bool {
    var opacities: [Double] = []
    for command in commands[..<position] {
      if case .beginGroup(let opacity) = command { opacities.append(opacity) }
      if case .endGroup = command { _ = opacities.popLast() }
    }
    return opacities.contains(0)
  }
}
