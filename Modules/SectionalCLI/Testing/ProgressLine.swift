/// A line on the terminal that counts steps, once a run has taken long enough for someone to wonder.
struct ProgressLine {
  private let verb: String
  private let total: Int
  private let console: Console
  private let start: ContinuousClock.Instant = .now
  private var done: Int = 0
  private var isShown: Bool = false

  init(_ verb: String, total: Int, on console: Console) {
    (self.verb, self.total, self.console) = (verb, total, console)
  }

  /// Notes that the next step begins, which is some part of the total.
  mutating func advance(by step: Int = 1) {
    defer { done += step }
    guard console.showsProgress, .now - start > .milliseconds(400) else { return }
    console.errors("\r\(verb)… \(min(99, done * 100 / max(1, total)))%\u{1B}[K")
    isShown = true
  }

  mutating func clear() {
    if isShown { console.errors("\r\u{1B}[K") }
    isShown = false
  }
}
