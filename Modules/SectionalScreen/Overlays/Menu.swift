/// Some choices that lie over the screen until one is made: a picker's options, a context menu or a confirmation.
///
/// It is drawn like a cell, so it works in every host and in scripts.
@MainActor
struct Menu {
  struct Entry {
    /// The name that scripts know it by.
    var id: String?
    var title: String
    var icon: String?
    var isDestructive: Bool = false
    var run: @MainActor () -> Void
  }

  enum Style {
    /// A list beside a frame of the viewport. A picker's has a check mark on the entry that is chosen.
    case list(anchor: Rect, hasCheckMarks: Bool, chosen: Int?)
    /// A question in the middle of the dimmed screen, with a button for each entry.
    case alert(title: String, message: String?)
  }

  let entries: [Entry]
  let style: Style
  /// Runs if it closes without a choice.
  var onDismiss: (@MainActor () -> Void)?
  private(set) var highlighted: Int?
  /// Of a list too long for the viewport, the entry that shows in the middle.
  private(set) var middle: Double = 0

  init(_ entries: [Entry], style: Style) {
    self.entries = entries
    self.style = style
    if case .list(_, true, let chosen) = style { highlight(chosen ?? 0) }
  }

  var isAlert: Bool { if case .alert = style { true } else { false } }

  mutating func highlight(_ index: Int) {
    highlighted = index.clamped(to: 0...entries.count - 1)
    middle = Double(highlighted ?? 0)
  }

  /// Goes to the next entry or the one before. An alert's buttons go round.
  mutating func moveHighlight(by step: Int) {
    let next = highlighted.map { $0 + step } ?? (step > 0 ? 0 : entries.count - 1)
    highlight(isAlert ? (next + entries.count) % entries.count : next)
  }

  mutating func highlightNext(startingWith letter: Character) {
    let onward = entries.indices.map { ($0 + (highlighted ?? -1) + 1) % entries.count }
    if let next = onward.first(where: { entries[$0].title.lowercased().hasPrefix(letter.lowercased()) }) {
      highlight(next)
    }
  }

  mutating func hover(id: String) { highlighted = entries.firstIndex { $0.id == id } ?? highlighted }

  mutating func scroll(by rows: Double) {
    middle = (middle + rows.asDistance).clamped(to: 0...Double(entries.count - 1))
  }
}
