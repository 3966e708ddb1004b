import SectionalCore

/// Where the blocks of a text stand at one width. A block has an estimated height until it is set.
final class ProseLayout {
  struct Entry {
    var top: Double = 0
    var size: Size
    var isSet: Bool = false
    /// The first of the blocks that it continues, as the lines of code do. Otherwise its own index.
    let firstLine: Int
    /// The room above it.
    let gap: Double

    var bottom: Double { top + size.height }
  }

  let width: Double
  let style: ProseStyle
  private(set) var entries: [Entry]
  /// The blocks of images that have been set. Their sizes change as the images arrive.
  private(set) var imageIndices: [Int]
  /// Whether the text has grown at an end that was set, and so is likely in view.
  var followsSetEnd: Bool
  private let lastGap: Double

  /// - Parameters:
  ///   - blocks: The blocks.
  ///   - width: The width of the whole text.
  ///   - style: Its style.
  ///   - count: How many of the first blocks are also those of the other layout.
  ///   - earlier: A layout of the same width and style.
  init(_ blocks: [ProseBlock], width: Double, style: ProseStyle, keeping count: Int, of earlier: ProseLayout?) {
    self.width = width
    self.style = style
    entries = Array(earlier?.entries.prefix(count) ?? [])
    imageIndices = earlier?.imageIndices.filter { $0 < count } ?? []
    followsSetEnd = earlier?.entries.last?.isSet == true
    lastGap = style.gap(after: blocks.last, before: nil)
    let first = entries.count
    for index in first..<blocks.count {
      let (block, previous) = (blocks[index], index > 0 ? blocks[index - 1] : nil)
      entries.append(
        Entry(
          size: Size(width: 0, height: style.estimatedHeight(of: block, width: width)),
          firstLine: block.isCode && block.continues ? entries.last?.firstLine ?? index : index,
          gap: style.gap(after: previous, before: block)))
    }
    stack(from: first)
  }

  var height: Double { (entries.last?.bottom ?? 0) + lastGap }

  /// The blocks that touch a stretch of its height, with the room above them.
  func indices(touching range: ClosedRange<Double>) -> Range<Int> {
    let first = entries.indices.partitionPoint { entries[$0].bottom + lastGap >= range.lowerBound }
    return first..<max(first, entries.indices.partitionPoint { entries[$0].top - entries[$0].gap > range.upperBound })
  }

  /// The lines of code that begin at a block.
  func lines(from first: Int) -> Range<Int> {
    first..<entries.indices.partitionPoint { entries[$0].firstLine > first }
  }

  /// Gives some blocks their true sizes.
  ///
  /// - Parameters:
  ///   - indices: The blocks, in ascending order.
  ///   - measure: Gives a block's size, and whether it holds images.
  func set(_ indices: [Int], measure: (Int) -> (size: Size, hasImages: Bool)) {
    guard let first = indices.first else { return }
    for index in indices {
      let (size, hasImages) = measure(index)
      if hasImages, !entries[index].isSet { imageIndices.append(index) }
      entries[index].size = size
      entries[index].isSet = true
    }
    stack(from: first)
  }

  private func stack(from first: Int) {
    for index in first..<entries.count {
      entries[index].top = (index > 0 ? entries[index - 1].bottom : 0) + entries[index].gap
    }
  }
}
