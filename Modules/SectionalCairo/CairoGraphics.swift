#if Graphics
  import SectionalCore
  import SectionalData
  import SectionalRender

  /// Real fonts and images, through Pango and gdk-pixbuf. It measures content, and ``CairoPainter`` draws what it measured.
  ///
  /// Use one from one thread at a time.
  public final class CairoGraphics: ContentMetrics {
    /// Receives an image's source and the reason, once, when it cannot be shown.
    public var onImageProblem: ((_ source: String, _ reason: String) -> Void)? {
      get { images.onProblem }
      set { images.onProblem = newValue }
    }

    /// Starting Pango takes a while, and a screen without text never needs it.
    private var startedTypesetter: Typesetter?
    var typesetter: Typesetter {
      if let startedTypesetter { return startedTypesetter }
      let typesetter = Typesetter()
      startedTypesetter = typesetter
      if reportsMissingFonts, let fontWarning { missingFonts.append(fontWarning.message) }
      return typesetter
    }
    let images: ImageStore
    /// Paints the desktop's own icon for a name on a `cairo_t`, and says whether it has one.
    package var paintDesktopIcon: ((_ name: String, Rect, RGBA, _ scale: Double, OpaquePointer?) -> Bool)?
    /// Whether fonts and characters that turn out to be missing are among the problems. A command tells of those itself.
    package var reportsMissingFonts: Bool = false
    private var missingFonts: [String] = []

    func noteMissingGlyphs(in paragraph: Paragraph) {
      guard reportsMissingFonts, missingFonts.count < 8,
        let first = missingCharacters(in: paragraph).first?.unicodeScalars.first
      else { return }
      let script = first.properties.name?.prefix { $0 != " " }.lowercased() ?? "private"
      missingFonts.append(
        "no installed font has some '\(script)' characters, which show as boxes; install one, such as fonts-noto")
    }

    /// Creates graphics whose images come from a provider, by default from files.
    public init(images provider: any ImageProvider = FileImageProvider()) { images = ImageStore(provider) }

    /// A warning if the text font or the icon font is not installed, since another then stands in unannounced.
    package var fontWarning: Diagnostic? {
      guard case let missing = typesetter.missingFamilies, !missing.isEmpty else { return nil }
      return Diagnostic(
        .warning,
        "the font \(missing.joined(separator: " and the font ")) cannot be found, so text or icons will look wrong; "
          + "on Debian and Ubuntu, install fonts-inter and fonts-material-design-icons-iconfont")
    }

    /// The families that text in a font and a language is set in.
    package static func families(of font: ResolvedFont, in language: String?) -> [String] {
      Typesetter.families(of: font, in: language).split(separator: ",").map(String.init)
    }

    /// Nil: drawing is not held to a grid.
    public var grid: Size? { nil }

    /// The width of a paragraph's longest line, and the height of its lines.
    public func size(of paragraph: Paragraph) -> Size {
      let shaped = typesetter.shape(paragraph)
      return Size(width: shaped.width, height: paragraph.font.height(ofLines: shaped.lines.count))
    }

    /// An image's size in pixels, or nil if it cannot be read.
    public func size(ofImage source: String) -> Size? { images.size(of: source) }
  }

  extension CairoGraphics: ImageLoadingMetrics {
    package func hasFailed(image source: String) -> Bool {
      images.size(of: source) == nil && !images.bytes.isPending(source)
    }
  }

  extension CairoGraphics: FontFileMetrics {
    package func loadFont(at path: String) { _ = typesetter.fontFile(at: path) }

    package func takeFontProblems() -> [String] {
      defer {
        missingFonts = []
        startedTypesetter?.unusableFontFiles = []
      }
      return missingFonts
        + (startedTypesetter?.unusableFontFiles ?? []).map {
          "the font '\($0.split(separator: "/").last ?? "")' cannot be used: it must be a readable .ttf, .otf or .ttc file"
        }
    }
  }

  extension CairoGraphics: RemoteImageMetrics {
    package var remoteImages: RemoteImages? {
      get { images.bytes.remote }
      set {
        images.bytes.remote = newValue
        images.forget(where: \.isURL)
      }
    }

    package func forgetImages(where isStale: (String) -> Bool) { images.forget(where: isStale) }
  }
#endif
