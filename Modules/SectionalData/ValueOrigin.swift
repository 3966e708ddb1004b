import SectionalCore

/// Where a value came from, which a path in it is relative to.
///
/// A value that is made from several has the origin of a response if any of them has. So text from a server never
/// passes for local, however it was computed.
package struct ValueOrigin: Hashable, Sendable {
  /// The origin of what the screen, the user or the app has supplied.
  package static let screen: ValueOrigin = ValueOrigin(location: nil)

  /// The path of a file, or the whole URL of a response.
  package let location: String?

  package init(location: String?) { self.location = location }

  package var isRemote: Bool { location?.isURL == true }

  /// The origin of a value that is made from one of this origin and a newer one.
  package func joined(with newer: ValueOrigin) -> ValueOrigin {
    newer.isRemote || (location == nil && newer.location != nil) ? newer : self
  }
}

/// A value with its origin. State is stored only in this form, so no assignment can leave the origin out.
package struct SourcedValue: Sendable {
  package var value: DataValue
  package var origin: ValueOrigin

  package init(_ value: DataValue, from origin: ValueOrigin) {
    self.value = value
    self.origin = origin
  }
}
