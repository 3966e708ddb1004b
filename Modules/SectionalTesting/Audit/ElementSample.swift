import SectionalScripting

/// A few of each kind of element, which stand for the rest when only the direction or the appearance changes.
///
/// Two elements are of a kind if they, and all that lies under them, are drawn with the same colours and fonts in the same
/// order, and have the same faults. Text over a picture is a kind of its own, since a picture is not mirrored.
@MainActor
struct ElementSample {
  /// Hashes of an element's look, of what lies under it, and of its faults.
  typealias Kind = [Int]

  private static let countOfEachKind: Int = 3

  let kinds: Set<Kind>
  private let paths: Set<ElementPath>
  /// The paths, with what lies around them.
  private let surroundings: Set<ElementPath>
  private let verdicts: [ElementPath: [String]]

  init(of inspection: Inspection, with faults: [PlacedFault], leavingOut verified: Set<Kind>) {
    let elements = inspection.elements
    let background = inspection.screen.page.definition.background.hashValue
    var looks: [Int: Int] = [:]
    func look(at index: Int) -> Int {
      if looks[index] == nil { looks[index] = elements[index].look }
      return looks[index] ?? 0
    }
    let byElement = Dictionary(grouping: faults, by: \.element)
    var counts: [Kind: Int] = [:]
    var (paths, surroundings) = (Set<ElementPath>(), Set<ElementPath>())
    for (index, element) in elements.enumerated() where !inspection.isSettled(index) {
      let under = inspection.elements(under: element.extent, drawnBefore: index)
      let causes = byElement[index]?.map(\.fault.cause.hashValue) ?? []
      let pictures = (under + [index]).compactMap { elements[$0].hashOfPictures(underTextOf: element) }
      let kind = ([index] + under).map(look(at:)) + causes + pictures + [background]
      guard !verified.contains(kind) else { continue }
      counts[kind, default: 0] += 1
      guard counts[kind, default: 0] <= Self.countOfEachKind else { continue }
      paths.insert(element.path)
      surroundings.formUnion(under.map { elements[$0].path })
    }
    kinds = Set(counts.keys)
    self.paths = paths
    self.surroundings = surroundings.union(paths)
    verdicts = Self.verdicts(on: paths, in: inspection, with: faults)
  }

  /// Whether they have the very same faults in another configuration.
  func holds(on screen: Screen, in configuration: AuditConfiguration, options: AuditOptions) throws(ScreenError) -> Bool
  {
    guard !paths.isEmpty else { return true }
    let inspection = try Inspection(of: screen, in: configuration, options: options, only: surroundings)
    return holds(in: inspection, with: inspection.faults())
  }

  func holds(in inspection: Inspection, with faults: [PlacedFault]) -> Bool {
    Self.verdicts(on: paths, in: inspection, with: faults) == verdicts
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
    hasher.combine(colors)
    for box in boxes { hasher.combine(box.origin?.definition) }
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

  /// A hash of its pictures that lie under some text of an element, and of that text. Nil if there are none.
  fileprivate func hashOfPictures(underTextOf other: SurveyedElement) -> Int? {
    var (hasher, isFound) = (Hasher(), false)
    for command in list.commands {
      let area: Rect
      switch command {
      case .image(_, let rect, _), .gradient(let rect, _, _): area = rect
      case .polygon: area = bounds
      default: continue
      }
      let local = area.offsetBy(dx: frame.x - other.frame.x, dy: frame.y - other.frame.y)
      for case .text(let run) in other.list.commands where run.frame.intersects(local) {
        hasher.combine("\(command)")
        hasher.combine([local, run.frame])
        hasher.combine(run.paragraph.text)
        isFound = true
      }
    }
    return isFound ? hasher.finalize() : nil
  }
}
