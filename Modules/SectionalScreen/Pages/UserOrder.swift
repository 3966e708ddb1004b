/// The order that the user has dragged a source's items into, to be given to them again whenever they are made anew.
///
/// It holds one order, however many drags led to it. An item that it does not know stands after its neighbour in the
/// source, and a source that changes the order of its own items has the last word.
struct UserOrder {
  /// By section, items under the keys that the source gives them.
  private typealias Order = [ItemID: [ItemKey]]

  /// The source's latest snapshot.
  private var latest: Snapshot = Snapshot()
  /// The source's order and the user's, at the last drop.
  private var saved: (source: Order, user: Order)?

  mutating func record(_ move: ItemMove) {
    let source = Self.order(of: latest)
    var user = arrangement(of: source)
    func index(of key: ItemKey?, in section: ItemID) -> Int? {
      user[section]?.indices.filter { user[section]?[$0].id == key?.id }.dropFirst(key?.occurrence ?? 0).first
    }
    guard let origin = move.item.section, let from = index(of: move.item, in: origin), user[move.section] != nil,
      let item = user[origin]?.remove(at: from)
    else { return }
    let to = index(of: move.successor, in: move.section) ?? user[move.section]?.count ?? 0
    user[move.section]?.insert(item, at: to)
    saved = (source, user)
  }

  mutating func arranging(_ snapshot: Snapshot) -> Snapshot {
    latest = snapshot
    guard let old = saved?.source, case let source = Self.order(of: snapshot) else { return snapshot }
    guard source.allSatisfy({ Self.agree($0.value, old[$0.key] ?? []) }) else {
      saved = nil
      return snapshot
    }
    var items: [ItemKey: any Sendable] = [:]
    for section in snapshot.sections {
      for (index, key) in (source[section.id] ?? []).enumerated() where items[key] == nil {
        items[key] = section.items.item(at: index)
      }
    }
    var arranged = snapshot
    for (id, keys) in arrangement(of: source) where keys != source[id] {
      guard let index = arranged.index(ofSection: id), case let all = 0..<arranged.sections[index].count,
        (try? arranged.sections[index].items.replaceItems(in: all, with: keys.compactMap { items[$0] }, section: id))
          != nil
      else { return snapshot }
    }
    return arranged
  }

  private func arrangement(of source: Order) -> Order {
    guard let user = saved?.user.filter({ source[$0.key] != nil }) else { return source }
    let (present, placed) = (Set(source.values.joined()), Set(user.values.joined()))
    var result: Order = [:]
    for entry in source {
      let kept: [ItemKey] = (user[entry.key] ?? []).filter(present.contains)
      let staying = Set(kept)
      var followers: [ItemKey?: [ItemKey]] = [:]
      var leader: ItemKey?
      for key in entry.value {
        if staying.contains(key) {
          leader = key
        } else if !placed.contains(key) {
          followers[leader, default: []].append(key)
        }
      }
      // What the source adds at its end goes to the end, wherever its last item has been dragged.
      let last = leader == nil ? nil : followers.removeValue(forKey: leader)
      var order = followers[nil] ?? []
      for key in kept { order += [key] + followers[key, default: []] }
      result[entry.key] = order + (last ?? [])
    }
    return result
  }

  /// Whether the items that both lists have stand in the same order.
  private static func agree(_ a: [ItemKey], _ b: [ItemKey]) -> Bool {
    a.filter(Set(b).contains) == b.filter(Set(a).contains)
  }

  private static func order(of snapshot: Snapshot) -> Order {
    snapshot.sections.filter { $0.parts.isReorderable && !$0.items.isComputed }.reduce(into: [:]) { order, section in
      var copies: [ItemID: Int] = [:]
      order[section.id] =
        order[section.id]
        ?? section.itemIDs.map { id in
          defer { copies[id, default: 0] += 1 }
          return ItemKey(id, in: section.id, occurrence: copies[id] ?? 0)
        }
    }
  }
}
