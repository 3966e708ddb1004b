#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension NumberFieldControl {
  /// Creates a field for a model's number, such as a `Double?` or an `Int`.
  @MainActor public init(value: Binding<Value>, placeholder: String = "") {
    self.init(value: value.wrappedValue, placeholder: placeholder)
    binding = ControlBinding(value)
  }
}

extension DatePickerControl {
  /// Creates a picker for a model's date. Choosing a day keeps its time, and choosing a time keeps its day.
  @MainActor public init(value: Binding<Date>, in range: ClosedRange<Date>? = nil, mode: Mode = .date) {
    let optional = Binding<Date?>(get: { value.wrappedValue }, set: { value.wrappedValue = $0 ?? value.wrappedValue })
    self.init(value: optional, in: range, mode: mode)
  }

  /// Creates a picker for a date that may not have been chosen yet.
  @MainActor public init(
    value: Binding<Date?>, in range: ClosedRange<Date>? = nil, mode: Mode = .date, placeholder: String = "—"
  ) {
    let text = Binding(
      get: { Value(value.wrappedValue) },
      set: { value.wrappedValue = $0.timestamp.map { Date(timeIntervalSince1970: $0.instant) } })
    self.init(
      value: text.wrappedValue, mode: mode, from: Value(range?.lowerBound), through: Value(range?.upperBound),
      placeholder: placeholder)
    binding = ControlBinding(text)
    holdsInstant = true
  }
}

extension DatePickerControl.Value {
  fileprivate init(_ date: Date?) {
    let seconds = date?.timeIntervalSince1970.rounded(.down).clamped(to: CalendarDay.writableSeconds)
    self.init(stringLiteral: seconds.map { Timestamp(wallClock: $0, offset: 0, precision: .time).iso } ?? "")
  }
}
