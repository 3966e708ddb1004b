/// What a screen reader can reach of a screen, and what it should be told at once. A host keeps one, and updates it after a frame.
@MainActor
package final class AccessibilityTree {
  /// The outermost nodes, in reading order. At most one node of the tree has the focus.
  package private(set) var nodes: [AccessibleNode] = []
  /// What appeared in the last update, and should be spoken though the focus is elsewhere.
  package private(set) var announcements: [String] = []
  private var readers: [PageReader] = []
  private var announcedToastCount: Int = 0
  private weak var announcedSheet: Page?
  private var announcedTab: ItemID?

  package init() {}

  package func update(for screen: Screen) {
    let panes = screen.navigator.layout.activePanes
    let viewport = Rect(size: screen.environment.sanitized.size)
    readers = panes.map { pane in readers.first { $0.page === pane.page } ?? PageReader(pane.page) }
    nodes = []
    announcements = []
    for (pane, reader) in zip(panes, readers) {
      var (own, messages) = reader.read(at: pane.frame.origin, in: viewport)
      if pane.page !== screen.keyboardPage { for index in own.indices { own[index].dropFocus() } }
      nodes += pane.level > 0 ? dialog(of: own, for: pane.page, in: viewport) : own
      announcements += messages
    }
    announcePlace(of: screen)
    announceToast(of: screen.navigator)

    guard let overlay = panes.lazy.compactMap({ $0.page.accessibleOverlay(at: $0.frame.origin, in: viewport) }).first
    else { return }
    if overlay.role == .alert { nodes = [] }
    for index in nodes.indices { nodes[index].dropFocus() }
    nodes.append(overlay)
  }

  /// A sheet has the focus itself until something in it takes that. Cells of the toolkit's own cannot stand inside it.
  private func dialog(of content: [AccessibleNode], for page: Page, in viewport: Rect) -> [AccessibleNode] {
    var dialog = AccessibleNode(
      .dialog, id: ObjectIdentifier(page), name: page.definition.title ?? page.translation(of: "Dialog"),
      frame: viewport, children: content.filter { $0.role != .foreign })
    dialog.isFocused = !dialog.holdsFocus
    return [dialog] + content.filter { $0.role == .foreign }
  }

  /// Names a sheet whose field has taken the focus at once, and a tab that was selected with the focus elsewhere.
  private func announcePlace(of screen: Screen) {
    let (layout, earlier) = (screen.navigator.layout, (sheet: announcedSheet, tab: announcedTab))
    let bar = layout.panes.lazy.compactMap { $0.tabs ?? $0.page.tabs }.first?.bar
    announcedSheet = layout.panes.last { $0.level > 0 }?.page
    announcedTab = bar?.selected
    if announcedSheet != nil, announcedSheet !== earlier.sheet, screen.textEditing != nil, let dialog = nodes.first {
      announcements.append(dialog.name)
    }
    guard earlier.tab != nil, announcedTab != earlier.tab, let tab = bar?.tabs.first(where: { $0.id == announcedTab }),
      !nodes.flatMap(\.flattened).contains(where: { $0.role == .tab && $0.isFocused })
    else { return }
    announcements.append([tab.title, tab.badge, screen.page.translation(of: "Selected")].joinedAsSpeech)
  }

  /// A toast is spoken once, however many pages it shows on.
  private func announceToast(of navigator: Navigator) {
    guard let toast = navigator.toasts.current, navigator.toasts.shownCount != announcedToastCount else { return }
    announcedToastCount = navigator.toasts.shownCount
    announcements.append([toast.text, toast.buttonTitle].joinedAsSpeech)
  }
}
