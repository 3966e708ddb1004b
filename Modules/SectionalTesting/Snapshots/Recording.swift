import SectionalScripting

/// What a snapshot file holds.
struct Recording: Equatable {
  /// The screen at one moment.
  struct Step: Equatable {
    var title: String
    /// The device, the settings and the content's size, in words, each under its name.
    var facts: [Fact] = []
    var elements: [Element] = []
  }

  struct Fact: Equatable {
    var name: String
    var value: String
  }

  struct Element: Equatable {
    var section: String?
    var role: String
    /// A cell's id or a badge's name.
    var name: String?
    var frame: Rect
    var flags: [String] = []
    var text: String?
    /// All that it draws and does. A file of version 1 has none.
    var details: [Detail] = []
  }

  /// One thing that an element draws or does.
  struct Detail: Equatable {
    var words: String
    /// Where in the element, for what is drawn.
    var frame: Rect?
    /// The first version of the format that records it. One that was read from a file has its file's version or less.
    var version: Int = 2
  }

  var version: Int = Recording.currentVersion
  /// How it was made, in words that its maker reads again.
  var notes: [Fact] = []
  var fonts: [String] = []
  var hasPictures: Bool = false
  var steps: [Step] = []
}

extension Recording.Step {
  /// All of a screen, in content coordinates.
  @MainActor init(title: String, whole screen: Screen, describer: inout ElementDescriber) {
    let report = screen.report(includingHidden: true)
    self.init(title: title, screen: screen, report: report, origin: .zero, describer: &describer)
    facts.append(Recording.Fact(name: "content", value: report.contentSize.recorded))
  }

  /// What is in view, in the viewport's coordinates. The offset is left out, since it rests on estimates.
  @MainActor init(title: String, viewportOf whole: Screen, describer: inout ElementDescriber) {
    let panes = whole.activePanes
    let screen = panes[0]
    self.init(
      title: title, screen: screen, report: screen.report(), origin: screen.collection.viewportBounds.origin,
      describer: &describer)
    facts += describer.behavior(of: screen)
    for layer in screen.overlayLayers {
      elements.append(
        Recording.Element(role: "overlay", frame: layer.frame, details: describer.details(of: layer.list)))
    }
    for other in panes.dropFirst() {
      elements += Recording.Step(title: title, viewportOf: other, describer: &describer).elements.map { element in
        var beside = element
        beside.flags.append("beside")
        return beside
      }
    }
  }

  @MainActor private init(
    title: String, screen: Screen, report: LayoutReport, origin: Point, describer: inout ElementDescriber
  ) {
    let environment = report.environment
    self.title = title.printable
    facts = [
      Recording.Fact(name: "viewport", value: "\(environment.size.recorded) at scale \(environment.scale.recorded)"),
      Recording.Fact(name: "safe area", value: environment.safeArea.recorded.joined(separator: " ")),
      Recording.Fact(
        name: "settings",
        value: "\(environment.textSize.rawValue) \(environment.direction.rawValue) \(environment.appearance.rawValue)"),
    ]
    facts += describer.facts(of: screen)
    var rows: [Int: Int] = [:]
    for element in report.elements {
      guard element.role != .separator else {
        if let row = rows[element.index] { elements[row].flags.append("separator") }
        continue
      }
      if element.role == .cell { rows[element.index] = elements.count }
      let (state, frame) = (element.state, element.frame.offsetBy(dx: -origin.x, dy: -origin.y))
      let flags = [
        state.isSelected ? "selected" : nil, state.isFocused ? "focused" : nil,
        state.isExpanded.map { $0 ? "expanded" : "collapsed" }, element.isOn.map { $0 ? "on" : "off" },
      ]
      elements.append(
        Recording.Element(
          section: element.section, role: element.role.rawValue, name: element.id ?? element.name, frame: frame,
          flags: flags.compactMap { $0 }, text: element.text,
          details: describer.details(of: element, in: screen.collection)))
    }
  }
}

extension Recording.Step {
  /// Hides the secrets that the screen itself shows, as it may in a server's message.
  mutating func hide(_ secrets: SecretMask) {
    guard !secrets.isEmpty else { return }
    // Only what stands in quotes is the screen's text. A secret such as 1000 must leave the frames alone.
    func masked(_ words: String) -> String {
      guard let first = words.firstIndex(of: "\""), let last = words.lastIndex(of: "\"") else { return words }
      let quoted = secrets.masking(String(words[first..<last])) { String($0.recorded.dropFirst().dropLast()) }
      return words[..<first] + quoted + words[last...]
    }
    title = secrets.masking(title)
    for index in facts.indices { facts[index].value = masked(facts[index].value) }
    for (index, element) in elements.enumerated() {
      elements[index].name = element.name.map { secrets.masking($0) }
      elements[index].text = element.text.map { secrets.masking($0) }
      for number in element.details.indices {
        elements[index].details[number].words = masked(element.details[number].words)
      }
    }
  }
}

extension Size {
  var recorded: String { "\(width.recorded)x\(height.recorded)" }
}

extension Insets {
  var recorded: [String] { [top, leading, bottom, trailing].map(\.recorded) }
}
