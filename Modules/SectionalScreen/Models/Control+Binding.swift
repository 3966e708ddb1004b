extension ControlBinding {
  @MainActor package init<Value: ControlValue>(_ binding: Binding<Value>) {
    self.init()
    value = binding.wrappedValue.data
    onChange = { data in ClosureAction { Value(data: data).map { binding.wrappedValue = $0 } } }
  }
}

extension Control {
  /// Has it show and change a model's value, in place of its own. The standard controls also take one when they are made.
  @MainActor public func bind(to binding: Binding<Value>) -> StyledContent {
    described { $0.binding = ControlBinding(binding) }
  }
}

extension SwitchControl {
  /// Creates a switch for a model's value.
  @MainActor public init(isOn: Binding<Bool>, tint: ThemeColor = .green) {
    self.init(isOn: isOn.wrappedValue, tint: tint)
    binding = ControlBinding(isOn)
  }
}

extension CheckboxControl {
  /// Creates a checkbox for a model's value.
  @MainActor public init(isOn: Binding<Bool>, tint: ThemeColor = .accent) {
    self.init(isOn: isOn.wrappedValue, tint: tint)
    binding = ControlBinding(isOn)
  }
}

extension SliderControl {
  /// Creates a slider for a model's value.
  @MainActor public init(
    value: Binding<Double>, in range: ClosedRange<Double> = 0...1, step: Double? = nil, tint: ThemeColor = .blue
  ) {
    self.init(value: value.wrappedValue, in: range, step: step, tint: tint)
    binding = ControlBinding(value)
  }
}

extension SliderControl {
  /// Creates a slider for a model's whole number.
  @MainActor public init(value: Binding<Int>, in range: ClosedRange<Int>, step: Int = 1, tint: ThemeColor = .blue) {
    self.init(
      value: Double(value.wrappedValue), in: Double(range.lowerBound)...Double(range.upperBound), step: Double(step),
      tint: tint)
    binding = ControlBinding(value)
  }
}

extension PickerControl where Value == Int {
  /// Creates a picker among all the cases of a model's value. By default a case's title is its own, its raw value or its name.
  @MainActor public init<Choice: CaseIterable & Equatable>(
    value: Binding<Choice>, style: PickerStyle = .segmented, title: ((Choice) -> String)? = nil
  ) {
    let cases = Array(Choice.allCases)
    let options = cases.enumerated().map { index, choice in
      let own = (choice as? any Titled)?.title ?? (choice as? any RawRepresentable<String>)?.rawValue
      return ControlOption(title?(choice) ?? own ?? String(describing: choice), value: index)
    }
    let index = Binding(
      get: { cases.firstIndex(of: value.wrappedValue) ?? -1 }, set: { value.wrappedValue = cases[$0] })
    self.init(value: index, options: options, style: style)
  }
}

extension StepperControl {
  /// Creates a stepper for a model's value.
  @MainActor public init(
    value: Binding<Double>, in range: ClosedRange<Double> = -Double.infinity...Double.infinity, step: Double = 1
  ) {
    self.init(value: value.wrappedValue, in: range, step: step)
    binding = ControlBinding(value)
  }

  /// Creates a stepper for a model's whole number.
  @MainActor public init(
    value: Binding<Int>, in range: ClosedRange<Int> = -1_000_000_000...1_000_000_000, step: Int = 1
  ) {
    self.init(
      value: Double(value.wrappedValue), in: Double(range.lowerBound)...Double(range.upperBound), step: Double(step))
    binding = ControlBinding(value)
  }
}

extension PickerControl {
  /// Creates a picker for a model's value.
  @MainActor public init(value: Binding<Value>, options: [ControlOption<Value>], style: PickerStyle = .segmented) {
    self.init(value: value.wrappedValue, options: options, style: style)
    binding = ControlBinding(value)
  }

  /// Creates a picker for a model's text, whose options are their own titles.
  @MainActor public init(value: Binding<String>, options: [String], style: PickerStyle = .segmented)
  where Value == String {
    self.init(value: value, options: options.map { ControlOption($0, value: $0) }, style: style)
  }
}

extension TextFieldControl {
  /// Creates a field for a model's text.
  @MainActor public init(
    text: Binding<String>, placeholder: String = "", isSecure: Bool = false, lineLimit: Int = 1,
    purpose: TextInput.Purpose = .text
  ) {
    self.init(
      text: text.wrappedValue, placeholder: placeholder, isSecure: isSecure, lineLimit: lineLimit, purpose: purpose)
    binding = ControlBinding(text)
  }
}

extension SearchFieldControl {
  /// Creates a search field for a model's text.
  @MainActor public init(text: Binding<String>, placeholder: String = "Search") {
    self.init(text: text.wrappedValue, placeholder: placeholder)
    binding = ControlBinding(text)
  }
}
