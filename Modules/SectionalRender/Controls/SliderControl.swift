import SectionalCore

/// A thumb that is dragged along a track. It takes the spare width of its stack.
public struct SliderControl: Control, BindableControl {
  /// The number.
  public var value: Double
  /// The least and greatest number.
  public var range: ClosedRange<Double>
  /// The distance between the numbers that it stops at. With none it stops anywhere, and a key moves it a tenth of the way.
  public var step: Double?
  /// The colour of the track up to the thumb.
  public var tint: ThemeColor
  package var binding: ControlBinding?

  /// Creates a slider.
  public init(value: Double, in range: ClosedRange<Double> = 0...1, step: Double? = nil, tint: ThemeColor = .blue) {
    self.value = value
    self.range = range
    self.step = step
    self.tint = tint
  }

  private var scale: NumberScale { NumberScale(range: range, step: step) }

  /// A slider, which takes sideways drags.
  public func traits(for value: Double, in context: ContentContext) -> ControlTraits {
    ControlTraits(.slider, range: range, dragAxis: .horizontal)
  }

  /// The track and the thumb.
  public func body(for state: ControlState<Double>, in context: ContentContext) -> any CellContent {
    Track(fraction: scale.fraction(of: state.value), tint: tint, thumb: state.isPressed ? .pressed : .resting).styled {
      $0.minWidth = .points(64)
    }
  }

  /// Follows a drag or a tap, steps, and goes to its ends on Home and End.
  public func respond(to event: ControlEvent, with response: inout ControlResponse<Double>) -> Bool {
    switch event {
    case .drag(let point), .release(let point):
      // In a terminal the thumb is one character. No finger is finer than a thousandth of the track.
      let thumb = response.size.height < Track.thumbSide ? MonospaceMetrics.terminalCell.width : Track.thumbSide
      let fraction = (response.fraction(at: point, inset: thumb / 2) * 1000).rounded() / 1000
      response.value = scale.nearest(to: range.lowerBound + fraction * scale.length)
    case .step(let count): response.value = scale.stop(count, from: response.value)
    case .key(KeyPress(.home)): response.value = range.lowerBound
    case .key(KeyPress(.end)): response.value = range.upperBound
    case .set(let data):
      guard let number = data.number else { return false }
      response.value = scale.nearest(to: number)
    default: return false
    }
    return true
  }
}
