extension StepKind {
  static var inputSteps: [StepKind] { [tap, type, key, adjust] }

  private static var tap: StepKind {
    let item = Attribute("item", .text, help: "An item's id.")
    let x = Attribute("x", .length, help: "From the viewport's left edge, in place of an item.")
    let y = Attribute("y", .length, help: "From the viewport's top edge.")
    return StepKind(
      "tap", help: "Taps an item, a part with an id, or a point.", attributes: [item, ItemAttributes.section, x, y]
    ) { step in
      switch (step[item], step[x], step[y]) {
      case (_?, nil, nil): .tap(ItemKey(step))
      case (nil, let x?, let y?) where !step.has(ItemAttributes.section): .tapPoint(Point(x: x, y: y))
      default: throw step.failure("<tap> takes 'item', or else both 'x' and 'y'")
      }
    }
  }

  private static var type: StepKind {
    let text = Attribute("text", .text, required: true, help: "What to type.")
    return StepKind(
      "type", help: "Types at the end of a field, or over its text if that is selected.",
      attributes: [ItemAttributes.item, ItemAttributes.section, text]
    ) { .type(ItemKey($0), $0[text] ?? "") }
  }

  private static var key: StepKind {
    let name = Attribute("name", .key, default: "enter", help: "The key.")
    let modifiers = Attribute("modifiers", .modifiers, help: "The keys that are held.")
    return StepKind("key", help: "Presses a key.", attributes: [name, modifiers]) {
      .key(KeyPress($0[name], modifiers: $0[modifiers] ?? []))
    }
  }

  private static var adjust: StepKind {
    let count = Attribute("by", .integer(-1_000_000...1_000_000), help: "So many steps, up or down.")
    let value = Attribute("to", .text, help: "A number, or the value of an option.")
    return StepKind(
      "adjust", help: "Steps or sets a control.",
      attributes: [ItemAttributes.item, ItemAttributes.section, count, value]
    ) { step in
      switch (step[count], step[value]) {
      case (let count?, nil): .step(ItemKey(step), by: count)
      case (nil, let value?): .adjust(ItemKey(step), to: DataValue(literal: value))
      default: throw step.failure("<adjust> takes exactly one of 'by' and 'to'")
      }
    }
  }
}

extension ScreenScript.Command {
  /// Taps an item, or a part of one, wherever it lies.
  public static func tap(_ key: ItemKey) -> Self {
    Self("tap '\(key.id)'", naming: [key]) { player in
      if player.input.overlays.target(key) == nil { try player.requireNoQuestion() }
      guard player.screen.tap(key) else { throw SnapshotError.unknownItem(key) }
    }
    .with { $0.ignoresQuestions = true }
  }

  /// Taps a point of the viewport.
  public static func tapPoint(_ point: Point) -> Self {
    Self("tap \(point.x.recorded),\(point.y.recorded)") { player in
      guard Rect(size: player.screen.environment.size).contains(point) else {
        throw ScriptPlayer.Failure("the point lies outside the viewport")
      }
      player.screen.tap(at: point)
    }
    .with { $0.ignoresQuestions = true }
  }

  /// Types one character at a time, at the end of a field or over its selected text.
  public static func type(_ key: ItemKey, _ text: String) -> Self {
    // The title leaves out what is typed, which may be a secret.
    Self("type into '\(key.id)'", naming: [key]) { try $0.type(text, into: key) }
  }

  /// Presses a key.
  public static func key(_ press: KeyPress) -> Self {
    let title = if case .character = press.key { "press a key" } else { "press \(press)" }
    return Self(title) { $0.screen.send(.key(press)) }.with { $0.ignoresQuestions = true }
  }

  /// Steps a control up or down.
  public static func step(_ key: ItemKey, by count: Int) -> Self {
    Self("adjust '\(key.id)'", naming: [key]) { try $0.adjust(key, by: .step(count), refusal: "cannot be stepped") }
  }

  /// Gives a control a value.
  public static func adjust(_ key: ItemKey, to value: DataValue) -> Self {
    Self("adjust '\(key.id)'", naming: [key]) {
      try $0.adjust(key, by: .set(value), refusal: "does not take '\(value.text ?? "")'")
    }
  }
}

extension ScriptPlayer {
  /// The control that an id names, or the only one inside what it names.
  private func control(_ key: ItemKey) throws -> Target {
    guard let target = collection.target(key) else { throw SnapshotError.unknownItem(key) }
    guard let control = target.soleControl else {
      throw Failure(
        "'\(key.id)' " + (target.controls.isEmpty ? "is no control" : "holds several controls; give each an id"))
    }
    return control
  }

  fileprivate func type(_ text: String, into key: ItemKey) throws {
    let field = try control(key)
    guard field.node.control?.traits.textInput != nil else { throw Failure("'\(key.id)' is no field to type into") }
    guard field.node.isEnabled else { return }
    input.giveFocus(to: field)
    if screen.textEditing?.selectsAll != true { screen.send(.key(KeyPress(.end))) }
    if typesAtOnce, field.node.control?.traits.textInput?.purpose == .text, !hasChangeActions(field),
      !text.contains(where: \.isNewline)
    {
      screen.send(.text(text))
      return screen.settle()
    }
    for character in text {
      // What is typed may take the field away, and the rest must not become commands.
      guard screen.textEditing != nil else { throw Failure("'\(key.id)' lost the focus before all was typed") }
      screen.send(.key(KeyPress(character.isNewline ? .enter : .character(character))))
      screen.settle()
    }
  }

  private func hasChangeActions(_ field: Target) -> Bool {
    guard let control = field.node.control else { return false }
    return collection.resolve(control.binding?.onChange?(control.value), of: field.path)?.summary.isEmpty == false
  }

  fileprivate func adjust(_ key: ItemKey, by event: ControlEvent, refusal: String) throws {
    let target = try control(key)
    guard target.node.isEnabled else { return }
    input.giveFocus(to: target)
    guard input.send(event, to: target) else { throw Failure("'\(key.id)' \(refusal)") }
  }
}

extension AttributeType<KeyPress.Key> {
  fileprivate static let key: Self = Self(
    "key", forms: "a character, or one of " + KeyPress.Key.named.map(\.key).joined(separator: ", "),
    keywords: KeyPress.Key.named.map(\.key), pattern: "."
  ) { text in
    if text.count == 1, let character = text.first { return .character(character) }
    guard let key = KeyPress.Key.named.first(where: { $0.key == text.lowercased() })?.value else { throw ValueError() }
    return key
  }
}

extension AttributeType<KeyPress.Modifiers> {
  fileprivate static let modifiers: Self = Self(
    "modifiers", forms: "any of shift, ctrl and alt", keywords: KeyPress.Modifiers.named.map(\.key),
    pattern: "(shift|ctrl|alt)([ ,+]+(shift|ctrl|alt))*"
  ) { text in
    let one = AttributeType.keyword(
      KeyPress.Modifiers.named.map { ($0, $1) } + [("control", .control), ("option", .alt)])
    return try text.split { $0.isWhitespace || $0 == "," || $0 == "+" }.reduce([]) {
      try $0.union(one.parse(String($1)))
    }
  }
}
