import SectionalCore

extension DataValue {
  var isNull: Bool { if case .null = self { true } else { false } }
  var isText: Bool { if case .text = self { true } else { false } }

  var isNumber: Bool {
    switch self {
    case .integer, .largeInteger, .number: true
    default: false
    }
  }

  var isWhole: Bool { if case .number = self { false } else { isNumber } }

  var isContainer: Bool {
    switch self {
    case .list, .object: true
    default: false
    }
  }

  var isElement: Bool { if case .object(let members) = self { members.isElement } else { false } }

  /// The value, or a list of it if it is an XML element.
  var asListOfElements: DataValue { isElement ? [self] : self }

  var kindInWords: String {
    switch self {
    case .null: "null"
    case .bool: "true or false"
    case .integer, .largeInteger, .number: "a number"
    case .text: "text"
    case .list: "a list"
    case .object: "an object"
    }
  }

  /// Whether it is the same value, told at once: a list or an object only if it is the very same in memory.
  func isIdentical(to other: DataValue) -> Bool {
    switch (self, other) {
    case (.list(let own), .list(let others)): own.isIdentical(to: others)
    case (.object(let own), .object(let others)):
      own.isIdentical(to: others)
    default: self == other
    }
  }

  /// Counts its values into a budget. Returns false if that runs out, or it is nested deeper than a depth.
  func fits(depth: Int, budget: inout Int) -> Bool {
    budget -= 1
    guard depth >= 0, budget >= 0 else { return false }
    switch self {
    case .list(let values): return values.allSatisfy { $0.fits(depth: depth - 1, budget: &budget) }
    case .object(let members) where members.isFlat:
      budget -= members.count
      return depth > 0 && budget >= 0
    case .object(let members): return members.values.allSatisfy { $0.fits(depth: depth - 1, budget: &budget) }
    default: return true
    }
  }
}
