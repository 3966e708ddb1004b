import SectionalCore

/// The app's closures. A host has ``CollectionObserver``, and takes none of them.
struct CollectionCallbacks {
  var onNeedsDisplay: (() -> Void)?
  var onTransition: ((Transition) -> Void)?
  var onSelectionChange: ((SelectionChange) -> Void)?
  var onMove: ((ItemMove) -> Void)?
  var onNearEnd: (() -> Void)?
  var onWarning: ((String) -> Void)?

  /// Takes another's closures wherever it has none of its own.
  mutating func fill(from other: CollectionCallbacks) {
    onNeedsDisplay = onNeedsDisplay ?? other.onNeedsDisplay
    onTransition = onTransition ?? other.onTransition
    onSelectionChange = onSelectionChange ?? other.onSelectionChange
    onMove = onMove ?? other.onMove
    onNearEnd = onNearEnd ?? other.onNearEnd
    onWarning = onWarning ?? other.onWarning
  }
}

/// Whatever shows a collection.
@MainActor
package protocol CollectionObserver: AnyObject {
  /// Whether it will take a transition to its end.
  var animatesUpdates: Bool { get }
  func collectionNeedsDisplay(_ collection: CollectionView)
  /// Runs before any of the snapshot's items is shown.
  func collection(_ collection: CollectionView, willShow snapshot: Snapshot)
  /// It runs once the collection is at rest, and may update it.
  func collectionDidLayOut(_ collection: CollectionView)
  func collection(_ collection: CollectionView, selectionDidChange change: SelectionChange)
  func collection(_ collection: CollectionView, didActivate item: ItemKey)
  /// Runs before the app hears of them. There are several where an item of an outline takes its children along.
  func collection(_ collection: CollectionView, didDrop moves: [ItemMove])
  /// Whether an item that the snapshot lacks is only hidden by a filter, and so keeps its selection and its attachment.
  func collection(_ collection: CollectionView, hides item: ItemKey) -> Bool
  /// Takes what is wrong, where the app has no `onWarning`.
  func collection(_ collection: CollectionView, didWarn message: String)
}

extension CollectionObserver {
  package func collection(_ collection: CollectionView, willShow snapshot: Snapshot) {}
  package func collectionDidLayOut(_ collection: CollectionView) {}
  package func collection(_ collection: CollectionView, selectionDidChange change: SelectionChange) {}
  package func collection(_ collection: CollectionView, didActivate item: ItemKey) {}
  package func collection(_ collection: CollectionView, didDrop moves: [ItemMove]) {}
}

extension CollectionView {
  /// Runs when what is in view may have changed, so that a frame can be scheduled.
  public var onNeedsDisplay: (() -> Void)? {
    get { callbacks.onNeedsDisplay }
    set { callbacks.onNeedsDisplay = newValue }
  }

  /// Receives each animated update, and must finish it unless a screen's host does. With neither, updates finish at once.
  public var onTransition: ((Transition) -> Void)? {
    get { callbacks.onTransition }
    set { callbacks.onTransition = newValue }
  }

  /// Runs once for each change of the selection, after the change.
  public var onSelectionChange: ((SelectionChange) -> Void)? {
    get { callbacks.onSelectionChange }
    set { callbacks.onSelectionChange = newValue }
  }

  /// Runs when the user has dropped an item in a new place.
  public var onMove: ((ItemMove) -> Void)? {
    get { callbacks.onMove }
    set { callbacks.onMove = newValue }
  }

  /// Runs when the end of the content is within one viewport, and again when it still is after the item count changed.
  public var onNearEnd: (() -> Void)? {
    get { callbacks.onNearEnd }
    set { callbacks.onNearEnd = newValue }
  }

  /// Receives a message for each repeated id that an update brings in, for an item that cannot be selected, and for a ``refusal``.
  public var onWarning: ((String) -> Void)? {
    get { callbacks.onWarning }
    set { callbacks.onWarning = newValue }
  }

  /// Takes another collection's callbacks wherever it has none of its own.
  package func inheritCallbacks(from other: CollectionView) { callbacks.fill(from: other.callbacks) }
}

extension CollectionObserver {
  package func collection(_ collection: CollectionView, hides item: ItemKey) -> Bool { false }
}
