import SectionalCore

/// A line that is coloured as far as some work has come. It takes the spare width of its stack.
public struct ProgressBar: Control {
  /// How much is done.
  public var value: Double
  /// How much there is to do.
  public var total: Double
  /// The colour of what is done.
  public var tint: ThemeColor

  /// Creates a bar.
  public init(value: Double, total: Double = 1, tint: ThemeColor = .blue) {
    self.value = value
    self.total = total
    self.tint = tint
  }

  /// A progress bar.
  public func traits(for value: Double, in context: ContentContext) -> ControlTraits {
    ControlTraits(.progress, range: 0...(total > 0 ? total : 0))
  }

  /// The line.
  public func body(for state: ControlState<Double>, in context: ContentContext) -> any CellContent {
    Track(fraction: min((state.value / total).asLength, 1), tint: tint, thumb: nil).styled { $0.minWidth = .points(40) }
  }

  /// It takes no input.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Double>) -> Bool { false }
}
