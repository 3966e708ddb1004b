/// What a cell reports to its section when its switch is flipped.
struct SwitchFlip: Sendable {
  let isOn: Bool
}

/// Delivers events to controls, and carries out what they answer.
@MainActor
final class ControlDriver {
  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private let overlays: Overlays
  /// Runs when a field is submitted, before its actions do.
  var onSubmit: () -> Void = {}
  private var hovered: TrackedPart?

  init(_ page: any InputDelegate, overlays: Overlays) {
    self.page = page
    collection = page.collection
    self.overlays = overlays
  }

  func press(_ part: TrackedPart, at point: Point) {
    part.changeState { $0.press = point }
    send(.press(point), to: part)
  }

  func drag(_ part: TrackedPart, to point: Point) {
    part.changeState { $0.press = point }
    send(.drag(point), to: part)
  }

  /// - Parameter point: Nil if the press turned into something else.
  func release(_ part: TrackedPart, at point: Point?) {
    part.changeState { $0.press = nil }
    send(point.map(ControlEvent.release) ?? .cancel, to: part)
  }

  func hover(over target: Target?, at point: Point) {
    var control: Target?
    if case .control(let found)? = target?.receiver { control = found }
    if let old = hovered, !old.isSame(as: control) {
      hovered = nil
      old.changeState { $0.hover = nil }
      send(.hover(nil), to: old)
    }
    hovered = hovered ?? control.flatMap { TrackedPart($0, in: collection) }
    guard let hovered, let local = hovered.local(point), send(.hover(local), to: hovered) else { return }
    hovered.changeState { $0.hover = local }
  }

  @discardableResult
  private func send(_ event: ControlEvent, to part: TrackedPart) -> Bool {
    part.target.map { send(event, to: $0) } ?? false
  }

  /// Returns false if the target is no control, is disabled, or declines.
  @discardableResult
  func send(_ given: ControlEvent, to target: Target) -> Bool {
    guard let control = target.node.control, target.node.isEnabled, let part = TrackedPart(target, in: collection),
      case let event = part.state.isAllSelected ? given.replacingSelection : given,
      let outcome = control.respond(
        event, target.node.frame.size, tappedID: tappedID(of: event, in: target), now: page.now)
    else { return false }
    part.changeState {
      $0.caret = outcome.caret
      $0.isAllSelected = false
      $0.draft = outcome.draft.map { PartState.Draft($0, for: outcome.value) }
    }
    if outcome.value != control.value { commit(outcome.value, to: control, at: part) }
    if outcome.submits { onSubmit() }
    if outcome.submits { page.run(control.binding?.onSubmit?.carrying(outcome.value), of: part.path) }
    if outcome.draft != nil, part.target?.node.control?.isOpen == true, let path = part.path {
      collection.scroll(to: path, at: nil)
    }
    if let options = outcome.menu {
      overlays.openMenu(options, chosen: outcome.value, beside: target) { [weak self] in self?.send(.set($0), to: part)
      }
    }
    return true
  }

  private func tappedID(of event: ControlEvent, in control: Target) -> String? {
    guard case .release(let local) = event else { return nil }
    let point = Point(x: control.node.frame.x + local.x, y: control.node.frame.y + local.y)
    return control.node.first { $0.id != nil && $0.frame.contains(point) }?.id
  }

  /// The value shows at once, whenever the model may come round to it.
  private func commit(_ value: DataValue, to control: PlacedControl, at part: TrackedPart) {
    guard let path = part.path else { return }
    let (items, flip) = (
      collection.shownSnapshot.sections[path.section].items, ItemEvent.message(SwitchFlip(isOn: value.isTrue))
    )
    let tellsSection = path.role == .cell && control.traits.role == .switch && items.responds(to: flip)
    part.changeState {
      $0.entry =
        value == control.modelValue
        ? nil : PartState.Entry(value: value, modelValue: control.modelValue, endsWithNextUpdate: tellsSection)
    }
    if tellsSection { items.send(flip, at: path.item) }
    page.run(control.binding?.onChange?(value), of: part.path)
    // A bound control shows its state and nothing else, once that has reached the screen. An action may have refused the value.
    if control.binding?.value != nil {
      page.afterFollowingModels { [collection] in collection.whenUpdated { part.changeState { $0.entry = nil } }
      }
    }

    // Only text can make a control larger or smaller.
    guard control.traits.textInput != nil || control.traits.spokenValue != nil else { return }
    collection.layoutIfNeeded()
    if let path = part.path { collection.invalidateSize(at: path) }
  }
}

extension ControlEvent {
  /// What it comes to while all of a field's text is selected.
  fileprivate var replacingSelection: ControlEvent {
    switch self {
    case .text(let text): .set(.text(text))
    case .key(let press) where press.key == .backspace || press.key == .delete: .set(.text(""))
    default: self
    }
  }
}
