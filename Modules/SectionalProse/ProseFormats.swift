import SectionalRender

extension ProseFormat {
  /// An open tag bears on all that follows it, so HTML is always read from its start.
  package static let html: ProseFormat = ProseFormat(name: "HTML") { text, base, _ in
    #if XML
      Reading(keeping: 0, then: try HTMLReader.blocks(of: text, base: base), next: Checkpoint())
    #else
      throw Refusal("this build lacks the trait XML", showsSource: true)
    #endif
  }

  package static let markdown: ProseFormat = ProseFormat(name: "Markdown") { text, base, start in
    #if Markdown
      try MarkdownReader(base: base).read(text, from: start)
    #else
      throw Refusal("this build lacks the trait Markdown", showsSource: true)
    #endif
  }
}

extension TextBlock {
  /// Creates text from HTML, with its paragraphs, lists, quotes, code, tables and images. Scripts and styles are dropped.
  ///
  /// - Parameters:
  ///   - html: The source.
  ///   - base: The URL that its links and images are relative to.
  public init(html: String, base: String? = nil) { self.init(html, in: .html, base: base) }

  /// Creates text from GitHub's Markdown. Adding to its end costs the same however long it is.
  ///
  /// - Parameters:
  ///   - markdown: The source. Without the trait `Markdown`, it shows as it is written, with a warning.
  ///   - base: The URL that its links and images are relative to.
  public init(markdown: String, base: String? = nil) { self.init(markdown, in: .markdown, base: base) }

  private init(_ source: String, in format: ProseFormat, base: String?) {
    self.init(source)
    self.format = format
    self.format?.base = base
  }
}
