/// Reads the elements of one page that are in view, and notices the messages that appear among them.
@MainActor
final class PageReader {
  private struct Run: Hashable {
    let page: ObjectIdentifier
    let section: ItemID
    /// A cell of the toolkit's own cannot stand inside a list of ours, so it cuts its section in two.
    let number: Int
  }

  /// More new texts than this are a list that has changed, and no message.
  private static let greatestMessageCount: Int = 2

  private(set) weak var page: Page?
  private var readings: [ObjectIdentifier: CellReading] = [:]
  private var texts: [ItemID: [String]] = [:]
  private var liveTexts: Set<String> = []
  private var last: (offset: Point, revision: Int, focusedSection: ItemID?)?

  init(_ page: Page) { self.page = page }

  /// The page's nodes, and what has appeared since the last call and should be spoken at once.
  func read(at origin: Point, in viewport: Rect) -> (nodes: [AccessibleNode], messages: [String]) {
    guard let page, case let collection = page.collection else { return ([], []) }
    let sections = collection.shownSnapshot.sections
    let known = readings
    readings = [:]
    var nodes: [AccessibleNode] = []
    var shownTexts: [ItemID: [String]] = [:]
    // A cell that is fading out has the path that it had before the update, which may name nothing now.
    let current = Set(collection.laidOutElements.compactMap { $0.cell.map(ObjectIdentifier.init) })
    let shown = SceneBuilder(page).visibleElements.filter {
      $0.cell.map { current.contains(ObjectIdentifier($0)) } == true
    }
    let bySection = Dictionary(grouping: shown, by: \.placement.path.section)
    for (index, elements) in bySection.sorted(by: { $0.key < $1.key }) where sections.indices.contains(index) {
      let id = sections[index].id
      var rows: [AccessibleNode] = []
      var runCount = 0
      func endRun() {
        guard !rows.isEmpty else { return }
        nodes.append(
          list(
            of: rows, inSection: index, id: Run(page: ObjectIdentifier(page), section: id, number: runCount),
            frame: viewport, on: page))
        rows = []
        runCount += 1
      }
      for element in elements.sorted(by: { $0.readingOrder < $1.readingOrder }) {
        guard let cell = element.cell, case let path = element.placement.path, path.role != .decoration else {
          continue
        }
        let frame = element.frame.offsetBy(dx: origin.x, dy: origin.y)
        guard let drawn = cell as? ContentCell else {
          endRun()
          nodes.append(AccessibleNode(.foreign, id: ObjectIdentifier(cell), frame: frame))
          continue
        }
        let reading = known[ObjectIdentifier(cell)].flatMap { $0.isCurrent ? $0 : nil } ?? CellReading(drawn, at: path)
        readings[ObjectIdentifier(cell)] = reading
        shownTexts[id, default: []] += reading.texts.map(\.words)
        guard let node = node(for: drawn, reading, at: path, frame: frame, on: page) else { continue }
        if path.role == .cell || path.role == .badge && !rows.isEmpty {
          rows.append(node)
        } else {
          endRun()
          nodes.append(node)
        }
      }
      endRun()
    }
    return (nodes, messages(among: shownTexts, on: page))
  }

  // MARK: Nodes

  /// A screen reader counts the items directly in a list, and those are only the ones in view. So they stand in a group, and
  /// the list's name has the true count.
  private func list(of rows: [AccessibleNode], inSection index: Int, id: Run, frame: Rect, on page: Page)
    -> AccessibleNode
  {
    let collection = page.collection
    let count = collection.shownSnapshot.sections[index].count
    guard id.section != ItemID(TabBarContent.id) else {
      return AccessibleNode(.tabList, id: id, frame: frame, children: rows)
    }
    guard count > 1 else { return AccessibleNode(.group, id: id, frame: frame, children: rows) }
    let header =
      collection.shownSnapshot.sections[index].parts.header == nil
      ? nil : collection.withDrawnCell(at: ElementPath(.header, section: index)) { $0.unplacedSemantics.label }
    let name = [header ?? page.definition.title, page.phrase("%lld items", count)].joinedAsSpeech
    var list = AccessibleNode(
      .list, id: id, name: name, frame: frame, children: [AccessibleNode(.group, id: 0, frame: frame, children: rows)])
    let selectedCount = collection.selectedKeys.keys.count { $0.section == index }
    if selectedCount > 0 { list.description = page.phrase("%lld selected", selectedCount) }
    return list
  }

  /// Nil for what is only ornament.
  private func node(for cell: ContentCell, _ reading: CellReading, at path: ElementPath, frame: Rect, on page: Page)
    -> AccessibleNode?
  {
    guard path.role == .cell || !reading.label.isEmpty || !reading.parts.isEmpty else { return nil }
    let (collection, state) = (page.collection, cell.state)
    let section = collection.shownSnapshot.sections[path.section]
    let role: AccessibleNode.Role =
      switch path.role {
      case .header: .heading
      case .bar where section.id == NavigationBar.largeTitleID: .heading
      case .bar where section.id == ItemID(TabBarContent.id): .tabList
      case .bar where section.id == ItemID(ToastContent.id): .status
      case .cell where section.id == ItemID(TabBarContent.id): .tab
      case .cell where state.isExpanded != nil || state.outlineLevel > 0: .treeItem
      case .cell where reading.parts.isEmpty && reading.isButton && section.count == 1: .part(.button)
      case .cell: .item
      default: reading.parts.isEmpty && section.id != NavigationBar.rowID ? .label : .group
      }
    var node = AccessibleNode(
      role, id: ObjectIdentifier(cell), name: role == .group || role == .tabList ? "" : reading.label, frame: frame)
    node.isFocused = state.isFocused
    node.isExpanded = state.isExpanded
    node.perform = { [weak page, weak cell] in page?.perform($0, on: nil, of: cell) }
    node.children = reading.parts.map { id, part in
      var own = part
      own.perform = { [weak page, weak cell] in page?.perform($0, on: id, of: cell) }
      if path.role == .bar, section.id == SectionIndex.id { own.name = page.translation(of: "Section index") }
      return own
    }
    // A text of blocks is read one block at a time, with its headings as such.
    if role == .group || reading.texts.contains(where: { $0.block != nil }) {
      let textRole: AccessibleNode.Role = section.id == NavigationBar.rowID ? .heading : .label
      node.children =
        reading.texts.enumerated().map {
          AccessibleNode($1.block == .heading ? .heading : textRole, id: $0, name: $1.words, frame: $1.frame)
        }
        + node.children
    }
    guard path.role == .cell else { return node }
    node.isSelected = collection.selectionMode(ofSection: path.section) == .none ? nil : state.isSelected
    node.position = section.count > 1 ? (path.item + 1, section.count) : nil
    node.description =
      [
        state.isSelected ? page.translation(of: "Selected") : nil,
        node.position.map { page.phrase("%lld of %lld", $0, $1) },
      ].joinedAsSpeech
    return node
  }

  // MARK: Messages

  /// A message is content that asks to be announced, or text that appears in the section that the user is filling in.
  private func messages(among shown: [ItemID: [String]], on page: Page) -> [String] {
    let collection = page.collection
    let live = readings.values.flatMap(\.liveTexts).sorted()
    let focused = page.input.focus.target?.path.map { collection.shownSnapshot.sections[$0.section].id }
    let offset = collection.viewportBounds.origin
    defer {
      texts = shown
      liveTexts = Set(live)
      last = (offset, collection.revision, focused)
    }
    // What a scroll brings into view is no news.
    guard let last, last.offset == offset || last.revision != collection.revision else { return [] }
    var found = live.filter { !liveTexts.contains($0) }
    for section in [last.focusedSection, focused] {
      guard let section, let before = texts[section], let after = shown[section], after.count > before.count else {
        continue
      }
      let added = after.filter { !before.contains($0) && !found.contains($0) }
      if added.count <= Self.greatestMessageCount { found += added }
    }
    return found
  }
}

extension Page {
  /// Does what a screen reader asks of a part of a cell, or of the whole cell.
  fileprivate func perform(_ event: ControlEvent, on part: PartID?, of cell: ContentCell?) {
    // An update may have moved the cell since it was read.
    guard let cell, let path = collection.visibleElements.first(where: { $0.cell === cell })?.placement.path,
      let target = part.map({ collection.target(at: path, part: $0) }) ?? collection.target(at: path)
    else { return }
    // The event may close the page, which must last until it has been handled.
    withExtendedLifetime(self) {
      if event == .activate { input.taps.activate(target) } else { input.controls.send(event, to: target) }
    }
  }

  /// One of the product's own phrases with numbers in it, in the reader's language if a catalog has it.
  func phrase(_ key: String, _ numbers: Int...) -> String {
    numbers.enumerated().reduce(translation(of: key)) { text, number in
      text.replacing("%\(number.offset + 1)$lld", with: String(number.element))
        .replacing("%lld", with: String(number.element), maxReplacements: 1)
    }
  }
}

extension [String?] {
  var joinedAsSpeech: String { compactMap(\.self).filter { !$0.isEmpty }.joined(separator: ", ") }
}

extension VisibleElement {
  fileprivate var readingOrder: (Int, Int, Int) {
    let path = placement.path
    return (path.role == .header ? 0 : path.role == .footer ? 2 : 1, path.item, path.role == .badge ? 1 : 0)
  }
}
