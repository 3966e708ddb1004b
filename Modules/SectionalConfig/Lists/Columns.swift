import SectionalCore
import SectionalPlugins

/// Something kept for each element of a list, from the value that one expression has for it. When the list changes, only
/// the elements that differ are evaluated again.
protocol Column {
  /// - Parameter values: Nil where the expression has a fault.
  mutating func replace(_ range: Range<Int>, with values: [DataValue?])
}

/// The values themselves.
struct ValueColumn: Column {
  private(set) var values: [DataValue?] = []

  mutating func replace(_ range: Range<Int>, with new: [DataValue?]) { values.replaceSubrange(range, with: new) }
}

/// What a condition comes to.
enum ConditionResult: UInt8 {
  case no, yes, fault

  init(_ holds: Bool?) { self = holds.map { $0 ? .yes : .no } ?? .fault }
}

struct ConditionColumn: Column {
  var truths: [ConditionResult] = []

  mutating func replace(_ range: Range<Int>, with values: [DataValue?]) {
    truths.replaceSubrange(range, with: values.map { ConditionResult($0?.isTrue) })
  }
}

/// The hashes of ids, so that looking for one evaluates nearly none.
struct IDColumn: Column {
  /// Zero where there is no id.
  private(set) var hashes: [UInt32] = []

  mutating func replace(_ range: Range<Int>, with values: [DataValue?]) {
    hashes.replaceSubrange(range, with: values.map { $0.flatMap(ItemID.init(value:))?.quickHash ?? 0 })
  }
}

extension ItemID {
  /// A hash for the ids of screen files, which are all text or places. It is never zero.
  var quickHash: UInt32 { max(1, UInt32(truncatingIfNeeded: HashMixer.shared.hash(description))) }
}

/// A number for each distinct key of `group-by`. The spellings of one date share a number, and the first is its key.
struct GroupColumn: Column {
  let localizer: any Localizer
  /// Below zero for a fault.
  private(set) var numbers: [Int32] = []
  private(set) var keys: [DataValue] = []
  private var numbersByKey: [DataValue: Int32] = [:]

  init(localizer: any Localizer) { self.localizer = localizer }

  mutating func replace(_ range: Range<Int>, with values: [DataValue?]) {
    numbers.replaceSubrange(range, with: values.map { $0.map { number(of: $0) } ?? -1 })
  }

  private mutating func number(of key: DataValue) -> Int32 {
    if let known = numbersByKey[key] { return known }
    let identity = key.identity(by: localizer)
    let number = numbersByKey[identity] ?? Int32(keys.count)
    if number == keys.count { keys.append(key) }
    numbersByKey[identity] = number
    numbersByKey[key] = number
    return number
  }
}

/// Every element's text, folded and end to end, so that a search is one pass over memory.
struct SearchColumn: Column {
  /// No text holds this byte, so no match runs from one into the next.
  private static let separator: UInt8 = 0xFF

  let localizer: any Localizer
  private var bytes: [UInt8] = []
  private var starts: [Int] = [0]
  /// The elements that have no text: lists, objects and faults.
  private(set) var others: [Int] = []

  init(localizer: any Localizer) { self.localizer = localizer }

  mutating func replace(_ range: Range<Int>, with values: [DataValue?]) {
    let (start, end) = (starts[range.lowerBound], starts[range.upperBound])
    var (added, ends, irregular) = ([UInt8](), [Int](), [Int]())
    for (offset, value) in values.enumerated() {
      if let text = value?.text {
        added += localizer.folded(text).utf8
      } else {
        irregular.append(range.lowerBound + offset)
      }
      added.append(Self.separator)
      ends.append(start + added.count)
    }
    bytes.replaceSubrange(start..<end, with: added)
    for index in range.upperBound + 1..<starts.count { starts[index] += added.count - (end - start) }
    starts.replaceSubrange(range.lowerBound + 1..<range.upperBound + 1, with: ends)
    others =
      others.filter { $0 < range.lowerBound } + irregular
      + others.filter { $0 >= range.upperBound }.map { $0 + values.count - range.count }
  }

  /// Whether each text contains a term.
  func matches(of term: String) -> [ConditionResult] {
    let needle = Array(localizer.folded(term).utf8)
    var truths = [ConditionResult](repeating: needle.isEmpty ? .yes : .no, count: starts.count - 1)
    var element = 0
    while !needle.isEmpty, let offset = bytes.firstOffset(of: needle[...], from: starts[element]) {
      while starts[element + 1] <= offset { element += 1 }
      truths[element] = .yes
      element += 1
    }
    return truths
  }
}
