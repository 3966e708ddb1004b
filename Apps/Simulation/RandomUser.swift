#if XML
  import Sectional
  import SectionalTesting

  /// Chooses what happens next. It mostly aims at what shows, and is often quicker than the frames.
  @MainActor
  struct RandomUser {
    private var random: SeededGenerator

    init(seed: Int) { random = SeededGenerator(seed: ~seed) }

    mutating func nextSteps(in run: Run) -> [Step] {
      switch random.integer(0...99) {
      case 0..<38: tap(at: aim(in: run), in: run)
      case 38..<54: run.screen.textEditing == nil ? tap(at: aim(in: run, atField: true), in: run) + typing() : typing()
      case 54..<60: drag(from: aim(in: run), in: run)
      case 60..<67: [.wheel(notches: random.pick(1, 3, 8, 20, -2, -10), at: aim(in: run))] + frames()
      case 67..<73: [.key(KeyPress(random.pick(.escape, .escape, .tab, .enter, .down, .up, .space, .menu, .delete)))]
      case 73..<83: [time()]
      case 83..<90: [.network(.any(using: &random))]
      case 90..<92: [.resize(.any(using: &random))] + frames()
      case 92..<95: [.refresh]
      case 95..<96: [.restart] + frames()
      case 96..<97: [.press(aim(in: run), .secondary), .release] + frames()
      default: [.rest]
      }
    }

    private mutating func time() -> Step {
      let length = random.pick(8, 16, 16, 50, 120, 450, 1600, 4200)
      return random.oneIn(5) ? .stall(milliseconds: length) : .frame(milliseconds: length)
    }

    /// None, one, or enough for an animation to end.
    private mutating func frames() -> [Step] {
      random.pick(
        [], [.frame(milliseconds: 16)], [.frame(milliseconds: 16), .frame(milliseconds: 450)], [time(), time()])
    }

    private mutating func button(in run: Run) -> InputEvent.Button {
      !run.scenario.isDesktop && random.oneIn(2) ? .finger : .primary
    }

    private mutating func tap(at point: Point, in run: Run) -> [Step] {
      let tap = [.press(point, button(in: run))] + (random.oneIn(3) ? frames() : []) + [.release]
      return tap + (random.oneIn(8) ? tap : []) + frames()
    }

    private mutating func typing() -> [Step] {
      (0..<random.integer(1...3)).flatMap { _ in
        [.key(KeyPress(random.pick(.character("a"), .character("b"), .character("7"), .character("é"), .backspace)))]
          + (random.oneIn(3) ? frames() : [])
      }
    }

    private mutating func drag(from start: Point, in run: Run) -> [Step] {
      let stride = random.pick(Point(x: 0, y: -90), Point(x: 0, y: 70), Point(x: -60, y: 0), Point(x: 60, y: 0))
      var steps: [Step] = [.press(start, button(in: run))] + (random.oneIn(3) ? [.frame(milliseconds: 450)] : [])
      for count in 1...random.integer(1...4) {
        steps.append(.move(Point(x: start.x + stride.x * Double(count), y: start.y + stride.y * Double(count))))
        steps.append(random.oneIn(5) ? time() : .frame(milliseconds: 16))
      }
      return steps + [.release] + frames()
    }

    /// A point on something that the last frame showed, and now and then anywhere.
    private mutating func aim(in run: Run, atField: Bool = false) -> Point {
      let size = run.screen.environment.size
      let all = run.host.spots
      let fields = atField ? all.filter(\.isField) : []
      guard let spot = (fields.isEmpty ? all : fields).randomElement(using: &random), !random.oneIn(12) else {
        return Point(x: random.length(0...size.width).rounded(), y: random.length(0...size.height).rounded())
      }
      return Point(x: spot.frame.center.x.rounded(), y: spot.frame.center.y.rounded())
    }
  }
#endif
