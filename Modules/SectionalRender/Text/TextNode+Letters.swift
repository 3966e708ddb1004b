import SectionalCore

// Where the characters of a text stand, once it has been placed.
extension TextNode {
  /// Each line, with its frame in the cell.
  private var lines: [(line: LetterLine, frame: Rect)] {
    let run = run(in: frame)
    let (leading, height) = (
      context.metrics.grid?.height ?? run.paragraph.font.leading,
      context.metrics.grid?.height ?? run.paragraph.font.height(ofLines: 1)
    )
    return ((context.metrics as? any LetterMetrics)?.letters(of: run.paragraph) ?? []).enumerated().map {
      number, line in
      let origin = Point(
        x: run.frame.x + run.alignment * (run.frame.width - line.width), y: run.frame.y + Double(number) * leading)
      return (line, Rect(x: origin.x, y: origin.y - (leading - height) / 2, width: line.width, height: leading))
    }
  }

  /// The offset in bytes of the edge of a letter that is nearest to a point, or else of the letter's own start.
  func offset(at point: Point, isOnLetter: Bool) -> Int {
    let lines = lines
    guard let (line, frame) = lines.first(where: { $0.frame.maxY > point.y }) ?? lines.last else { return 0 }
    let x = point.x - frame.x
    guard let letter = line.letters.first(where: { $0.extent.upperBound > x }) ?? line.letters.last else {
      return line.start
    }
    let isPastMiddle = (x > (letter.extent.lowerBound + letter.extent.upperBound) / 2) != letter.isRightToLeft
    return isPastMiddle && !isOnLetter ? letter.offsets.upperBound : letter.offsets.lowerBound
  }

  /// What some bytes of it cover. In text of mixed directions, that may be several pieces of a line.
  func frames(of offsets: Range<Int>) -> [Rect] {
    lines.flatMap { line, frame in
      line.letters.filter { offsets.contains($0.offsets.lowerBound) }.map {
        Rect(
          x: frame.x + $0.extent.lowerBound, y: frame.y, width: $0.extent.upperBound - $0.extent.lowerBound,
          height: frame.height)
      }.joiningNeighbors
    }
  }
}

extension [Rect] {
  /// With those that touch from left to right on one line made one.
  var joiningNeighbors: [Rect] {
    reduce(into: []) { joined, rect in
      guard let last = joined.last, last.y == rect.y, abs(last.maxX - rect.x) < 1 else { return joined.append(rect) }
      joined[joined.count - 1].width = rect.maxX - last.x
    }
  }
}
