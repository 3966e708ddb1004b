import SectionalCore

/// How much of each limit an evaluation has used.
struct Budget {
  enum Resource: Int, CaseIterable {
    case items, sections, elements, elementsInCell, textInCell, depth

    var isPerCell: Bool { self == .elementsInCell || self == .textInCell || self == .depth }

    fileprivate var limit: Int {
      switch self {
      case .items: Limits.items
      case .sections: Limits.sections
      case .elements: Limits.elements
      case .elementsInCell: Limits.elementsPerCell
      case .textInCell: Limits.textPerCell
      case .depth: Limits.nesting
      }
    }

    fileprivate var refusal: String {
      switch self {
      case .items: "the screen expands past the limit of \(limit) cells"
      case .sections: "the screen expands past the limit of \(limit) sections"
      case .elements: "the screen expands past the limit of \(limit) elements"
      case .elementsInCell: "one cell expands past the limit of \(limit) elements"
      case .textInCell: "one cell holds more text than the limit of \(limit) bytes"
      case .depth: "elements are nested deeper than the limit of \(limit)"
      }
    }
  }

  private var used: SIMD8<Int> = .zero
  /// Elements of lists that expressions may still go through.
  var listVisits: Int = Limits.listVisits
  /// Bytes of long texts that may still be computed and kept.
  private var text: Int = Limits.keptText
  /// How many aggregates are being evaluated, one inside another.
  var aggregateDepth: Int = 0
  /// Set once a limit is passed. Nothing more is evaluated.
  private(set) var isOverBudget: Bool = false

  subscript(resource: Resource) -> Int { used[resource.rawValue] }

  /// Counts the long texts in a value that is kept for each element of a list. Returns false past the limit.
  mutating func keep(_ value: DataValue?) -> Bool {
    switch value {
    case .text(let long) where long.utf8.count > Limits.shortText: text -= long.utf8.count
    // These are the keys of a sort, or what an action adds. A longer list has been counted where it was made.
    case .list(let values) where values.count <= 16: for value in values { _ = keep(value) }
    case .object(let members) where members.count <= 16: for value in members.values { _ = keep(value) }
    default: break
    }
    return text >= 0
  }

  var hasRoomForText: Bool { text >= 0 }
  /// Whether an expression may still be evaluated for the elements of a list.
  var canVisitElements: Bool { listVisits >= 0 && hasRoomForText }

  mutating func beginCell() {
    used[Resource.elementsInCell.rawValue] = 0
    used[Resource.textInCell.rawValue] = 0
  }

  /// Returns a message the first time that any limit is passed.
  mutating func spend(_ amount: Int, of resource: Resource) -> String? {
    used[resource.rawValue] += amount
    guard self[resource] > resource.limit, !isOverBudget else { return nil }
    isOverBudget = true
    return resource.refusal
  }
}
