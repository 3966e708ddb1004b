// What logs and snapshots say of a screen.
extension Screen {
  /// The file that the page in front was made from.
  package var file: (any ScreenFile)? { page.model?.file }

  /// The states whose values no message may show.
  package var secretStates: Set<String> { Set(navigator.pages.flatMap(\.definition.secrets)) }

  /// What hides the screen's secrets in any text.
  package var secretMask: SecretMask {
    var mask = context.problems.secrets
    mask.note(headerValues: world.services.flatMap(\.headers.values).compactMap(\.self))
    return mask
  }

  /// What the page does on each of its own events that it answers, in words that are the same on every machine.
  package var hookSummaries: [(event: String, summary: String)] {
    let refresh = [page.definition.onRefresh?.summary, onRefresh.map { _ in ClosureAction {}.summary }]
    // The tabs' owner is in front too, and has no snapshot of its own.
    let pages = activeNavigator.layout.livePages.filter { $0 === page || ($0.tabs != nil && $0.isInFront) }
    let appear = pages.flatMap(\.lifecycle.appearHooks).map(\.summary)
    let timers = pages.flatMap(\.lifecycle.timers).map {
      "every \(($0.interval / .seconds(1)).shortDescription) s: \($0.hook.summary)"
    }
    let hooks: KeyValuePairs<String, [String?]> = [
      "refresh": refresh, "near end": [page.definition.onNearEnd?.summary], "near start": [page.onNearStart?.summary],
      "appear": appear, "timer": timers, "link": [page.definition.onLink?.summary],
    ]
    return hooks.compactMap { event, actions in
      let summaries = actions.compactMap(\.self)
      return summaries.isEmpty ? nil : (event, summaries.joined(separator: "; "))
    }
  }

  /// How the page stands among the others, where that is not as one page that fills the screen.
  package var placeSummary: String? {
    guard let pane = activeNavigator.layout.pane(of: page) else { return nil }
    let sidebar = page.sidebarWidth.map { "a sidebar of \($0.shortDescription) where there is room" }
    let height = page.sheetHeight.map { "as a sheet \($0.shortDescription) tall" }
    let parts = [pane.sheet == nil ? nil : "in sheet \(pane.level)", sidebar, height].compactMap(\.self)
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  /// A value with dots in place of each part that holds a secret, however deep that lies.
  package func maskingSecrets(in value: DataValue) -> DataValue {
    let (secrets, others) = (secretTexts, secretMask)
    func mask(_ text: String) -> String? {
      secrets.contains { text.folded.contains($0) } || others.masking(text) != text ? "•••" : nil
    }
    func masked(_ value: DataValue) -> DataValue {
      switch value {
      case .list(let values): .list(values.map(masked))
      case .object(let members):
        .object(DataObject(Dictionary(members.map { (mask($0) ?? $0, masked($1)) }) { first, _ in first }))
      case .null, .bool: value
      default: value.text.flatMap(mask).map(DataValue.text) ?? value
      }
    }
    return secrets.isEmpty && others.isEmpty ? value : masked(value)
  }

  /// What the secure fields and their states hold.
  private var secretTexts: [String] {
    func texts(in value: DataValue) -> [String] {
      switch value {
      case .list(let values): values.flatMap(texts)
      case .object(let members): members.values.flatMap(texts)
      case .null, .bool: []
      default: [(value.text ?? "").folded]
      }
    }
    var values = navigator.allPages.flatMap { page in page.definition.secrets.compactMap { page.state[$0]?.value } }
    for element in collection.laidOutElements where (element.cell as? ContentCell)?.secureValues.isEmpty == false {
      // The cell may not show the last keystroke yet, so it is brought up to date.
      values += collection.withDrawnCell(at: element.placement.path) { $0.secureValues } ?? []
    }
    return values.flatMap(texts).filter { !$0.isEmpty }
  }
}

extension ContentCell {
  fileprivate var secureValues: [DataValue] {
    unplacedSemantics.nodePaths { $0.control?.traits.textInput?.isSecure == true }.compactMap {
      $0.last?.control?.value
    }
  }
}

extension String {
  /// The text without case or white space, since an action may trim a secret or change its case before sending it.
  fileprivate var folded: String { lowercased().filter { !$0.isWhitespace } }
}
