/// The members of an object, in the order that they were written. Order takes no part in equality.
public struct DataObject: Sendable {
  private enum Storage {
    case values([DataValue], keys: KeyTable)
    /// - Parameter first: The index of its first scalar in the block.
    case packed(RecordBlock, keys: Int32, first: Int32)
  }

  private var storage: Storage

  /// Creates an object. Of two members with one key, the later value takes the earlier's place.
  public init(_ members: some Sequence<(String, DataValue)>) {
    var (keys, values) = (KeyTable(), [DataValue]())
    for (key, value) in members {
      if let index = keys.index(of: key) {
        values[index] = value
      } else {
        keys.append(key)
        values.append(value)
      }
    }
    self.init(keys: keys, values: values)
  }

  /// Creates an object with its keys in ascending order.
  public init(_ dictionary: [String: DataValue]) { self.init(dictionary.sorted { $0.key < $1.key }.map { ($0, $1) }) }

  init(keys: KeyTable, values: [DataValue]) { storage = .values(values, keys: keys) }

  init(in block: RecordBlock, keys: Int, first: Int) {
    storage = .packed(block, keys: Int32(keys), first: Int32(first))
  }

  private var keyTable: KeyTable {
    switch storage {
    case .values(_, let keys): keys
    case .packed(let block, let keys, _): block.keyTables[Int(keys)]
    }
  }

  private func value(at index: Int) -> DataValue {
    switch storage {
    case .values(let values, _): values[index]
    case .packed(let block, _, let first): block[Int(first) + index]
    }
  }

  /// The keys, in order.
  public var keys: [String] { keyTable.names }

  /// The values, in order.
  public var values: [DataValue] {
    if case .values(let values, _) = storage { values } else { indices.map(value(at:)) }
  }

  /// The value for a key. A new key goes to the end, and nil removes one.
  public subscript(key: String) -> DataValue? {
    get { keyTable.index(of: key).map(value(at:)) }
    _modify {
      // Taken out, so that a long list inside is changed in place.
      var (keys, values) = (keyTable, values)
      storage = .values([], keys: .empty)
      let index = keys.index(of: key)
      var value = index.map { values[$0] }
      if let index { values[index] = .null }
      defer {
        switch (index, value) {
        case (let index?, let value?): values[index] = value
        case (let index?, nil):
          keys.remove(at: index)
          values.remove(at: index)
        case (nil, let value?):
          keys.append(key)
          values.append(value)
        case (nil, nil): break
        }
        storage = .values(values, keys: keys)
      }
      yield &value
    }
  }

  /// Whether it is the very same in memory, which is told at once.
  package func isIdentical(to other: DataObject) -> Bool {
    switch (storage, other.storage) {
    case (.values(let own, let keys), .values(let others, let otherKeys)):
      own.isIdentical(to: others) && keys.isIdentical(to: otherKeys)
    case (.packed(let block, _, let first), .packed(let otherBlock, _, let otherFirst)):
      block === otherBlock && first == otherFirst
    default: false
    }
  }

  /// Whether it surely holds no list and no object.
  package var isFlat: Bool { if case .packed = storage { true } else { false } }

  /// Whether it stands for an XML element, whose children may occur any number of times.
  package var isElement: Bool { keyTable.isElement }

  /// The URL of the response that it was read from. It stays with the object through edits, and from list to list.
  package var responseURL: String? { keyTable.responseURL }

  /// Sets ``responseURL`` in place, on an object that no other thread has seen yet.
  package func noteResponseURL(_ url: String) { keyTable.noteResponseURL(url) }

  /// What an XML element shows as. Nil for one that has children and no text of its own.
  var elementText: String? {
    isElement ? self[Self.textKey]?.text ?? (keys.allSatisfy { $0.hasPrefix("@") } ? "" : nil) : nil
  }

  /// The key of an XML element's text.
  package static var textKey: String { "#text" }
}

extension DataObject: RandomAccessCollection {
  /// Zero.
  public var startIndex: Int { 0 }

  /// The number of members.
  public var endIndex: Int { keyTable.names.count }

  /// The member at a position.
  public subscript(position: Int) -> (key: String, value: DataValue) { (keyTable.names[position], value(at: position)) }
}

extension DataObject: Hashable {
  /// Whether both have the same members, in any order.
  public static func == (a: DataObject, b: DataObject) -> Bool {
    a.isIdentical(to: b) || (a.count == b.count && a.allSatisfy { b[$0.key] == $0.value })
  }

  /// Hashes the members without regard to their order.
  public func hash(into hasher: inout Hasher) {
    // Swift 6.3's optimizer crashes on this as a `reduce`.
    var members = 0
    for position in indices {
      let member = self[position]
      var own = Hasher()
      own.combine(member.key)
      own.combine(member.value)
      members ^= own.finalize()
    }
    hasher.combine(members)
  }
}

extension DataObject: ExpressibleByDictionaryLiteral {
  /// Creates an object.
  public init(dictionaryLiteral members: (String, DataValue)...) { self.init(members) }
}

extension Array {
  /// Whether both share their storage.
  @inlinable package func isIdentical(to other: Self) -> Bool {
    count == other.count
      && (isEmpty
        || withUnsafeBufferPointer { own in other.withUnsafeBufferPointer { $0.baseAddress == own.baseAddress } })
  }
}
