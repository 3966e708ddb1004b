#if XML
  import Sectional
  import SectionalData

  /// A host that, like a window, draws only when it is asked to, and otherwise goes on showing its last frame.
  @MainActor
  class SimulatedHost: ScreenHost {
    /// A cell, a button or a control in the last frame.
    struct Spot {
      let frame: Rect
      let isField: Bool
    }

    let animates: Bool = true
    /// Whether the screen has asked for a frame, or something moves.
    private(set) var needsFrame: Bool = true
    private(set) var scene: ScreenScene?
    /// The images that the last frame had to leave grey.
    private(set) var missingImages: [String] = []
    /// The question that the last frame showed.
    private(set) var question: String?
    private(set) var spots: [Spot] = []

    func setNeedsFrame() { needsFrame = true }

    func drawIfNeeded(_ screen: Screen, at time: Double) {
      guard needsFrame else { return }
      screen.advance(to: time)
      needsFrame = false
      let drawn = screen.scene()
      scene = drawn
      question = screen.question
      let images = (screen.metrics as? SimulatedMetrics)?.remoteImages
      missingImages = drawn.layers.flatMap(\.list.commands).compactMap {
        guard case .image(let source, _, _) = $0, source.isURL, images?.outcome(for: source) == nil else { return nil }
        return source
      }
      spots = Self.spots(of: screen)
      if screen.isAnimating { needsFrame = true }
    }

    func type(_ press: KeyPress, into screen: Screen, at time: Double) { screen.send(.key(press), at: time) }

    private static func spots(of screen: Screen) -> [Spot] {
      var (covered, floating): ([Spot], [Spot]) = ([], [])
      for pane in screen.navigator.layout.activePanes {
        func spots(in node: SemanticNode, at corner: Point) -> [Spot] {
          node.nodePaths { $0.part != nil }.compactMap(\.last).map {
            Spot(
              frame: pane.placed($0.frame.offsetBy(dx: corner.x, dy: corner.y)),
              isField: $0.control?.traits.textInput != nil)
          }
        }
        floating += pane.page.input.overlays.all.flatMap { spots(in: $0.semantics, at: $0.frame.origin) }
        for element in pane.page.collection.visibleElements {
          guard let cell = element.cell as? ContentCell else { continue }
          covered += spots(in: cell.semantics, at: element.frame.origin)
          if element.placement.path.role == .cell {
            covered.append(Spot(frame: pane.placed(element.frame), isField: false))
          }
        }
      }
      let bounds = Rect(size: screen.environment.size)
      return (floating.isEmpty ? covered : floating).filter { bounds.contains($0.frame.center) }
    }
  }

  /// A host with an editor of its own, which reports the whole text after each key.
  final class SimulatedEditingHost: SimulatedHost, TextEditingHost {
    /// The latest session whose selection a key has replaced.
    private var editedSession: Int?

    override func type(_ press: KeyPress, into screen: Screen, at time: Double) {
      screen.followModels()
      guard let editing = screen.textEditing else { return super.type(press, into: screen, at: time) }
      let kept = editing.selectsAll && editedSession != editing.session ? "" : editing.text
      switch press.key {
      case .character(let letter): screen.send(.editedText(kept + String(letter)), at: time)
      case .backspace: screen.send(.editedText(String(kept.dropLast())), at: time)
      default: return super.type(press, into: screen, at: time)
      }
      editedSession = editing.session
    }
  }
#endif
