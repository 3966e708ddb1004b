import Foundation
import Sectional

private struct Message: Identifiable, Equatable {
  var id: UUID = UUID()
  var likes: Int = 0
}

/// One edit to a live collection of 100,000 drawn rows, from building the snapshot through to the next frame's display lists.
@MainActor func updateRows() -> [Row] {
  let messages = (0..<100_000).map { _ in Message() }
  let edits: [(name: String, edit: (inout [Message]) -> Void)] = [
    ("insert in view", { $0.insert(Message(), at: 50_003) }), ("update in view", { $0[50_003].likes += 1 }),
    ("delete out of view", { $0.remove(at: 100) }), ("move first to last", { $0.append($0.removeFirst()) }),
  ]
  return edits.map { name, edit in
    var versions = [messages, messages]
    edit(&versions[1])
    let screen = Screen {}
    // With no host the diff runs on this thread, so the clock sees all of the work.
    @MainActor func show(_ items: [Message]) {
      screen.collection.apply {
        ListSection(id: "all", items: items) { SectionalRender.Row($0.id.uuidString, value: String($0.likes)) }.layout(
          .list())
      }
      if screen.scene().layers.isEmpty || screen.collection.shownSnapshot.itemCount != items.count {
        fail("An update was lost.")
      }
    }
    show(messages)
    screen.collection.scroll(toItem: messages[50_000].id)
    var round = 0
    let time = leastTime {
      round += 1
      show(versions[round % 2])
    }
    return Row(
      workload: "live 100k: \(name)", ours: time, baseline: .recorded("DifferenceKit's diff alone", 23e-3), target: 0.1)
  }
}
