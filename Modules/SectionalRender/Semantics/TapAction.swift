import SectionalCore

/// What content says that a tap on it does.
///
/// A cell that looks as it did is not made again, though its item may have moved or changed. So an action is resolved
/// against its element only when it is needed.
package protocol TapAction: Sendable {
  /// - Parameters:
  ///   - path: The element that the content is in. It is nil in a menu.
  ///   - snapshot: What shows now.
  func resolved(at path: ElementPath?, in snapshot: Snapshot) -> (any ResolvedAction)?
  /// The same action, told the value that its control has.
  func carrying(_ value: DataValue) -> Self
}

extension TapAction {
  package func carrying(_ value: DataValue) -> Self { self }
}

/// An action that is ready to be carried out.
package protocol ResolvedAction: TapAction {
  /// What it does, in words that are the same on every machine.
  var summary: String { get }
  @MainActor func perform(on responder: any ActionResponder)
}

extension ResolvedAction {
  package func resolved(at path: ElementPath?, in snapshot: Snapshot) -> (any ResolvedAction)? { self }
}

/// The page that content shows on, as its actions see it.
@MainActor
package protocol ActionResponder: AnyObject {
  func send(event name: String, value: DataValue)
  func follow(link href: String)
  /// Covers a row's actions, and runs one of them.
  func run(_ action: RowAction)
  func confirm(_ confirmation: Confirmation, then action: @escaping @MainActor () -> Void)
  func turnCarousel(inSection section: Int, toPage page: Int)
  func expandText(_ part: PartID, at path: ElementPath)
  /// Opens a menu beside the button that has just been tapped.
  func openMenu(of actions: [RowAction])
}

/// Runs the app's own code.
package struct ClosureAction: ResolvedAction {
  private let handler: @MainActor () -> Void

  package init(_ handler: @escaping @MainActor () -> Void) { self.handler = handler }

  package var summary: String { "run code" }

  package func perform(on responder: any ActionResponder) { handler() }
}

/// Opens a button's menu.
package struct MenuAction: ResolvedAction {
  package let entries: [RowAction]
  package let summary: String

  package init(_ entries: [RowAction], summary: String) {
    self.entries = entries
    self.summary = summary
  }

  package func perform(on responder: any ActionResponder) { responder.openMenu(of: entries) }
}

extension TextLink: ResolvedAction {
  package var summary: String { "send link \(href.printable)" }

  package func perform(on responder: any ActionResponder) { responder.follow(link: href) }
}

extension Snapshot {
  /// What an element may be made from: its item, or the model of its header, badge or the like.
  package func models(at path: ElementPath?) -> [any Sendable] {
    guard let path, let section = sections.dropFirst(path.section).first else { return [] }
    let item = path.itemPath.flatMap { section.items.item(at: $0.item) }
    // All of a layout's own badges have the layout as their model.
    let supplement = path.role == .badge ? section.parts.badges.values.first : section.parts.supplement(for: path.role)
    return [item, supplement?.model].compactMap(\.self)
  }
}
