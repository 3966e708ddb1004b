import SectionalCore
import SectionalRender

/// All that a page shows at one moment.
package struct ScreenDefinition: Sendable {
  /// The name of the window or document.
  package var title: String?
  /// The colour behind everything. By default white or black, or grey where there is a grouped list.
  package var background: ThemeColor?
  /// The path of the font file that text is set in, in place of the system font.
  package var fontFile: String?
  /// The axis, insets and other things that hold for all sections.
  package var settings: CollectionSettings
  /// The sections.
  package var snapshot: Snapshot

  /// By section, the state that follows its selection. That under nil serves the sections that have none.
  package var selectionLinks: [ItemID?: any SelectionLink] = [:]
  /// The states that follow the carousels.
  package var carouselLinks: [CarouselLink] = []
  /// What is doubtful in the sections that have changed.
  package var warnings: [Diagnostic] = []
  package var searches: [ScreenSearch] = []
  /// The states whose values no message may show.
  package var secrets: Set<String> = []
  /// Translates one of the product's own words.
  package var translate: @Sendable (String) -> String = { $0 }
  package var onNearEnd: (any PageHook)?
  package var onNearStart: (any PageHook)?
  package var onRefresh: (any PageHook)?
  /// What a tap on a link does in place of sending its event.
  package var onLink: (any PageHook)?
  package var onAppear: (any PageHook)?
  package var timers: [PageTimer] = []
  /// The tabs that it has in place of sections.
  package var tabs: TabsDefinition?
  /// Its width as a sidebar, if it is to be one.
  package var sidebarWidth: Double?
  /// Its height as the first page of a sheet. By default the sheet is as tall as it can be.
  package var sheetHeight: Double?
  /// What a drop does, if the page's model keeps the order of those items itself.
  package var onDrop: (@Sendable (ItemMove) -> (any PageHook)?)?

  package init(
    title: String? = nil, background: ThemeColor? = nil, settings: CollectionSettings = CollectionSettings(),
    snapshot: Snapshot = Snapshot()
  ) {
    self.title = title
    self.background = background
    self.settings = settings
    self.snapshot = snapshot
  }
}

/// A list that is searched.
package struct ScreenSearch: Sendable {
  /// The values of the states that it is searched for.
  let terms: [DataValue]
  /// Where its results begin, if it has any.
  let firstSection: ItemID?

  package init(terms: [DataValue], firstSection: ItemID?) {
    self.terms = terms
    self.firstSection = firstSection
  }
}
