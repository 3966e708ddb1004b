import Observation
import Sectional

extension ProseBlock {
  /// The block in short: its containers, and then its content.
  var sketch: String {
    let around = containers.map { container in
      switch container.kind {
      case .quote: "> "
      case .indent: ": "
      case .item(let marker): container.isOpening ? marker.text + " " : "  "
      }
    }
    let words = texts.map { $0.map(\.text).joined() }.joined(separator: "|")
    let own =
      switch content {
      case .paragraph: words
      case .heading(let level, _): "h\(level) \(words)"
      case .code: "`\(words)`"
      case .rule: "---"
      case .images(let images): images.map { "![\($0.label)](\($0.url))" }.joined()
      case .table: "[\(words)]"
      }
    return (continues ? "+" : "") + around.joined() + own
  }
}

func sketch(_ text: String, in format: ProseFormat) -> [String] {
  ProseDocument(text, format: format).blocks.map(\.sketch)
}

@MainActor @Observable final class TextModel {
  var text = ""
}

/// A host with no display.
@MainActor final class TestHost: ScreenHost {
  let animates = false

  func setNeedsFrame() {}
}

@MainActor extension Screen {
  /// The texts that touch the viewport, each with its frame there.
  var shownTexts: [(text: String, frame: Rect)] {
    let scene = scene()
    return scene.layers.flatMap { layer in
      layer.list.commands.compactMap { command in
        guard case .text(let run) = command else { return nil }
        let frame = run.frame.offsetBy(dx: layer.frame.x, dy: layer.frame.y)
        return frame.maxY > 0 && frame.y < scene.size.height ? (run.paragraph.text, frame) : nil
      }
    }
  }
}
