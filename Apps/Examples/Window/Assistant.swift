#if Window && Markdown
  import Observation
  import Sectional
  import SectionalGTK

  /// A chat whose answers come a word at a time, as Markdown. `Examples chat` opens it.
  @MainActor func showAssistant() throws {
    @Bindable var chat = Chat()
    var settings = CollectionSettings()
    settings.anchor = .end
    let screen = Screen(
      title: "Assistant", settings: settings, environment: LayoutEnvironment(size: Size(width: 560, height: 640))
    ) {
      ListSection(id: "messages", items: chat.messages) { message in
        if message.isQuestion {
          TextBlock(message.text, color: .white).selectable().padding(12).background(.accent).cornerRadius(16)
            .aligned(.trailing).margin(Insets(top: 8, leading: 64, bottom: 8, trailing: 16))
        } else {
          TextBlock(markdown: message.text).selectable().padding(16)
        }
      }
      FixedBar(id: "composer", edge: .bottom) {
        TextFieldControl(text: $chat.draft, placeholder: "Ask anything").onSubmit { chat.ask() }
          .focused($chat.isTyping).padding(12)
      }
    }
    try ScreenWindow(screen, look: .desktop).run()
  }

  @MainActor @Observable private final class Chat {
    struct Message: Identifiable, Equatable {
      let id: Int
      let isQuestion: Bool
      var text: String
    }

    var messages: [Message] = []
    var draft: String = ""
    var isTyping: Bool = true

    func ask() {
      guard !draft.isEmpty else { return }
      let (question, index) = (draft, messages.count + 1)
      draft = ""
      messages += [
        Message(id: index - 1, isQuestion: true, text: question), Message(id: index, isQuestion: false, text: ""),
      ]
      Task {
        for word in FakeModel.words(answering: question) {
          try await Task.sleep(for: .milliseconds(25))
          messages[index].text += word
        }
      }
    }
  }

  /// Gives one answer to everything. Each word of the question adds a round, so a long question makes a long answer.
  private enum FakeModel {
    private static let round: String = """
      Sort the list by **one key**, and let a second break the ties:

      ```swift
      let ordered = walks.sorted { ($0.distance, $0.name) < ($1.distance, $1.name) }  // tuples compare in order
      print(ordered.map(\\.name))
      ```

      1. `sorted` returns a new array, and leaves `walks` as it is.
      2. It is *stable*, so equal walks keep their order.
         - Use `sort` to change the array in place.

      | Walks | Time |
      |--:|--:|
      | 1,000 | short |
      | 1,000,000 | longer |

      > Measure before you tune.

      """

    static func words(answering question: String) -> [String] {
      let rounds = question.split(separator: " ").indices.map { "## Part \($0 + 1)\n\n\(round)\n" }
      return rounds.joined().split(separator: " ", omittingEmptySubsequences: false).map { $0 + " " }
    }
  }
#endif
