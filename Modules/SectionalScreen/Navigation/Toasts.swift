import SectionalData

/// The toast of a screen. It shows on whichever page is in front, and a new one takes the place of the last.
@MainActor
package final class Toasts {
  private struct Shown {
    let toast: Toast
    var timer: Cancellation
    let onEnd: @MainActor (_ wasButtonTapped: Bool) -> Void
  }

  /// Whether the pointer rests on it. It then stays, so that its button does not vanish just before a click.
  var isUnderPointer: Bool = false

  private unowned let navigator: Navigator
  private var shown: Shown?
  /// How many there have been, which tells a toast from an equal one before it.
  private(set) var shownCount: Int = 0

  init(on navigator: Navigator) { self.navigator = navigator }

  /// The toast that shows.
  package var current: Toast? { shown?.toast }

  var bar: ToastContent? { shown.map { ToastContent(toast: $0.toast, target: self) } }

  /// - Parameters:
  ///   - toast: What to show.
  ///   - onEnd: Runs once, when it has gone for any reason.
  package func show(_ toast: Toast, onEnd: @escaping @MainActor (_ wasButtonTapped: Bool) -> Void) {
    let replaced = shown
    shownCount += 1
    shown = Shown(toast: toast, timer: scheduleEnd(after: toast.duration), onEnd: onEnd)
    navigator.updateBars()
    replaced?.timer.cancel()
    replaced?.onEnd(false)
  }

  private func scheduleEnd(after delay: Duration) -> Cancellation {
    navigator.context.loader.schedule(after: delay) { [weak self] in
      guard let self else { return }
      guard isUnderPointer else { return hide() }
      let timer = scheduleEnd(after: .seconds(1))
      shown?.timer = timer
    }
  }

  func hide(byButton: Bool = false) {
    isUnderPointer = false
    guard let ended = shown.take() else { return }
    ended.timer.cancel()
    navigator.updateBars()
    ended.onEnd(byButton)
  }
}
