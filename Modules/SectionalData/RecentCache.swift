/// Keeps what was used lately, within a budget. When half of it is spent, all that was not used since the last time goes.
@usableFromInline package struct RecentCache<Key: Hashable, Value> {
  @usableFromInline package var budget: Int
  @usableFromInline var recent: [Key: (value: Value, cost: Int)] = [:]
  @usableFromInline var older: [Key: (value: Value, cost: Int)] = [:]
  @usableFromInline var spent: Int = 0

  package init(budget: Int) { self.budget = budget }

  /// It is inlinable, since every paragraph that is measured is looked up.
  @inlinable package mutating func value(for key: Key) -> Value? {
    if let entry = recent[key] { return entry.value }
    guard let entry = older.removeValue(forKey: key) else { return nil }
    insert(entry.value, for: key, cost: entry.cost)
    return entry.value
  }

  @inlinable package mutating func insert(_ value: Value, for key: Key, cost: Int) {
    if spent + cost > budget / 2 {
      older = recent
      recent = [:]
      spent = 0
    }
    spent += cost - (recent.updateValue((value, cost), forKey: key)?.cost ?? 0)
  }

  package mutating func removeValue(for key: Key) {
    older[key] = nil
    spent -= recent.removeValue(forKey: key)?.cost ?? 0
  }

  package mutating func removeAll(where isStale: (Key) -> Bool) {
    older = older.filter { !isStale($0.key) }
    recent = recent.filter { !isStale($0.key) }
    spent = recent.values.reduce(0) { $0 + $1.cost }
  }
}

extension RecentCache: Sendable where Key: Sendable, Value: Sendable {}
