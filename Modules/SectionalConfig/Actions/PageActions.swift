import SectionalCore
import SectionalPlugins
import SectionalRender

/// The built-in actions that open and close pages, speak to the user, or hand something to another app.
enum PageActions {
  static let all: [ActionKind] = [open, back, confirm, alert, toast, focus, copy, openURL, wait]

  // MARK: Pages

  private static var open: ActionKind {
    let screen = Attribute(
      "src", .screenFile, required: true, help: "The screen's file, relative to this one, or its URL.")
    let presentation = Attribute<PagePresentation>(
      "as", .keyword, default: "push",
      help: "Over this page, as a sheet, in place of this page, or in place of all pages.")
    let passed = Attribute(
      "with", .anyValue,
      help: "An object of values for the new page's states. A screen from the network sees only these.")
    let target = Attribute(
      "into", .statePath(for: .assignment),
      help:
        "Waits until the page closes, and takes the value of its <back>. With no value, the actions after it are dropped."
    )
    var kind = ActionKind(
      "open", help: "Shows another screen, as a page.", attributes: [screen, presentation, passed, target]
    ) { action in
      let states = try (action[passed] ?? .null).passedStates()
      guard action.element.has(target) else {
        return try await action.open(screen, as: action[presentation], passing: states)
      }
      guard let value = try await action.value(from: screen, as: action[presentation], passing: states) else {
        return action.skipRemainingActions()
      }
      try action.set(target, to: value)
    }
    kind.review = { element in
      guard element.has(target), [.replace, .root].contains(element[presentation]) else { return [] }
      return [
        element.error("'into' needs this page to stay open, and as=\"\(element[presentation].rawValue)\" closes it")
      ]
    }
    return kind
  }

  private static var back: ActionKind {
    let value = Attribute("value", .anyValue, help: "What an <open into> that waits for this page gets.")
    return ActionKind("back", help: "Closes the page in front.", attributes: [value]) {
      try $0.goBack(returning: $0[value])
    }
  }

  // MARK: Speaking to the user

  private static var confirm: ActionKind {
    let title = Attribute("title", .text, required: true, help: "The question.")
    let message = Attribute("message", .text, help: "Smaller text under it.")
    let button = Attribute("button", .text, help: "The button that goes ahead. By default OK.")
    let isDestructive = Attribute("destructive", .flag, default: "true", help: "Whether that button is red.")
    return ActionKind(
      "confirm", help: "Asks a question. The actions after it wait for the answer, and are dropped on Cancel.",
      attributes: [title, message, button, isDestructive]
    ) { action in
      let question = Confirmation(
        action[title] ?? "", message: action[message], buttonTitle: action[button], isDestructive: action[isDestructive]
      )
      if try await !action.confirm(question) { action.skipRemainingActions() }
    }
  }

  private static var alert: ActionKind {
    let title = Attribute("title", .text, required: true, help: "What has happened.")
    let message = Attribute("message", .text, help: "Smaller text under it.")
    let button = Attribute("button", .text, help: "Its one button. By default OK.")
    return ActionKind(
      "alert", help: "Shows a message. The actions after it wait for its button.", attributes: [title, message, button]
    ) {
      try await $0.alert($0[title] ?? "", message: $0[message], buttonTitle: $0[button])
    }
  }

  private static var toast: ActionKind {
    let text = Attribute("text", .text, required: true, help: "The message.")
    let button = Attribute("button", .text, help: "A button, such as Undo, that runs the actions inside.")
    let duration = Attribute("seconds", .seconds, default: "4", help: "How long it shows.")
    var kind = ActionKind(
      "toast", help: "Shows a short message for a while. The actions after it do not wait.",
      attributes: [text, button, duration]
    ) { try $0.show(Toast($0[text] ?? "", buttonTitle: $0[button], duration: $0[duration])) }
    kind.holdsActions = true
    kind.review = {
      $0.hasActions && !$0.has(button)
        ? [$0.warning("the actions inside <toast> never run, since it has no 'button'")] : []
    }
    return kind
  }

  private static var focus: ActionKind {
    let selects = Attribute(
      "select", .flag, default: "true",
      help: "Whether a field of one line has its text selected. Escape then puts that text back.")
    return ActionKind(
      "focus", help: "Puts the caret in a field.", attributes: [ItemAttributes.item, ItemAttributes.section, selects]
    ) {
      try $0.focus(on: ItemKey($0.element), selectsAll: $0[selects])
    }
  }

  // MARK: Other apps, and the clock

  private static var copy: ActionKind {
    let text = Attribute("value", .text, required: true, help: "The text. With null, the clipboard stays as it is.")
    return ActionKind(
      "copy", help: "Puts text on the clipboard. In a script it sends the event copy.", attributes: [text]
    ) {
      if let text = $0[text] { try $0.copy(text) }
    }
  }

  private static var openURL: ActionKind {
    let link = Attribute("href", .link, required: true, help: "The URL.")
    return ActionKind(
      "open-url",
      help: "Opens a URL in the browser, or in the app for its scheme. In a script it sends the event open-url.",
      attributes: [link]
    ) { try $0.open(url: $0[link] ?? "") }
  }

  private static var wait: ActionKind {
    let duration = Attribute("seconds", .seconds, required: true, help: "How long.")
    return ActionKind("wait", help: "Has the actions after it wait.", attributes: [duration]) {
      try await $0.sleep(for: $0[duration] ?? .zero)
    }
  }
}

extension DataValue {
  /// The states that it passes to a page, as the value of `with`.
  func passedStates() throws(ValueError) -> DataObject {
    guard case .object(let states) = isNull ? [:] : self else {
      throw ValueError("'with' takes an object, as in with=\"{record(book: b)}\", and this is \(kindInWords)")
    }
    return states
  }
}
