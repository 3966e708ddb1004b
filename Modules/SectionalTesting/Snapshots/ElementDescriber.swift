import SectionalScripting

/// Puts into words all that elements draw and do.
@MainActor
struct ElementDescriber {
  private let graphics: (any InspectableGraphics)?
  private var images: [String: String] = [:]

  init(graphics: (any InspectableGraphics)?) { self.graphics = graphics }

  func facts(of screen: Screen) -> [Recording.Fact] {
    let (collection, sections) = (screen.collection, screen.collection.shownSnapshot.sections)
    func name(_ index: Int) -> String { sections[index].recordedName(at: index) }
    let modes = sections.indices.compactMap { index in
      sections[index].parts.selection.map { "\($0.rawValue) in \(name(index))" }
    }
    let reorderable = sections.indices.filter { sections[$0].parts.isReorderable }.map(name)
    let facts: KeyValuePairs = [
      "title": (screen.title ?? "").recorded, "background": screen.background.hex,
      "scrolling": "\(collection.settings.axis) from the \(collection.settings.anchor.rawValue)",
      "selection": ([collection.settings.selection.rawValue] + modes).joined(separator: ", "),
      "reorderable": reorderable.isEmpty ? "nothing" : reorderable.joined(separator: ", "),
    ]
    return facts.map { Recording.Fact(name: $0, value: $1) }
  }

  /// What a cell draws, and what its parts do.
  mutating func details(ofCellAt path: ElementPath, frame: Rect, id: String?, in collection: CollectionView)
    -> [Recording.Detail]
  {
    guard let (list, semantics) = collection.withDrawnCell(at: path, frame: frame, { ($0.displayList, $0.semantics) })
    else { return [] }
    var behaviour: [String] = []
    semantics.forEachNode {
      behaviour += Self.behaviour(of: $0, inItem: id) { collection.resolve($0, of: path)?.summary }
    }
    return details(of: list) + behaviour.map { Recording.Detail(words: $0) }
      + semantics.unseenTraits.map { Recording.Detail(words: $0, version: 3) }
  }

  mutating func details(of element: LayoutReport.Element, in collection: CollectionView) -> [Recording.Detail] {
    let own = details(ofCellAt: element.path, frame: element.frame, id: element.id, in: collection)
    var behaviour: [String] = []
    if element.role == .cell, case let items = collection.shownSnapshot.sections[element.path.section].items {
      if items.responds(to: .select) { behaviour.append("on select \("run code".recorded)") }
      let groups = RowAction.Side.allCases.map { ($0.rawValue, items.rowActions(at: element.path.item, side: $0)) }
      for (group, actions) in groups + [("menu", items.menuActions(at: element.path.item))] {
        behaviour += actions.map { action in
          let effect = collection.resolve(action.tapAction as? any TapAction, of: element.path)?.summary ?? "run code"
          let fill = action.color.map { "fill \($0.resolved(for: collection.environment.appearance).hex)" }
          let traits = [
            action.isDestructive ? "destructive" : nil, action.runsOnFullSwipe ? "full-swipe" : nil,
            action.icon.map { "icon \($0.recorded)" }, fill,
          ]
          return (["\(group) action \(action.title.recorded)"] + traits.compactMap(\.self) + [effect.recorded])
            .joined(separator: " ")
        }
      }
    }
    let parts = collection.shownSnapshot.sections[element.path.section].parts
    let boundary = element.role == .header ? parts.header : element.role == .footer ? parts.footer : nil
    if let isPinned = boundary?.layout.isPinned { behaviour.append(isPinned ? "pinning" : "no pinning") }
    if boundary?.layout.stretches == true { behaviour.append("stretches") }
    if element.role == .bar, let background = parts.bar?.backdrop as? BarBackground {
      let color = if case .color(let color) = background { color } else { ThemeColor?.none }
      behaviour.append("over \(color?.resolved(for: collection.environment.appearance).hex ?? "material")")
    }
    return own + behaviour.map { Recording.Detail(words: $0) }
  }

  private static func behaviour(of node: SemanticNode, inItem item: String?, summary: ((any TapAction)?) -> String?)
    -> [String]
  {
    var lines: [String] = []
    if let id = node.id, id != item { lines.append("part \(id.recorded)") }
    if let label = node.attributes.label { lines.append("label \(label.recorded)") }
    if let tooltip = node.attributes.tooltip { lines.append("tooltip \(tooltip.recorded)") }
    if node.attributes.isAnnounced { lines.append("announced") }
    if node.attributes.isDisabled { lines.append("disabled") }
    if let summary = summary(node.attributes.action) { lines.append("on tap \(summary.recorded)") }
    guard let control = node.control else { return lines }
    let range = control.traits.range.map { " from \($0.lowerBound.recorded) to \($0.upperBound.recorded)" } ?? ""
    let state = control.binding?.name.map { " bound to \($0.recorded)" } ?? ""
    lines.append("\(node.role.rawValue) \((control.reportedValue.text ?? "").recorded)\(range)\(state)")
    for (event, action) in [
      ("change", control.binding?.onChange?(control.reportedValue)), ("submit", control.binding?.onSubmit),
    ] {
      if let summary = summary(action), !summary.isEmpty { lines.append("on \(event) \(summary.recorded)") }
    }
    return lines
  }

  mutating func details(of list: DisplayList) -> [Recording.Detail] {
    func detail(_ words: String?..., at frame: Rect?) -> Recording.Detail {
      Recording.Detail(words: words.compactMap(\.self).joined(separator: " "), frame: frame)
    }
    return list.commands.compactMap { command in
      switch command {
      case .fill(let rect, let corners, let color): detail("fill", color.hex, corners.recorded, at: rect)
      case .border(let rect, let corners, let color, let width):
        detail("border", color.hex, "width \(width.recorded)", corners.recorded, at: rect)
      case .polyline(let points, let color, let width):
        detail("line", color.hex, "width \(width.recorded)", points.recorded, at: nil)
      case .polygon(let points, let color): detail("shape", color.hex, points.recorded, at: nil)
      case .text(let run):
        detail("text", run.paragraph.text.recorded, run.color.hex, run.recordedStyle, at: run.frame)
      case .icon(let name, let rect, let color): detail("icon", name.recorded, color.hex, at: rect)
      case .image(let source, let rect, let mode): detail("image", identity(ofImage: source), mode.rawValue, at: rect)
      case .clip(let rect, let corners): detail("clip", corners.recorded, at: rect)
      case .gradient(let rect, let corners, let gradient):
        detail(
          "gradient", gradient.stops.map { "\($0.color.hex) \(($0.location * 100).recorded)%" }.joined(separator: " "),
          [gradient.start, gradient.end].recorded, corners.recorded, at: rect)
      case .shadow(let rect, let corners, let shadow):
        detail(
          "shadow", shadow.color.hex, "offset \([shadow.offset].recorded)", "blur \(shadow.blur.recorded)",
          corners.recorded, at: rect)
      case .beginGroup(let opacity): detail("opacity", "\((opacity * 100).recorded)%", at: nil)
      case .endGroup: detail("end of opacity", at: nil)
      case .endClip: nil
      }
    }
  }

  /// The file's name, which is the same on every machine, and a checksum of its bytes.
  private mutating func identity(ofImage source: String) -> String {
    if let known = images[source] { return known }
    let bytes = graphics.map { $0.bytes(ofImage: source) } ?? (source.isEmpty ? nil : try? SnapshotFiles.read(source))
    let name = source.split(separator: "/").last.map { String($0).recorded + " " } ?? ""
    images[source] = name + (bytes.map { "checksum \($0.checksum)" } ?? "missing")
    return images[source] ?? ""
  }
}

extension Sequence<UInt8> {
  /// FNV-1a, in eight digits. Unlike Swift's own hashing, it is the same in every run.
  package var checksum: String {
    reduce(0x811C_9DC5 as UInt32) { ($0 ^ UInt32($1)) &* 0x0100_0193 }.hexadecimal(digits: 8).lowercased()
  }
}

extension CornerRadii {
  fileprivate var recorded: String? {
    let radii = self == CornerRadii(topLeft) ? [topLeft] : [topLeft, topRight, bottomRight, bottomLeft]
    return self == .zero ? nil : "corners " + radii.map(\.recorded).joined(separator: " ")
  }
}

extension [Point] {
  fileprivate var recorded: String { "through " + map { "\($0.x.recorded),\($0.y.recorded)" }.joined(separator: " ") }
}

extension TextRun {
  fileprivate var recordedStyle: String {
    let font = paragraph.font
    let words = [
      "\(font.size.recorded)/\(font.leading.recorded)", font.weight.rawValue, font.isItalic ? "italic" : nil,
      alignment == 0 ? nil : alignment == 1 ? "right" : "centered", paragraph.lineLimit.map { "lines \($0)" },
    ]
    let spacing = paragraph.letterSpacing == 0 ? nil : "spacing \(paragraph.letterSpacing.recorded)"
    let file = font.file?.split(separator: "/").last.map { "font \(String($0).recorded)" }
    let more = [file, spacing, paragraph.hasTabularFigures ? "tabular" : nil] + paragraph.spans.map(\.recordedStyle)
    return (words + more).compactMap(\.self).joined(separator: " ")
  }
}

extension Paragraph.Span {
  /// Nil if it looks like the text around it.
  fileprivate var recordedStyle: String? {
    let names: [(TextSpan.Traits, String)] = [
      (.italic, "italic"), (.underline, "underline"), (.strikethrough, "strikethrough"), (.monospaced, "code"),
      (.raised, "raised"), (.lowered, "lowered"),
    ]
    let words = names.filter { traits.contains($0.0) }.map(\.1) + [weight?.rawValue, color?.hex].compactMap(\.self)
    return words.isEmpty ? nil : "\(range.lowerBound)-\(range.upperBound):" + words.joined(separator: ",")
  }
}
