import SectionalData
import SectionalPlugins
import SectionalScreen

/// What a page shows when it is made from a screen file: the document with its data, and the page's state.
@MainActor
final class DocumentPage: PageModel {
  private(set) var document: ScreenDocument
  let state: PageState
  let context: ScreenContext
  private(set) weak var page: Page?
  private(set) lazy var data: DataLoader = DataLoader(for: self)

  /// The pages whose services it inherits.
  private(set) var serviceOwners: [DocumentPage] = []
  /// Actions may go on after their page has closed, and what they change may be shared with the page in front.
  private(set) weak var navigator: Navigator?
  private weak var currentEditor: StateEditor?
  /// The items that would show with no `where`, worked out when they are first asked for after an update.
  private var unfilteredItems: ItemFinder?
  /// The warnings of the latest update that are still to be told, and the places of all that have been.
  private var warnings: [Diagnostic] = []
  private var warnedPlaces: Set<SourcePlace?> = []
  /// For a copy of a page, whether it has stopped sharing the original's history.
  private var hasOwnHistory: Bool = false

  private init(_ document: ScreenDocument, on page: Page, of navigator: Navigator) {
    self.document = document
    self.page = page
    self.navigator = navigator
    state = page.state
    context = navigator.context
  }

  /// Opens a document as a new page, and returns that.
  @discardableResult static func open(
    _ document: ScreenDocument, as presentation: PagePresentation, passing passed: [String: SourcedValue],
    from opener: Page
  ) throws(ScreenError) -> Page {
    guard let navigator = opener.navigator else { throw ScreenError("a screen that has closed cannot open another") }
    let page = try makePage(
      document, passing: passed, over: navigator.pages(under: opener, for: presentation), on: navigator)
    try navigator.open(page, as: presentation, from: opener)
    navigator.stateDidChange(Array(passed.keys), in: page.state, except: page)
    return page
  }

  /// Makes a page for a document, which shares state with some pages that it will lie over or replace.
  static func makePage(
    _ document: ScreenDocument, passing passed: [String: SourcedValue], over pages: [Page], on navigator: Navigator
  )
    throws(ScreenError) -> Page
  {
    let shared = StateSharing(for: document, over: pages, app: navigator.context.app)
      .cells(passing: Set(passed.keys))
    let given = shared.mapValues(\.content).merging(passed) { $1 }
    let started = try document.starting(from: given, passed: Set(passed.keys))
    let page = navigator.makePage(state: PageState(sharing: shared, isIsolated: document.isRemote))
    page.state.assign(started.initialValues.filter { shared[$0.key] == nil })
    let model = DocumentPage(started, on: page, of: navigator)
    model.sharePersistedStates(of: started, on: navigator)
    model.serviceOwners = serviceOwners(for: document, over: pages)
    // A screen with an error never opens.
    _ = try model.definition()
    page.model = model
    return page
  }

  /// Shows a document on a page in place of what that showed, as an update.
  static func load(_ document: ScreenDocument, on page: Page, of navigator: Navigator, animated: Bool)
    throws(ScreenError)
  {
    guard !document.isRemote || page.state.isIsolated else {
      throw ScreenError("a screen from the network must not see this one's state; open it instead")
    }
    let existing = page.model as? DocumentPage
    let model = existing ?? DocumentPage(document, on: page, of: navigator)
    let earlier = existing?.document.initialState ?? [:]
    let below = Array(navigator.pages.prefix { $0 !== page })
    if existing == nil { model.serviceOwners = serviceOwners(for: document, over: below) }
    page.state.share(StateSharing(for: document, over: below, app: navigator.context.app).cells(passing: []))
    model.sharePersistedStates(of: document, on: navigator)
    // A state keeps its value, unless the new version starts it at another. What is stored always stays.
    let changes = document.initialValues.filter { name, initial in
      page.state[name] == nil || (!page.state.isStored(name) && earlier[name] ?? initial.value != initial.value)
    }
    try model.check(document, setting: changes)
    page.model = model
    model.show(document, setting: changes, animated: animated)
  }

  // MARK: Evaluating

  /// The document's program, with the page's state and environment as they are now.
  var moment: EvaluationContext { moment(of: document, setting: [:]) }

  /// The present moment, or for an earlier version of the file, that version with the present state.
  func moment(like other: EvaluationContext) -> EvaluationContext {
    guard other.program !== document.program else { return moment }
    var globals = other.globals
    globals.adopt(state.values)
    return other.with(globals)
  }

  private func moment(of document: ScreenDocument, setting changes: [String: SourcedValue]) -> EvaluationContext {
    var world = context.loader.world
    // Each document says for itself which hosts it may reach.
    world.network = document.urlLoader
    var environment = page.flatMap { navigator?.environment(of: $0) } ?? navigator?.environment ?? LayoutEnvironment()
    environment.now = context.loader.now(startingAt: environment.now)
    return document.moment(state: state.values.merging(changes) { $1 }, environment: environment, world: world)
  }

  func definition() throws(ScreenError) -> ScreenDefinition {
    unfilteredItems = nil
    return try definition(of: document, setting: [:])
  }

  private func definition(of document: ScreenDocument, setting changes: [String: SourcedValue]) throws(ScreenError)
    -> ScreenDefinition
  {
    let definition = try document.definition(at: moment(of: document, setting: changes))
    warnings += definition.warnings.filter { new in !document.warnings.contains { $0.place == new.place } }
    return definition
  }

  // MARK: Changing

  /// The editor that the page's actions share.
  ///
  /// - Parameter moment: The moment that an action was made at. Its file may have been loaded again since.
  func editor(for moment: EvaluationContext) -> StateEditor {
    if let currentEditor, currentEditor.program === moment.program {
      currentEditor.catchUp()
      return currentEditor
    }
    let editor = StateEditor(for: self, from: moment)
    currentEditor = editor
    return editor
  }

  /// The editors at work on the other pages that share a place in the state, each with its own path to that place.
  func otherEditors(sharing path: DataPath) -> [(editor: StateEditor, path: DataPath)] {
    (navigator?.allPages ?? []).compactMap { other in
      guard other !== page, other.state.shares(path.root.name, with: state),
        let editor = (other.model as? DocumentPage)?.currentEditor, let root = editor.program.states[path.root.name]
      else { return nil }
      editor.catchUp()
      return (editor, DataPath(root: root, keys: path.keys))
    }
  }

  /// Makes some edits. Returns false after an error, which it reports and rolls back.
  @discardableResult func attempt(in editor: StateEditor, _ edits: () throws -> Void) -> Bool {
    do { try edits() } catch {
      editor.rollBack()
      context.problems.report(ScreenError(error, at: nil))
      return false
    }
    return true
  }

  func assign(_ changes: [String: SourcedValue]) {
    state.assign(changes)
    navigator?.stateDidChange(Array(changes.keys), in: state)
  }

  /// Throws if another version of the document, with some states changed, would have an error.
  func check(_ new: ScreenDocument, setting changes: [String: SourcedValue]) throws(ScreenError) {
    _ = try definition(of: new, setting: changes)
  }

  /// Takes another version of the document and some changes of state, in one update.
  func show(_ new: ScreenDocument, setting changes: [String: SourcedValue], animated: Bool = true) {
    let isHeard = context.onStateChange != nil || (navigator?.layout.livePages.count ?? 0) > 1
    let changed = !isHeard ? changes : changes.filter { state[$0.key]?.value != $0.value.value }
    document = new
    state.assign(changes)
    if page?.isLive == true { page?.refresh(animated: animated) }
    navigator?.stateDidChange(Array(changed.keys), in: state, except: page)
  }

  func warnOfMissingRecord(namedBy setting: Setting) {
    context.problems.warn("\(setting.text.quoted) is not in its list any more, so this does nothing", at: setting.place)
  }

  /// Cancels the actions that wait for data in order to work on some states, since those have started again.
  func cancelLoads(workingOn states: Set<String>) {
    for run in currentEditor?.runs ?? [] where run.isLoading(for: states) { run.cancel() }
  }

  // MARK: Loading

  var reader: LocationReader { LocationReader(loader: context.loader, network: document.urlLoader) }

  func reload(dataNamed name: String, at place: SourcePlace) throws(ScreenError) {
    data.reload(try document.program.reloadableData(named: name, at: place))
    page?.reloadImages()
  }

  /// Reads another screen. A file is read at once, and a URL in the background.
  func loadScreen(
    at path: String, reportingAt place: SourcePlace,
    completion: @escaping @MainActor (Result<ScreenDocument, any Error>) -> Void
  ) -> Cancellation {
    let (moment, environment) = (moment, navigator?.environment ?? LayoutEnvironment())
    var options = document.options(forScreenAt: path, basedOn: moment.options)
    // Its data may depend on the state, and so is loaded once it shows.
    options.waitsForData = false
    // A value that was given for one of this page's states is not meant for another of the same name.
    options.state = options.state.filter { document.program.states[$0.key] == nil }
    guard path.isURL else {
      completion(Result { try ScreenDocument(contentsOf: path, options: options, environment: environment) })
      return Cancellation()
    }
    return RemoteScreen(at: path, options: options, environment: environment, reportingAt: place).load(
      using: reader, services: services, completion: completion)
  }

  // MARK: PageModel

  var file: any ScreenFile { document }
  var needsPolling: Bool { document.readsClock || document.program.data.contains { $0.store != nil } }

  func pageDidUpdate() {
    if let network = document.urlLoader { context.loader.world.network = network }
    let new = warnings.filter { warnedPlaces.insert($0.place).inserted }
    warnings = []
    new.forEach(context.problems.tell)
    context.pageServices = services
    data.follow()
  }

  func poll() { data.poll() }

  func hides(_ key: ItemKey) -> Bool {
    guard document.program.hasFilters else { return false }
    if unfilteredItems == nil { unfilteredItems = ItemFinder(document.unfilteredSnapshot(at: moment)) }
    return unfilteredItems?.path(of: key) != nil
  }

  func load(fileAt path: String) throws(ScreenError) {
    guard let page, let navigator else { return }
    let new = try document.document(at: path, basedOn: moment.options)
    try Self.load(new, on: page, of: navigator, animated: true)
    if page === navigator.pages.first { Self.setRestart(from: new, on: navigator) }
  }

  func makePage(over pages: [Page], on navigator: Navigator) throws(ScreenError) -> Page {
    try Self.makePage(document, passing: [:], over: pages, on: navigator)
  }

  func copy(to page: Page, of navigator: Navigator, fromScratch: Bool) throws(ScreenError) {
    navigator.context.loader.world.services = inheritedServices
    if let earlier = page.model as? DocumentPage {
      // Copies in several locales would each push the others' work out of a history that they shared.
      var own = document
      own.history = earlier.hasOwnHistory ? earlier.document.history : (Memo(), Memo())
      earlier.hasOwnHistory = true
      try earlier.check(own, setting: state.values)
      return earlier.show(own, setting: state.values, animated: false)
    }
    page.state.assign(state.values)
    try Self.load(fromScratch ? document.withEmptyMemos : document, on: page, of: navigator, animated: false)
  }
}
