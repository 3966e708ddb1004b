import SectionalCore
import SectionalData

/// A format that `<data>` and `<fetch>` can read.
public struct DataSourceKind: Sendable {
  /// How it is read. Either may run on any thread.
  public enum Reader: Sendable {
    /// Makes a value of a whole file or response.
    case whole(@Sendable (DataInput) throws -> DataValue)
    /// Opens a local file, whose records are then read a page at a time.
    case paged(@Sendable (_ path: String, _ element: KindElement) throws -> any RecordSource)
  }

  /// Its name for `format`, its help, and the attributes that `<data>` takes for it.
  public let declaration: ElementDeclaration
  /// The endings, in small letters and with no dot, that choose it. `format` takes them too.
  public let fileExtensions: [String]
  /// How it is read.
  public let reader: Reader
  /// Finds what is doubtful in the attributes of a `<data>`.
  public var review: @Sendable (KindElement) -> [Diagnostic] = { _ in [] }

  /// Declares a format that is read whole. To name the place of a fault, `read` throws a `ScreenError`.
  public init(
    _ name: String, help: String, fileExtensions: [String], read: @escaping @Sendable (DataInput) throws -> DataValue
  ) {
    declaration = ElementDeclaration(name, help: help)
    self.fileExtensions = fileExtensions
    reader = .whole(read)
  }

  /// Declares a store whose records are read a page at a time.
  public init(
    paged name: String, help: String, fileExtensions: [String], attributes: [any AttributeDeclaration] = [],
    open: @escaping @Sendable (_ path: String, _ element: KindElement) throws -> any RecordSource
  ) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes)
    self.fileExtensions = fileExtensions
    reader = .paged(open)
  }
}

/// A file or a response.
public struct DataInput {
  /// Its path or URL, as messages give it.
  public let name: String
  /// The `Content-Type` of a response. A file has none.
  public let contentType: String?
  /// Gives its bytes, once. They are then the caller's alone, and can be changed without a copy.
  public let read: () throws -> [UInt8]

  /// Creates an input.
  public init(name: String, contentType: String? = nil, read: @escaping () throws -> [UInt8]) {
    self.name = name
    self.contentType = contentType
    self.read = read
  }
}
