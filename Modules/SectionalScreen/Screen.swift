/// A running screen: a collection of drawn cells, with state, actions and a stack of screens to go back through.
@MainActor
public final class Screen {
  /// One screen of the stack.
  @MainActor final class Page {
    let collection: CollectionView
    var source: (any ScreenSource)?
    var definition: ScreenDefinition
    /// What the user and the app did to the source's sections, to be done again whenever they are made anew.
    var edits: [(inout Snapshot) -> Void] = []

    init(collection: CollectionView, source: (any ScreenSource)?, definition: ScreenDefinition) {
      self.collection = collection
      self.source = source
      self.definition = definition
    }
  }

  /// The source of the sizes of text and images.
  public let metrics: any ContentMetrics
  /// The values that bindings read and actions change. All the screens of the stack share them.
  public private(set) var state: [String: DataValue] = [:]
  /// Receives the events that ``ScreenAction/send(event:value:)`` sends.
  public var onEvent: ((_ name: String, _ value: DataValue) -> Void)?
  /// Receives what went wrong while the screen ran. The screen itself stays as it was.
  public var onWarning: ((Diagnostic) -> Void)?
  /// Runs when ``collection`` has become another one, by opening a screen or going back.
  public var onNavigate: (() -> Void)?

  var page: Page
  var earlierPages: [Page] = []
  /// While a script plays, the errors that its step has run into.
  var errorsOfStep: [Diagnostic]?

  /// Creates a screen of sections built in Swift. To change them later, apply a snapshot to ``collection``.
  public init(
    title: String? = nil, background: ThemeColor? = nil, settings: CollectionSettings = CollectionSettings(),
    environment: LayoutEnvironment = LayoutEnvironment(), metrics: any ContentMetrics,
    @SectionBuilder sections: () -> [AnySection] = { [] }
  ) {
    self.metrics = metrics
    let definition = ScreenDefinition(
      title: title, background: background, settings: settings, snapshot: Snapshot(sections))
    page = Page(
      collection: CollectionView(environment: environment, settings: settings), source: nil, definition: definition)
    page.collection.host = metrics
    page.collection.apply(definition.snapshot)
  }

  /// Creates a screen from a source, such as a loaded XML file.
  public convenience init(
    _ source: any ScreenSource, environment: LayoutEnvironment = LayoutEnvironment(), metrics: any ContentMetrics
  ) throws(ScreenError) {
    self.init(environment: environment, metrics: metrics)
    try load(source)
  }

  /// The collection of the screen that shows now.
  public var collection: CollectionView { page.collection }
  /// The name of the screen that shows now.
  public var title: String? { page.definition.title }
  /// What the screen that shows now was made from.
  public var source: (any ScreenSource)? { page.source }
  /// Whether there is a screen to go back to.
  public var canGoBack: Bool { !earlierPages.isEmpty }

  /// The device and settings. Changing them keeps the reader's place.
  public var environment: LayoutEnvironment {
    get { collection.environment }
    set {
      guard newValue != environment else { return }
      collection.environment = newValue
      refresh(animated: false)
    }
  }

  /// Shows another source in place of the current one, as an update: the reader's place, the selection and the state
  /// survive, except for values whose initial one the new source changes.
  public func load(_ source: any ScreenSource, animated: Bool = true) throws(ScreenError) {
    var merged = state
    for (name, value) in source.initialState {
      let old = page.source?.initialState[name]
      if merged[name] == nil || (old != nil && old != value) { merged[name] = value }
    }
    let definition = try source.definition(state: merged, environment: environment)
    (state, page.source) = (merged, source)
    show(definition, animated: animated)
  }

  /// Changes a state value. The screen follows, through the diff.
  public func setState(_ name: String, to value: DataValue) {
    guard state.updateValue(value, forKey: name) != value else { return }
    refresh(animated: true)
  }

  /// Adds or replaces sections of a loaded screen. The edit is made again whenever the source makes its sections anew.
  public func customize(_ edit: @escaping (inout Snapshot) throws -> Void) throws {
    var snapshot = collection.snapshot
    try edit(&snapshot)
    page.edits.append { [weak self] snapshot in
      do { try edit(&snapshot) } catch { self?.warn("a change to the screen's sections no longer applies: \(error)") }
    }
    collection.apply(snapshot)
  }

  /// Shows another screen, over this one.
  public func open(_ source: any ScreenSource) throws(ScreenError) {
    let merged = state.merging(source.initialState) { current, _ in current }
    let definition = try source.definition(state: merged, environment: environment)
    let next = CollectionView(environment: environment, settings: definition.settings)
    (next.host, next.backgroundDiffThreshold) = (metrics, collection.backgroundDiffThreshold)
    earlierPages.append(page)
    (state, page) = (merged, Page(collection: next, source: source, definition: definition))
    show(definition, animated: false)
    onNavigate?()
  }

  /// Returns to the screen before, where the reader left it. Returns false if there is none.
  @discardableResult
  public func goBack() -> Bool {
    guard let earlier = earlierPages.popLast() else { return false }
    earlier.collection.environment = environment
    page = earlier
    refresh(animated: false)
    onNavigate?()
    return true
  }

  /// Carries out an action.
  public func perform(_ action: ScreenAction) { perform(action, at: nil) }

  private func perform(_ action: ScreenAction, at place: SourcePlace?) {
    switch action {
    case .toggle(let name): setState(name, to: .bool(state[name]?.isTrue != true))
    case .set(let name, let value): setState(name, to: value)
    case .send(let name, let value): onEvent?(name, value)
    case .run(let handler): handler()
    case .back: if !goBack() { warn("there is no screen to go back to", at: place) }
    case .sequence(let actions, let ownPlace): for action in actions { perform(action, at: ownPlace ?? place) }
    case .scroll(let item, let alignment):
      collection.whenUpdated { [weak self, collection] in
        guard !collection.scroll(toItem: item, at: alignment) else { return }
        self?.warn("cannot scroll: \(SnapshotError.unknownItem(item))", at: place)
      }
    case .open(let path):
      guard let source = page.source else {
        return warn("cannot open '\(path)' from a screen that has no source", at: place)
      }
      do { try open(source.open(path)) } catch { report(error) }
    }
  }

  private func refresh(animated: Bool) {
    guard let source = page.source else { return }
    do { show(try source.definition(state: state, environment: environment), animated: animated) } catch {
      report(error)
    }
  }

  private func show(_ definition: ScreenDefinition, animated: Bool) {
    page.definition = definition
    var snapshot = definition.snapshot
    for edit in page.edits { edit(&snapshot) }
    collection.settings = definition.settings
    collection.onDrop = { [weak page] move in page?.edits.append { try? $0.apply(move) } }
    collection.apply(snapshot, animated: animated)
  }

  private func report(_ error: ScreenError) {
    if errorsOfStep != nil {
      errorsOfStep? += error.diagnostics
    } else {
      for diagnostic in error.diagnostics { onWarning?(diagnostic) }
    }
  }

  private func warn(_ message: String, at place: SourcePlace? = nil) {
    onWarning?(Diagnostic(.warning, message, at: place))
  }
}
