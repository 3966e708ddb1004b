/// The bars that the navigator gives a page besides its own.
///
/// They are ordinary sections of the page's collection. So taps, keys, scripts, snapshots and the audit reach them with no
/// code of their own.
struct AddedBars: Equatable {
  var tabs: TabBarContent?
  var toast: ToastContent?
  /// Whether a desktop's sheet gets a title and a close button.
  var hasHeader: Bool = false

  var sections: [AnySection] {
    var sections = hasHeader ? NavigationBar().sections { Supplement($0) } : []
    if let toast {
      var bar = SectionBar(Supplement(toast) { $0 }, edge: .bottom)
      bar.floats = true
      bar.coversContent = false
      sections.append(AnySection(id: ItemID(ToastContent.id), bar: bar))
    }
    if let tabs {
      var bar = SectionBar(Supplement(tabs) { $0 }, edge: .bottom)
      bar.backdrop = BarBackground.material
      sections.append(AnySection(id: ItemID(TabBarContent.id), bar: bar))
    }
    for index in sections.indices { sections[index].parts.bar?.isAdded = true }
    return sections
  }
}

extension Page {
  /// Whether it has a bar of its own for its title.
  var hasNavigationBar: Bool {
    collection.snapshot.sections.contains {
      $0.parts.bar?.isAdded == false && [ItemID("navigation-bar"), ItemID("toolbar")].contains($0.id)
    }
  }

  /// The height of its tab bar, with the safe area under that.
  var tabBarHeight: Double {
    addedBars.tabs == nil ? 0 : collection.visibleBars.last { $0.bar.isAdded }?.area.height ?? 0
  }
}
