/// How a page that opens relates to those that are open already.
public enum PagePresentation: String, Sendable, CaseIterable {
  /// It covers the page in front, and going back returns to that.
  case push
  /// It lies over the page in front, which stays in view and takes no input. It has a stack of its own.
  case sheet
  /// It takes the place of the page that opens it.
  case replace
  /// It takes the place of every page, tab and sheet.
  case root
}
