import SectionalCore

/// Images of a text, side by side as far as they fit. One that may not or cannot be loaded shows its description.
final class ProseImagesNode: ContentNode {
  private struct Item {
    let image: ProseImage
    /// The text that stands in for the image, if that shows.
    let text: TextNode?
    let part: PartID?
    var frame: Rect = .zero
  }

  private var items: [Item]
  private let spacing: Double

  init(_ images: [ProseImage], spacing: Double, context: ContentContext, describe: (ProseImage) -> TextNode) {
    self.spacing = spacing
    var items: [Item] = []
    for image in images {
      let isShown =
        !context.isTerminal && context.cell.prose?.allowsImage(image.url) == true
        && (context.metrics as? any ImageLoadingMetrics)?.hasFailed(image: image.url) != true
      guard isShown || !image.label.isEmpty else { continue }
      items.append(
        Item(image: image, text: isShown ? nil : describe(image), part: image.link == nil ? nil : context.nextPart()))
    }
    self.items = items
    super.init(context: context, children: items.compactMap(\.text))
  }

  private func size(of image: ProseImage, in room: Double) -> Size {
    let natural =
      context.metrics.size(ofImage: image.url) ?? Size(width: image.width ?? 120, height: image.height ?? 90)
    let ratio = max(1, natural.width) / max(1, natural.height)
    let width = min(image.width ?? image.height.map { $0 * ratio } ?? natural.width, room, 4000 * ratio)
    return Size(width: width, height: context.roundedUp(width / ratio))
  }

  private func frames(in width: Double) -> [Rect] {
    var (next, bottom) = (Point.zero, 0.0)
    return items.map { item in
      let size =
        item.text?.size(fitting: SizeProposal(width: .upTo(width))).resolved(or: .zero)
        ?? size(of: item.image, in: width)
      if next.x > 0, next.x + size.width > width + 0.01 {
        next = Point(x: 0, y: bottom + (context.isTerminal ? 0 : spacing))
      }
      let frame = Rect(origin: next, size: size)
      next.x = frame.maxX + spacing
      bottom = max(bottom, frame.maxY)
      return frame
    }
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let frames = frames(in: proposal.width.limit)
    return CellSize(width: frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    for (index, own) in frames(in: frame.width).enumerated() {
      let placed = own.offsetBy(dx: frame.x, dy: frame.y)
      items[index].frame = context.isRightToLeft ? placed.mirrored(in: frame) : placed
      if let text = items[index].text {
        text.place(in: items[index].frame, into: &list)
      } else {
        list.append(.image(items[index].image.url, context.snapped(items[index].frame), .fit))
      }
    }
  }

  override func describe(into nodes: inout [SemanticNode]) {
    for item in items {
      let image = item.image
      var node = SemanticNode(
        role: item.part == nil ? .image : .link, frame: item.frame, part: item.part, commands: commands)
      node.isEnabled = context.inherited?.isDisabled != true
      node.attributes.label = image.label.isEmpty ? image.link?.href : image.label
      node.attributes.action = image.link
      nodes.append(node)
    }
  }
}
