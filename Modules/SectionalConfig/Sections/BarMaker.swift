import SectionalPlugins
import SectionalScreen

/// Makes the bars that a screen's elements stand for.
struct BarMaker {
  let evaluator: Evaluator
  /// The screen, with those of its parts that show.
  let screen: Element

  private var moment: EvaluationContext { evaluator.moment }

  /// The bars in reading order around the sections.
  func surrounding(_ sections: [AnySection]) -> [AnySection] {
    let bars = screen.parts(.bar).compactMap(bar)
    let index = only(.sectionIndex).map { _ in SectionIndex().section }
    if let place = only(.sectionIndex)?.node.place, evaluator.isLoading, !sections.isEmpty,
      evaluator.moment.program.data.allSatisfy({ !$0.isDeferred || evaluator.moment.results[$0.name] != nil }),
      sections.allSatisfy({ $0.parts.indexTitle == nil && $0.parts.header == nil })
    {
      evaluator.problems.add(Diagnostic(.warning, "no section has a <header> or an 'index-title' to list", at: place))
    }
    let navigation = only(.navigationBar).map(navigationBar) ?? []
    let top = navigation + bars.filter { $0.parts.bar?.edge == .top }
    return top + sections + [index].compactMap(\.self) + bars.filter { $0.parts.bar?.edge == .bottom }
  }

  private func only(_ part: Part) -> Element? {
    let all = screen.parts(part)
    if all.count > 1 { evaluator.problems.error("a screen has at most one <\(part.rawValue)>", at: all[1].node.place) }
    return all.first
  }

  private func bar(_ element: Element) -> AnySection? {
    if element.node.children.isEmpty, !element.node.isFaulty {
      evaluator.problems.error("<bar> needs a cell inside, such as <text>", at: element.node.place)
    }
    guard let cell = element.cells.first else { return nil }
    var head = element
    head.children = []
    let source = head.kindElement(at: moment)
    let id = source[BarFormat.id].map { ItemID($0) } ?? ItemID(place: "bar\(element.node.ordinal)")
    return FixedBar(
      id: id, edge: source[BarFormat.edge], background: source[BarFormat.background],
      content: cell.supplement(at: moment)
    ).section
  }

  private func navigationBar(_ element: Element) -> [AnySection] {
    let source = element.kindElement(at: moment)
    var cells: [ContentAlignment: [any CellContent]] = [:]
    for var cell in source.children.map({ $0.styled { _ in } }) {
      let side = cell.style.alignment.take() ?? (cell.content is SearchFieldControl ? .bottom : .trailing)
      if ![.leading, .trailing, .bottom].contains(side) {
        evaluator.problems.error(
          "in <navigation-bar>, 'align-self' takes leading, trailing or bottom", at: cell.semantics.origin?.place)
      }
      cells[side, default: []].append(cell)
    }
    return NavigationBar(source[BarFormat.title], largeTitle: source[BarFormat.largeTitle]) { cells[.trailing] ?? [] }
      .leading { cells[.leading] ?? [] }.accessory { cells[.bottom] ?? [] }
      .sections { content in Supplement(element) { _ in content } }
  }
}

extension Element: Titled {
  /// The first text in it, which a section index takes a header's letter from.
  var title: String {
    let own =
      text.isEmpty ? values.first { ["title", "text"].contains(rule.attributes[$0.slot].name) }?.value.text : text
    return own ?? children.lazy.map(\.title).first { !$0.isEmpty } ?? ""
  }
}
