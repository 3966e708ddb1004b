import SectionalScripting

/// A screen laid out and drawn in one configuration. Each rule is a method that says what is wrong with an element.
@MainActor
final class Inspection {
  /// A rule's complaint about an element.
  struct RuleViolation {
    let rule: AuditRule
    let message: String
    /// What to mark, in the element's own coordinates.
    let frame: Rect
    /// The boxes around the faulty part, innermost first.
    let boxes: [SurveyedBox]
    /// What would be edited to mend every repeat. By default the innermost element, or its template.
    var culprit: FaultSource = .content
    /// How bad it is, among the repeats of one cause.
    var severity: Double = 0
  }

  enum FaultSource {
    case content
    case box(SurveyedBox)
    case layout
  }

  private static var greatestCellCount: Int { 2_000_000 }

  let screen: Screen
  /// The metrics of the text as it is drawn, after any pseudo-localisation.
  let metrics: any ContentMetrics
  let graphics: (any InspectableGraphics)?
  let elements: [SurveyedElement]
  let neighbors: NeighborIndex
  let examinedCells: Int
  let background: RGBA
  /// The bars in content coordinates, each as it stands while the content rests at its edge.
  let bars: [PlacedBar]

  /// - Parameters:
  ///   - original: The screen, which is left as it is.
  ///   - configuration: How it is shown.
  ///   - options: Whether text is pseudo-localised, and how many cells are looked at.
  ///   - only: If given, the elements to look at.
  ///   - earlier: A copy that has been inspected in earlier states. What has not changed since is not judged again.
  ///   - hasNewActions: Whether the row actions or menus of cells that have not changed may have.
  /// - Throws: If the screen cannot be shown in that way, or lacks data that the options require.
  init(
    of original: Screen, in configuration: AuditConfiguration, options: AuditOptions, only: Set<ElementPath>? = nil,
    following earlier: FollowingCopy? = nil, hasNewActions: Bool = true
  )
    throws(ScreenError)
  {
    metrics = original.metrics
    graphics = metrics as? any InspectableGraphics
    let measuring: any ContentMetrics = options.pseudoLocalizes ? PseudoLocalizedMetrics(metrics) : metrics
    let copy = earlier ?? FollowingCopy()
    screen = try copy.copy(of: original, environment: configuration.environment, metrics: measuring)
    if options.requiresData { try screen.requireLoadedData() }
    let collection = screen.collection
    _ = collection.expandAll()
    guard min(options.cellsPerConfiguration, collection.shownSnapshot.itemCount) <= Self.greatestCellCount else {
      throw ScreenError(
        "the screen has more cells than an audit's limit of \(Self.greatestCellCount); ask for a sample")
    }
    let counts = Self.share(options.cellsPerConfiguration, among: collection.shownSnapshot.sections.map(\.count))
    examinedCells = counts.reduce(0, +)
    graphics?.reserveTextCache(ofCellCount: examinedCells)
    let paths =
      only?.sorted { ($0.section, $0.item, $0.role.rank) < ($1.section, $1.item, $1.role.rank) }
      ?? counts.enumerated().flatMap { collection.elementPaths(inSection: $0, items: 0..<$1) }
    collection.layoutIfNeeded()
    var surveyed = copy.survey(paths)
    neighbors = NeighborIndex(surveyed.map(\.extent))
    surveyed += screen.surveyOverlays(of: hasNewActions ? surveyed : surveyed.filter { !$0.isKnown })
    for index in surveyed.indices where options.pseudoLocalizes { surveyed[index].list.pseudoLocalize() }
    elements = surveyed
    bars = collection.restingBars
    background = screen.background.over(ThemeColor.background.resolved(for: configuration.environment.appearance))
  }

  /// How many items to take from each section, so that a long one does not crowd out those after it.
  static func share(_ limit: Int, among counts: [Int]) -> [Int] {
    let caps = 0..<min(limit, counts.max() ?? 0)
    let cap = max(5, caps.partitionPoint { cap in counts.reduce(0) { $0 + min($1, cap + 1) } > limit })
    var left = limit
    return counts.compactMap { count in
      guard left > 0 || count == 0 && cap >= caps.upperBound else { return nil }
      let taken = min(count, cap, left)
      left -= taken
      return taken
    }
  }

  /// Every fault that is not switched off.
  func faults() -> [PlacedFault] {
    droppedSectionFaults() + untranslatedStrings()
      + elements.indices.flatMap { index in
        let element = elements[index]
        return complaints(about: element, at: index).filter { complaint in
          !(complaint.boxes + (element.overlay?.owners ?? [])).contains {
            $0.ignoredRules.contains(complaint.rule)
          }
        }
        .map {
          PlacedFault(
            fault: fault($0, in: element), frame: $0.frame.offsetBy(dx: element.frame.x, dy: element.frame.y),
            element: index)
        }
      }
  }

  private func complaints(about element: SurveyedElement, at index: Int) -> [RuleViolation] {
    var complaints: [RuleViolation] = []
    func add(_ complaint: RuleViolation?) { if let complaint { complaints.append(complaint) } }
    // The product itself decides where an overlay stands and how large it is.
    if element.overlay == nil {
      add(overlap(of: index))
      add(crowding(by: index))
      complaints += offScreenParts(of: element)
      guard !isSettled(index) else { return complaints }
      complaints += smallTargets(in: element) + missingLabels(in: element)
    }
    var unclipped: [DrawnText] = []
    for (position, command) in element.list.commands.enumerated() {
      switch command {
      case .text(let run):
        let text = DrawnText(run, at: position, in: element, metrics: metrics)
        let clipped = clipping(of: text, in: element)
        if clipped == nil { unclipped.append(text) }
        add(clipped ?? brokenWord(in: text))
        add(covering(of: text, in: element))
        add(lowContrast(of: text, in: index))
        add(missingGlyphs(in: text))
      case .icon, .image: add(missingAsset(at: position, in: element))
      default: break
      }
    }
    return complaints + collisions(among: unclipped, in: element) + textsPaintedOver(among: unclipped, in: element)
  }

  /// Whether an element is known, and has nothing under or over it that could make it harder to read than it was.
  func isSettled(_ index: Int) -> Bool {
    let element = elements[index]
    return element.isKnown && elements(under: element.extent, drawnBefore: index).isEmpty
      && !bars.contains { $0.bar.edge != .trailing && $0.area.intersects(element.frame) }
  }

  /// The elements that lie under part of one, back to front.
  func elements(under area: Rect, drawnBefore index: Int) -> [Int] {
    guard elements[index].path.role != .bar, elements[index].overlay == nil else { return [] }
    func rank(_ index: Int) -> (Int, Int) { (elements[index].path.role.rank, index) }
    // Only in a pile of overlaps is there more under a text than this.
    return neighbors.indices(touching: area).filter { rank($0) < rank(index) }.sorted { rank($0) < rank($1) }.suffix(16)
  }

  /// A section whose items have no frames at all is off the screen altogether.
  private func droppedSectionFaults() -> [PlacedFault] {
    screen.collection.droppedSections.map { section in
      let place = section.parts.layoutOrigin.map { Fault.Place($0.place) }
      let fault = Fault(
        cause: Fault.Cause(rule: .offScreen, place: place, detail: place == nil ? "\(section.id)" : ""), place: place,
        section: section.id.written, id: section.items.id(at: 0).written,
        subject: "section " + (section.id.written.map { "'\($0)'" } ?? "with no id"),
        message: AnySection.droppedItemsMessage)
      return PlacedFault(fault: fault)
    }
  }

  func section(of element: SurveyedElement) -> AnySection {
    screen.collection.shownSnapshot.sections[element.path.section]
  }

  private func id(of element: SurveyedElement) -> String? {
    element.path.itemPath.flatMap { section(of: element).items.id(at: $0.item).written }
  }

  func name(of element: SurveyedElement) -> String {
    guard let overlay = element.overlay else { return name(at: element) }
    return element.path.role == .cell ? "\(overlay.name) of \(name(at: element))" : overlay.name
  }

  private func name(at element: SurveyedElement) -> String {
    let path = element.path
    let section = "section " + (section(of: element).id.written.map { "'\($0)'" } ?? "\(path.section)")
    guard path.role != .bar else { return "the bar" + (self.section(of: element).id.written.map { " '\($0)'" } ?? "") }
    guard path.itemPath != nil else { return "the \(path.role.rawValue) of \(section)" }
    let cell = id(of: element).map { "cell '\($0)'" } ?? "cell \(path.item) of \(section)"
    return screen.collection.badgeName(at: path).map { "the badge '\($0)' of \(cell)" } ?? cell
  }

  private func fault(_ complaint: RuleViolation, in element: SurveyedElement) -> Fault {
    let section = section(of: element)
    let origins = (element.overlay?.owners ?? complaint.boxes).compactMap(\.origin)
    var (place, shared) = (origins.first?.place, origins.first?.definition)
    var message = complaint.message
    switch complaint.culprit {
    case .box(let box): if let origin = box.origin { (place, shared) = (origin.place, origin.definition) }
    case .layout where element.path.role == .cell:
      shared = section.parts.layoutOrigin?.place
      if let (kind, place) = section.parts.layoutOrigin {
        message += "; its frame comes from <\(kind)> on line \(place.line)"
      }
    case .layout, .content: break
    }
    // Content from Swift has no place, but one closure makes all the cells of its section.
    let detail =
      element.overlay?.name ?? (shared == nil ? "\(section.id) \(element.path.role) \(complaint.boxes.count)" : "")
    place = place ?? shared ?? screen.file.map { SourcePlace(path: $0.path) }
    let ownID = element.path.role == .cell ? nil : complaint.boxes.lazy.compactMap(\.id).first
    return Fault(
      cause: Fault.Cause(rule: complaint.rule, place: shared.map(Fault.Place.init), detail: detail),
      place: place.map(Fault.Place.init), section: section.id.written, id: id(of: element) ?? ownID,
      subject: name(of: element), message: message, severity: complaint.severity)
  }
}

extension Double {
  /// A length as messages give it.
  var rough: String { description(decimals: 10) }
}

extension Rect {
  /// How far it reaches out of another rectangle, sideways and vertically.
  func excess(over other: Rect) -> Size {
    Size(
      width: max(0, other.x - x) + max(0, maxX - other.maxX), height: max(0, other.y - y) + max(0, maxY - other.maxY))
  }
}
