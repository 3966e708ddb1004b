import SectionalCompositional
import SectionalScripting

// What a screen does that none of its cells shows. Snapshots record it from version 3 on.
extension ElementDescriber {
  /// The page's hooks, states and bindings, and how each section behaves.
  func behavior(of screen: Screen) -> [Recording.Fact] {
    let source = screen.file
    let hooks = screen.hookSummaries.map { Recording.Fact(name: "on \($0.event)", value: $0.summary.recorded) }
    // Only a checksum is kept, since a value may be long, or be a token.
    let states = (source?.writtenStates ?? []).map { name, json in
      Recording.Fact(name: "state", value: name.recorded + (json.map { " with checksum \($0.utf8.checksum)" } ?? ""))
    }
    let bindings = (source?.writtenBindings ?? []).map { Recording.Fact(name: "binding", value: $0.recorded) }
    let sections = screen.collection.shownSnapshot.sections.enumerated().flatMap { index, section in
      let parts = section.parts
      let scrolling = ((parts.chooseLayout?(screen.environment) ?? parts.layout) as? CompositionalLayout)?.scrolling
      let traits: KeyValuePairs = [
        "carousel": scrolling.flatMap { $0 == .none ? nil : $0.rawValue }, "index title": parts.indexTitle?.recorded,
        "hiding": parts.hidesWhenEmpty && parts.bar == nil ? "when empty" : nil,
      ]
      return traits.compactMap { name, value in
        value.map { Recording.Fact(name: name, value: "\($0) in \(section.recordedName(at: index))") }
      }
    }
    let place = screen.placeSummary.map { [Recording.Fact(name: "place", value: $0)] } ?? []
    return place + hooks + states + bindings + sections
  }

  /// What each section that has items would show without them.
  mutating func unshownPlaceholders(of screen: Screen) -> [Recording.Fact] {
    let collection = screen.collection
    return collection.shownSnapshot.sections.enumerated().flatMap { index, section -> [Recording.Fact] in
      guard section.count > 0, section.parts.placeholder != nil else { return [] }
      let path = ElementPath(.placeholder, section: index)
      let width = screen.environment.sanitized.size.width
      let height = collection.withCell(for: path) { $0.size(fitting: SizeProposal(width: .exactly(width))).height }
      let frame = Rect(size: Size(width: width, height: height.flatMap(\.self) ?? 0))
      return details(ofCellAt: path, frame: frame, id: nil, in: collection).map {
        Recording.Fact(name: "when empty", value: "\($0.text) in \(section.recordedName(at: index))")
      }
    }
  }
}

extension AnySection {
  func recordedName(at index: Int) -> String { id.written?.recorded ?? "section \(index)" }
}

extension SemanticNode {
  /// What its controls would take, and which of the audit's rules are off in it.
  var unseenTraits: [String] {
    var lines: [String] = []
    forEachNode { node in
      if case let rules = node.attributes.ignoredRules, !rules.isEmpty {
        lines.append("audit ignores " + rules.map(\.rawValue).sorted().joined(separator: " "))
      }
      lines += node.control?.acceptedInput(at: node.frame.size) ?? []
    }
    return lines
  }
}

extension PlacedControl {
  /// The most options to look for in each direction, since a plugin's picker may have no end.
  private static var maxOptionCount: Int { 1000 }

  /// It asks the control what would come of some events, which changes nothing and works for a plugin's control too.
  fileprivate func acceptedInput(at size: Size) -> [String] {
    func outcome(_ event: ControlEvent) -> String? { respond(event, size).map { ($0.value.text ?? "").recorded } }
    if let input = traits.textInput {
      return [
        input.isSecure ? "secure" : nil, input.placeholder.isEmpty ? nil : "placeholder \(input.placeholder.recorded)",
        input.lineLimit > 1 ? "grows to \(input.lineLimit) lines" : nil,
        input.purpose == .text ? nil : "type \(input.purpose.rawValue)",
      ].compactMap(\.self)
    }
    if let menu = respond(.activate, size)?.menu {
      return menu.map { "option \(($0.value.text ?? "").recorded) titled \($0.title.recorded)" }
    }
    if traits.role == .picker {
      var seen: Set<String> = []
      func values(toward direction: Int) -> [String] {
        var found: [String] = []
        for count in 1...Self.maxOptionCount {
          guard let next = outcome(.step(count * direction)), next != found.last else { break }
          found.append(next)
        }
        return found
      }
      let all = values(toward: -1).reversed() + [outcome(.step(0))].compactMap(\.self) + values(toward: 1)
      return all.filter { seen.insert($0).inserted }.map { "option \($0)" }
    }
    guard let range = traits.range, let down = outcome(.step(-1)), let up = outcome(.step(1)) else { return [] }
    // A slider's stops show in where it puts a value that is unlikely to be one.
    let between = range.lowerBound + (range.upperBound - range.lowerBound) * 0.3719
    let stop = traits.role == .slider && between.isFinite ? outcome(.set(.number(between))) : nil
    return ["steps to \(down) and \(up)" + (stop.map { ", and stops at \($0)" } ?? "")]
  }
}
