import SectionalCore

/// An element whose path the collection keeps current through updates, for as long as someone holds this.
@MainActor
package final class TrackedElement {
  /// Nil once the element is gone.
  package fileprivate(set) var path: ElementPath?

  fileprivate init(_ path: ElementPath) { self.path = path }
}

@MainActor
struct TrackedElements {
  private struct Entry { weak var element: TrackedElement? }

  private var entries: [Entry] = []

  mutating func track(_ path: ElementPath) -> TrackedElement {
    let element = TrackedElement(path)
    entries.removeAll { $0.element == nil }
    entries.append(Entry(element: element))
    return element
  }

  func follow(_ difference: SnapshotDifference) {
    for element in entries.compactMap(\.element) { element.path = element.path.flatMap(difference.newPath(of:)) }
  }
}
