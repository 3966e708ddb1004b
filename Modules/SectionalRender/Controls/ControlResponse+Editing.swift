import SectionalCore

extension ControlResponse<String> {
  /// Answers an event as a text field does, where the host has no editor of its own.
  ///
  /// It types, deletes, moves the caret by the arrows, Home and End, and submits on Enter.
  public mutating func edit(on event: ControlEvent, allowsLineBreaks: Bool = false) -> Bool {
    caret = caret.clamped(to: 0...value.count)
    let position = value.index(value.endIndex, offsetBy: -caret)
    switch event {
    case .release: caret = 0
    case .text(let typed): replace(position..<position, with: typed, allowsLineBreaks: allowsLineBreaks)
    case .set(let data):
      guard let text = data.text else { return false }
      replace(value.startIndex..<value.endIndex, with: text, allowsLineBreaks: allowsLineBreaks)
      caret = 0
    case .key(let press)
    where press.key == .enter && allowsLineBreaks && !press.modifiers.isDisjoint(with: [.shift, .alt]):
      replace(position..<position, with: "\n", allowsLineBreaks: true)
    case .key(let press): return edit(on: press, at: position)
    default: return false
    }
    return true
  }

  private mutating func edit(on press: KeyPress, at position: String.Index) -> Bool {
    let isByWord = !press.modifiers.isDisjoint(with: [.control, .alt])
    let (before, after) = (value[..<position], value[position...])
    func reach(_ characters: some Collection<Character>) -> Int {
      isByWord
        ? characters.count - characters.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
        : min(1, characters.count)
    }
    switch press.key {
    case .enter: submits = true
    case .left, .right: caret += (press.key == .left) != isRightToLeft ? reach(before.reversed()) : -reach(after)
    case .home: caret = value.count
    case .end: caret = 0
    case .backspace: value = String(before.dropLast(reach(before.reversed())) + after)
    case .delete:
      caret -= reach(after)
      value = String(before + after.dropFirst(reach(after)))
    default: return false
    }
    return true
  }

  /// Text past the limit is not taken, since the screen that showed it would be refused.
  private mutating func replace(_ range: Range<String.Index>, with text: String, allowsLineBreaks: Bool) {
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    var edited = value
    edited.replaceSubrange(range, with: lines.joined(separator: allowsLineBreaks ? "\n" : " "))
    if edited.utf8.count <= DataValue.greatestTextLength { value = edited }
  }
}
