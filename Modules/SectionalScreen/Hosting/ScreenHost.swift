/// Whatever shows a screen and feeds it input, such as a window or a terminal.
///
/// A host translates its toolkit's events for ``Screen/send(_:at:)``. For each frame it calls ``Screen/advance(to:)``
/// and paints ``Screen/scene(atProgress:)``, and it goes on while ``Screen/isAnimating``. It decides nothing.
@MainActor
public protocol ScreenHost: AnyObject {
  /// Whether updates, wheel steps and the rubber band are to be animated just now.
  var animates: Bool { get }
  /// Asks for a frame.
  func setNeedsFrame()
  /// Tells that another screen has opened, or an earlier one is back.
  func screenDidNavigate(_ screen: Screen)
}

extension ScreenHost {
  /// By default the next frame is enough.
  public func screenDidNavigate(_ screen: Screen) {}
}

/// A host with a text editor of its own, which it lays over the field that ``Screen/textEditing`` describes.
public protocol TextEditingHost: ScreenHost {}

/// A host that can put text on the clipboard. With any other, copying sends the event `copy`.
public protocol ClipboardHost: ScreenHost {
  /// Puts text on the clipboard.
  func copy(_ text: String)
}

/// A host that can hand a URL to the browser, or to the app for its scheme. With any other, that sends the event `open-url`.
public protocol URLOpeningHost: ScreenHost {
  /// Opens a URL. Its scheme is `http`, `https`, `mailto` or `tel`.
  func open(url: String)
}

/// A host that shows a screen's ``Toolbar`` in its own widgets, from ``Screen/toolbar``.
package protocol ToolbarHost: ScreenHost {
  var showsToolbar: Bool { get }
}

/// The field that is being typed into. The host's editor reports each change as ``InputEvent/editedText(_:)``.
public struct TextEditing {
  /// Changes whenever another field takes the focus.
  public let session: Int
  /// The element that holds the field, on the page that has the keyboard.
  public let path: ElementPath
  /// The text, which an action may have changed.
  public let text: String
  /// Whether all of the text starts out selected.
  public let selectsAll: Bool
  /// How it is typed.
  public let input: TextInput
  /// Whether Enter goes to the screen, and does not break the line.
  public let submitsOnEnter: Bool
  /// What a screen reader calls the field.
  public let label: String
  /// The frame of the text within its element.
  public let frame: Rect
  /// The font.
  public let font: ResolvedFont
  /// The colour.
  public let color: RGBA
}

/// A cell of another toolkit's, which can take the keyboard.
public protocol FocusableCell: Cell {
  /// Moves the toolkit's focus into the cell, if anything there can have it.
  func takeFocus()
}
