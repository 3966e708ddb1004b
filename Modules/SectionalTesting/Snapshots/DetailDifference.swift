import SectionalScripting

/// How what an element draws and does has changed, as phrases that follow its name.
struct DetailDifference {
  private static var maxPhraseCount: Int { 3 }

  private(set) var phrases: [String] = []

  /// - Parameter isResized: Whether the element changed size, which is told already and moves everything in it.
  init(from old: Recording.Element, to new: Recording.Element, isResized: Bool) {
    guard old.details.map(\.words) != new.details.map(\.words) else {
      if !isResized, old.text == new.text {
        phrases = zip(old.details, new.details).lazy.compactMap(Self.movement).prefix(1).map(\.self)
      }
      return
    }
    // A change of the words is told already, too.
    func telling(_ element: Recording.Element) -> [String] {
      element.details.map(\.words).filter { old.text == new.text || !$0.hasPrefix("text ") }
    }
    var (lost, gained) = (telling(old).subtracting(telling(new)), telling(new).subtracting(telling(old)))
    while !gained.isEmpty, phrases.count < Self.maxPhraseCount {
      let now = gained.removeFirst()
      let before = lost.firstIndex { $0.prefix { $0 != " " } == now.prefix { $0 != " " } }.map { lost.remove(at: $0) }
      phrases.append(before.map { "has \(now.brief) instead of \($0.brief)" } ?? "now has \(now.brief)")
    }
    let told = lost.prefix(Self.maxPhraseCount - phrases.count)
    phrases += told.map { "no longer has \($0.brief)" }
    if case let rest = gained.count + lost.count - told.count, rest > 0 {
      phrases.append("has \(rest) more change\(rest == 1 ? "" : "s")")
    }
    if phrases.isEmpty, old.text == new.text { phrases = ["draws its parts in another order"] }
  }

  private static func movement(_ old: Recording.Detail, _ new: Recording.Detail) -> String? {
    guard let from = old.frame, let to = new.frame,
      [\Rect.x, \.y, \.width, \.height].contains(where: { to.change(of: $0, from: from) != nil })
    else { return nil }
    func place(_ frame: Rect) -> String { "\(frame.size.recorded) at \(frame.x.recorded),\(frame.y.recorded)" }
    return "has \(new.words.brief) as \(place(to)) instead of \(place(from))"
  }
}

extension String {
  /// Without the middle of a long line, since a text's colour and font come at its end.
  fileprivate var brief: String { count > 100 ? "\(prefix(40))…\(suffix(55))" : self }
}

extension [String] {
  /// Those that remain, in their order, when one is taken away for each of some others.
  func subtracting(_ others: [String]) -> [String] {
    var counts = Dictionary(others.map { ($0, 1) }, uniquingKeysWith: +)
    return filter { words in
      counts[words, default: 0] -= 1
      return counts[words] ?? 0 < 0
    }
  }
}
