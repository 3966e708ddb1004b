/// A column of letters at the trailing edge, each of which scrolls to its section. Write it among the sections.
///
/// It lists the sections that have items, each by its `indexTitle` or else by its header, if that is a letter or two.
public struct SectionIndex: Sendable {
  struct Entry: Equatable {
    let title: String
    let section: Int
  }

  static let id: ItemID = ItemID("section-index")

  /// Creates an index.
  public init() {}

  package var section: AnySection {
    var bar = SectionBar(Supplement(IndexContent()), edge: .trailing)
    bar.coversContent = false
    return AnySection(id: Self.id, bar: bar)
  }

  /// None if the snapshot has no index.
  static func entries(of snapshot: Snapshot) -> [Entry] {
    guard snapshot.sections.contains(where: { $0.parts.bar?.edge == .trailing }) else { return [] }
    var seen: Set<String> = []
    return snapshot.sections.enumerated().compactMap { index, section in
      // A heading such as "Featured" is not the letter F.
      let model = section.parts.header?.content.model
      let letter = (model as? String ?? (model as? any Titled)?.title).flatMap { $0.isIndexLetter ? $0 : nil }
      guard section.count > 0, let title = section.parts.indexTitle ?? letter, !title.isEmpty,
        seen.insert(title).inserted
      else { return nil }
      return Entry(title: title, section: index)
    }
  }
}

/// Scrolls to the start of the sections that an index lists under a title.
struct IndexJump: ResolvedAction {
  /// By default the one at the top of the view.
  var title: String?

  var summary: String { "scroll to the section" }

  func perform(on responder: any ActionResponder) {
    guard let page = responder as? Page else { return }
    let status = page.status
    let index = status.indexEntries.firstIndex { $0.title == title } ?? status.currentIndexEntry
    guard status.indexEntries.indices.contains(index), case let section = status.indexEntries[index].section else {
      return
    }
    let header = page.collection.shownSnapshot.sections[section].parts.header
    // The first item is brought clear of a header that is pinned, and only of that.
    let isPinned = header?.layout.isPinned ?? (page.collection.listAppearance(ofSection: section) == .plain)
    page.input.scroller.stop()
    page.collection.scroll(to: ElementPath(header == nil || isPinned ? .cell : .header, section: section), at: .start)
  }
}

private struct IndexContent: PageContent, Equatable {
  func body(on page: PageStatus, in context: ContentContext) -> any CellContent {
    let titles = page.indexEntries.map(\.title)
    guard titles.count > 1 else { return Box().size(width: 0) }
    let current = titles[page.currentIndexEntry.clamped(to: 0...titles.count - 1)]
    var binding = ControlBinding()
    binding.value = current.data
    binding.onChange = { IndexJump(title: $0.text) }
    binding.onSubmit = IndexJump()
    return IndexControl(value: current, titles: titles, lineHeight: context.metrics.grid?.height ?? 15)
      .id("section-index").described { $0.binding = binding }
  }
}

private struct IndexControl: Control {
  var value: String
  let titles: [String]
  let lineHeight: Double

  func traits(for value: String, in context: ContentContext) -> ControlTraits {
    ControlTraits(.picker, spokenValue: value, dragAxis: .vertical)
  }

  func body(for state: ControlState<String>, in context: ContentContext) -> any CellContent {
    IndexLetters(titles: titles, lineHeight: lineHeight)
  }

  func respond(to event: ControlEvent, with response: inout ControlResponse<String>) -> Bool {
    let (current, last) = (titles.firstIndex(of: response.value) ?? 0, titles.count - 1)
    let chosen: Int
    switch event {
    case .drag(let point), .release(let point):
      chosen = (point.y / max(1, response.size.height) * Double(titles.count)).asCount(in: 0...last)
    case .step(let count): chosen = (current + count.clamped(to: -last...last)).clamped(to: 0...last)
    case .key(let press) where press.key == .up || press.key == .down:
      chosen = (current + (press.key == .up ? -1 : 1)).clamped(to: 0...last)
    case .set(.text(let text)), .text(let text):
      guard let index = titles.firstIndex(where: { $0.lowercased() == text.lowercased() }) else { return false }
      chosen = index
    default: return false
    }
    response.value = titles[chosen]
    // The reader may be halfway down the very section that they ask for.
    response.submits = chosen == current
    return true
  }
}

/// The titles, one under another. Where there are too many, dots stand for some.
private struct IndexLetters: CustomDrawing {
  let titles: [String]
  let lineHeight: Double

  private func paragraph(_ title: String) -> Paragraph {
    Paragraph(title, font: TextFont(.caption2, weight: .semibold).resolved(for: .l))
  }

  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    let widest = titles.map { context.metrics.size(of: paragraph($0)).width }.max() ?? 0
    return CellSize(
      width: context.isTerminal ? widest + 8 : max(20, widest + 8).rounded(.up),
      height: min(Double(titles.count), (proposal.height.limit / lineHeight).rounded(.down)) * lineHeight)
  }

  func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    let lines = (frame.height / lineHeight + 0.01).asCount(in: 0...titles.count)
    let color = context.textColor(.accent)
    for line in 0..<lines {
      let isSkipped = lines < titles.count && !line.isMultiple(of: 2) && line < lines - 1
      let text = paragraph(isSkipped ? "•" : titles[line * (titles.count - 1) / max(1, lines - 1)])
      let center = Point(x: frame.center.x, y: frame.y + (Double(line) + 0.5) * lineHeight)
      let box = Rect(center: center, size: Size(width: frame.width, height: context.metrics.size(of: text).height))
      list.append(.text(TextRun(paragraph: text, frame: context.snapped(box), alignment: 0.5, color: color)))
    }
  }
}

extension String {
  /// Whether it is one or two letters, or a count of strokes such as 11劃.
  fileprivate var isIndexLetter: Bool {
    count <= 2 || (count == 3 && prefix(2).allSatisfy(\.isNumber) && last?.isASCII == false)
  }
}
