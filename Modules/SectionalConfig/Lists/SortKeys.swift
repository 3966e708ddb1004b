import SectionalCore
import SectionalPlugins

/// One key of `sort-by`, for every element of a list.
///
/// Dates always stand in the order of their instants. Where they are most of the values, the others come after them in
/// either direction. A few dates among other text stand where their ISO spelling would.
struct SortKeys {
  /// How many values there are of each sort. Missing values are not counted.
  private struct Census {
    var dates: Int = 0
    var datesWithZones: Int = 0
    var otherTexts: Int = 0

    var areDates: Bool { dates > 0 && dates >= otherTexts }
    /// Dates with no zone need the reader's clock only beside dates that have one.
    var needsClock: Bool { datesWithZones > 0 }

    mutating func add(_ count: Int, of value: DataValue, date: Timestamp?) {
      if let date {
        dates += count
        if date.offset != nil { datesWithZones += count }
      } else if case .text(let text) = value.scalar, let first = text.utf8.first {
        // A year, a month or a count since 1970 is neither for nor against dates.
        if first > UInt8(ascii: "9") || Timestamp(value) == nil { otherTexts += count }
      }
    }
  }

  let descends: Bool
  private(set) var keys: [SortKey] = []
  private let localizer: any Localizer
  private var values: [DataValue] = []
  private var census: Census = Census()

  init(descends: Bool, localizer: any Localizer) {
    self.descends = descends
    self.localizer = localizer
  }

  /// Returns false if the keys of other elements have changed too.
  mutating func replace(_ range: Range<Int>, with new: [DataValue]) -> Bool {
    let before = census
    let dates = new.map(Timestamp.init(unmistakable:))
    for value in values[range] { census.add(-1, of: value, date: Timestamp(unmistakable: value)) }
    for index in new.indices { census.add(1, of: new[index], date: dates[index]) }
    let keepsOthers = (census.areDates, census.needsClock) == (before.areDates, before.needsClock)
    let hasOthers = range.count < values.count
    values.replaceSubrange(range, with: new)
    if keepsOthers || !hasOthers {
      keys.replaceSubrange(range, with: new.indices.map { key(of: new[$0], date: dates[$0]) })
    } else {
      keys = values.map { key(of: $0, date: Timestamp(unmistakable: $0)) }
    }
    return keepsOthers
  }

  private func key(of value: DataValue, date: Timestamp?) -> SortKey {
    guard census.areDates else {
      let spelling = date.map { Timestamp(secondsSince1970: instant(of: $0)) ?? $0 }?.iso
      return SortKey(spelling.map(DataValue.text) ?? value, by: localizer)
    }
    if let date = date ?? Timestamp(value) { return SortKey(number: instant(of: date)) }
    return value.text == "" ? .nothing : SortKey(value, by: localizer)
  }

  private func instant(of date: Timestamp) -> Double { census.needsClock ? localizer.instant(of: date) : date.instant }
}
