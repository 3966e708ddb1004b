/// The sheets and alerts of a page that show for as long as a model's value says so.
///
/// They have trackers of their own, apart from the page's content, since a page that is covered can still present.
@MainActor
final class BoundPresentations {
  /// Shows something, and returns what takes it away again. The closure that it is given tells that it has gone.
  typealias Present =
    @MainActor (Page, _ onEnd: @escaping @MainActor () -> Void) throws(ScreenError) -> @MainActor () -> Void

  @MainActor private final class Entry {
    /// What is wanted, as a value that changes whenever something else is.
    let wanted: @MainActor () -> AnyHashable?
    let present: Present
    /// Tells the model that the user has closed it.
    let clear: @MainActor () -> Void
    var shown: (id: AnyHashable, dismiss: @MainActor () -> Void)?
    var tracker: (any ReadTracker)?

    init(
      wanted: @escaping @MainActor () -> AnyHashable?, clear: @escaping @MainActor () -> Void,
      present: @escaping Present
    ) {
      self.wanted = wanted
      self.present = present
      self.clear = clear
    }
  }

  private unowned let page: Page
  private let models: ModelChanges = ModelChanges()
  private var entries: [Entry] = []

  init(for page: Page) {
    self.page = page
    page.navigator.map(join)
  }

  func add(
    wanted: @escaping @MainActor () -> AnyHashable?, clear: @escaping @MainActor () -> Void, present: @escaping Present
  ) {
    entries.append(Entry(wanted: wanted, clear: clear, present: present))
  }

  func join(_ navigator: Navigator) {
    models.setWake(navigator.waker)
    for entry in entries { entry.tracker = nil }
  }

  func follow() {
    models.follow()
    for entry in entries where entry.tracker == nil { update(entry) }
  }

  private func update(_ entry: Entry) {
    let tracker = models.makeTracker { [weak entry] _ in entry?.tracker = nil }
    entry.tracker = tracker
    let id = tracker.track(entry.wanted)
    guard id != entry.shown?.id else { return }
    entry.shown.take()?.dismiss()
    guard let id else { return }
    do {
      let dismiss = try entry.present(page) { [weak entry] in
        guard let entry, entry.shown?.id == id else { return }
        entry.shown = nil
        // The model may have moved on to another value, which has yet to show.
        if entry.wanted() == id { entry.clear() }
      }
      entry.shown = (id, dismiss)
    } catch {
      page.context.problems.report(error)
      entry.clear()
    }
  }
}
