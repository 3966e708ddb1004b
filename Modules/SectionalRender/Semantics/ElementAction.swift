import SectionalCore

/// What standard content asks its page to do to the element that it is in, or to that element's section.
package enum ElementAction: TapAction {
  case turnPage(to: Int)
  /// One action and then another.
  case both(any TapAction, any TapAction)
  /// Shows all the lines of a text that is cut.
  case expandText(PartID)

  private struct Resolved: ResolvedAction {
    let summary: String
    let body: @MainActor (any ActionResponder) -> Void

    func perform(on responder: any ActionResponder) { body(responder) }
  }

  package func resolved(at path: ElementPath?, in snapshot: Snapshot) -> (any ResolvedAction)? {
    guard let path else { return nil }
    switch self {
    case .turnPage(let page):
      return Resolved(summary: "turn the page") { $0.turnCarousel(inSection: path.section, toPage: page) }
    case .expandText(let part): return Resolved(summary: "show all of the text") { $0.expandText(part, at: path) }
    case .both(let first, let second):
      let parts = [first, second].compactMap { $0.resolved(at: path, in: snapshot) }
      return Resolved(summary: parts.map(\.summary).joined(separator: ", then ")) { responder in
        for part in parts { part.perform(on: responder) }
      }
    }
  }
}
