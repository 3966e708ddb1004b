import Observation
import SectionalCore
import SectionalData
import SectionalJSON

/// An observable value that lasts from one launch to the next.
///
/// ```swift
/// let books = try Persisted("books", default: [Book](), in: StateStore(app: "org.example.Shelf"))
/// books.value.append(Book(title: "Emma"))
/// ```
///
/// A screen that reads ``value`` follows it. It is kept as its JSON, which is encoded and written off the main thread.
/// A screen file with the same store sees it as the persisted state of that name.
@MainActor
public final class Persisted<Value: Codable & Sendable>: Observable, StoreObserver {
  private let name: String
  private let store: StateStore
  private let defaultValue: Value
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var current: Value

  /// Reads a value from a store.
  ///
  /// - Parameters:
  ///   - name: The name that it is kept under.
  ///   - defaultValue: The value while the store has none.
  ///   - store: The store.
  /// - Throws: If the stored value is not of this type. It then stays in the store, for the app to convert.
  public init(_ name: String, default defaultValue: Value, in store: StateStore) throws {
    self.name = name
    self.store = store.isReadOnly ? store.copy() : store
    self.defaultValue = defaultValue
    current = try store.value(named: name).map { try $0.decoded(as: Value.self) } ?? defaultValue
    self.store.addObserver(self)
  }

  /// The value. A change is on disk within a second.
  public var value: Value {
    get {
      registrar.access(self, keyPath: \.value)
      return current
    }
    set {
      registrar.withMutation(of: self, keyPath: \.value) { current = newValue }
      let entry = StoreEntry.deferred(origin: store.origin(of: name)) { try DataValue(encoding: newValue) }
      store.update([name: entry], by: self)
    }
  }

  /// The value stays as it was if the store's is no longer of its type.
  package func store(_ store: StateStore, didChange names: [String]) {
    guard names.contains(name) else { return }
    let decoded = Result { try store.value(named: name).map { try $0.decoded(as: Value.self) } ?? defaultValue }
    if case .success(let new) = decoded { registrar.withMutation(of: self, keyPath: \.value) { current = new } }
  }
}
