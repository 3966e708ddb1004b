import SectionalCore
import SectionalData
import SectionalRender

/// What the body of an ``ActionKind`` works through: its element's attributes, the state, and the screen around it.
///
/// The actor's jobs run on the main thread. Each method that waits throws `CancellationError` if the action is cancelled
/// meanwhile, as when its page closes.
public actor ActionContext {
  /// The action's element, with its bindings filled in as they stood when the action began.
  public let element: KindElement

  private let performer: any ActionPerformer
  private let executor: MainThreadExecutor

  package init(element: KindElement, performer: any ActionPerformer, executor: MainThreadExecutor) {
    self.element = element
    self.performer = performer
    self.executor = executor
  }

  /// The executor that the screen runs its actions on.
  public nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

  /// An attribute's value, or its default.
  public subscript<Value>(attribute: Attribute<Value>) -> Value { element[attribute] }

  // MARK: State

  /// The value at the path that an attribute names, as it is now. It is null if there is nothing there.
  public func state(_ path: Attribute<StatePath?>) throws -> DataValue {
    try withPerformer { try $0.state(at: path.erased) }
  }

  /// Assigns a value at a path. It does nothing if the attribute is not written.
  ///
  /// A path that starts at a loop's variable follows that record, wherever it has moved. If the record has left its list,
  /// the screen gets a warning and nothing changes. The same holds for the other changes.
  public func set(_ path: Attribute<StatePath?>, to value: DataValue) throws { try edit(path, by: .set(value)) }

  /// Adds elements to the end of the list at a path.
  public func append(contentsOf elements: [DataValue], to path: Attribute<StatePath?>) throws {
    try edit(path, by: .append(elements))
  }

  /// Adds elements to the start of the list at a path. What the reader is looking at stays where it is.
  public func prepend(contentsOf elements: [DataValue], to path: Attribute<StatePath?>) throws {
    try edit(path, by: .insert(elements, at: 0, holdsPlace: true))
  }

  /// Adds elements to the list at a path, before an index, or at the end if the list is shorter than that.
  public func insert(contentsOf elements: [DataValue], at index: Int, into path: Attribute<StatePath?>) throws {
    try edit(path, by: .insert(elements, at: index, holdsPlace: false))
  }

  /// Takes the element at a path out of its list, or the member out of its object.
  public func remove(_ path: Attribute<StatePath?>) throws { try edit(path, by: .remove) }

  /// Cancels any waiting action that has claimed the same place, so that an older result never overwrites a newer one.
  ///
  /// - Returns: False if the path's record has left its list.
  @discardableResult public func claim(_ path: Attribute<StatePath?>) throws -> Bool {
    try withPerformer { try $0.claim(path.erased) }
  }

  // MARK: The screen

  /// Sends a named event to the app.
  public func send(event: String, value: DataValue = .null) throws { try perform(.send(event: event, value: value)) }

  /// Returns to the page before, unless another page has covered this one.
  ///
  /// - Parameter value: What an action that waits for this page gets.
  public func goBack(returning value: DataValue? = nil) throws { try perform(.goBack(returning: value)) }

  /// Puts the caret in a field, or the focus on another control, unless another page has covered this one.
  ///
  /// - Parameters:
  ///   - item: The id of the control, or of what holds only that control.
  ///   - selectsAll: Whether a field of one line has its text selected, which Escape then puts back.
  public func focus(on item: ItemKey, selectsAll: Bool = true) throws {
    try perform(.focus(item, selectsAll: selectsAll))
  }

  /// Shows a toast, and returns at once. Its button runs the actions inside the element.
  public func show(_ toast: Toast) throws { try perform(.show(toast)) }

  /// Puts text on the clipboard. Under a script, or with a host that has none, it sends the event `copy`.
  public func copy(_ text: String) throws { try perform(.copy(text)) }

  /// Opens an `http`, `https`, `mailto` or `tel` URL. Under a script, or with a host that cannot, it sends the event
  /// `open-url`.
  public func open(url: String) throws { try perform(.openURL(url)) }

  /// Scrolls to an item, unless another page has covered this one.
  public func scroll(to item: ItemKey, at alignment: ScrollAlignment = .start) throws {
    try perform(.scroll(to: item, at: alignment))
  }

  /// Starts loading a `<data>` again, and returns at once.
  public func reload(data name: String) throws { try perform(.reload(data: name)) }

  /// Reports a warning at the action's element.
  public func warn(_ message: String) { try? perform(.warn(message, cause: nil)) }

  /// Reports an error as a warning at the action's element, and lets the action go on.
  public func warn(about error: any Error) {
    let first = error.firstProblem
    try? perform(.warn(first?.message ?? error.reason, cause: first?.cause ?? .unhandledFailure))
  }

  // MARK: The actions after it

  /// Ends the list of actions after this one, and keeps the changes so far.
  public func skipRemainingActions() { try? perform(.skipRemainingActions) }

  /// Has the actions inside one of the kind's ``ActionKind/handlers`` run next, in place of those after this one.
  ///
  /// - Returns: False if the element has no such handler whose condition holds. The actions after it are still skipped.
  @discardableResult public func runInstead(_ handler: ElementDeclaration) throws -> Bool {
    try withPerformer { try $0.runInstead(handlerNamed: handler.name) }
  }

  /// Sets what to do if a later action fails before this one's changes have reached the screen, and so undoes them.
  public func onRollback(_ handler: @escaping @Sendable (isolated ActionContext, _ error: any Error) throws -> Void) {
    try? perform(.onRollback { error in self.assumeIsolated { try? handler($0, error) } })
  }

  // MARK: Waiting

  /// Waits on the screen's clock. In a script, only `<wait>` moves that clock.
  public func sleep(for duration: Duration) async throws { _ = try await wait(for: .sleep(duration)) }

  /// Reads the file or the URL that an attribute names, under the same rules as a `<data>`.
  ///
  /// - Parameters:
  ///   - location: The attribute.
  ///   - format: The name of the data's format. By default the ending tells it.
  /// - Returns: The data, or null if the attribute names nothing.
  public func load(_ location: Attribute<DataLocation?>, format: String? = nil) async throws -> DataValue {
    var options = FetchOptions()
    options.format = format
    return try await fetch(location, options: options).data
  }

  /// Sends any request to the URL that an attribute names, with the headers of the page's services.
  ///
  /// A write is never cancelled: the action goes on even after its page has closed.
  ///
  /// - Returns: The data, and a ``LoadStatus`` with the response's code, headers and links.
  /// - Throws: An error that ``LoadStatus/failed(_:)`` turns into a status with the server's own answer.
  public func fetch(_ location: Attribute<DataLocation?>, options: FetchOptions) async throws -> (
    data: DataValue, status: DataValue
  ) {
    let result = try await wait(for: .fetch(location.erased, options))
    return (result["0"] ?? .null, result["1"] ?? LoadStatus.idle)
  }

  /// Opens the screen that a `.screenFile` attribute names, and waits until it shows.
  ///
  /// - Parameters:
  ///   - screen: The attribute.
  ///   - presentation: How its page relates to those that are open.
  ///   - states: Values for the new page's states.
  public func open(
    _ screen: Attribute<String?>, as presentation: PagePresentation = .push, passing states: DataObject = [:]
  )
    async throws
  {
    _ = try await open(screen, then: .present(presentation, passing: states, waitsForValue: false))
  }

  /// Opens a screen likewise, as a page or a sheet, and waits until it has closed.
  ///
  /// - Returns: The value that it went back with, or nil if it closed in any other way.
  public func value(
    from screen: Attribute<String?>, as presentation: PagePresentation = .sheet, passing states: DataObject = [:]
  ) async throws -> DataValue? {
    try await open(screen, then: .present(presentation, passing: states, waitsForValue: true))["0"]
  }

  private func open(_ screen: Attribute<String?>, then presenting: ActionWait) async throws -> DataValue {
    guard let path = element[screen] else { return .null }
    _ = try await wait(for: .loadScreen(path: path))
    return try await wait(for: presenting)
  }

  /// Shows a message over whichever page is in front, after any question that is waiting, and waits for its one button.
  public func alert(_ title: String, message: String? = nil, buttonTitle: String? = nil) async throws {
    _ = try await wait(for: .alert(title: title, message: message, buttonTitle: buttonTitle))
  }

  /// Asks a question, after any that are waiting, and returns whether the user agreed.
  ///
  /// It returns false at once if another page has covered this one.
  public func confirm(_ question: Confirmation) async throws -> Bool { try await wait(for: .confirm(question)).isTrue }

  // MARK: Reaching the screen

  package func run(_ body: ActionKind.Body) async throws { try await body(self) }

  private func withPerformer<Value: Sendable>(_ body: @MainActor (any ActionPerformer) throws -> Value) rethrows
    -> Value
  {
    try MainActor.assumeIsolated { try body(performer) }
  }

  private func edit(_ path: Attribute<StatePath?>, by edit: StateEdit) throws {
    try withPerformer { try $0.edit(path.erased, by: edit) }
  }

  private func perform(_ effect: ActionEffect) throws { try withPerformer { try $0.perform(effect) } }

  private func wait(for wait: ActionWait) async throws -> DataValue {
    try await executor.suspend(isolation: self) { continuation in
      withPerformer { $0.start(wait) { continuation.resume(with: $0) } }
    }
  }
}
