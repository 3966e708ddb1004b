/// A way to read text into blocks, such as HTML or Markdown.
package struct ProseFormat: Sendable {
  /// A place from which a text can be read on, once more has been added to its end.
  package struct Checkpoint: Sendable {
    /// In bytes of the text.
    package var offset: Int = 0
    /// How many blocks come before it. Nothing that is added can change those.
    package var blockCount: Int = 0
    /// Inside fenced code, the line that opened that.
    package var fence: String?
    /// At an item of a numbered list, its number.
    package var number: Int?

    package init() {}
  }

  package struct Reading {
    /// How many blocks of the last reading stay.
    let keptCount: Int
    /// The blocks after those.
    let blocks: [ProseBlock]
    let next: Checkpoint

    package init(keeping keptCount: Int, then blocks: [ProseBlock], next: Checkpoint) {
      self.keptCount = keptCount
      self.blocks = blocks
      self.next = next
    }
  }

  /// Why a text is not shown as blocks.
  package struct Refusal: Error {
    package let reason: String
    /// Whether the text can be shown as it is written instead.
    let showsSource: Bool

    package init(_ reason: String, showsSource: Bool = false) {
      self.reason = reason
      self.showsSource = showsSource
    }
  }

  /// Each line is a block, so that a long text is set line by line.
  static let plain: ProseFormat = ProseFormat(name: "plain text") { text, _, start in
    let lines = text.utf8.dropFirst(start.offset).split(separator: 0x0A, omittingEmptySubsequences: false)
    var next = Checkpoint()
    next.offset = text.utf8.count - (lines.last?.count ?? 0)
    next.blockCount = start.blockCount + lines.count - 1
    let blocks = lines.map { line in
      let words = String(decoding: line.last == 0x0D ? line.dropLast() : line, as: UTF8.self)
      return ProseBlock(.paragraph([TextSpan(words)]), continues: true)
    }
    return Reading(keeping: start.blockCount, then: blocks, next: next)
  }

  let name: String
  /// The URL that links and images are relative to.
  package var base: String?
  let read: @Sendable (_ text: String, _ base: String?, _ start: Checkpoint) throws -> Reading

  /// - Parameters:
  ///   - name: What messages call it. Two formats with one name read alike.
  ///   - read: Reads a whole text on from a checkpoint. It throws a ``Refusal``.
  package init(
    name: String, read: @escaping @Sendable (_ text: String, _ base: String?, _ start: Checkpoint) throws -> Reading
  ) {
    self.name = name
    self.read = read
  }
}
