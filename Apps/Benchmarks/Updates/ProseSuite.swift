import Observation
import Sectional
import SectionalTesting

@MainActor @Observable private final class Answer {
  var text: String = ""
}

@MainActor private final class IdleHost: ScreenHost {
  let animates: Bool = true

  func setNeedsFrame() {}
}

/// Opening long texts and adding words to them, each through to the next frame's display lists.
@MainActor func proseRows() -> [Row] {
  var random = SeededGenerator(seed: 7)
  func words(_ count: Int) -> String {
    (0..<count).map { _ in
      String((0..<random.integer(2...9)).map { _ in "etaoinshrdlu".randomElement(using: &random) ?? "e" })
    }
    .joined(separator: " ")
  }
  func text(ofLength length: Int, part: () -> String) -> String {
    var text = ""
    while text.utf8.count < length { text += part() }
    return text
  }
  func markdown() -> String {
    "## \(words(3))\n\n\(words(40)) **\(words(2))** `\(words(1))` \(words(20))\n\n- \(words(9))\n- \(words(14))\n\n"
      + "```\n\(words(5))\n\(words(6))\n```\n\n"
  }
  let metrics = Screen.defaultMetrics()
  func show(_ answer: Answer, asMarkdown: Bool, anchor: CollectionSettings.RestingEdge, on host: IdleHost) -> Screen {
    var settings = CollectionSettings()
    settings.anchor = anchor
    let screen = Screen(settings: settings, metrics: metrics) {
      ListSection(id: "answer", items: [0]) { _ in
        (asMarkdown ? TextBlock(markdown: answer.text) : TextBlock(answer.text)).selectable().padding(16)
      }
    }
    screen.host = host
    keep(screen.scene())
    return screen
  }

  let host = IdleHost()
  let openings = (0..<7).map { _ in
    let answer = Answer()
    answer.text = text(ofLength: 100_000, part: markdown)
    let start = threadCPUTime()
    keep(show(answer, asMarkdown: true, anchor: .start, on: host))
    return threadCPUTime() - start
  }
  var rows = [
    Row(
      workload: "100 KB of Markdown: first viewport", ours: percentile(50, of: openings), baseline: .limit(16e-3),
      target: 1)
  ]
  let kinds: [(name: String, isMarkdown: Bool, start: String, part: () -> String, end: String)] = [
    ("plain text", false, "", { words(60) + "\n\n" }, "\n\n"), ("Markdown", true, "", markdown, "\n\n"),
    ("an open fence", true, "```\n", { words(6) + "\n" }, "\n"),
  ]
  for kind in kinds {
    for length in [12_000, 100_000] {
      let answer = Answer()
      answer.text = kind.start + text(ofLength: length, part: kind.part)
      let screen = show(answer, asMarkdown: kind.isMarkdown, anchor: .end, on: host)
      let times = (1...300).map { number in
        let word = words(1)
        let start = threadCPUTime()
        answer.text += word + (number.isMultiple(of: kind.start.isEmpty ? 60 : 6) ? kind.end : " ")
        screen.advance(to: Double(number) / 60)
        let scene = screen.scene()
        let time = threadCPUTime() - start
        let shows = scene.layers.flatMap(\.list.commands).contains {
          if case .text(let run) = $0 { run.paragraph.text.contains(word) } else { false }
        }
        if !shows { fail("The word '\(word)' does not show.") }
        return time
      }
      rows.append(
        Row(
          workload: "a word added to \(length / 1000) KB of \(kind.name)", ours: percentile(50, of: times),
          baseline: .limit(1e-3), target: 1))
    }
  }
  return rows
}
