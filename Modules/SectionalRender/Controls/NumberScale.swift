import SectionalCore

/// The numbers that a slider or a stepper can stop at.
struct NumberScale {
  /// The fraction of a step by which a number may miss a stop through rounding.
  private static let tolerance: Double = 1e-6

  let range: ClosedRange<Double>
  let step: Double?

  init(range: ClosedRange<Double>, step: Double?) {
    self.range = range
    self.step = step.flatMap { $0 > 0 && $0.isFinite ? $0 : nil }
  }

  var length: Double { range.upperBound - range.lowerBound }

  func fraction(of value: Double) -> Double { min(((value - range.lowerBound) / length).asLength, 1) }

  private var origin: Double { range.lowerBound.isFinite ? range.lowerBound : 0 }

  /// The nearest stop. Where the steps do not fill the range, its end is one too.
  func nearest(to value: Double) -> Double {
    guard let step, value < range.upperBound else { return held(value) }
    let stop = origin + ((value - origin) / step).rounded() * step
    return held(range.upperBound - value < abs(stop - value) ? range.upperBound : stop)
  }

  /// The stop that lies some stops above a number, or below it. The number itself need not be a stop.
  func stop(_ count: Int, from value: Double) -> Double {
    guard let step else { return held(value + Double(count) * length / 10) }
    guard count != 0 else { return held(value) }
    let position = (held(value) - origin) / step
    let isAtStop = abs(position - position.rounded()) < Self.tolerance
    let start = position.rounded(isAtStop ? .toNearestOrEven : count > 0 ? .down : .up)
    return held(origin + (start + Double(count)) * step)
  }

  /// The number within the range, without the noise that adding tenths leaves in the last digits.
  func held(_ value: Double) -> Double {
    let tidy = abs(value) < 1e6 ? (value * 1e9).rounded() / 1e9 : value
    return (tidy.isNaN ? 0 : tidy + 0).clamped(to: range)
  }
}
