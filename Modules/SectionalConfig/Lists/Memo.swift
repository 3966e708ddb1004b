import SectionalCore
import SectionalData

/// What was worked out before, and may serve again. Whoever takes a value out checks that it still holds, and owns it
/// until they put it back, so that it can be changed in place.
final class Memo: Sendable {
  struct Key: Hashable {
    /// The part of the program that it was worked out for, and the type of what came out.
    let owner: ObjectIdentifier
    let kind: ObjectIdentifier
    var location: DataPath?
    /// The values that it holds for, as far as they are quick to hash.
    var scalars: [DataValue] = []

    init(_ owner: AnyObject, _ kind: Any.Type, location: DataPath? = nil, scalars: [DataValue] = []) {
      self.owner = ObjectIdentifier(owner)
      self.kind = ObjectIdentifier(kind)
      self.location = location
      self.scalars = scalars
    }
  }

  /// Past either, the half that was used longest ago is forgotten. A cost counts elements of lists.
  private static let greatestCount: Int = 1024
  private static let greatestCost: Int = 8_000_000

  private struct Store {
    var entries: [Key: (value: AnyObject, cost: Int, time: Int)] = [:]
    var cost: Int = 0
    var time: Int = 0
  }

  private let store: Locked<Store> = Locked(Store())

  func take<Value: AnyObject>(_ key: Key, as type: Value.Type = Value.self) -> Value? {
    store.withLock { store in
      guard let entry = store.entries.removeValue(forKey: key) else { return nil }
      store.cost -= entry.cost
      return entry.value as? Value
    }
  }

  func put(_ value: AnyObject, for key: Key, cost: Int) {
    store.withLock { store in
      store.time += 1
      store.cost += cost - (store.entries.updateValue((value, cost, store.time), forKey: key)?.cost ?? 0)
      let count = store.entries.count
      guard count > Self.greatestCount || (store.cost > Self.greatestCost && count > 32) else { return }
      let median = store.entries.values.map(\.time).sorted()[count / 2]
      store.entries = store.entries.filter { $0.value.time >= median }
      store.cost = store.entries.values.reduce(0) { $0 + $1.cost }
    }
  }
}
