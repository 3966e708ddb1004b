import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// What was worked out before, and may serve again. Whoever takes a value out checks that it still holds, and owns it
/// until they put it back, so that it can be changed in place.
final class Memo: @unchecked Sendable {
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

  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private var entries: [Key: (value: AnyObject, cost: Int, time: Int)] = [:]
  private var cost: Int = 0
  private var time: Int = 0

  init() { pthread_mutex_init(mutex, nil) }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  func take<Value: AnyObject>(_ key: Key, as type: Value.Type = Value.self) -> Value? {
    withLock {
      guard let entry = entries.removeValue(forKey: key) else { return nil }
      cost -= entry.cost
      return entry.value as? Value
    }
  }

  func put(_ value: AnyObject, for key: Key, cost added: Int) {
    withLock {
      time += 1
      cost += added - (entries.updateValue((value, added, time), forKey: key)?.cost ?? 0)
      guard entries.count > Self.greatestCount || (cost > Self.greatestCost && entries.count > 32) else { return }
      let median = entries.values.map(\.time).sorted()[entries.count / 2]
      entries = entries.filter { $0.value.time >= median }
      cost = entries.values.reduce(0) { $0 + $1.cost }
    }
  }

  private func withLock<Value>(_ body: () -> Value) -> Value {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return body()
  }
}
