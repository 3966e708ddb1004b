/// What a page remembers of its long texts, since a cell's nodes are made afresh for every change.
///
/// Only the page's own thread uses it.
package final class ProseMemory: Equatable, @unchecked Sendable {
  /// A shorter text is read again in about the time that it takes to find it.
  private static let leastLength: Int = 500
  private static let maxCount: Int = 64

  /// Whether a long text sets only what is near the viewport, and estimates the rest.
  package var isLazy: Bool = false
  /// Whether an image may be loaded from a URL.
  package var allowsImage: (String) -> Bool = { _ in false }

  /// The latest comes last.
  private var documents: [ProseDocument] = []

  package init() {}

  package static func == (a: ProseMemory, b: ProseMemory) -> Bool { a === b }

  func document(for text: String, format: ProseFormat) -> ProseDocument {
    guard text.utf8.count >= Self.leastLength else { return ProseDocument(text, format: format) }
    let beginnings = documents.indices.filter {
      documents[$0].format.name == format.name && documents[$0].format.base == format.base
        && text.hasBytes(startingWith: documents[$0].text)
    }
    // A text that is streaming in takes the place of its own beginning.
    let earlier = beginnings.max { documents[$0].text.utf8.count < documents[$1].text.utf8.count }
      .map { documents.remove(at: $0) }
    let document =
      earlier.flatMap { $0.text.utf8.count == text.utf8.count ? $0 : nil }
      ?? ProseDocument(text, format: format, continuing: earlier)
    documents = documents.suffix(Self.maxCount - 1) + [document]
    return document
  }
}

extension String {
  fileprivate func hasBytes(startingWith start: String) -> Bool {
    guard utf8.count >= start.utf8.count else { return false }
    var (own, other) = (self, start)
    // This runs for every word of a stream, so it compares eight bytes at a time.
    return own.withUTF8 { own in
      other.withUTF8 { other in
        let (a, b, whole) = (UnsafeRawBufferPointer(own), UnsafeRawBufferPointer(other), other.count / 8 * 8)
        for offset in stride(from: 0, to: whole, by: 8)
        where a.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
          != b.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        {
          return false
        }
        return a[whole..<b.count].elementsEqual(b[whole...])
      }
    }
  }
}
