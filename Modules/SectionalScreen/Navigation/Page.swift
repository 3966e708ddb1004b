/// One screen of the stack: its collection, what that shows, and the input that is under way on it.
@MainActor
final class Page {
  let collection: CollectionView
  var source: (any ScreenSource)?
  private(set) var definition: ScreenDefinition
  /// What the app did to the source's sections, to be done again whenever they are made anew.
  var edits: [(inout Snapshot) -> Void] = []
  var userOrder: UserOrder = UserOrder()

  init(
    source: (any ScreenSource)?, definition: ScreenDefinition, environment: LayoutEnvironment,
    metrics: any ContentMetrics
  ) {
    collection = CollectionView(environment: environment, settings: definition.settings)
    collection.host = metrics
    self.source = source
    self.definition = definition
  }

  func show(_ new: ScreenDefinition, animated: Bool) {
    // A setting that the app has changed stays as it is, until the source changes that very one.
    var settings = collection.settings
    func follow<Value: Equatable>(_ setting: WritableKeyPath<CollectionSettings, Value>) {
      if new.settings[keyPath: setting] != definition.settings[keyPath: setting] {
        settings[keyPath: setting] = new.settings[keyPath: setting]
      }
    }
    follow(\.axis)
    follow(\.sectionSpacing)
    follow(\.insets)
    follow(\.anchor)
    follow(\.selection)
    definition = new
    collection.settings = settings

    var snapshot = new.snapshot
    for edit in edits { edit(&snapshot) }
    collection.apply(userOrder.arranging(snapshot), animated: animated)
  }
}
