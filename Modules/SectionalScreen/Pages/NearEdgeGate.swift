/// Decides when a page's actions for a near end, or a near start, run.
///
/// They run when the end comes near, and again after each run that changed a state, for as long as the end stays near.
/// They wait while anything loads. A row that says "Loading" changes the number of items, so that number alone would ask
/// for more during each load, and for ever once the list has ended or the server has failed.
@MainActor
final class NearEdgeGate {
  /// After this many runs in a row that add no item, the actions wait as they do after a failure.
  private static let maxFruitlessRuns: Int = 50

  private unowned let page: Page
  private let edge: CollectionSettings.RestingEdge
  /// The number of items when the edge was last seen near.
  private var countWhenNear: Int?
  private var isDue: Bool = false
  private var isRunning: Bool = false
  /// Set by a failure, until the reader leaves the end or another load succeeds.
  private var hasFailed: Bool = false
  private var fruitlessRuns: Int = 0
  /// The number of items when the last run began, and when it ended.
  private var countAtStart: Int = -1
  private var countAtEnd: Int?

  init(for edge: CollectionSettings.RestingEdge, of page: Page) {
    self.page = page
    self.edge = edge
  }

  var hook: (any PageHook)? { edge == .end ? page.definition.onNearEnd : page.onNearStart }

  private var isNear: Bool {
    let collection = page.collection
    guard edge == .start else { return collection.isNearEnd }
    return collection.offset - collection.offsetRange.lowerBound
      <= collection.environment.size[collection.settings.axis]
  }

  private var itemCount: Int { page.collection.snapshot.itemCount }

  /// Whether the next layout pass may run the actions.
  var isReady: Bool {
    isDue && !isRunning && !hasFailed && !page.tasks.isLoading
      && (fruitlessRuns < Self.maxFruitlessRuns || itemCount > countAtStart)
  }

  /// Takes the end of a load that the actions did not wait for themselves.
  func noteLoad(succeeded: Bool) {
    guard !isRunning else { return }
    hasFailed = !succeeded
    isDue = true
  }

  func noteRefresh() {
    reset()
    isDue = true
    tasksDidChange()
  }

  func tasksDidChange() { if isReady, hook != nil { page.collection.setNeedsLayout() } }

  /// Runs the actions if they are due. Only after a layout pass is it known whether the end is near.
  func followLayout() {
    // With an update on its way, only a later pass can tell.
    guard page.collection.isSettled, !page.collection.needsLayout else { return tasksDidChange() }
    guard let hook, isNear else { return reset() }
    if countWhenNear != itemCount, !isRunning, itemCount != countAtEnd { isDue = true }
    countWhenNear = itemCount
    guard isReady else { return }
    fruitlessRuns = itemCount > countAtStart ? 1 : fruitlessRuns + 1
    countAtStart = itemCount
    isDue = false
    isRunning = true
    let before = page.state.values.mapValues(\.value)
    page.context.actingByItself {
      hook.run(on: page) { [weak page, edge] in page?.gate(at: edge).runDidEnd($0, stateBefore: before) }
    }
  }

  private func runDidEnd(_ outcome: TaskOutcome, stateBefore: [String: DataValue]) {
    isRunning = false
    countAtEnd = itemCount
    hasFailed = outcome == .failed
    isDue = outcome == .cancelled || itemCount > countAtStart || page.state.values.mapValues(\.value) != stateBefore
    tasksDidChange()
  }

  private func reset() {
    isDue = false
    hasFailed = false
    fruitlessRuns = 0
    countAtEnd = nil
    countWhenNear = nil
  }
}
