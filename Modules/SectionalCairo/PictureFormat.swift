import SectionalCore

/// A kind of file that a screen can be drawn to.
public enum PictureFormat: String, Sendable, CaseIterable {
  case png, svg, pdf

  /// The format that a path's extension names.
  public init?(path: String) {
    guard let dot = path.lastIndex(of: ".") else { return nil }
    self.init(rawValue: path[dot...].dropFirst().lowercased())
  }

  /// The longest side, in points, that one picture or page can have at a scale.
  package func greatestLength(scale: Double) -> Double {
    switch self {
    case .png: (32_767 / scale).rounded(.down)
    case .svg: 200_000
    // PDF viewers go no further.
    case .pdf: 14_400
    }
  }

  package static func complaint(aboutPath path: String) -> String {
    "cannot tell the format of '\(path)': end it in .png, .svg or .pdf"
  }

  package func tooLarge(scale: Double) -> ScreenError {
    let limit = greatestLength(scale: scale).shortDescription
    return switch self {
    case .png:
      ScreenError(
        "the picture is too large for a PNG: Cairo's limit is 32767 pixels a side, which is \(limit) points at scale "
          + "\(scale.shortDescription); write a .pdf, which is paged, or use a lower scale")
    case .svg:
      ScreenError(
        "the picture is too large for an SVG: the limit is \(limit) points a side; write a .pdf, which is paged")
    case .pdf: ScreenError("the page is too large for a PDF: the limit is \(limit) points a side")
    }
  }
}
