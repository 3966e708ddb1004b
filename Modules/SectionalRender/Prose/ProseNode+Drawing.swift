import SectionalCore

extension ProseNode {
  /// What it drew last, for its semantics and for finding the text at a point.
  struct Drawing {
    /// Code or a table that is wider than its room, and scrolls sideways.
    struct Scroller {
      let part: PartID
      let frame: Rect
      let blocks: Range<Int>
      let offsets: ClosedRange<Double>
      /// From the first command of the whole text.
      let commands: Range<Int>
    }

    var isPlaced: Bool = false
    var indices: Range<Int> = 0..<0
    var scrollers: [Scroller] = []
    /// Plain text that was drawn in one piece.
    var wholeText: TextNode?
  }

  var isPlain: Bool { template.format == nil }

  func drawBlocks(in frame: Rect, into list: inout DisplayList) {
    drawn = Drawing(isPlaced: true)
    guard !template.text.isEmpty else { return }
    // A snapshot has a plain text as one run, however long it is.
    guard !isPlain || isSelectable || context.cell.prose?.isLazy == true else {
      drawn.wholeText = TextNode(template, context: context)
      drawn.wholeText?.place(in: frame, into: &list)
      return
    }
    let layout = layout(width: frame.width)
    let (top, start) = (top(of: layout, in: frame), list.commands.count)
    if isLazy, let near = context.cell.nearRange {
      let wanted = layout.indices(touching: near.lowerBound - top...near.upperBound - top)
      // What is not set yet is drawn in the next pass of the same frame.
      if wanted.allSatisfy({ layout.entries[$0].isSet }) { drawn.indices = wanted }
    } else {
      set(layout.entries.indices, in: layout)
      drawn.indices = layout.entries.indices
    }
    let selection = selectedRange
    var index = drawn.indices.lowerBound
    while index < drawn.indices.upperBound {
      let group =
        document.blocks[index].isCode ? layout.lines(from: layout.entries[index].firstLine) : index..<index + 1
      let shown = group.clamped(to: drawn.indices)
      let whole = Rect(x: frame.x, y: top, width: frame.width, height: layout.height)
      for own in shown { drawContainers(of: own, by: layout, in: whole, into: &list) }
      draw(group, showing: shown, by: layout, in: whole, selection: selection, firstCommand: start, into: &list)
      index = shown.upperBound
    }
  }

  private func mirrored(_ rect: Rect, in whole: Rect, likeBlock index: Int) -> Rect {
    direction(ofBlock: index) == .rightToLeft ? rect.mirrored(in: whole) : rect
  }

  /// Draws the bars of the quotes that a block is in, and the markers of the items that it begins.
  private func drawContainers(of index: Int, by layout: ProseLayout, in whole: Rect, into list: inout DisplayList) {
    let (block, entry) = (document.blocks[index], layout.entries[index])
    let padding = block.isCode ? style.codePadding.top : 0
    var (x, depth) = (whole.x, 0)
    for (container, indent) in zip(block.containers, style.indents(of: block, in: whole.width)) {
      defer { x += indent }
      if container.marker != nil { depth += 1 }
      if container.kind == .quote {
        let top = entry.top - (container.isOpening ? padding : entry.gap)
        let isLast = !block.isCode || index + 1 == layout.lines(from: entry.firstLine).upperBound
        let bar = Rect(
          x: x, y: whole.y + top, width: context.isTerminal ? 1 : 3, height: entry.bottom + (isLast ? padding : 0) - top
        )
        // The pieces of a bar overlap, so they must be opaque.
        let color = context.color(template.color ?? context.foreground ?? .gray)
        list.append(
          .fill(
            context.snapped(mirrored(bar, in: whole, likeBlock: index)), .zero,
            color.opacity(0.5).over(context.color(.background))))
      } else if container.isOpening, let marker = container.marker, indent > 0 {
        let room = Rect(x: x, y: whole.y + entry.top, width: indent - style.markerGap, height: style.lineHeight)
        draw(marker, ofBlock: index, depth: depth, in: room, of: whole, into: &list)
      }
    }
  }

  private func draw(
    _ marker: ProseBlock.Marker, ofBlock index: Int, depth: Int, in room: Rect, of whole: Rect,
    into list: inout DisplayList
  ) {
    if case .task(let isDone) = marker, !context.isTerminal {
      let square = Rect(x: room.maxX - room.height, y: room.y, width: room.height, height: room.height)
      let color = isDone ? context.color(template.color ?? context.foreground ?? .accent) : tint.opacity(0.55)
      return list.append(
        .icon(
          isDone ? "check_box" : "check_box_outline_blank",
          context.snapped(mirrored(square, in: whole, likeBlock: index)), color))
    }
    var label = text(
      of: [TextSpan(marker == .bullet && depth.isMultiple(of: 2) ? "◦" : marker.text)], font: style.font(of: .rule))
    label.hasTabularFigures = true
    var inner = context
    inner.environment.direction = direction(ofBlock: index)
    let node = TextNode(label, context: inner)
    let width = context.roundedUp(node.exactSize(inWidth: .infinity).width)
    let inset = marker == .bullet ? style.spacing(0.2, columns: 0) : 0
    node.place(
      in: mirrored(
        Rect(x: room.maxX - inset - width, y: room.y, width: width, height: room.height), in: whole, likeBlock: index),
      into: &list)
  }

  /// Draws one block, or the lines of one piece of code that are near the view.
  private func draw(
    _ group: Range<Int>, showing shown: Range<Int>, by layout: ProseLayout, in whole: Rect,
    selection: Range<TextPosition>?,
    firstCommand: Int, into list: inout DisplayList
  ) {
    let block = document.blocks[group.lowerBound]
    let (indent, top) = (style.indents(of: block, in: whole.width).reduce(0, +), layout.entries[group.lowerBound].top)
    let padding = block.isCode ? style.codePadding : .zero
    let box = mirrored(
      Rect(
        x: whole.x + indent, y: whole.y + top - padding.top, width: whole.width - indent,
        height: layout.entries[group.upperBound - 1].bottom - top + padding.vertical), in: whole,
      likeBlock: group.lowerBound)
    if block.content == .rule {
      return list.append(
        .fill(context.snapped(Rect(x: box.x, y: box.maxY - 1, width: box.width, height: 1)), .zero, tint.opacity(0.2)))
    }
    if block.isCode, !context.isTerminal { list.append(.fill(context.snapped(box), CornerRadii(8), shade)) }

    let table = node(at: shown.lowerBound) as? ProseTableNode
    table?.offeredWidth = box.width
    let width = block.isCode || table != nil ? layout.entries[group].lazy.map(\.size.width).max() ?? 0 : box.width
    let excess = max(0, (width + padding.horizontal - box.width - 0.5).rounded(.up))
    let part = PartID(owner: owner(ofBlock: group.lowerBound), ordinal: -1)
    let step = context.metrics.grid?.width ?? 1 / context.environment.scale
    let offset = (min(abs(states[part].offset), excess) / step).rounded() * step
    // Code runs from left to right on any screen.
    let startsAtRight = direction(ofBlock: group.lowerBound) == .rightToLeft && !block.isCode
    let start = list.commands.count
    if excess > 0 { list.append(.clip(context.snapped(box), .zero)) }
    for index in shown {
      let entry = layout.entries[index]
      let own = block.isCode ? context.roundedUp(entry.size.width) : width
      let x = startsAtRight ? box.maxX - width + offset : box.x + padding.leading - offset
      place(
        block: index, in: Rect(x: x, y: whole.y + entry.top, width: own, height: entry.size.height),
        selection: selection, into: &list)
    }
    guard excess > 0 else { return }
    list.append(.endClip)
    drawScrollIndicator(in: box, offset: startsAtRight ? excess - offset : offset, excess: excess, into: &list)
    drawn.scrollers.append(
      Drawing.Scroller(
        part: part, frame: box, blocks: shown,
        offsets: context.isRightToLeft != startsAtRight ? -excess...0 : 0...excess,
        commands: start - firstCommand..<list.commands.count - firstCommand))
  }

  private func drawScrollIndicator(in box: Rect, offset: Double, excess: Double, into list: inout DisplayList) {
    guard !context.isTerminal, case let track = box.inset(by: Insets(vertical: 0, horizontal: 6)) else { return }
    let length = min(track.width, max(24, track.width * box.width / (box.width + excess)))
    let thumb = Rect(x: track.x + (track.width - length) * offset / excess, y: box.maxY - 5, width: length, height: 3)
    list.append(.fill(thumb, CornerRadii(1.5), tint.opacity(0.3)))
  }

  /// Places a block, and then the fills of its inline code and of the selection, which lie under its text.
  private func place(block index: Int, in frame: Rect, selection: Range<TextPosition>?, into list: inout DisplayList) {
    let (node, block) = (node(at: index), document.blocks[index])
    let hasChips =
      !isPlain && !block.isCode && !context.isTerminal
      && block.texts.contains { $0.contains { $0.traits.contains(.monospaced) } }
    let isSelected = selection.map { ($0.lowerBound.block...$0.upperBound.block).contains(index) } == true
    if hasChips || isSelected {
      // The frames of its letters are known only once it has been placed.
      var trial = DisplayList()
      node.place(in: frame, into: &trial)
      for (number, text) in textNodes(at: index).enumerated() {
        for chip in hasChips ? text.frames(ofSpansWhere: { $0.traits.contains(.monospaced) }) : [] {
          list.append(
            .fill(context.snapped(chip.inset(by: Insets(vertical: 0, horizontal: -2))), CornerRadii(4), shade))
        }
        guard let range = selection?.offsets(inText: number, ofBlock: index) else { continue }
        for rect in text.frames(of: range) { list.append(.fill(context.snapped(rect), .zero, highlight)) }
      }
    }
    node.place(in: frame, into: &list)
  }

  /// The accent could vanish on whatever a text's own colour was chosen for.
  private var highlight: RGBA {
    let own = (template.color ?? context.foreground).flatMap { [.label, .secondaryLabel].contains($0) ? nil : $0 }
    return context.color(own ?? .accent).opacity(0.3)
  }

  func textNodes(at index: Int) -> [TextNode] {
    let node = node(at: index)
    return (node as? TextNode).map { [$0] } ?? (node as? ProseTableNode)?.cells ?? []
  }
}
