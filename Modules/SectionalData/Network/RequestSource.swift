import SectionalCore

/// What has made a request, for an audit to ask about. It takes no part in the request's equality.
package struct RequestSource: Hashable, Sendable {
  /// The `src` that names it, unless it comes from Swift.
  package let place: SourcePlace?
  package let isImage: Bool
  /// Whether its author has said that the user need not hear of a failure.
  package let mayFailSilently: Bool

  package init(place: SourcePlace? = nil, isImage: Bool = false, mayFailSilently: Bool = false) {
    self.place = place
    self.isImage = isImage
    self.mayFailSilently = mayFailSilently
  }

  package static func == (a: RequestSource, b: RequestSource) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}
