#if Markdown
  import SectionalRender

  /// Reads Markdown into blocks, by way of the HTML that cmark-gfm makes of it.
  ///
  /// Markdown's blocks are settled line by line, so a block that has begun on a whole line ends all those before it. A text is
  /// therefore read in two parts: what is settled, and the rest. When more is added, only the rest is read again. Inside fenced
  /// code that is the last lines, and in a list the last item.
  struct MarkdownReader {
    let base: String?

    func read(_ text: String, from start: ProseFormat.Checkpoint) throws(ProseFormat.Refusal) -> ProseFormat.Reading {
      let source = Self.source(text.utf8.dropFirst(start.offset), after: start)
      try source.requireWithinLimits()
      guard !source.mayDefineLinks else {
        if start.offset > 0 { try MarkdownSource(Array(text.utf8)).requireWithinLimits() }
        return ProseFormat.Reading(keeping: 0, then: try blocks(ofWhole: text), next: ProseFormat.Checkpoint())
      }
      let document = Self.document(of: source, after: start)
      guard var next = Self.checkpoint(in: document, of: source, after: start) else {
        return ProseFormat.Reading(keeping: start.blockCount, then: try blocks(of: document, after: start), next: start)
      }
      let settled = try blocks(in: text.utf8.prefix(next.offset).dropFirst(start.offset), after: start)
      next.blockCount = start.blockCount + settled.count
      let rest = try blocks(in: text.utf8.dropFirst(next.offset), after: next)
      return ProseFormat.Reading(keeping: start.blockCount, then: settled + rest, next: next)
    }

    func blocks(ofWhole text: String) throws(ProseFormat.Refusal) -> [ProseBlock] {
      try blocks(in: text.utf8[...], after: ProseFormat.Checkpoint())
    }

    private func blocks(in part: Substring.UTF8View, after start: ProseFormat.Checkpoint) throws(ProseFormat.Refusal)
      -> [ProseBlock]
    {
      try blocks(of: Self.document(of: Self.source(part, after: start), after: start), after: start)
    }

    private func blocks(of document: MarkdownDocument, after start: ProseFormat.Checkpoint) throws(ProseFormat.Refusal)
      -> [ProseBlock]
    {
      var blocks = try HTMLReader.blocks(of: document.html(), base: base)
      if start.fence != nil, !blocks.isEmpty { blocks[0].continues = true }
      return blocks
    }

    private static func source(_ part: Substring.UTF8View, after start: ProseFormat.Checkpoint) -> MarkdownSource {
      MarkdownSource(Array((start.fence ?? "").utf8) + part)
    }

    private static func document(of source: MarkdownSource, after start: ProseFormat.Checkpoint) -> MarkdownDocument {
      let document = MarkdownDocument(source)
      if let number = start.number { document.renumber(from: number) }
      return document
    }

    /// The last place in a part before which all is settled. Nil if that is its start.
    private static func checkpoint(
      in document: MarkdownDocument, of source: MarkdownSource, after start: ProseFormat.Checkpoint
    )
      -> ProseFormat.Checkpoint?
    {
      let unfinished = source.lineStarts.count - 1
      var found: ProseFormat.Checkpoint?
      func cut(atLine line: Int, fence: String? = nil, number: Int? = nil) {
        var next = ProseFormat.Checkpoint()
        next.offset = start.offset + source.lineStarts[line] - (start.fence?.utf8.count ?? 0)
        next.fence = fence
        next.number = number
        found = next
      }
      for unit in document.units where (0..<unfinished).contains(unit.line) {
        // A table may claim the line of a paragraph that it has split off, so any other block must follow a blank line.
        if unit.line > 0, unit.isItem || unit.codeLineCount != nil || source.isBlank(line: unit.line - 1) {
          cut(atLine: unit.line, number: unit.number)
        }
        if unit.hasHTML { break }
        if let count = unit.codeLineCount, case let line = min(unit.line + count, unfinished - 1), line > unit.line + 1
        {
          cut(atLine: line, fence: String(decoding: source[line: unit.line], as: UTF8.self))
        }
      }
      return found
    }
  }
#endif
