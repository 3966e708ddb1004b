import SectionalCore
import SectionalICU
import SectionalPlugins
import SectionalRender

/// A date, a time or both. A tap opens a calendar or a table of times under it.
public struct DatePickerControl: Control, BindableControl {
  /// What is chosen, and so how the value is written.
  public enum Mode: String, Sendable, CaseIterable {
    /// A day, as `2026-03-05`.
    case date
    /// A time of day, as `14:05`.
    case time
    /// An instant, as `2026-03-05T14:05:00Z`. A value that names no zone stays without one.
    case both
  }

  /// A date or a time as text, which is empty while nothing is chosen.
  public struct Value: ControlValue, ExpressibleByStringLiteral {
    /// The text.
    public let text: String

    /// A date, a time or nothing.
    public static var forms: String { "a date or a time, such as 2026-03-05, 14:05 or 2026-03-05T14:05:00Z" }

    /// Takes text as it is.
    public init(stringLiteral text: String) { self.text = text }

    /// Reads a date in any form that a screen knows, a time of day, or null.
    public init?(data: DataValue) {
      guard let text = data.text?.trimmed else { return nil }
      self.text = text
      guard text.isEmpty || timestamp != nil else { return nil }
    }

    /// The text, or null.
    public var data: DataValue { text.isEmpty ? .null : .text(text) }

    package var timestamp: Timestamp? { Timestamp(.text(text)) ?? Timestamp(timeOfDay: text) }
    var isTimeOfDay: Bool { Timestamp(.text(text)) == nil && timestamp != nil }
  }

  /// The date or time.
  public var value: Value
  /// What is chosen.
  public var mode: Mode
  /// The earliest that can be chosen, unless it is empty.
  public var earliest: Value
  /// The latest that can be chosen, unless it is empty. A day counts to its end.
  public var latest: Value
  /// What shows while nothing is chosen.
  public var placeholder: String
  package var binding: ControlBinding?
  /// Whether the value is an instant in every mode, whose other parts a choice leaves alone.
  package var holdsInstant: Bool = false
  /// Takes the place of the environment's.
  var localizer: (any Localizer)?

  /// Creates a picker.
  public init(
    value: Value = "", mode: Mode = .date, from earliest: Value = "", through latest: Value = "",
    placeholder: String = "—"
  ) {
    self.value = value
    self.mode = mode
    self.earliest = earliest
    self.latest = latest
    self.placeholder = placeholder
  }

  /// What is wrong with its bounds, in words that follow its name.
  var fault: String? {
    if mode != .time, [value, earliest, latest].contains(where: \.isTimeOfDay) {
      return "needs mode=\"time\" for a time with no day"
    }
    return scale(in: LayoutEnvironment()).isEmpty ? "has a 'min' after its 'max'" : nil
  }

  private func scale(in environment: LayoutEnvironment) -> DateScale {
    DateScale(of: self, localizer: localizer ?? environment.localizer)
  }

  /// A date picker, whose value is spoken in full.
  public func traits(for value: Value, in context: ContentContext) -> ControlTraits {
    let scale = scale(in: context.environment)
    let words = scale.reading(of: value).map {
      scale.titles(of: $0, isSpoken: true).map(\.text).joined(separator: ", ")
    }
    return ControlTraits(.datePicker, spokenValue: words ?? "")
  }

  /// The date and the time, each on a capsule that opens its panel.
  public func body(for state: ControlState<Value>, in context: ContentContext) -> any CellContent {
    let scale = scale(in: context.environment)
    let open: DatePanel? = state.draft?.value()
    let titles = scale.reading(of: state.value).map { scale.titles(of: $0) } ?? [(mode == .time, placeholder)]
    return HorizontalStack(spacing: context.metrics.grid?.width ?? 6) {
      for (isTime, text) in titles {
        let isOpen = open.map { $0.showsTime == isTime } == true
        let color: ThemeColor = isOpen ? .accent : state.value.text.isEmpty ? .secondaryLabel : .label
        let insets = Insets(vertical: 6, horizontal: 11)
        TextBlock(context.isTerminal ? "[\(text)]" : text, color: color, alignment: .center).styled {
          guard !context.isTerminal else { return }
          $0.padding = insets
          $0.minWidth = .points(context.scaled(64))
          $0.background = .fill
          $0.corners = CornerRadii(min(8, context.theme.buttonRadius))
        }
        .id(isTime ? DatePanel.timeID : DatePanel.dateID)
      }
    }
    .wrapping(lineSpacing: context.isTerminal ? 0 : 6)
  }

  /// The calendar or the times, while it is open.
  public func panel(for state: ControlState<Value>, in context: ContentContext) -> (any CellContent)? {
    guard let open: DatePanel = state.draft?.value() else { return nil }
    let scale = scale(in: context.environment)
    return DatePanelContent(page: open.page(chosen: scale.reading(of: state.value), on: scale)).textSize(upTo: .xxxl)
  }

  /// Opens and closes, and follows taps and keys in the panel.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Value>) -> Bool {
    let scale = scale(in: response.environment)
    var editor = DateEditor(
      scale: scale, chosen: scale.reading(of: response.value), panel: response.draft?.value(),
      now: scale.reading(atInstant: response.environment.now ?? 0))
    var form = response.value
    let before = editor.chosen
    switch event {
    case .release: editor.tap(response.tappedID)
    case .activate: editor.advance()
    case .step(let count): editor.step(count)
    case .key(let press) where [.backspace, .delete].contains(press.key):
      response.value = ""
      response.draft = nil
      return true
    case .key(let press): guard editor.press(press, isRightToLeft: response.isRightToLeft) else { return false }
    case .set(let data):
      guard let given = Value(data: data), mode == .time || !given.isTimeOfDay else { return false }
      guard let reading = scale.reading(of: given) else {
        response.value = given
        return true
      }
      editor.choose(reading)
      if given.timestamp?.hasTime == true, !holdsInstant { form = given }
    default: return false
    }
    if let chosen = editor.chosen, chosen != before || form != response.value {
      response.value = scale.value(at: chosen, like: form)
    }
    response.draft = editor.panel.map { CellAttachment($0) }
    return true
  }
}
