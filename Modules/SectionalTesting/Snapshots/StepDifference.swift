import SectionalScripting

/// How one step of a snapshot differs from the screen as it is now.
struct StepDifference {
  private struct Key: Hashable {
    let section: String?
    let role: String
    let name: String?
    var occurrence: Int = 0
  }

  /// The differences in words. Elements that changed in the same way share a sentence.
  private(set) var sentences: [String] = []
  private(set) var oldFrames: [Rect] = []
  private(set) var newFrames: [Rect] = []

  /// - Parameter version: That of the old step's file. What it does not record is left out of the comparison.
  init(from old: Recording.Step, to current: Recording.Step, version: Int) {
    var new = current
    if version < 2 { new.elements.removeAll { $0.role == "overlay" } }
    for index in new.elements.indices { new.elements[index].details.removeAll { $0.version > version } }
    let (oldKeys, newKeys) = (Self.keys(of: old), Self.keys(of: new))
    var unmatched = Dictionary(uniqueKeysWithValues: zip(oldKeys, old.elements))
    var changes: [(key: Key, words: String)] = []
    for (key, element) in zip(newKeys, new.elements) {
      let before = unmatched.removeValue(forKey: key)
      let words =
        before.map { Self.changes(from: $0, to: element).joined(separator: ", and ") }
        ?? "is new, at \(element.frame.x.recorded),\(element.frame.y.recorded)"
      guard !words.isEmpty else { continue }
      changes.append((key, words))
      newFrames.append(element.frame)
      if let before { oldFrames.append(before.frame) }
    }
    let gone = zip(oldKeys, old.elements).filter { unmatched[$0.0] != nil }
    oldFrames += gone.map(\.1.frame)
    changes = gone.map { ($0.0, "is gone") } + changes

    var groups = Dictionary(grouping: changes, by: \.words)
    for (key, words) in changes {
      guard let others = groups.removeValue(forKey: words)?.dropFirst() else { continue }
      let named =
        others.prefix(3).map { Self.name(of: $0.key) } + (others.count > 3 ? ["\(others.count - 3) more"] : [])
      sentences.append(
        "\(Self.name(of: key)) \(words)" + (others.isEmpty ? "" : "; likewise \(named.joined(separator: ", "))"))
    }
    // Unless frames tell of it, a change of order would go unseen where elements lie on one another.
    if sentences.isEmpty, oldKeys != newKeys { sentences.append("the elements stand in another order") }
    sentences += Self.changes(from: old.facts, to: new.facts, listsAll: version >= 3)
  }

  /// - Parameter listsAll: Whether the old facts are complete, so that one which only one side has is a change.
  private static func changes(from old: [Recording.Fact], to new: [Recording.Fact], listsAll: Bool) -> [String] {
    let before = Dictionary(grouping: old, by: \.name).mapValues { $0.map(\.value) }
    let after = Dictionary(grouping: new, by: \.name).mapValues { $0.map(\.value) }
    var seen: Set<String> = []
    return (old + new).map(\.name).filter { seen.insert($0).inserted }.flatMap { name -> [String] in
      let (was, now) = (before[name] ?? [], after[name] ?? [])
      guard was != now, listsAll || !(was.isEmpty || now.isEmpty) else { return [] }
      let (lost, gained) = (was.subtracting(now), now.subtracting(was))
      let changed = zip(lost, gained).map { "\(name) changed from \($0) to \($1)" }
      return changed + lost.dropFirst(changed.count).map { "no longer has \(name) \($0)" }
        + gained.dropFirst(changed.count).map { "now has \(name) \($0)" }
    }
  }

  /// The first few elements whose frames pass a test, in words. A background counts only if nothing on it does.
  static func names(in step: Recording.Step, where isWanted: (Rect) -> Bool) -> String? {
    let all = zip(keys(of: step), step.elements).filter { isWanted($1.frame) }.map(\.0)
    let inFront = all.filter { $0.role != ElementRole.decoration.rawValue }
    guard case let found = inFront.isEmpty ? all : inFront, !found.isEmpty else { return nil }
    return found.prefix(5).map(name(of:)).joined(separator: ", ")
      + (found.count > 5 ? " and \(found.count - 5) more" : "")
  }

  private static func keys(of step: Recording.Step) -> [Key] {
    var counts: [Key: Int] = [:]
    return step.elements.map { element in
      let first = Key(section: element.section, role: element.role, name: element.name)
      defer { counts[first, default: 0] += 1 }
      return Key(section: first.section, role: first.role, name: first.name, occurrence: counts[first] ?? 0)
    }
  }

  private static func name(of key: Key) -> String {
    let number = key.occurrence > 0 || (key.name == nil && key.role == "cell") ? " number \(key.occurrence + 1)" : ""
    return key.role + (key.name.map { " '\($0)'" } ?? "") + number + (key.section.map { " in '\($0)'" } ?? "")
  }

  private static func changes(from old: Recording.Element, to new: Recording.Element) -> [String] {
    func change(_ length: KeyPath<Rect, Double>) -> Double? { new.frame.change(of: length, from: old.frame) }
    func amount(_ distance: Double) -> String { abs(distance) < 0.1 ? abs(distance).recorded : abs(distance).rough }
    let moves = [
      change(\.y).map { "\($0 > 0 ? "down" : "up") by \(amount($0))" },
      change(\.x).map { "\($0 > 0 ? "right" : "left") by \(amount($0))" },
    ].compactMap { $0 }
    var words = moves.isEmpty ? [] : ["moved " + moves.joined(separator: " and ")]
    if change(\.width) ?? change(\.height) != nil {
      words.append("changed size from \(old.frame.size.recorded) to \(new.frame.size.recorded)")
    }
    if old.text != new.text {
      let (before, after) = (old.text ?? "", new.text ?? "")
      let common = zip(before, after).prefix { $0 == $1 }.count
      func shown(_ text: String) -> String { (common > 25 ? "…" + text.dropFirst(common - 15) : text).excerpt }
      words.append("says \(shown(after)) instead of \(shown(before))")
    }
    func state(_ flag: String, holds: Bool) -> String {
      flag == "separator" ? "\(holds ? "gained" : "lost") its separator" : "is \(holds ? "now" : "no longer") \(flag)"
    }
    words += DetailDifference(from: old, to: new, isResized: change(\.width) ?? change(\.height) != nil).phrases
    return words + new.flags.filter { !old.flags.contains($0) }.map { state($0, holds: true) }
      + old.flags.filter { !new.flags.contains($0) }.map { state($0, holds: false) }
  }
}

extension Rect {
  /// A recorded length was rounded, and one that lay on the boundary may round the other way on another machine.
  func change(of length: KeyPath<Rect, Double>, from old: Rect) -> Double? {
    let difference = self[keyPath: length] - old[keyPath: length]
    return abs(difference) > 0.011 ? difference : nil
  }
}
