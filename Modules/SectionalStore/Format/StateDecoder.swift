import SectionalCore
import SectionalData

/// Turns the JSON that ``StateEncoder`` wrote for a state back into its value.
///
/// It leaves alone whatever needs no change, so the records of a long list stay as compact as the parser made them.
struct StateDecoder {
  private struct Malformed: Error {}

  /// The order of the members of objects, by their keys. `JSONDecoder` does not keep it.
  private var keyOrders: [Set<String>: [String]] = [:]
  /// The keys of the latest object that had no tag and was in order.
  private var latestPlainKeys: [String] = []

  /// Nil if the entry is malformed.
  static func decode(_ entry: DataValue) -> SourcedValue? {
    guard let value = entry["value"], case .list(let orders) = entry["keys"] ?? [] else { return nil }
    var decoder = StateDecoder()
    do {
      for order in try orders.map(texts) { decoder.keyOrders[Set(order)] = order }
      let origin = ValueOrigin(location: try entry["origin"].map(text))
      return SourcedValue(try decoder.restored(value) ?? value, from: origin)
    } catch { return nil }
  }

  /// Nil if the value stands for itself.
  private mutating func restored(_ value: DataValue) throws -> DataValue? {
    switch value {
    case .list(let values): try restored(values).map(DataValue.list)
    case .object(let members): try restored(members)
    default: nil
    }
  }

  private mutating func restored(_ values: [DataValue]) throws -> [DataValue]? {
    var result: [DataValue]?
    for index in values.indices {
      guard let value = try restored(values[index]) else { continue }
      if result == nil { result = values }
      result?[index] = value
    }
    return result
  }

  private mutating func restored(_ members: DataObject) throws -> DataValue? {
    let keys = members.keys
    if keys == latestPlainKeys || (!keys.contains(where: \.startsLikeTag) && keyOrders[Set(keys)] ?? keys == keys) {
      latestPlainKeys = keys
      return members.isFlat ? nil : try restored(members.values).map { .object(DataObject(zip(keys, $0))) }
    }
    if let digits = members[StoreFormat.Tag.integer] { return .largeInteger(try Self.text(digits)) }
    if let spelling = members[StoreFormat.Tag.number] {
      guard let number = Double(try Self.text(spelling)) else { throw Malformed() }
      return .number(number)
    }
    return try rebuilt(members)
  }

  /// An object without its tags, with its own keys in their order.
  private mutating func rebuilt(_ members: DataObject) throws -> DataValue {
    var own: [(key: String, value: DataValue)] = []
    for (key, value) in members where key != StoreFormat.Tag.keys && key != StoreFormat.Tag.element {
      let name = key.startsLikeTag ? String(key.unicodeScalars.dropFirst()) : key
      guard name.startsLikeTag == key.startsLikeTag else { throw Malformed() }
      own.append((name, try restored(value) ?? value))
    }
    let values = Dictionary(own) { first, _ in first }
    let order = try members[StoreFormat.Tag.keys].map(Self.texts) ?? keyOrders[Set(values.keys)] ?? own.map(\.key)
    guard Set(order) == Set(values.keys) else { throw Malformed() }
    guard members[StoreFormat.Tag.element] != nil else {
      return .object(DataObject(order.map { ($0, values[$0] ?? .null) }))
    }
    var builder = DataBuilder()
    builder.beginElement()
    for key in order {
      builder.add(key: key)
      builder.add(values[key] ?? .null)
    }
    return builder.finish()
  }

  private static func text(_ value: DataValue) throws -> String {
    guard case .text(let text) = value else { throw Malformed() }
    return text
  }

  private static func texts(_ value: DataValue) throws -> [String] {
    guard case .list(let values) = value else { throw Malformed() }
    return try values.map(text)
  }
}
