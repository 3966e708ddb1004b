/// A place in a file.
public struct SourcePlace: Hashable, Sendable, Comparable, Codable, CustomStringConvertible {
  /// The file's path.
  public var path: String
  /// The line, from 1.
  public var line: Int
  /// The column in characters, from 1.
  public var column: Int

  /// Creates a place.
  public init(path: String, line: Int = 1, column: Int = 1) {
    self.path = path
    self.line = line
    self.column = column
  }

  /// The place as `path:line:column`.
  public var description: String { "\(path):\(line):\(column)" }

  /// Orders places by file, then line, then column.
  public static func < (a: SourcePlace, b: SourcePlace) -> Bool {
    (a.path, a.line, a.column) < (b.path, b.line, b.column)
  }
}

/// A problem with a screen, told so that its author can mend it.
public struct Diagnostic: Hashable, Sendable, Codable, CustomStringConvertible {
  /// How bad it is.
  public enum Severity: String, Sendable, Codable {
    /// The screen still shows.
    case warning
    /// The screen is refused.
    case error
  }

  /// A kind of problem that code tells from others, or for which a command has advice of its own.
  package enum Cause: Hashable, Sendable, Codable {
    /// A URL's host, given with its port, is not among those allowed.
    case hostNotAllowed(String)
    /// A write was kept from the network, as it is in an audit.
    case writeNotSent
    case outsideRoot
    /// The `<data>` of this name has no `src`, and no value was supplied.
    case dataNotSupplied(String)
    /// All of the content was asked for, and there is too much of it.
    case tooMuchContent
    /// A fault lies in something that shows only in another state. The screen opens, but a check fails.
    case hiddenFault
    case noPageBefore
    /// A step of a script has led to the errors that are reported with this.
    case failedStep
    /// A request or an action has failed, and the screen does not handle that.
    case unhandledFailure
    /// A screen has `persist`, and no app is named to keep the state for.
    case noApp
    /// Another process has the store open.
    case storeInUse
  }

  /// How bad it is.
  public var severity: Severity
  /// The cause, and where possible the cure.
  public var message: String
  /// The place to edit, if it lies in a file.
  public var place: SourcePlace?
  package var cause: Cause?

  package init(_ severity: Severity, _ message: String, at place: SourcePlace? = nil, cause: Cause?) {
    self.init(severity, message, at: place)
    self.cause = cause
  }

  /// Creates a diagnostic.
  public init(_ severity: Severity, _ message: String, at place: SourcePlace? = nil) {
    self.severity = severity
    self.message = message
    self.place = place
  }

  /// The problem on one line, as `path:line:column: error: message`.
  public var description: String { ((place.map { "\($0): " } ?? "") + "\(severity.rawValue): \(message)").printable }
}

/// Everything that was found wrong in one run, with at least one error among it.
public struct ScreenError: Error, Sendable, CustomStringConvertible {
  /// The errors and warnings, in the order of their places.
  public var diagnostics: [Diagnostic]

  /// Wraps diagnostics.
  public init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

  /// Wraps one error.
  public init(_ message: String, at place: SourcePlace? = nil) {
    diagnostics = [Diagnostic(.error, message, at: place)]
  }

  package init(_ message: String, at place: SourcePlace? = nil, cause: Diagnostic.Cause?) {
    diagnostics = [Diagnostic(.error, message, at: place, cause: cause)]
  }

  /// One line a diagnostic.
  public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}

extension Unicode.Scalar {
  /// Whether it is a control character, turns the rest of its line around, or is a noncharacter, which XML and PDF forbid.
  package var isUnprintable: Bool {
    switch value {
    case ..<0x20, 0x7F...0x9F, 0x202D, 0x202E, 0xFDD0...0xFDEF: true
    default: value & 0xFFFE == 0xFFFE
    }
  }
}

extension String {
  /// The text with control characters replaced, so that it cannot drive a terminal or break a line.
  package var printable: String {
    guard unicodeScalars.contains(where: \.isUnprintable) else { return self }
    var shown = UnicodeScalarView()
    // The two overrides of direction show nothing of their own, so nothing stands in for them.
    for scalar in unicodeScalars where scalar != "\u{202D}" && scalar != "\u{202E}" {
      shown.append(!scalar.isUnprintable ? scalar : scalar.properties.isWhitespace ? " " : "\u{FFFD}")
    }
    return String(shown)
  }

}
