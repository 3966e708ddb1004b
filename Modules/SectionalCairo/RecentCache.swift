/// Keeps what was used lately, within a budget. When half of it is spent, all that was not used since the last time goes.
struct RecentCache<Key: Hashable, Value> {
  private let budget: Int
  private var recent: [Key: (value: Value, cost: Int)] = [:]
  private var older: [Key: (value: Value, cost: Int)] = [:]
  private var spent: Int = 0

  init(budget: Int) { self.budget = budget }

  mutating func value(for key: Key) -> Value? {
    if let entry = recent[key] { return entry.value }
    guard let entry = older.removeValue(forKey: key) else { return nil }
    insert(entry.value, for: key, cost: entry.cost)
    return entry.value
  }

  mutating func insert(_ value: Value, for key: Key, cost: Int) {
    if spent + cost > budget / 2 { (older, recent, spent) = (recent, [:], 0) }
    spent += cost - (recent.updateValue((value, cost), forKey: key)?.cost ?? 0)
  }

  mutating func removeAll(where isStale: (Key) -> Bool) {
    (older, recent) = (older.filter { !isStale($0.key) }, recent.filter { !isStale($0.key) })
    spent = recent.values.reduce(0) { $0 + $1.cost }
  }
}
