import SectionalCore

/// What content means and does, as opposed to how it looks.
public struct SemanticAttributes: Sendable {
  /// The name that scripts and `sectional layout` know it by.
  public var id: String?
  /// What it is to a screen reader, where its content does not say.
  public var role: SemanticRole?
  /// What a screen reader says in place of its text.
  public var label: String?
  /// Whether a screen reader says it when it appears or changes, wherever the focus is.
  public var isAnnounced: Bool = false
  /// What a window shows while the pointer rests on it.
  public var tooltip: String?
  /// What a tap on it does.
  package var action: (any TapAction)?
  /// Whether it and all that is inside it is dimmed, and takes no input.
  public var isDisabled: Bool = false
  /// The element that it was made from.
  public var origin: ContentOrigin?
  /// The rules that an audit leaves out for it and all that is inside it.
  public var ignoredRules: Set<AuditRule> = []

  /// How the control inside it is tied to the rest of the screen.
  package var binding: ControlBinding?
  /// Tells it from the other parts of its cell where it has no id, whichever of them show.
  package var key: String?
  /// By text inside it, the parts that run in their own direction.
  package var isolates: [String: [Range<Int>]] = [:]
  /// The error that it stands in for, which the screen reports when it comes into view.
  package var fault: Diagnostic?
  /// For a tab, whether it is the one that shows.
  package var isSelectedTab: Bool?
  /// Whether a tap anywhere on it flips the switch inside it, as on a row.
  package var passesTapsToSwitch: Bool = false

  /// Creates attributes that say nothing.
  public init() {}
}

/// The element of a screen file that content was made from.
public struct ContentOrigin: Hashable, Sendable {
  /// The element's name.
  public var kind: String
  /// Where it is written.
  public var place: SourcePlace
  /// For the call of a template, where the template's root is written. Otherwise the same as ``place``.
  public var definition: SourcePlace

  /// Creates an origin.
  public init(kind: String, place: SourcePlace, definition: SourcePlace? = nil) {
    self.kind = kind
    self.place = place
    self.definition = definition ?? place
  }
}
