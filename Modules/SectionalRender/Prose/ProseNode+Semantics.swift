import SectionalCore

extension ProseNode {
  func describeBlocks(into nodes: inout [SemanticNode]) {
    guard !template.text.isEmpty else { return }
    guard !isPlain || !template.spans.isEmpty else {
      return nodes.append(SemanticNode(role: .text, frame: frame, ownText: template.text, commands: commands))
    }
    let indices = drawn.isPlaced ? drawn.indices : 0..<min(document.blocks.count, isLazy ? Self.handfulCount : .max)
    var index = indices.lowerBound
    var scrollers = drawn.scrollers[...]
    while index < indices.upperBound {
      if let scroller = scrollers.first, scroller.blocks.lowerBound == index {
        nodes.append(semantics(of: scrollers.removeFirst()))
        index = scroller.blocks.upperBound
      } else {
        describe(block: index, into: &nodes)
        index += 1
      }
    }
  }

  private func describe(block index: Int, into nodes: inout [SemanticNode]) {
    let (block, node) = (document.blocks[index], node(at: index))
    for marker in block.markers {
      nodes.append(SemanticNode(role: .text, frame: node.frame, ownText: marker.text, commands: node.commands))
    }
    let first = nodes.count
    node.describe(into: &nodes)
    guard document.blocks.count > 1 || block.texts.count > 1 else { return }
    for own in first..<nodes.count where nodes[own].role == .text {
      nodes[own].block = if case .heading = block.content { .heading } else { .body }
    }
  }

  private func semantics(of scroller: Drawing.Scroller) -> SemanticNode {
    let start = commands.lowerBound
    var node = SemanticNode(
      frame: scroller.frame, part: scroller.part, style: BoxStyle(),
      commands: start + scroller.commands.lowerBound..<start + scroller.commands.upperBound)
    node.scrollOffsets = scroller.offsets
    node.attributes.ignoredRules = [.clippedText, .offScreen]
    for index in scroller.blocks { describe(block: index, into: &node.children) }
    // A link that is scrolled away takes no taps.
    for text in node.children.indices {
      for link in node.children[text].children.indices {
        let shown = node.children[text].children[link].frame.intersection(scroller.frame)
        node.children[text].children[link].frame =
          shown.isEmpty ? Rect(origin: scroller.frame.origin, size: .zero) : shown
      }
    }
    return node
  }
}
