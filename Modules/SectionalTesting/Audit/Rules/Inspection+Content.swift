import SectionalScripting

/// A paragraph in an element's drawing.
struct DrawnText {
  let run: TextRun
  let command: Int
  /// What its lines take up.
  let frame: Rect
  /// The boxes around it, innermost first.
  let boxes: [SurveyedBox]

  init(_ run: TextRun, at command: Int, in element: SurveyedElement, metrics: any ContentMetrics) {
    let width = metrics.size(of: run.paragraph).width
    (self.run, self.command, boxes) = (run, command, element.boxes(around: command))
    frame = Rect(
      x: run.frame.x + run.alignment * (run.frame.width - width), y: run.frame.y, width: width, height: run.frame.height
    )
  }

  var excerpt: String { run.paragraph.text.excerpt }
}

extension String {
  /// The beginning, in quotes.
  var excerpt: String { "\"\(prefix(40))\(dropFirst(40).isEmpty ? "" : "…")\"" }
}

// The rules about what a cell shows: clipped-text, missing-glyph and missing-image.
extension Inspection {
  func clipping(of text: DrawnText, in element: SurveyedElement) -> RuleViolation? {
    func complaint(in room: Rect, _ name: String, _ culprit: FaultSource) -> RuleViolation? {
      let excess = text.frame.excess(over: room)
      guard max(excess.width, excess.height) > Self.slack else { return nil }
      let amount =
        excess.width > Self.slack ? "\(excess.width.rough) points too wide" : "\(excess.height.rough) points too tall"
      let message = "\(text.excerpt) is \(amount) for \(name)"
      return RuleViolation(rule: .clippedText, message: message, frame: text.frame, boxes: text.boxes, culprit: culprit)
    }
    if element.overlay != nil { return truncation(of: text) }
    for box in text.boxes.dropLast(element.root == nil ? 0 : 1) where box.limitsItsSize {
      if let found = complaint(in: box.frame, "its box", .box(box)) { return found }
    }
    let culprit: FaultSource = element.hasOwnHeight ? element.root.map(FaultSource.box) ?? .content : .layout
    if let found = complaint(in: element.root?.frame ?? element.bounds, "its cell", culprit) { return found }
    if element.pickers.contains(where: { $0.contains(text.command) }), let found = truncation(of: text) { return found }
    guard text.frame.width > text.run.frame.width + Self.slack || showsOnlyAnEllipsis(text) else { return nil }
    let message = "\(text.excerpt) is squeezed into \(text.run.frame.width.rough) points, less than one letter needs"
    return RuleViolation(rule: .clippedText, message: message, frame: text.frame, boxes: text.boxes)
  }

  private func showsOnlyAnEllipsis(_ text: DrawnText) -> Bool {
    let paragraph = text.run.paragraph
    guard paragraph.lineLimit == 1, text.run.frame.width < 2.5 * paragraph.font.size else { return false }
    let shortest = Paragraph(paragraph.text.prefix(1) + "…", font: paragraph.font)
    return text.run.frame.width < metrics.size(of: shortest).width && truncation(of: text) != nil
  }

  /// Nobody has asked for an ellipsis in the title of an action or an option, which leaves the user to guess what it does.
  private func truncation(of text: DrawnText) -> RuleViolation? {
    var whole = text.run.paragraph
    guard whole.lineLimit.take() != nil else { return nil }
    guard metrics.size(of: whole).height > metrics.size(of: text.run.paragraph).height else { return nil }
    let message = "\(text.excerpt) is cut to \(text.run.frame.width.rough) points; shorten it"
    return RuleViolation(rule: .clippedText, message: message, frame: text.frame, boxes: text.boxes)
  }

  func missingGlyphs(in text: DrawnText) -> RuleViolation? {
    let paragraph = text.run.paragraph
    // A font here may well have a shape for a private-use character, but the reader's will have another or none.
    let missing =
      paragraph.text.unicodeScalars.filter { $0.value >= 0xE000 && $0.properties.generalCategory == .privateUse }
      + (graphics?.missingCharacters(in: paragraph) ?? []).flatMap(\.unicodeScalars)
    guard !missing.isEmpty else { return nil }
    let codes = Set(missing.map(\.value)).sorted().prefix(5).map { "U+" + $0.hexadecimal(digits: 4) }
    return RuleViolation(
      rule: .missingGlyph,
      message: "no text font can be relied on for \(codes.joined(separator: ", ")) in \(text.excerpt)",
      frame: text.frame, boxes: text.boxes)
  }

  func missingAsset(at command: Int, in element: SurveyedElement) -> RuleViolation? {
    switch element.list.commands[command] {
    case .icon(let name, let frame, _) where IconCatalog.glyphName(for: name) == nil:
      RuleViolation(
        rule: .missingGlyph, message: "there is no icon '\(name)'", frame: frame, boxes: element.boxes(around: command))
    case .image(let source, let frame, _)
    where source.isEmpty || graphics.map({ $0.size(ofImage: source) == nil }) == true:
      RuleViolation(
        rule: .missingImage,
        message: source.split(separator: "/").last.map { "the image '\($0)' cannot be read" } ?? "an image has no file",
        frame: frame, boxes: element.boxes(around: command))
    default: nil
    }
  }
}

extension UInt32 {
  func hexadecimal(digits: Int) -> String {
    let text = String(self, radix: 16, uppercase: true)
    return String(repeating: "0", count: Swift.max(0, digits - text.count)) + text
  }
}
