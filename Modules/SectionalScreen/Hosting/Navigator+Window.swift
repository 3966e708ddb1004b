// What a window's own title bar shows. It speaks for the pages under any sheet.
extension Navigator {
  /// Whether a sheet or a question takes all the input.
  package var isModal: Bool { layout.panes.last?.sheet != nil || front.input.overlays.question != nil }

  /// The title of a list that has its detail beside it, and otherwise of the nearest page that has one.
  package var windowTitle: String? {
    let shown =
      [layout.listBesideDetail].compactMap(\.self) + layout.panes.filter { $0.level == 0 }.map(\.page).reversed()
    return (shown + layout.livePages.filter { $0.tabs != nil }).lazy.compactMap(\.definition.title).first
  }

  /// The word for going back, unless there is nowhere to go back to.
  package var windowBackTitle: String? {
    layout.panes.last { $0.level == 0 }?.closable == nil ? nil : front.translation(of: "Back")
  }
}
