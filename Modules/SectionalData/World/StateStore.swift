import SectionalCore

/// The values that an app keeps from one launch to the next, by name.
///
/// A screen keeps its `<state persist="true">` in the store of its ``World``. `StateStore(app:)` is on disk, and a test
/// uses one that is only in memory:
///
/// ```swift
/// options.world.store = StateStore(["token": "abc"])
/// ```
public final class StateStore: Sendable {
  private struct Observer {
    weak var object: (any StoreObserver)?
  }

  /// Whether each screen that is given the store works on a copy, and so leaves it as it is.
  package let isReadOnly: Bool
  private let entries: Locked<[String: StoreEntry]>
  private let backing: (any StoreBacking)?
  private let observers: Locked<[Observer]> = Locked([])

  /// Creates a store that is only in memory.
  public convenience init(_ values: [String: DataValue] = [:]) {
    self.init(entries: values.mapValues { .value(SourcedValue($0, from: .screen)) })
  }

  package init(entries: [String: StoreEntry], backing: (any StoreBacking)? = nil, isReadOnly: Bool = false) {
    self.entries = Locked(entries)
    self.backing = backing
    self.isReadOnly = isReadOnly
  }

  deinit { try? backing?.close() }

  /// The names that have a value, in ascending order.
  public var names: [String] { entries.withLock { $0.keys.sorted() } }

  /// The value that is kept under a name.
  public func value(named name: String) -> DataValue? { content(named: name)?.value }

  /// Keeps a value under a name, or with nil forgets the name. The screens that use the store follow.
  @MainActor public func setValue(_ value: DataValue?, named name: String) {
    // The app may be passing on a part of what the state held, so the origin stays.
    let origin = origin(of: name)
    update([name: value.map { .value(SourcedValue($0, from: origin)) }], by: nil)
  }

  /// Blocks until every change is on disk. That happens by itself within a second, and when the process exits.
  ///
  /// - Throws: If the changes cannot be written. What was on disk before stays.
  public func flush() throws(ScreenError) { try backing?.flush() }

  /// Writes what has changed, and lets another process open the store. Later changes are not written.
  public func close() throws(ScreenError) { try backing?.close() }

  /// A store in memory, with the values that this one has now.
  package func copy() -> StateStore { StateStore(entries: entries.withLock { $0 }) }

  package func contains(_ name: String) -> Bool { entries.withLock { $0[name] != nil } }

  package func content(named name: String) -> SourcedValue? { try? entries.withLock { $0[name] }?.content() }

  package func origin(of name: String) -> ValueOrigin { entries.withLock { $0[name]?.origin } ?? .screen }

  /// Makes some changes, which reach the disk together, and tells every observer but their author.
  @MainActor package func update(_ changes: [String: StoreEntry?], by author: (any StoreObserver)?) {
    entries.withLock { for (name, entry) in changes { $0[name] = entry } }
    backing?.save(changes)
    for observer in observers.withLock({ $0.compactMap(\.object) }) where observer !== author {
      observer.store(self, didChange: Array(changes.keys))
    }
  }

  /// The store does not keep the observer alive.
  package func addObserver(_ observer: any StoreObserver) {
    observers.withLock { $0 = $0.filter { $0.object != nil && $0.object !== observer } + [Observer(object: observer)] }
  }
}

/// One value of a store.
package enum StoreEntry: Sendable {
  case value(SourcedValue)
  /// A Swift value, which is encoded only when it is needed, so that the main thread need not do it.
  case deferred(origin: ValueOrigin, encode: @Sendable () throws -> DataValue)

  var origin: ValueOrigin {
    switch self {
    case .value(let content): content.origin
    case .deferred(let origin, _): origin
    }
  }

  package func content() throws -> SourcedValue {
    switch self {
    case .value(let content): content
    case .deferred(let origin, let encode): SourcedValue(try encode(), from: origin)
    }
  }
}

/// Where a store's values last.
package protocol StoreBacking: Sendable {
  /// Returns at once, and writes the changes soon. A nil entry removes its name.
  func save(_ changes: [String: StoreEntry?])
  func flush() throws(ScreenError)
  func close() throws(ScreenError)
}

/// Something that shows a store's values, and must hear when another changes them.
@MainActor
package protocol StoreObserver: AnyObject, Sendable {
  func store(_ store: StateStore, didChange names: [String])
}
