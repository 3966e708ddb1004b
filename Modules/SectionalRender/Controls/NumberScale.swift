import SectionalCore

/// The numbers that a slider or a stepper can stop at.
struct NumberScale {
  let range: ClosedRange<Double>
  let step: Double?

  init(range: ClosedRange<Double>, step: Double?) {
    self.range = range
    self.step = step.flatMap { $0 > 0 && $0.isFinite ? $0 : nil }
  }

  var length: Double { range.upperBound - range.lowerBound }

  func fraction(of value: Double) -> Double { min(((value - range.lowerBound) / length).asLength, 1) }

  /// The nearest stop. Where the steps do not fill the range, its end is one too.
  func nearest(to value: Double) -> Double {
    guard let step, value < range.upperBound else { return held(value) }
    let origin = range.lowerBound.isFinite ? range.lowerBound : 0
    return held(origin + ((value - origin) / step).rounded() * step)
  }

  /// The number within the range, without the noise that adding tenths leaves in the last digits.
  func held(_ value: Double) -> Double {
    let tidy = abs(value) < 1e6 ? (value * 1e9).rounded() / 1e9 : value
    return (tidy.isNaN ? 0 : tidy + 0).clamped(to: range)
  }
}
