import SectionalCore
import SectionalRender

/// All that a screen shows at one moment.
public struct ScreenDefinition: Sendable {
  /// The name of the window or document.
  public var title: String?
  /// The colour behind everything. By default white or black, or grey where there is a grouped list.
  public var background: ThemeColor?
  /// The axis, insets and other things that hold for all sections.
  public var settings: CollectionSettings
  /// The sections.
  public var snapshot: Snapshot

  /// Creates a definition.
  public init(
    title: String? = nil, background: ThemeColor? = nil, settings: CollectionSettings = CollectionSettings(),
    snapshot: Snapshot = Snapshot()
  ) {
    self.title = title
    self.background = background
    self.settings = settings
    self.snapshot = snapshot
  }
}

/// Something that makes a screen from state, such as a loaded XML file.
public protocol ScreenSource: Sendable {
  /// The values that state starts with, unless an earlier screen has set them.
  var initialState: [String: DataValue] { get }
  /// What the screen shows.
  func definition(state: [String: DataValue], environment: LayoutEnvironment) throws(ScreenError) -> ScreenDefinition
  /// The screen that an ``ScreenAction/open(_:)`` names.
  func open(_ path: String) throws(ScreenError) -> any ScreenSource
}

/// What a tap can do.
public enum ScreenAction: TapAction {
  /// Turns a state value from true to false, or from false to true.
  case toggle(state: String)
  /// Gives a state value.
  case set(state: String, to: DataValue)
  /// Shows another screen of the same source.
  case open(String)
  /// Returns to the screen before.
  case back
  /// Scrolls to an item, which is looked up when the action runs.
  case scroll(to: ItemKey, at: ScrollAlignment)
  /// Sends a named event to the app.
  case send(event: String, value: DataValue)
  /// Runs a closure.
  case run(@MainActor () -> Void)
  /// Does several things in order. Warnings name the place, if one is given.
  case sequence([ScreenAction], at: SourcePlace? = nil)
}

extension CellContent {
  /// Runs a closure when the content is tapped.
  public func onTap(id: String? = nil, _ handler: @escaping @MainActor () -> Void) -> StyledContent {
    styled { ($0.id, $0.action) = (id ?? $0.id, ScreenAction.run(handler)) }
  }
}
