extension StepKind {
  static var gestureSteps: [StepKind] { [swipe, contextMenu, drag] }

  private static let action: Attribute<String?> = Attribute("action", .text, help: "The title of an action to run.")

  private static var swipe: StepKind {
    let side = Attribute<RowAction.Side>("side", .keyword, default: "trailing", help: "The side of the row.")
    let full = Attribute("full", .flag, default: "false", help: "Whether to swipe all the way across.")
    return StepKind(
      "swipe", help: "Uncovers an item's row actions.",
      attributes: [ItemAttributes.item, ItemAttributes.section, side, action, full]
    ) { step in
      if let conflict = step.conflict(between: action, and: full).first { throw ScreenError([conflict]) }
      return step[full]
        ? .fullSwipe(ItemKey(step), step[side]) : .swipe(ItemKey(step), step[side], action: step[action])
    }
  }

  private static var contextMenu: StepKind {
    StepKind(
      "context-menu", help: "Opens an item's context menu.",
      attributes: [ItemAttributes.item, ItemAttributes.section, action]
    ) { .contextMenu(ItemKey($0), action: $0[action]) }
  }

  private static var drag: StepKind {
    let onto = Attribute(
      "onto", .text, required: true,
      help: "The id of the item whose place it takes, or of the section whose end it goes to.")
    return StepKind(
      "drag", help: "Drags an item to another's place.",
      attributes: [ItemAttributes.item, ItemAttributes.section, onto]
    ) { .drag(ItemKey($0), onto: ItemKey($0[onto] ?? "")) }
  }
}

extension ScreenScript.Command {
  /// Swipes a row to uncover its actions, and taps the one with a title if that is given.
  public static func swipe(_ key: ItemKey, _ side: RowAction.Side, action title: String?) -> Self {
    Self("swipe '\(key.id)'", naming: [key]) { player in
      try player.swipe(key, uncovering: side, across: 0.3)
      guard let title else { return }
      let actions = player.collection.rowActions(for: key, side: side)
      let index = try player.index(of: title, among: actions, else: "'\(key.id)' has no \(side.rawValue) action")
      player.screen.tap(at: player.input.overlays.all[index].frame.center)
    }
  }

  /// Swipes a row all the way across, which runs the action that asks for that.
  public static func fullSwipe(_ key: ItemKey, _ side: RowAction.Side) -> Self {
    Self("swipe '\(key.id)'", naming: [key]) { player in
      let actions = player.collection.rowActions(for: key, side: side)
      guard actions.isEmpty || actions.contains(where: \.runsOnFullSwipe) else {
        throw ScriptPlayer.Failure("no \(side.rawValue) action of '\(key.id)' takes a full swipe")
      }
      try player.swipe(key, uncovering: side, across: 1)
    }
  }

  /// Opens an item's context menu, and runs the entry with a title if that is given.
  public static func contextMenu(_ key: ItemKey, action title: String?) -> Self {
    Self("open the menu of '\(key.id)'", naming: [key]) { player in
      let path = try player.reveal(key).path
      guard player.input.overlays.openContextMenu(for: path) else {
        throw ScriptPlayer.Failure("'\(key.id)' has no context menu")
      }
      guard let title else { return }
      let actions = player.collection.shownSnapshot.sections[path.section].items.menuActions(at: path.item)
      let index = try player.index(of: title, among: actions, else: "the context menu of '\(key.id)' has no entry")
      // The keys reach an entry that a long menu has no room to show.
      for key in repeatElement(KeyPress.Key.down, count: index + 1) + [.enter] {
        player.screen.send(.key(KeyPress(key)))
      }
    }
  }

  /// Picks an item up with a finger, carries it to where another is, and drops it.
  public static func drag(_ key: ItemKey, onto target: ItemKey) -> Self {
    Self("drag '\(key.id)' onto '\(target.id)'", naming: [key, target]) { try $0.drag(key, onto: target) }
  }
}

extension ScriptPlayer {
  /// A title in any language will do, so that one script serves every locale.
  fileprivate func index(of title: String, among actions: [RowAction], else complaint: String) throws -> Int {
    let file = screen.file
    let index =
      actions.firstIndex { $0.title == title } ?? actions.firstIndex { file?.areTranslations($0.title, title) == true }
    guard let index else {
      throw Failure("\(complaint) '\(title)'; it has " + actions.map { "'\($0.title)'" }.joined(separator: ", "))
    }
    return index
  }
}
