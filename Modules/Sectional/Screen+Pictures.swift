#if Graphics
  extension Screen {
    /// The bytes of a picture of the viewport, or of all the content. A PDF of a very long screen has many pages.
    public func picture(as format: PictureFormat, full: Bool = false) throws(ScreenError) -> [UInt8] {
      guard let graphics = metrics as? CairoGraphics else {
        throw ScreenError("only a screen that is measured with CairoGraphics can be drawn")
      }
      if isLoading { finishLoading() }
      defer { context.reportFontProblems() }
      try collection.requireUncrowded()
      // A single picture has no earlier frames from which to learn that there are shadows.
      page.edgeShadows.expect(reach: 64)
      guard full else { return try graphics.encode(loadingImages(of: scene()), as: format, title: title) }
      let scale = environment.sanitized.scale
      guard collection.contentExceeds(format.greatestLength(scale: scale)) else {
        return try graphics.encode(loadingImages(of: scene(of: fullBounds())), as: format, title: title)
      }
      guard format == .pdf else { throw format.tooLarge(scale: scale) }
      return try graphics.encodePDF(
        pages: pageBounds().lazy.map { self.loadingImages(of: self.scene(of: $0)) }, title: title)
    }

    /// Draws the viewport, or all the content, to a `.png`, `.svg` or `.pdf` file. If that fails, an old file stays whole.
    public func write(to path: String, full: Bool = false) throws(ScreenError) {
      guard let format = PictureFormat(path: path) else {
        throw ScreenError(PictureFormat.complaint(aboutPath: path))
      }
      try writeFile(picture(as: format, full: full), to: path)
    }
  }
#endif
