#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalData
  import SectionalRender

  /// Shapes text with Pango, the same way for every scale and output.
  final class Typesetter {
    /// Inter stands in for the iOS system font. The rest are named so that the choice does not vary with a machine's settings.
    static let families: String =
      "Inter,Noto Sans Arabic,Noto Sans Hebrew,Noto Sans Devanagari,Noto Sans Thai,DejaVu Sans,WenQuanYi Micro Hei,sans-serif"
    static let iconFamily: String = "Material Icons"

    /// Han characters have other shapes in each of these. Such a font is used where it is installed.
    private static let hanFamilies: KeyValuePairs<String, String> = [
      "ja": "JP", "ko": "KR", "zh-Hant": "TC", "zh-TW": "TC", "zh-HK": "HK", "zh": "SC",
    ]

    private struct Script: Hashable {
      var direction: ReadingDirection = .leftToRight
      var language: String?
      var fontFile: String?
    }

    private struct Face: Hashable {
      let font: ResolvedFont
      let language: String?
    }

    /// A change to a context would free the lines of every layout that was made with it.
    private var contexts: [Script: OpaquePointer] = [:]
    private var fonts: [Face: OpaquePointer] = [:]
    /// By paragraph without its width, the few ways in which it was broken lately.
    private var paragraphs: RecentCache<Paragraph, [ShapedParagraph]> = RecentCache(budget: 200_000)
    private var icons: RecentCache<String, ShapedParagraph> = RecentCache(budget: 1000)

    /// The font files that could not be used, and that nobody has been told of yet.
    var unusableFontFiles: [String] = []
    private var fontFiles: [String: FontFile?] = [:]

    func fontFile(at path: String?) -> FontFile? {
      guard let path else { return nil }
      if let known = fontFiles[path] { return known }
      let file = FontFile(path: path)
      fontFiles[path] = .some(file)
      if file == nil { unusableFontFiles.append(path) }
      return file
    }

    private func context(for script: Script = Script()) -> OpaquePointer? {
      if let known = contexts[script] { return known }
      let context = pango_font_map_create_context(
        fontFile(at: script.fontFile)?.map ?? pango_cairo_font_map_get_default())
      pango_context_set_base_dir(context, script.direction == .rightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
      // Without hinting and rounding, a line is as wide at every scale, and a picture is the same byte for byte on every run.
      let options = cairo_font_options_create()
      defer { cairo_font_options_destroy(options) }
      cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
      cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
      cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
      pango_cairo_context_set_font_options(context, options)
      pango_context_set_round_glyph_positions(context, 0)
      pango_context_set_language(context, pango_language_from_string(script.language ?? "en"))
      contexts[script] = context
      return context
    }

    deinit {
      for font in fonts.values { pango_font_description_free(font) }
      for context in contexts.values { g_object_unref(UnsafeMutableRawPointer(context)) }
    }

    /// Which of the text font and the icon font are not installed.
    var missingFamilies: [String] {
      ["Inter", Self.iconFamily].filter {
        pango_font_map_get_family(pango_context_get_font_map(context()), $0) == nil
      }
    }

    /// Keeps more shaped text from now on, up to some 300 MB.
    func reserve(paragraphCount count: Int) { paragraphs.budget = max(paragraphs.budget, min(count, 100_000) * 260) }

    func shape(_ paragraph: Paragraph) -> ShapedParagraph {
      var key = paragraph
      key.width = 0
      let known = paragraphs.value(for: key) ?? []
      if let shaped = known.first(where: { $0.validWidths.contains(paragraph.width) }) { return shaped }
      let shaped = breakIntoLines(paragraph)
      let kept = [shaped] + known.prefix(2)
      paragraphs.insert(kept, for: key, cost: kept.count * (100 + paragraph.text.utf8.count))
      return shaped
    }

    /// The glyph of an icon, one point in size, or nil if the icon font is not installed.
    func icon(_ name: String, size: Double) -> ShapedParagraph? {
      let key = "\(name) \(size)"
      var shaped = icons.value(for: key)
      if shaped == nil {
        let font = Self.makeFont(family: Self.iconFamily, size: size)
        defer { pango_font_description_free(font) }
        let made = ShapedParagraph()
        if let layout = makeLayout(name, font: font, width: .infinity, in: context()) {
          made.adopt(layout, lineCount: 1)
        }
        icons.insert(made, for: key, cost: 1)
        shaped = made
      }
      // Any other font would spell the name out.
      return shaped.flatMap { abs($0.width - size) < size * 0.05 ? $0 : nil }
    }

    private func breakIntoLines(_ paragraph: Paragraph) -> ShapedParagraph {
      let shaped = ShapedParagraph(
        fullWidth: paragraph.width, overhang: 2 * (abs(paragraph.font.tracking) + abs(paragraph.letterSpacing)))
      let text = Self.drawnText(of: paragraph)
      let context = context(
        for: Script(direction: paragraph.direction, language: paragraph.language, fontFile: paragraph.font.file))
      let spans = paragraph.spans(in: text)
      guard let layout = makeLayout(text, spans: spans, as: paragraph, in: context) else {
        return shaped
      }
      let (count, limit) = (
        Int(pango_layout_get_line_count(layout)), paragraph.lineLimit.flatMap { $0 > 0 ? $0 : nil } ?? .max
      )
      guard count > limit, let lastLine = pango_layout_get_line_readonly(layout, Int32(limit - 1))?.pointee
      else {
        let isWrapped = pango_layout_is_wrapped(layout) != 0
        shaped.adopt(layout, lineCount: count, spans: spans)
        let limit = isWrapped ? paragraph.width : .infinity
        shaped.validWidths = min(shaped.width, paragraph.width)...max(limit, 0)
        return shaped
      }
      // Pango limits the lines of each paragraph, not of all, so the last line is set apart.
      shaped.adopt(layout, lineCount: limit - 1, spans: spans)
      let cut = Int(lastLine.start_index)
      let rest = String(decoding: text.utf8.dropFirst(cut).prefix(4000), as: UTF8.self).prefix { !$0.isNewline }
      let opening =
        BidirectionalText.mark(isRightToLeft: lastLine.resolved_dir == PANGO_DIRECTION_RTL.rawValue)
        + BidirectionalText.openIsolates(in: Substring(text.utf8.prefix(cut)))
      let lastSpans = spans.map { $0.shifted(cutting: cut, inserting: opening.utf8.count) }
      if let last = makeLayout(opening + rest + "…", spans: lastSpans, as: paragraph, in: context) {
        if case let width = pango_layout_get_width(last), width > 0, paragraph.lastLineInset > 0 {
          pango_layout_set_width(last, max(1, width - pango_units_from_double(min(paragraph.lastLineInset, 1e6))))
        }
        pango_layout_set_ellipsize(last, PANGO_ELLIPSIZE_END)
        shaped.adopt(last, lineCount: 1, spans: lastSpans, shift: cut - opening.utf8.count)
      }
      shaped.validWidths =
        min(shaped.width + paragraph.lastLineInset.asLength, paragraph.width)...max(paragraph.width, 0)
      return shaped
    }

    private func makeLayout(
      _ text: String, spans: [Paragraph.Span], as paragraph: Paragraph, in context: OpaquePointer?
    ) -> OpaquePointer? {
      let (tracked, whole) = (text.trackedRanges, 0..<text.utf8.count)
      func spacing(at weight: TextWeight) -> Double { paragraph.font.tracking(at: weight) + paragraph.letterSpacing }
      let weights = Set(spans.compactMap(\.weight) + [paragraph.font.weight])
      // Pango breaks lines counting the spacing at their two ends, and trims it afterwards. Without this allowance, text
      // would not fit in the width that it measured.
      let allowance = weights.map(spacing).reduce(max(0, paragraph.letterSpacing), max)
      let layout = makeLayout(text, font: font(of: paragraph), width: paragraph.width + allowance, in: context)
      // No line is set yet, so the list may still change.
      let attributes = pango_layout_get_attributes(layout)
      func insert(_ attribute: UnsafeMutablePointer<PangoAttribute>?, over range: Range<Int>) {
        guard let attribute else { return }
        attribute.pointee.start_index = UInt32(clamping: range.lowerBound)
        attribute.pointee.end_index = UInt32(clamping: range.upperBound)
        pango_attr_list_insert(attributes, attribute)
      }
      func space(_ range: Range<Int>, by points: Double) {
        insert(pango_attr_letter_spacing_new(pango_units_from_double(points)), over: range)
      }
      if paragraph.hasTabularFigures { insert(pango_attr_font_features_new("tnum"), over: whole) }
      if paragraph.letterSpacing != 0 { space(whole, by: paragraph.letterSpacing) }
      for range in tracked { space(range, by: spacing(at: paragraph.font.weight)) }
      for span in spans where span.range.overlaps(whole) {
        if let weight = span.weight {
          let first = tracked.indices.partitionPoint { tracked[$0].upperBound > span.range.lowerBound }
          for range in tracked[first...].prefix(while: span.range.overlaps) {
            space(range.clamped(to: span.range), by: spacing(at: weight))
          }
        }
        for attribute in span.makeAttributes(fontSize: paragraph.font.size) { insert(attribute, over: span.range) }
      }
      return layout
    }

    private func makeLayout(_ text: String, font: OpaquePointer?, width: Double, in context: OpaquePointer?)
      -> OpaquePointer?
    {
      let layout = pango_layout_new(context)
      pango_layout_set_font_description(layout, font)
      pango_layout_set_wrap(layout, Self.hasHugeWords(text) ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
      pango_layout_set_width(layout, width < 1e6 ? pango_units_from_double(max(0, width)) : -1)
      let attributes = Self.makeHyphenRules(for: text)
      defer { pango_attr_list_unref(attributes) }
      pango_layout_set_attributes(layout, attributes)
      pango_layout_set_text(layout, text, Int32(text.utf8.count))
      return layout
    }

    /// A hyphen in a word that is broken across lines would change an address or a code, so only a soft hyphen shows one.
    private static func makeHyphenRules(for text: String) -> OpaquePointer? {
      let attributes = pango_attr_list_new()
      func forbidHyphens(from start: UInt32, to end: UInt32) {
        let attribute = pango_attr_insert_hyphens_new(0)
        attribute?.pointee.start_index = start
        attribute?.pointee.end_index = end
        pango_attr_list_insert(attributes, attribute)
      }
      // Pango leaves alone the break between one range and the next.
      var start: UInt32 = 0
      var previous: UInt8 = 0
      for (offset, byte) in text.utf8.enumerated() {
        if previous == 0xC2, byte == 0xAD {
          forbidHyphens(from: start, to: UInt32(offset + 1))
          start = UInt32(offset + 1)
        }
        previous = byte
      }
      forbidHyphens(from: start, to: .max)
      return attributes
    }

    /// Whether wrapping between words would stall: for each line that a word fills, Pango goes through all of it again.
    private static func hasHugeWords(_ text: String) -> Bool {
      let hugeLength = 2000
      guard text.utf8.count > hugeLength else { return false }
      var positions = [PangoLogAttr](repeating: PangoLogAttr(), count: text.unicodeScalars.count + 1)
      pango_get_log_attrs(text, Int32(text.utf8.count), -1, nil, &positions, Int32(positions.count))
      let work = positions.split { $0.is_line_break != 0 }.reduce(0) { $0 + $1.count * $1.count }
      return work > hugeLength * hugeLength
    }

    /// The text that Pango gets.
    static func drawnText(of paragraph: Paragraph) -> String { drawable(BidirectionalText.marked(paragraph)) }

    /// The text without the control characters that would end it early or show as boxes.
    private static func drawable(_ text: String) -> String {
      guard text.unicodeScalars.contains(where: { $0.isUnprintable && $0 != "\n" }) else { return text }
      return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { String($0).printable }
        .joined(separator: "\n")
    }

    private func font(of paragraph: Paragraph) -> OpaquePointer? {
      let (font, face) = (paragraph.font, Face(font: paragraph.font, language: paragraph.language))
      if let known = fonts[face] { return known }
      let file = fontFile(at: font.file)
      let family =
        file == nil
        ? Self.families(of: font, in: face.language) : "\(FontFile.family),\(Self.standardFamilies(in: face.language))"
      let description = Self.makeFont(family: family, size: font.size)
      let weight = font.weight == .regular ? file?.weight ?? font.weight.number : font.weight.number
      pango_font_description_set_weight(description, PangoWeight(UInt32(clamping: weight)))
      pango_font_description_set_style(
        description, font.isItalic || file?.isItalic == true ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
      fonts[face] = description
      return description
    }

    /// The families that a font without a file is set in, parted by commas.
    static func families(of font: ResolvedFont, in language: String?) -> String {
      // A generic name, such as the desktop's "Sans", would lose to any family that is named after it.
      font.family ?? standardFamilies(in: language)
    }

    private static func standardFamilies(in language: String?) -> String {
      let han = hanFamilies.first { ((language ?? "") + "-").hasPrefix($0.key + "-") }
      return han.map { "Inter,Noto Sans CJK \($0.value),\(families)" } ?? families
    }

    private static func makeFont(family: String, size: Double) -> OpaquePointer? {
      let description = pango_font_description_new()
      pango_font_description_set_family(description, family)
      pango_font_description_set_absolute_size(description, size.clamped(to: 0.1...4000) * Double(PANGO_SCALE))
      return description
    }
  }
#endif
