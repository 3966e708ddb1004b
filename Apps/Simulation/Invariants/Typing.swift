#if XML
  import Sectional

  /// A character that is typed into a field is in that field afterwards, once.
  final class TypingLands: Invariant {
    private var before: TextEditing?

    func willTake(_ step: Step, in run: Run) {
      before = nil
      guard case .key(let press) = step, case .character = press.key else { return }
      run.screen.followModels()
      before = run.screen.openMenu == nil ? run.screen.textEditing : nil
    }

    func didTake(_ step: Step, in run: Run) throws {
      guard case .key(let press) = step, case .character(let letter) = press.key, let before,
        before.input.purpose == .text, let after = run.screen.textEditing, after.session == before.session
      else { return }
      guard after.text.sorted() != (before.text + [letter]).sorted(), !(before.selectsAll && after.text == "\(letter)")
      else { return }
      throw Violation("typing lands", "'\(letter)' turned '\(before.text)' into '\(after.text)'")
    }
  }

  /// A response neither erases what was typed since its request, nor takes the caret away.
  final class TypedTextStays: Invariant {
    /// The note as it was last typed, unless the form has been asked for since.
    private var typedNote: String?
    private var focusedLabel: String?
    /// A sheet that opens takes the caret rightly.
    private var level: Int?

    func willTake(_ step: Step, in run: Run) {
      level = run.screen.navigator.layout.panes.last?.level
      focusedLabel = step.isPassive && run.isStill ? run.screen.textEditing?.label : nil
    }

    func didTake(_ step: Step, in run: Run) throws {
      let note = run.homeState("form").member("note").givenText
      if case .restart = step { typedNote = nil }
      if run.requests.contains(where: { $0.hasSuffix("/profile") }) { typedNote = nil }
      if case .key = step, !run.values(ofEvents: "noted").isEmpty { typedNote = note }
      if let typedNote, let note, note != typedNote {
        throw Violation("typed text stays", "the note is '\(note)', and '\(typedNote)' was typed")
      }
      for record in run.homeState("items").elements {
        guard let memo = record.member("memo").givenText, let owner = record.member("memo-of").givenText, !memo.isEmpty,
          owner != record.member("id").givenText
        else { continue }
        throw Violation("typed text stays", "the memo of \(owner) is in record \(record.member("id"))")
      }
      if case .frame = step, let focusedLabel, ["Note", "Search"].contains(focusedLabel), run.screen.question == nil,
        run.screen.navigator.layout.panes.last?.level == level,
        run.screen.textEditing?.label != focusedLabel
      {
        throw Violation("the caret stays", "'\(focusedLabel)' lost the focus")
      }
    }
  }
#endif
