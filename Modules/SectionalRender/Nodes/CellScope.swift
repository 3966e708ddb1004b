import SectionalCore

/// What all the nodes of one cell share while they are made and drawn.
package final class CellScope {
  /// Seconds on the host's clock.
  package let time: Double
  /// How often a second the cell looks different, if anything in it is animated.
  package internal(set) var stepsPerSecond: Double?
  package var theme: Theme = .iOS
  /// The font file of text that names none.
  package var fontFile: String?
  package var tracker: (any ReadTracker)?
  /// The names that no icon has, of those that were drawn.
  package var unknownIcons: [String] = []
  /// The colours that have been asked for, with their dark shades, if anyone wants to know.
  package var usedColors: Set<ThemeColor>?
  /// What its page remembers of long texts.
  package var prose: ProseMemory?
  /// Whether it holds a ``ProseNode``.
  package internal(set) var hasProse: Bool = false
  /// The stretch of its height that is near the viewport, while it is in view.
  package var nearRange: ClosedRange<Double>?
  /// Why one of its texts is not shown as it asks to be.
  package internal(set) var problem: Diagnostic?
  /// While the parts of a row are made, the panels that its controls have opened.
  var panels: [ContentNode]?
  /// Whether a model decides if one of its controls has the focus.
  package internal(set) var hasBoundFocus: Bool = false
  private var counts: [String: Int] = [:]

  package init(time: Double = 0) { self.time = time }

  func nextPart(of owner: String) -> PartID {
    defer { counts[owner, default: 0] += 1 }
    return PartID(owner: owner, ordinal: counts[owner] ?? 0)
  }
}

/// What content takes over from the attributes around it. It is a class to keep the context, which every node copies, small.
final class InheritedAttributes {
  let owner: String
  /// The nearest written id.
  let id: String?
  let binding: ControlBinding?
  let isDisabled: Bool
  let isolates: [String: [Range<Int>]]

  /// Nil if the attributes change nothing.
  init?(_ attributes: SemanticAttributes, inside outer: InheritedAttributes?) {
    let owner = attributes.id ?? attributes.key
    guard owner != nil || attributes.binding != nil || attributes.isDisabled || !attributes.isolates.isEmpty else {
      return nil
    }
    self.owner = owner ?? outer?.owner ?? ""
    id = attributes.id ?? outer?.id
    binding = attributes.binding ?? outer?.binding
    isDisabled = attributes.isDisabled || outer?.isDisabled == true
    isolates = attributes.isolates.isEmpty ? outer?.isolates ?? [:] : attributes.isolates
  }
}
