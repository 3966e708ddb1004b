/// The questions that wait for the user. They show one at a time, in the order that they were asked, over whichever page
/// is in front. None replaces an open question or menu, so an answer always goes to the question that was seen.
@MainActor
package final class QuestionQueue {
  package typealias Withdrawal = @MainActor () -> Void

  private final class Question {
    let confirmation: Confirmation
    let canCancel: Bool
    let answer: @MainActor (Bool) -> Void

    init(_ confirmation: Confirmation, canCancel: Bool, answer: @escaping @MainActor (Bool) -> Void) {
      self.confirmation = confirmation
      self.canCancel = canCancel
      self.answer = answer
    }
  }

  /// The page to show them on.
  weak var page: Page? {
    didSet {
      if shown.take() != nil { oldValue?.input.overlays.putMenuAway() }
      showNext()
    }
  }

  private var waiting: [Question] = []
  private var shown: Question?

  /// Adds a question, and returns what takes it back unanswered.
  @discardableResult
  package func ask(_ confirmation: Confirmation, answer: @escaping @MainActor (_ agrees: Bool) -> Void) -> Withdrawal {
    add(Question(confirmation, canCancel: true, answer: answer))
  }

  /// Adds a message with one button, and returns what takes it back unread.
  @discardableResult
  package func alert(
    title: String, message: String? = nil, buttonTitle: String? = nil, onDismiss: @escaping @MainActor () -> Void = {}
  ) -> Withdrawal {
    let text = Confirmation(title, message: message, buttonTitle: buttonTitle, isDestructive: false)
    return add(Question(text, canCancel: false) { _ in onDismiss() })
  }

  /// Drops every question unanswered.
  func removeAll() {
    waiting = []
    if shown.take() != nil { page?.input.overlays.putMenuAway() }
  }

  private func add(_ question: Question) -> Withdrawal {
    waiting.append(question)
    showNext()
    return { [weak self, weak question] in if let question { self?.withdraw(question) } }
  }

  /// Shows the first question, unless something is open.
  func showNext() {
    guard let question = waiting.first, let page, page.navigator?.input.modalPane == nil else { return }
    shown = question
    page.input.ask(question.confirmation, canCancel: question.canCancel) { [weak self] agrees in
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
    page?.input.focus.restore()
    showNext()
  }
}
