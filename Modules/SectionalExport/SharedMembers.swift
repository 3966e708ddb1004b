/// What the sections' functions share: constants for element kinds, and helper functions.
final class SharedMembers {
  enum Helper: String, CaseIterable {
    case floorToPixel, lessGaps

    var source: String {
      switch self {
      case .floorToPixel:
        """
        /// Rounds a length down to a whole pixel, as UIKit does with a fractional dimension.
        private static func floorToPixel(_ length: CGFloat, in environment: NSCollectionLayoutEnvironment) -> CGFloat {
            let scale = max(1, environment.traitCollection.displayScale)
            return max(0, (length * scale + 1e-6).rounded(.down) / scale)
        }
        """
      case .lessGaps:
        """
        /// A group's length less the gaps between as many subitems as fit, which is what their fractions refer to.
        private static func lessGaps(_ length: CGFloat, spacing: CGFloat, subitems: (CGFloat) -> [CGFloat]) -> CGFloat {
            var gaps = 0
            while true {
                let room = length - spacing * CGFloat(gaps + 1)
                let lengths = subitems(room)
                let needed = (0...gaps + 1).map { lengths[$0 % lengths.count] }.reduce(0, +)
                guard room > 0, needed <= room + 1e-6 else { return room + spacing }
                gaps += 1
            }
        }
        """
      }
    }
  }

  private struct Kind: Hashable {
    let value: String
    let isDecoration: Bool
  }

  private var helpers: Set<Helper> = []
  private var kinds: [(kind: Kind, constant: String)] = []
  private var constants: [Kind: String] = [:]
  private var names: NamePool = NamePool()

  var hasDecorations: Bool { kinds.contains(where: \.kind.isDecoration) }

  /// Has a helper written, and returns its name.
  func use(_ helper: Helper) -> String {
    helpers.insert(helper)
    return helper.rawValue
  }

  /// The constant for a badge's element kind.
  func badgeKind(_ name: String) -> String { constant(for: Kind(value: name, isDecoration: false)) }

  /// The constant for the element kind of a section's decoration.
  func decorationKind(_ section: String) -> String {
    constant(for: Kind(value: "\(section)-background", isDecoration: true))
  }

  private func constant(for kind: Kind) -> String {
    if let constant = constants[kind] { return constant }
    let words = SwiftText.identifier(
      SwiftText.capitalizedWords(kind.value), prefix: kind.isDecoration ? "Section" : "Badge")
    let constant = names.take(words.prefix(1).lowercased() + words.dropFirst() + "Kind")
    constants[kind] = constant
    kinds.append((kind, constant))
    return constant
  }

  func writeKinds(to code: CodeBlock) {
    for (kind, constant) in kinds {
      code.add(kind.isDecoration ? "/// A decoration view's kind." : "/// A supplementary view's kind.")
      code.add("static let \(constant) = \(SwiftText.literal(kind.value))")
    }
  }

  func writeHelpers(to code: CodeBlock) {
    for helper in Helper.allCases where helpers.contains(helper) {
      code.addBlankLine()
      code.add(helper.source)
    }
  }
}
