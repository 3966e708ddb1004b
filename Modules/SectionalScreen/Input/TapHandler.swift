/// What a tap does, whether it came from the pointer, a key, a script or a screen reader.
@MainActor
final class TapHandler {
  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private let focus: Focus
  private let controls: ControlDriver
  private let overlays: Overlays
  /// The frame in the viewport of what was last activated. A menu opens beside it.
  private(set) var lastFrame: Rect = .zero

  init(_ page: any InputDelegate, focus: Focus, controls: ControlDriver, overlays: Overlays) {
    self.page = page
    collection = page.collection
    self.focus = focus
    self.controls = controls
    self.overlays = overlays
  }

  /// Taps where there is nothing, or where a menu or a row's actions must go away first.
  func tapOutside() {
    guard !overlays.isAlertOpen else { return }
    guard overlays.all.isEmpty else { return overlays.close() }
    focus.leavePart()
  }

  /// Taps a target with the pointer. A control is tapped in its middle, or in that of the target if that lies inside it.
  func tap(_ target: Target) {
    if target.path != nil { overlays.close() }
    switch target.receiver {
    case .nobody: break
    case .control(let control):
      let corner = control.node.frame.origin
      // The middle of an open control is somewhere in its panel.
      let whole = control.node.control?.isOpen == true ? control.node.first { $0.id != nil } : nil
      let aim =
        target.nodePath.count > control.nodePath.count && target.node.id != nil ? target.node : whole ?? control.node
      let middle = Rect(size: aim.frame.size).offsetBy(dx: aim.frame.x - corner.x, dy: aim.frame.y - corner.y).center
      guard let part = TrackedPart(control, in: collection) else { return }
      controls.press(part, at: middle)
      release(part, at: middle)
    case .parts:
      if let path = target.path { focus.rest(at: path) }
      activate(target)
    }
  }

  /// Lifts the pointer from a control.
  func release(_ part: TrackedPart, at point: Point) {
    if let target = part.target { focus.move(to: target, showsRing: false) }
    page.runWaitingHooks()
    controls.release(part, at: point)
  }

  /// Does what Enter does.
  ///
  /// - Parameter selects: Whether an item is also selected or deselected.
  func activate(_ target: Target, selects: Bool = true) {
    switch target.receiver {
    case .nobody: break
    case .control(let control):
      if control.node.control?.traits.textInput != nil {
        focus.move(to: control, showsRing: true)
      } else {
        controls.send(.activate, to: control)
      }
    case .parts(let action, let flip, let isItem):
      // Flipping may update the list, so the item is followed.
      let (element, asItWas) = (target.path.map(collection.track), collection.resolve(action, of: target.path))
      let corner = collection.visibleFrame(at: target.path)?.origin ?? .zero
      lastFrame = target.node.frame.offsetBy(dx: corner.x, dy: corner.y)
      let flipped = flip.flatMap { TrackedPart($0, in: collection) }
      // A field that the tap has taken the focus from has its say first.
      page.runWaitingHooks()
      if let flip = flipped?.target { controls.send(.activate, to: flip) }
      if isItem, element?.path?.role == .cell, let path = element?.path?.itemPath {
        guard page.beginActivation(at: path) else { return }
        if selects { collection.tap(at: path) } else { collection.activate(at: path) }
      }
      (collection.resolve(action, of: element?.path) ?? asItWas)?.perform(on: page)
    }
  }
}
