import SectionalScripting

/// Something that a user could do in some state. It takes one or more steps, which are worked out as it is made.
struct Move {
  enum Action: Hashable {
    case tap
    case type(String)
    case adjust(by: Int)
    /// Steps that need no looking for their target.
    case steps([WrittenStep])
    /// Types into every field and turns every switch on, since a form does little until all of it is filled in.
    case fillIn([Move.Part])
  }

  /// An element, or a control or a button in it.
  struct Part: Hashable {
    let path: ElementPath
    let id: PartID?
    let isField: Bool
  }

  let action: Action
  var part: Part?
  /// The same for moves that do the same to like rows, in any state.
  let kind: String
  /// What it is done to, in words.
  let subject: String
  /// How much text its cell shows. Long data is the likeliest to break what it opens.
  var weight: Int = 0

  /// Takes its steps.
  ///
  /// - Throws: If no script can name what it is done to.
  @MainActor func make(on replay: Replay) throws(ScreenError) {
    switch action {
    case .steps(let steps): for step in steps { try replay.take(step) }
    case .tap: try tap(on: replay)
    case .type(let text):
      if let name = name(on: replay.screen, namesControl: true) {
        return try replay.take(WrittenStep("type", on: name, ["text": text]))
      }
      try tap(on: replay)
      for character in text.prefix(24) {
        try replay.take(WrittenStep("key", on: nil, ["name": character == " " ? "space" : String(character)]))
      }
    case .adjust(let count):
      if let name = name(on: replay.screen, namesControl: true) {
        return try replay.take(WrittenStep("adjust", on: name, ["by": String(count)]))
      }
      try tapPoint(on: replay, across: (count > 0) == (replay.screen.environment.direction == .leftToRight) ? 0.9 : 0.1)
    case .fillIn(let parts):
      for part in parts {
        let action: Action = part.isField ? .type(TypedText.plausible) : .tap
        try Move(action: action, part: part, kind: kind, subject: subject).make(on: replay)
      }
    }
  }

  @MainActor private func target(on screen: Screen) -> Target? {
    guard let part else { return nil }
    return part.id.map { screen.collection.target(at: part.path, part: $0) } ?? screen.collection.target(at: part.path)
  }

  /// The first of its own ids and its item's that leads a script to it.
  @MainActor private func name(on screen: Screen, namesControl: Bool) -> ItemName? {
    guard let part, let target = target(on: screen) else { return nil }
    let ids =
      target.nodePath.reversed().compactMap(\.id) + [screen.collection.writtenID(at: part.path)].compactMap(\.self)
    let section = screen.collection.shownSnapshot.sections[part.path.section].id.written
    return ids.flatMap { [ItemName(id: $0), ItemName(id: $0, section: section)] }.first { name in
      guard let found = screen.target(name.key), found.path == part.path else { return false }
      return part.id == nil || (namesControl ? found.soleControl?.node.part : found.tappedPart) == part.id
    }
  }

  @MainActor private func tap(on replay: Replay) throws(ScreenError) {
    if let name = name(on: replay.screen, namesControl: false) { return try replay.take(WrittenStep("tap", on: name)) }
    try tapPoint(on: replay, across: 0.5)
  }

  /// Scrolls it into the open, and taps it where it shows.
  @MainActor private func tapPoint(on replay: Replay, across fraction: Double) throws(ScreenError) {
    guard let part, case let collection = replay.screen.collection else { return }
    // Each scroll corrects the estimates that the last one rested on.
    for attempt in 0..<4 {
      guard let frame = target(on: replay.screen)?.node.frame else { break }
      let local = Point(x: frame.x + frame.width * fraction, y: frame.center.y)
      if let cell = collection.visibleFrame(at: part.path) {
        let point = Point(x: (cell.x + local.x).rounded(), y: (cell.y + local.y).rounded())
        if Rect(size: collection.environment.size).contains(point), collection.target(at: point)?.path == part.path {
          return try replay.take(
            WrittenStep("tap", on: nil, ["x": point.x.shortDescription, "y": point.y.shortDescription]))
        }
      }
      if attempt == 0, let name = collection.name(ofItemAt: part.path) {
        try replay.take(WrittenStep("scroll", on: name, ["at": "center"]))
      } else if let cell = collection.placement(at: part.path)?.frame, case let axis = collection.settings.axis {
        let distance = (cell.origin[axis] + local[axis] - collection.viewportBounds.center[axis]).rounded()
        try replay.take(WrittenStep("scroll", on: nil, ["by": distance.shortDescription]))
      }
    }
    throw ScreenError("no script can name it; give it an id")
  }
}

/// What an exploration types.
enum TypedText {
  /// It passes for a name, an address or a password.
  static let plausible: String = "reader@example.com"

  static let all: [String] = [
    "a", "A rather long line of ordinary words, which goes on well past the end of any field",
    #"<b>&"'%_\ مرحبا é"#, "0",
  ]
}

extension CollectionView {
  /// The id of an item or a bar, if it was given one.
  fileprivate func writtenID(at path: ElementPath) -> String? {
    let section = shownSnapshot.sections[path.section]
    return path.role == .cell ? section.items.id(at: path.item).written : path.role == .bar ? section.id.written : nil
  }

  /// What leads a script to an item.
  func name(ofItemAt path: ElementPath) -> ItemName? {
    guard path.role == .cell, let id = writtenID(at: path) else { return nil }
    return [ItemName(id: id), ItemName(id: id, section: shownSnapshot.sections[path.section].id.written)]
      .first { shownItems.path(of: $0.key) == path.itemPath }
  }
}
