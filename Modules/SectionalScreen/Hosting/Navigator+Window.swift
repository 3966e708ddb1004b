// What a window's own title bar shows. It speaks for the pages under any sheet.
extension Navigator {
  /// Whether a sheet or a question takes all the input.
  package var isModal: Bool { layout.panes.last?.sheet != nil || front.input.overlays.question != nil }

  package var windowTitle: String? { pageThatTitlesWindow?.definition.title }

  /// A list that has its detail beside it, and otherwise the nearest page that has a title.
  var pageThatTitlesWindow: Page? {
    let shown =
      [layout.listBesideDetail].compactMap(\.self) + layout.panes.filter { $0.level == 0 }.map(\.page).reversed()
    return (shown + layout.livePages.filter { $0.tabs != nil }).first { $0.definition.title != nil }
  }

  /// The word for going back, unless there is nowhere to go back to.
  package var windowBackTitle: String? {
    layout.panes.last { $0.level == 0 }?.closable == nil ? nil : front.translation(of: "Back")
  }
}
