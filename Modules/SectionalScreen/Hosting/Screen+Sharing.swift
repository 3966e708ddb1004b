import SectionalData

// Handing things to other apps.
extension Screen {
  /// Puts text on the clipboard. Under a script, or with a host that has none, it sends the event `copy`.
  public func copy(_ text: String) { activeNavigator.context.copy(text) }

  /// Opens a URL in the browser, or in the app for its scheme. Under a script, or with a host that cannot, it sends the
  /// event `open-url`.
  ///
  /// - Throws: If the scheme is not `http`, `https`, `mailto` or `tel`.
  public func open(url: String) throws(ScreenError) { try activeNavigator.context.open(url: url, at: nil) }
}

extension ScreenContext {
  /// A script must leave the user's clipboard and browser alone, even in a window.
  private var isScriptPlaying: Bool { eventObserver != nil }

  package func copy(_ text: String) {
    guard !isScriptPlaying, let host = host as? any ClipboardHost else {
      return send(event: "copy", value: .text(text))
    }
    host.copy(text)
  }

  package func open(url: String, at place: SourcePlace?) throws(ScreenError) {
    try url.requireOpenableURL(at: place)
    guard !isScriptPlaying, let host = host as? any URLOpeningHost else {
      return send(event: "open-url", value: .text(url))
    }
    host.open(url: url)
  }
}

extension String {
  /// Any other scheme could start a program or open a local file.
  package func requireOpenableURL(at place: SourcePlace?) throws(ScreenError) {
    let isAllowed = ["http://", "https://", "mailto:", "tel:"].contains {
      prefix($0.count).lowercased() == $0 && count > $0.count
    }
    guard isAllowed, !unicodeScalars.contains(where: { $0.properties.generalCategory == .control }) else {
      throw ScreenError(
        "cannot open '\(String(withoutSecrets.prefix(80)).printable)': only http, https, mailto and tel URLs are opened",
        at: place)
    }
  }
}
