import SectionalCore

/// The text of a field, with its placeholder and its caret. While it has the focus, it shows the part around the caret.
struct FieldText: CustomDrawing {
  private let characters: [Character]
  private let input: TextInput
  /// The number of characters before the caret, while that shows.
  private let caret: Int?
  private let isEditedByHost: Bool
  private let showsSelection: Bool

  init(_ state: ControlState<String>, input: TextInput) {
    characters = Array(input.shown(state.value))
    self.input = input
    isEditedByHost = state.isEditedByHost
    showsSelection = state.isAllSelected && !isEditedByHost
    let showsCaret = state.isFocused && !isEditedByHost && !showsSelection
    caret = showsCaret ? characters.count - state.caret.clamped(to: 0...characters.count) : nil
  }

  private func paragraph(
    _ text: some Sequence<Character>, width: Double, lineLimit: Int? = nil, in context: ContentContext
  ) -> Paragraph {
    var paragraph = Paragraph(
      String(text), font: context.resolve(TextFont()), width: width, lineLimit: lineLimit,
      direction: context.environment.direction)
    paragraph.language = context.environment.language
    return paragraph
  }

  /// The size of some text. A no-break space after it makes spaces and a line break at its end count.
  private func size(
    of text: ArraySlice<Character>, width: Double = .infinity, lineLimit: Int? = nil, in context: ContentContext
  ) -> Size {
    context.metrics.size(of: paragraph(text + ["\u{A0}"], width: width, lineLimit: lineLimit, in: context))
  }

  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    let text = input.lineLimit > 1 ? characters[...] : []
    return CellSize(
      height: context.roundedUp(
        size(of: text, width: proposal.width.limit, lineLimit: input.lineLimit, in: context).height))
  }

  func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    let start = caret.map { firstShown(before: $0, in: frame, context: context) } ?? 0
    if let caret { drawCaret(after: characters[start..<caret], in: frame, context: context, into: &list) }
    if showsSelection { drawSelection(in: frame, context: context, into: &list) }
    guard characters.isEmpty ? !input.placeholder.isEmpty : !isEditedByHost else { return }
    let text =
      characters.isEmpty
      ? paragraph(input.placeholder, width: frame.width, lineLimit: 1, in: context)
      : paragraph(characters[start...], width: frame.width, lineLimit: input.lineLimit, in: context)
    let color = context.textColor(characters.isEmpty ? .tertiaryLabel : .label)
    list.append(.text(TextRun(paragraph: text, frame: frame, alignment: context.isRightToLeft ? 1 : 0, color: color)))
  }

  /// The first character from which the text up to the caret fits.
  private func firstShown(before caret: Int, in frame: Rect, context: ContentContext) -> Int {
    // No field shows more than this, and measuring more for each key would be slow.
    (max(0, caret - 400 * input.lineLimit)..<caret).partitionPoint { start in
      input.lineLimit == 1
        ? size(of: characters[start..<caret], in: context).width <= frame.width
        : size(of: characters[start..<caret], width: frame.width, in: context).height <= frame.height + 0.5
    }
  }

  private func drawSelection(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    var band = frame
    band.width = min(frame.width, context.metrics.size(of: paragraph(characters, width: .infinity, in: context)).width)
    let placed = context.snapped(context.isRightToLeft ? band.mirrored(in: frame) : band)
    list.append(.fill(placed, .zero, context.color(.accent).opacity(0.25)))
  }

  private func drawCaret(
    after text: ArraySlice<Character>, in frame: Rect, context: ContentContext, into list: inout DisplayList
  ) {
    let space = size(of: [], in: context)
    let bottom = input.lineLimit == 1 ? space.height : size(of: text, width: frame.width, in: context).height
    let line = bottom > space.height ? lastLine(of: text, width: frame.width, bottom: bottom, in: context) : text
    let x = min(size(of: line, in: context).width - space.width, frame.width)
    let mark = Rect(
      x: frame.x + x, y: frame.y + bottom - space.height, width: context.metrics.grid?.width ?? 2, height: space.height)
    let color = context.color(.accent).opacity(context.isTerminal ? 0.45 : 1)
    list.append(.fill(context.snapped(context.isRightToLeft ? mark.mirrored(in: frame) : mark), .zero, color))
  }

  private func lastLine(of text: ArraySlice<Character>, width: Double, bottom: Double, in context: ContentContext)
    -> ArraySlice<Character>
  {
    // The character that pushed the text onto this line took the start of its word along.
    let pusher = text.indices.partitionPoint { size(of: text[...$0], width: width, in: context).height >= bottom }
    guard pusher < text.endIndex else { return [] }
    let wordStart = text[...pusher].lastIndex(where: \.isWhitespace).map { $0 + 1 } ?? pusher
    return size(of: text[wordStart...], in: context).width <= width ? text[wordStart...] : text[pusher...]
  }
}
