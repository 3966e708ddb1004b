import SectionalCore

/// A query over a store that is too large to read whole, such as a database.
///
/// Its methods and those of its results block, and may be called on any thread.
public protocol RecordSource: Sendable {
  /// The names of the states that the query reads.
  var parameters: [String] { get }
  /// The member that tells a record from all others, if there is one.
  var key: String? { get }
  /// Differs whenever the store has changed. It is asked twice a second while a screen is live, so it must be quick.
  var version: Int { get }

  /// The records for some values of the parameters.
  func results(for arguments: [String: DataValue], cancellation: Cancellation) throws -> any RecordSet
}

extension RecordSource {
  /// By default there are none.
  public var parameters: [String] { [] }
  /// By default there is none.
  public var key: String? { nil }
  /// By default the store never changes.
  public var version: Int { 0 }
}

/// The records that a query gives, in a fixed order.
public protocol RecordSet: Sendable {
  /// The number of records.
  func count(cancellation: Cancellation) throws -> Int

  /// The records at some positions, or as many of them as there are.
  func records(in range: Range<Int>, cancellation: Cancellation) throws -> [DataValue]

  /// The position of the record whose key reads as some text.
  func index(ofKey key: String, cancellation: Cancellation) throws -> Int?
}

extension RecordSet {
  /// By default only the records near the view are found by their keys.
  public func index(ofKey key: String, cancellation: Cancellation) throws -> Int? { nil }
}
