import Sectional

/// A row of stars, of which the user lights some by a tap, a drag, the arrow keys or a digit.
struct StarRating: Control {
  var value: Int
  var count: Int
  var color: ThemeColor

  func traits(for value: Int, in context: ContentContext) -> ControlTraits {
    ControlTraits(.slider, spokenValue: "\(value) of \(count) stars", range: 0...Double(count), dragAxis: .horizontal)
  }

  func body(for state: ControlState<Int>, in context: ContentContext) -> any CellContent {
    HorizontalStack(spacing: 4) {
      for star in 0..<count {
        Icon(star < state.value ? "star.fill" : "star", size: 28, color: star < state.value ? color : .gray)
      }
    }
  }

  func respond(to event: ControlEvent, with response: inout ControlResponse<Int>) -> Bool {
    let wanted: Int? =
      switch event {
      case .drag(let point), .release(let point): Int((response.fraction(at: point) * Double(count)).rounded(.up))
      case .step(let steps): min(max(response.value, 0), count) + min(max(steps, -count), count)
      case .text(let digit): Int(digit)
      case .set(let data): Int(data: data)
      default: nil
      }
    guard let wanted else { return false }
    response.value = min(max(wanted, 0), count)
    return true
  }
}
