import SectionalData

/// The toast of a screen. It shows on whichever page is in front, and a new one takes the place of the last.
@MainActor
package final class Toasts {
  private struct Shown {
    let toast: Toast
    let timer: Cancellation
    let onEnd: @MainActor (_ wasButtonTapped: Bool) -> Void
  }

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
    let timer = navigator.context.loader.schedule(after: toast.duration) { [weak self] in self?.hide() }
    shown = Shown(toast: toast, timer: timer, onEnd: onEnd)
    navigator.updateBars()
    replaced?.timer.cancel()
    replaced?.onEnd(false)
  }

  func hide(byButton: Bool = false) {
    guard let ended = shown.take() else { return }
    ended.timer.cancel()
    navigator.updateBars()
    ended.onEnd(byButton)
  }
}
