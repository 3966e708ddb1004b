import SectionalScripting

/// A few of each kind of element, which stand for the rest when only the direction or the appearance changes.
///
/// Two elements are of a kind if they, and all that lies under them, are drawn with the same colours and fonts in the same
/// order, and have the same faults. Text over a picture is a kind of its own, since a picture is not mirrored.
@MainActor
struct ElementSample {
  private static let countOfEachKind: Int = 3

  private let paths: Set<ElementPath>
  /// The paths, with what lies around them.
  private let surroundings: Set<ElementPath>
  private let verdicts: [ElementPath: [String]]
  private let isWorthwhile: Bool

  init(of inspection: Inspection, with faults: [PlacedFault]) {
    let elements = inspection.elements
    let looks = elements.map(\.look)
    let byElement = Dictionary(grouping: faults, by: \.element)
    var counts: [[Int]: Int] = [:]
    var (paths, surroundings) = (Set<ElementPath>(), Set<ElementPath>())
    for (index, element) in elements.enumerated() {
      let under = inspection.elements(under: element.extent, drawnBefore: index)
      let causes = byElement[index]?.map(\.fault.cause.hashValue) ?? []
      let kind = [looks[index]] + under.map { looks[$0] } + causes
      counts[kind, default: 0] += 1
      let isOverPicture = (under + [index]).contains { elements[$0].hasPicture(underTextOf: element) }
      guard counts[kind, default: 0] <= Self.countOfEachKind || isOverPicture else { continue }
      paths.insert(element.path)
      surroundings.formUnion(under.map { elements[$0].path })
    }
    self.paths = paths
    self.surroundings = surroundings.union(paths)
    verdicts = Self.verdicts(on: paths, in: inspection, with: faults)
    isWorthwhile = self.surroundings.count < elements.count / 2
  }

  /// Whether they have the very same faults in another configuration.
  func haveSameFaults(on screen: Screen, in configuration: AuditConfiguration, options: AuditOptions)
    throws(ScreenError)
    -> Bool
  {
    guard isWorthwhile else { return false }
    let inspection = try Inspection(of: screen, in: configuration, options: options, only: surroundings)
    return Self.verdicts(on: paths, in: inspection, with: inspection.faults()) == verdicts
  }

  /// For each element its size and its faults, in words.
  private static func verdicts(on paths: Set<ElementPath>, in inspection: Inspection, with faults: [PlacedFault])
    -> [ElementPath: [String]]
  {
    let byElement = Dictionary(grouping: faults, by: \.element)
    var verdicts: [ElementPath: [String]] = [:]
    for (index, element) in inspection.elements.enumerated() where paths.contains(element.path) {
      let size = "\(element.frame.width.rounded()) \(element.frame.height.rounded())"
      verdicts[element.path, default: []] += [size] + (byElement[index]?.map(\.fault.message) ?? [])
    }
    return verdicts
  }
}

extension SurveyedElement {
  /// A hash of all about its drawing but the words and the places.
  fileprivate var look: Int {
    var hasher = Hasher()
    hasher.combine(path.role)
    hasher.combine(root?.origin?.kind)
    for box in boxes where !box.ignoredRules.isEmpty {
      hasher.combine(box.ignoredRules)
      hasher.combine(box.commands)
    }
    for command in list.commands {
      switch command {
      case .fill(_, _, let color), .icon(_, _, let color), .border(_, _, let color, _): hasher.combine(color)
      case .text(let run):
        hasher.combine(run.color)
        hasher.combine(run.paragraph.font.size)
        hasher.combine(run.paragraph.font.weight)
        for span in run.paragraph.spans { hasher.combine(span.color) }
      case .beginGroup(let opacity): hasher.combine(opacity)
      default: hasher.combine(0)
      }
    }
    return hasher.finalize()
  }

  fileprivate func hasPicture(underTextOf other: SurveyedElement) -> Bool {
    list.commands.contains { command in
      let area: Rect
      switch command {
      case .image(_, let rect, _), .gradient(let rect, _, _): area = rect
      case .polygon: area = bounds
      default: return false
      }
      let local = area.offsetBy(dx: frame.x - other.frame.x, dy: frame.y - other.frame.y)
      return other.list.commands.contains { if case .text(let run) = $0 { run.frame.intersects(local) } else { false } }
    }
  }
}
