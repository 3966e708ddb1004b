/// The keys of an object. All the records of a list that have the same keys share one table.
struct KeyTable: Sendable {
  private final class Storage: @unchecked Sendable {
    var names: [String] = []
    /// Empty while there are so few names that a scan is quicker.
    var indices: [String: Int] = [:]
    var isElement: Bool = false
    var responseURL: String?
  }

  static let empty: KeyTable = KeyTable()
  private static var maxLinearScanCount: Int { 8 }

  /// Copied on write. A table is one reference, so that an object fits inside a ``DataValue``.
  private var storage: Storage = Storage()

  init(isElement: Bool = false) { storage.isElement = isElement }

  var names: [String] { storage.names }
  var isElement: Bool { storage.isElement }

  var responseURL: String? { storage.responseURL }

  /// Marks every object that shares the table, so it is only for one that has just been parsed.
  func noteResponseURL(_ url: String) {
    if storage.responseURL == nil, !names.isEmpty { storage.responseURL = url }
  }

  func isIdentical(to other: KeyTable) -> Bool { storage === other.storage }

  func index(of name: String) -> Int? {
    storage.names.count > Self.maxLinearScanCount ? storage.indices[name] : storage.names.firstIndex(of: name)
  }

  mutating func append(_ name: String) {
    makeUnique()
    storage.names.append(name)
    if storage.indices.isEmpty { reindex() } else { storage.indices[name] = storage.names.count - 1 }
  }

  mutating func remove(at index: Int) {
    makeUnique()
    storage.names.remove(at: index)
    reindex()
  }

  private mutating func reindex() {
    storage.indices = names.count > Self.maxLinearScanCount ? Dictionary(uniqueKeysWithValues: zip(names, 0...)) : [:]
  }

  private mutating func makeUnique() {
    guard !isKnownUniquelyReferenced(&storage) else { return }
    let copy = Storage()
    copy.names = storage.names
    copy.indices = storage.indices
    copy.isElement = storage.isElement
    copy.responseURL = storage.responseURL
    storage = copy
  }
}
