/// The questions that wait for the user. They show one at a time, in the order that they were asked, over whichever page
/// is in front. None replaces an open question or menu, so an answer always goes to the question that was seen.
@MainActor
package final class QuestionQueue {
  private final class Question {
    let confirmation: Confirmation
    let answer: @MainActor (Bool) -> Void

    init(_ confirmation: Confirmation, answer: @escaping @MainActor (Bool) -> Void) {
      self.confirmation = confirmation
      self.answer = answer
    }
  }

  /// The page to show them on.
  weak var page: Page? {
    didSet {
      shown = nil
      showNext()
    }
  }

  private var waiting: [Question] = []
  private var shown: Question?

  /// Adds a question, and returns what takes it back unanswered.
  @discardableResult
  package func ask(_ confirmation: Confirmation, answer: @escaping @MainActor (_ agrees: Bool) -> Void)
    -> @MainActor () ->
    Void
  {
    let question = Question(confirmation, answer: answer)
    waiting.append(question)
    showNext()
    return { [weak self, weak question] in if let question { self?.withdraw(question) } }
  }

  /// Shows the first question, unless something is open.
  func showNext() {
    guard let question = waiting.first, let input = page?.input, !input.overlays.isMenuOpen else { return }
    shown = question
    input.ask(question.confirmation) { [weak self] agrees in
      self?.shown = nil
      self?.waiting.removeAll { $0 === question }
      question.answer(agrees)
    }
  }

  private func withdraw(_ question: Question) {
    waiting.removeAll { $0 === question }
    guard shown === question else { return }
    shown = nil
    page?.input.overlays.putMenuAway()
    showNext()
  }
}
