/// The frames and texts of a screen's elements, as `sectional layout` prints them.
public struct LayoutReport: Sendable {
  /// Something inside an element that has a written id.
  public struct Part: Sendable, Equatable {
    /// The id.
    public let id: String
    /// Its frame in content coordinates, without its margin.
    public fileprivate(set) var frame: Rect
    /// All the text that it shows, if any.
    public let text: String?
    /// Its value, if it is a control.
    public let value: DataValue?
  }

  /// One element.
  public struct Element: Sendable, Equatable {
    /// What it is for.
    public let role: ElementRole
    /// Its section's id, if that has one.
    public let section: String?
    /// A cell's place in its section, a separator's row, or a badge's running number.
    public let index: Int
    /// A cell's or a bar's id, if it has one.
    public let id: String?
    /// The name of its element, or of its content's type.
    public let kind: String?
    /// A badge's name.
    public let name: String?
    /// Its frame in content coordinates.
    public fileprivate(set) var frame: Rect
    /// Its item's state.
    public let state: CellState
    /// The position of its switch, if it has one.
    public let isOn: Bool?
    /// All the text that it shows, if any.
    public let text: String?
    /// Its value, if it is a control.
    public let value: DataValue?
    /// What is inside it and has a written id, in reading order.
    public fileprivate(set) var parts: [Part]
    package let path: ElementPath
  }

  /// The device and settings.
  public let environment: LayoutEnvironment
  /// The content coordinate at the viewport's top or leading edge.
  public let offset: Double
  /// The content's size.
  public let contentSize: Size
  /// How many cells have been made.
  public let cellsCreated: Int
  /// How many times a cell was measured for an item.
  public let cellsMeasured: Int
  /// The elements, section by section.
  public fileprivate(set) var elements: [Element]
}

extension Screen {
  /// Describes what is in view on the page in front or, after measuring it, everything.
  ///
  /// What is in view in a pane beside that page follows its own elements, in the page's content coordinates.
  ///
  /// - Complexity: With `everything`, it sets the text of every item.
  public func report(includingHidden everything: Bool = false) -> LayoutReport {
    var (report, elements) = streamedReport(includingHidden: everything)
    report.elements = Array(elements)
    return report
  }

  /// A report with no elements, and its elements, each of which is described when it is asked for.
  package func streamedReport(includingHidden everything: Bool) -> (LayoutReport, AnyIterator<LayoutReport.Element>) {
    followModels()
    if everything { collection.sizeThatFits() }
    let placements = everything ? collection.allPlacements() : collection.visibleElements.map(\.placement)
    let statistics = collection.statistics
    var indent = 0.0
    var beside = activePanes.dropFirst().flatMap(elements(ofPane:)).makeIterator()
    var remaining = placements.inReadingOrder.makeIterator()
    let all = AnyIterator<LayoutReport.Element> { [self] in
      guard let placement = remaining.next() else { return beside.next() }
      let (path, section) = (placement.path, collection.shownSnapshot.sections[placement.path.section])
      let id =
        path.role == .cell ? section.items.id(at: path.item).written : path.role == .bar ? section.id.written : nil
      let drawn = collection.withDrawnCell(at: path, frame: placement.frame) { cell in
        (
          kind: cell.kind, parts: cell.parts(at: placement.frame.origin, besides: id),
          semantics: cell.unplacedSemantics, indent: cell.separatorIndent
        )
      }
      if path.role == .cell { indent = drawn?.indent ?? 0 }
      return LayoutReport.Element(
        role: path.role, section: path.role == .bar ? nil : section.id.written, index: placement.index, id: id,
        kind: drawn?.kind,
        name: collection.badgeName(at: path),
        frame: path.role == .separator ? collection.separatorFrame(placement.frame, indent: indent) : placement.frame,
        state: collection.state(at: path), isOn: drawn?.semantics.isOn, text: drawn?.semantics.text,
        value: drawn?.semantics.value,
        parts: drawn?.parts ?? [], path: path)
    }
    let report = LayoutReport(
      environment: collection.environment.sanitized, offset: collection.offset, contentSize: collection.contentSize,
      cellsCreated: statistics.cellsCreated, cellsMeasured: statistics.cellsMeasured, elements: [])
    return (report, all)
  }

  private func elements(ofPane other: Screen) -> [LayoutReport.Element] {
    let layout = activeNavigator.layout
    guard let from = layout.pane(of: other.page), let to = layout.pane(of: page) else { return [] }
    let (source, target) = (other.collection.viewportBounds, collection.viewportBounds)
    let (dx, dy) = (from.frame.x - source.x - to.frame.x + target.x, from.frame.y - source.y - to.frame.y + target.y)
    return other.report().elements.map { element in
      var moved = element
      moved.frame = element.frame.offsetBy(dx: dx, dy: dy)
      for index in moved.parts.indices { moved.parts[index].frame = moved.parts[index].frame.offsetBy(dx: dx, dy: dy) }
      return moved
    }
  }
}

extension ContentCell {
  /// - Parameter ownID: The id of its item, which names the whole and no part.
  fileprivate func parts(at corner: Point, besides ownID: String?) -> [LayoutReport.Part] {
    func named(in root: SemanticNode) -> [SemanticNode] {
      root.nodePaths { $0.id != nil }.filter { $0.last?.id != ownID || !$0.dropLast().allSatisfy(\.isWrapper) }
        .compactMap(\.last)
    }
    // Most cells have none, and need not be drawn to tell.
    guard !named(in: unplacedSemantics).isEmpty else { return [] }
    return named(in: semantics).map {
      LayoutReport.Part(
        id: $0.id ?? "", frame: $0.frame.offsetBy(dx: corner.x, dy: corner.y), text: $0.text, value: $0.value)
    }
  }
}

extension [Placement] {
  /// With each section's footer after its items, and each bar in its place among the sections.
  fileprivate var inReadingOrder: [Placement] {
    var (ordered, footer) = ([Placement](), Placement?.none)
    for placement in last?.path.role == .bar ? sorted(by: { $0.path.section < $1.path.section }) : self {
      if let last = footer, last.path.section != placement.path.section {
        ordered.append(last)
        footer = nil
      }
      if placement.path.role == .footer { footer = placement } else { ordered.append(placement) }
    }
    return ordered + (footer.map { [$0] } ?? [])
  }
}

extension LayoutReport: Encodable {
  fileprivate struct Key: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }
    init(stringLiteral value: String) { stringValue = value }
    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  fileprivate static func rounded(_ values: Double...) -> [Double] { values.map { ($0 * 1e4).rounded() / 1e4 + 0 } }

  /// Encodes the report in the form that the manual gives.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Key.self)
    let size = environment.size
    try container.encode(["width": size.width, "height": size.height, "scale": environment.scale], forKey: "viewport")
    try container.encode(Self.rounded(offset)[0], forKey: "offset")
    try container.encode(Self.rounded(contentSize.width, contentSize.height), forKey: "contentSize")
    try container.encode(["cellsCreated": cellsCreated, "cellsMeasured": cellsMeasured], forKey: "stats")
    try container.encode(elements, forKey: "elements")
  }
}

extension LayoutReport.Element: Encodable {
  /// Encodes the element in the form that the manual gives.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: LayoutReport.Key.self)
    try container.encode(role.rawValue, forKey: "role")
    try container.encode(section, forKey: "section")
    try container.encode(index, forKey: "index")
    try container.encode(id, forKey: "id")
    try container.encode(kind, forKey: "kind")
    try container.encodeIfPresent(name, forKey: "name")
    try container.encode(LayoutReport.rounded(frame.x, frame.y, frame.width, frame.height), forKey: "frame")
    try container.encode(state.isSelected, forKey: "selected")
    try container.encodeIfPresent(state.isFocused ? true : nil, forKey: "focused")
    try container.encodeIfPresent(state.isExpanded, forKey: "expanded")
    try container.encodeIfPresent(isOn, forKey: "on")
    try container.encodeIfPresent(text, forKey: "text")
    try container.encodeIfPresent(value, forKey: "value")
    try container.encode(parts, forKey: "parts")
  }
}

extension LayoutReport.Part: Encodable {
  /// Encodes the part in the form that the manual gives.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: LayoutReport.Key.self)
    try container.encode(id, forKey: "id")
    try container.encode(LayoutReport.rounded(frame.x, frame.y, frame.width, frame.height), forKey: "frame")
    try container.encodeIfPresent(text, forKey: "text")
    try container.encodeIfPresent(value, forKey: "value")
  }
}
