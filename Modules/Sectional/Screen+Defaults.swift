extension LoadOptions {
  /// Options with the standard kinds.
  public static var standard: LoadOptions { LoadOptions(registry: .standard) }
}

extension Screen {
  /// Real fonts and images where the package has the `Graphics` trait, and monospace text where it has not.
  public static func defaultMetrics() -> any ContentMetrics {
    #if Graphics
      CairoGraphics()
    #else
      MonospaceMetrics()
    #endif
  }

  /// Creates a screen of sections built in Swift, with the default metrics.
  public convenience init(
    @_implicitSelfCapture title: @autoclosure @escaping @MainActor () -> String? = nil, background: ThemeColor? = nil,
    settings: CollectionSettings = CollectionSettings(),
    environment: LayoutEnvironment = LayoutEnvironment(),
    @SectionBuilder @_implicitSelfCapture sections: @escaping @MainActor () -> [AnySection]
  ) {
    self.init(
      title: title(), background: background, settings: settings, environment: environment,
      metrics: Self.defaultMetrics(), sections: sections)
    warnOfMissingImagesAndFonts()
  }

  /// Loads a screen file, with the default metrics. `ScreenDocument` also gives its warnings.
  public convenience init(
    contentsOf path: String, options: LoadOptions = .standard, environment: LayoutEnvironment = LayoutEnvironment()
  ) throws(ScreenError) {
    try self.init(
      ScreenDocument(contentsOf: path, options: options, environment: environment), environment: environment,
      metrics: Self.defaultMetrics())
    warnOfMissingImagesAndFonts()
  }

  private func warnOfMissingImagesAndFonts() {
    #if Graphics
      (metrics as? CairoGraphics)?.reportsMissingFonts = true
      (metrics as? CairoGraphics)?.onImageProblem = { [weak self] image, reason in
        let placed = self?.document?.warning(aboutImage: image, reason: reason)
        self?.context.problems.tell(placed ?? Diagnostic(.warning, "the image '\(image)' cannot be shown: \(reason)"))
      }
    #endif
  }
}
