import SectionalScripting

// The rule low-contrast.
extension Inspection {
  func lowContrast(of text: DrawnText, in index: Int) -> RuleViolation? {
    let spans = text.run.paragraph.spans
    let backgroundColors = backgroundColors(under: index)
    if spans.isEmpty, backgroundColors.count == 1 {
      return lowContrast(of: text, color: text.run.color, in: index, on: backgroundColors[0])
    }
    var seen: Set<RGBA> = []
    let colors =
      spans.isEmpty ? [text.run.color] : spans.map { $0.color ?? text.run.color }.filter { seen.insert($0).inserted }
    return colors.flatMap { ink in
      backgroundColors.compactMap { lowContrast(of: text, color: ink, in: index, on: $0) }
    }
    .max { $0.severity < $1.severity }
  }

  /// What may lie behind all that is drawn. Anything can scroll under a bar, so there it is the two extremes.
  private func backgroundColors(under index: Int) -> [RGBA] {
    guard elements[index].path.role == .bar, elements[index].overlay == nil,
      let own = section(of: elements[index]).parts.bar?.backdrop as? BarBackground
    else { return [background] }
    let extremes = [RGBA(0x000000), RGBA(0xFFFFFF)]
    guard case .color(let color) = own else {
      return extremes.map(SceneBuilder(screen.page).material.over) + [background]
    }
    return extremes.map(screen.theme[color].resolved(for: screen.environment.appearance).over)
  }

  private func lowContrast(of text: DrawnText, color ink: RGBA, in index: Int, on ground: RGBA) -> RuleViolation? {
    let (element, font) = (elements[index], text.run.paragraph.font)
    // What spills out of its boxes is the business of clipped-text.
    let area = text.boxes.reduce(text.frame) { $0.intersection($1.frame) }.intersection(element.bounds)
    // WCAG asks for no contrast of what is disabled.
    guard !area.isEmpty, text.boxes.allSatisfy(\.isEnabled), text.run.paragraph.text.contains(where: \.takesTextColor)
    else { return nil }
    let placed = area.offsetBy(dx: element.frame.x, dy: element.frame.y)
    let layers =
      elements(under: placed, drawnBefore: index).map {
        (origin: elements[$0].frame.origin, commands: elements[$0].list.commands[...])
      }
      + [(element.frame.origin, element.list.commands[..<text.command])]
    var (shares, isOverImage) = ([ColorPair: Int](), false)
    let isPlain = layers.allSatisfy { origin, commands in
      commands.allSatisfy { $0.isUniform(over: placed.offsetBy(dx: -origin.x, dy: -origin.y)) }
    }
    let points = isPlain ? [placed.center] : placed.samplePoints
    for point in points {
      var (backdrop, isKnown) = (ground, true)
      // The open groups, each with what lies under it.
      var groups: [(opacity: Double, under: RGBA)] = []
      for (origin, commands) in layers {
        let local = Point(x: point.x - origin.x, y: point.y - origin.y)
        for command in commands {
          // Nobody can tell what is behind text on an image that cannot be read.
          if case .image(let source, let rect, _) = command, rect.contains(local) {
            (isOverImage, isKnown) = (true, metrics.size(ofImage: source) != nil)
          }
          if case .beginGroup(let opacity) = command { groups.append((opacity, backdrop)) }
          if case .endGroup = command, let group = groups.popLast() {
            backdrop = backdrop.opacity(group.opacity).over(group.under)
          }
          guard let paint = color(of: command, at: local) else { continue }
          backdrop = paint.over(backdrop)
          if paint.alpha == 1 { isKnown = true }
        }
      }
      // Text that is hidden altogether is not meant to be read.
      guard groups.allSatisfy({ $0.opacity > 0 }) else { return nil }
      func seen(_ color: RGBA) -> RGBA { groups.reversed().reduce(color) { $0.opacity($1.opacity).over($1.under) } }
      if isKnown {
        shares[ColorPair(text: seen(ink.over(backdrop)), backdrop: seen(backdrop)), default: 0] += 1
      }
    }

    let needed = font.size >= 18 || (font.size >= 14 && font.weight.number >= 700) ? 3 : 4.5
    let failures = shares.map {
      (ratio: $0.key.text.contrast(against: $0.key.backdrop), colors: $0.key, count: $0.value)
    }
    .filter { $0.ratio < needed }
    // A speck of a photograph does not make text unreadable; a fifth of what is behind it does.
    guard failures.reduce(0, { $0 + $1.count }) * 5 >= points.count,
      let worst = failures.min(by: { $0.ratio < $1.ratio })
    else { return nil }
    let ratio = ((worst.ratio * 100).rounded(.down) / 100).shortDescription
    let colors =
      "\(worst.colors.text.hex) on \(worst.colors.backdrop.hex)\(isOverImage ? " in an image" : "")"
    return RuleViolation(
      rule: .lowContrast,
      message: "\(text.excerpt) is \(colors), a contrast of \(ratio) where \(needed.rough) is needed",
      frame: area, boxes: text.boxes, severity: needed / worst.ratio)
  }

  private struct ColorPair: Hashable {
    let text: RGBA
    let backdrop: RGBA
  }

  private func color(of command: DrawCommand, at point: Point) -> RGBA? {
    switch command {
    case .fill(let rect, _, let color): return rect.contains(point) ? color : nil
    case .gradient(let rect, _, let gradient): return rect.contains(point) ? gradient.color(at: point) : nil
    case .polygon(let corners, let color):
      let edges = zip(corners, corners.dropFirst() + corners.prefix(1))
      let crossings = edges.count { (start: Point, end: Point) -> Bool in
        guard (start.y > point.y) != (end.y > point.y) else { return false }
        let share: Double = (point.y - start.y) / (end.y - start.y)
        return point.x < start.x + (end.x - start.x) * share
      }
      return crossings.isMultiple(of: 2) ? nil : color
    case .image(let source, let rect, let mode):
      guard rect.contains(point), let natural = metrics.size(ofImage: source) else { return nil }
      let target = mode.frame(forImageOf: natural, in: rect)
      let unit = Point(x: (point.x - target.x) / target.width, y: (point.y - target.y) / target.height)
      return target.contains(point) ? graphics?.color(ofImage: source, at: unit) : nil
    case .border, .polyline, .text, .icon, .shadow, .clip, .endClip, .beginGroup, .endGroup: return nil
    }
  }
}

extension DrawCommand {
  /// Whether it puts the same colour behind all of an area, or none.
  fileprivate func isUniform(over area: Rect) -> Bool {
    switch self {
    case .fill(let rect, _, _): !rect.intersects(area) || rect.intersection(area) == area
    case .gradient(let rect, _, _), .image(_, let rect, _): !rect.intersects(area)
    case .polygon: false
    default: true
    }
  }
}

extension Rect {
  /// The middles of five columns by three rows.
  fileprivate var samplePoints: [Point] {
    (0..<15).map { Point(x: x + width * (Double($0 % 5) + 0.5) / 5, y: y + height * (Double($0 / 5) + 0.5) / 3) }
  }
}

extension Character {
  var takesTextColor: Bool {
    !isWhitespace && !unicodeScalars.contains { $0.properties.isEmojiPresentation || $0 == "\u{FE0F}" }
  }
}
