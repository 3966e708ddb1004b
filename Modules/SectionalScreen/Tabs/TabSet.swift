import SectionalCompositional

/// A page's tabs: which is selected, and the stacks of the others.
///
/// A tab's first page opens when the tab is first selected. The page that owns the tabs never shows itself, except as
/// their sidebar.
@MainActor
package final class TabSet {
  /// Tells a tab's stack from one that it had when its source was another.
  private struct Key: Hashable {
    let id: ItemID
    let source: String?
  }

  package static let nestingMessage: String = "the first page of a tab cannot have tabs of its own"

  var definition: TabsDefinition

  private unowned let owner: Page
  /// The tab whose stack follows the owner in the navigator's pages.
  private var shown: Key?
  /// What the user has selected, where no value follows the selection.
  private var chosen: ItemID?
  /// A tab that could not be opened. It is not tried again until the user asks for it.
  private var failed: Key?
  private var parked: [Key: [Page]] = [:]

  init(_ definition: TabsDefinition, of owner: Page) {
    self.definition = definition
    self.owner = owner
  }

  var parkedPages: [Page] { parked.values.flatMap(\.self) }

  private var keys: [Key] { definition.tabs.map { Key(id: $0.label.id, source: $0.source) } }

  /// A value that names no tab leaves the selection as it is.
  private var wanted: Key? {
    let (keys, id) = (keys, definition.selection.map(\.id) ?? chosen)
    let key = keys.first { $0.id == id } ?? keys.first { $0.id == shown?.id } ?? keys.first
    return key != nil && key == failed ? shown : key
  }

  /// The screens of tabs that are built in Swift wait until their own has started, since it may yet be opened on another.
  var needsSwitch: Bool {
    guard owner.model != nil || owner.navigator?.hooks.isStarted == true else { return false }
    return wanted != shown || !Set(parked.keys).isSubset(of: keys)
  }

  /// Forgets its stacks, which have closed with their owner.
  func reset() {
    shown = nil
    failed = nil
    parked = [:]
  }

  // MARK: Selecting

  /// Does what a tap on a tab does. On the selected one it goes back to the first page, or else to where that rests.
  func tap(_ id: ItemID) {
    guard id == shown?.id, id == definition.selection?.id ?? id else { return select(id) }
    guard let navigator = owner.navigator, case let stack = navigator.pages[stackRange(in: navigator.pages)] else {
      return
    }
    if let second = stack.dropFirst().first { return navigator.close(second) }
    if let collection = stack.first?.collection { collection.scroll(toEdge: collection.settings.anchor) }
  }

  /// Returns false if there is no tab at the index.
  func select(at index: Int) -> Bool {
    guard definition.tabs.indices.contains(index) else { return false }
    select(definition.tabs[index].label.id)
    return true
  }

  private func select(_ id: ItemID) {
    chosen = id
    failed = nil
    owner.navigator?.changing { definition.selection?.write(id, owner) }
  }

  // MARK: Switching

  /// The selected tab's stack. Sheets lie over the tabs, and stay when another is selected.
  private func stackRange(in pages: [Page]) -> Range<Int> {
    let start = (pages.firstIndex(of: owner) ?? pages.count - 1) + 1
    return start..<(pages[start...].firstIndex(where: \.isSheet) ?? pages.count)
  }

  func switchTab(on navigator: Navigator) {
    for key in parked.keys where !keys.contains(key) {
      for page in parked.removeValue(forKey: key)?.flatMap(\.withParkedPages).reversed() ?? [] { page.close() }
    }
    guard case let next = wanted, next != shown else { return }

    var pages = navigator.pages
    let range = stackRange(in: pages)
    var stack: [Page] = []
    if let next {
      do throws(ScreenError) {
        if let kept = parked[next] {
          stack = kept
        } else {
          stack = [try firstPage(of: next, over: Array(pages[..<range.lowerBound]), on: navigator)]
        }
      } catch {
        failed = next
        return owner.context.problems.report(error)
      }
      parked[next] = nil
    }
    if let shown, keys.contains(shown) { parked[shown] = Array(pages[range]) }
    shown = next
    failed = nil
    pages.replaceSubrange(range, with: stack)
    navigator.turn(to: pages)
    owner.selection.showAgain()
  }

  private func firstPage(of key: Key, over pages: [Page], on navigator: Navigator) throws(ScreenError) -> Page {
    guard let tab = definition.tabs.first(where: { $0.label.id == key.id }) else {
      throw ScreenError("there is no such tab")
    }
    let page = try tab.makePage(owner, pages, navigator)
    guard !page.hasTabs else {
      page.owner = nil
      let place = page.model.map { SourcePlace(path: $0.file.path) }
      throw ScreenError(Self.nestingMessage, at: place)
    }
    page.entry = .tab
    return page
  }

  // MARK: Showing

  var bar: TabBarContent { TabBarContent(tabs: definition.tabs.map(\.label), selected: shown?.id, target: self) }

  /// The list that stands at the side of a wide desktop window.
  var sidebarSection: AnySection {
    let selection = Binding<ItemID?> { [weak self] in
      self?.shown?.id
    } set: { [weak self] id in
      guard let self else { return }
      if let id, id != shown?.id { select(id) }
      // One tab is always selected.
      owner.selection.showAgain()
    }
    let rows = ListSection(id: TabBarContent.id, items: definition.tabs.map(\.label)) { tab in
      Row(tab.title, value: tab.badge, icon: tab.icon)
    }
    return AnySection(rows.layout(.list(.sidebar)).selection(selection))
  }
}
