import SectionalCore
import SectionalPlugins
import SectionalRender

extension ScreenPlugin {
  /// The standard controls. Another plugin's kind of the same name takes the place of one.
  public static let controls: ScreenPlugin = ScreenPlugin(
    "controls",
    cells: [
      .switch, .checkbox, .slider, .stepper, .picker, .textField, .searchField, .progress, .spinner, .pageDots,
      .datePicker,
    ]
  ).asOverridable
}

extension CellKind {
  private static let isOn: Attribute<Bool> = Attribute(
    "on", .flag, default: "false", help: "Whether it is on, with no 'bind'.")

  private static func tintAttribute(_ standard: String) -> Attribute<ThemeColor> {
    Attribute("tint", .color, default: standard, help: "Its colour.")
  }

  fileprivate static let `switch`: CellKind = {
    let tint = tintAttribute("green")
    return CellKind(control: "switch", help: "An on-off switch.", attributes: [isOn, tint]) {
      SwitchControl(isOn: $0[isOn], tint: $0[tint])
    }
  }()

  fileprivate static let checkbox: CellKind = {
    let tint = tintAttribute("accent")
    return CellKind(control: "checkbox", help: "A ring that takes a tick.", attributes: [isOn, tint]) {
      CheckboxControl(isOn: $0[isOn], tint: $0[tint])
    }
  }()

  private static let number: Attribute<Double?> = Attribute(
    "value", .number, help: "The number, with no 'bind'. By default the nearest to 0.")

  /// The range of two attributes, which ``reviewScale(_:least:most:step:)`` has found in order.
  private static func bounds(_ least: Double?, _ most: Double?) -> ClosedRange<Double> {
    let lower = least ?? -.infinity
    return lower...max(lower, most ?? .infinity)
  }

  private static func reviewScale(_ element: KindElement, least: Double?, most: Double?, step: Double?) -> [Diagnostic]
  {
    (least ?? -.infinity > most ?? .infinity ? [element.error("<\(element.name)> has a 'min' above its 'max'")] : [])
      + (step ?? 1 > 0 ? [] : [element.error("<\(element.name)> needs a 'step' above zero")])
  }

  fileprivate static let slider: CellKind = {
    let least = Attribute("min", .number, default: "0", help: "The number at the leading end.")
    let most = Attribute("max", .number, default: "1", help: "The number at the trailing end.")
    let step = Attribute(
      "step", .number, help: "The distance between its stops. With none, a key moves it a tenth of the way.")
    let tint = tintAttribute("blue")
    var kind = CellKind(
      control: "slider", help: "A thumb that is dragged along a track.", attributes: [number, least, most, step, tint]
    ) {
      let range = bounds($0[least], $0[most])
      return SliderControl(
        value: $0[number] ?? max(range.lowerBound, min(0, range.upperBound)), in: range, step: $0[step], tint: $0[tint])
    }
    kind.review = { reviewScale($0, least: $0[least], most: $0[most], step: $0[step]) }
    return kind
  }()

  fileprivate static let stepper: CellKind = {
    let least = Attribute("min", .number, help: "The least number.")
    let most = Attribute("max", .number, help: "The greatest number.")
    let step = Attribute("step", .number, default: "1", help: "What one tap adds or takes away.")
    var kind = CellKind(
      control: "stepper", help: "A minus and a plus. It does not show its number.",
      attributes: [number, least, most, step]
    ) {
      let range = bounds($0[least], $0[most])
      return StepperControl(
        value: $0[number] ?? max(range.lowerBound, min(0, range.upperBound)), in: range, step: $0[step])
    }
    kind.review = { reviewScale($0, least: $0[least], most: $0[most], step: $0[step]) }
    return kind
  }()

  fileprivate static let pageDots: CellKind = {
    let count = Attribute(
      "count", .integer(0...1_000_000),
      help: "The number of pages. By default, those of the carousel whose header or footer it is in.")
    let tint = tintAttribute("label")
    return CellKind(
      control: "page-dots", help: "One dot for each page. A tap turns a page.", attributes: [count, tint]
    ) { element in
      element[count].map { PageDots(page: 0, count: $0, tint: element[tint]) } ?? PageDots(tint: element[tint])
    }
  }()

  fileprivate static let picker: CellKind = {
    let chosen = Attribute(
      "value", .text, help: "The value of the chosen option, with no 'bind'. By default the first.")
    let style = Attribute<PickerStyle>(
      "style", .keyword, default: "segmented", help: "Whether all options show, or a menu opens.")
    let value = Attribute(
      "value", .text, required: true, help: "What the picker's value becomes. True, false and numbers keep their types."
    )
    let title = Attribute("title", .text, help: "What is shown. By default the value.")
    let option = ElementDeclaration("option", help: "One choice of a <picker>.", attributes: [value, title])
    var kind = CellKind(
      control: "picker", help: "A choice of one <option>.", attributes: [chosen, style], parts: [option]
    ) { element in
      let options = element.parts.map {
        ControlOption($0[title] ?? $0[value] ?? "", value: DataValue(literal: $0[value] ?? ""))
      }
      return PickerControl(
        value: element[chosen].map(DataValue.init(literal:)) ?? options.first?.value ?? .null, options: options,
        style: element[style])
    }
    kind.review = { element in
      var values: Set<String?> = []
      let repeats = element.parts.filter { !values.insert($0[value]).inserted }
      return repeats.map { $0.warning("an earlier option has the same value, so this one can never show as chosen") }
    }
    return kind
  }()

  private static let typed: Attribute<String> = Attribute(
    "value", .text, default: "", help: "The text, with no 'bind'.")

  fileprivate static let textField: CellKind = {
    let placeholder = Attribute("placeholder", .text, default: "", help: "What shows while it is empty.")
    let secure = Attribute(
      "secure", .flag, default: "false", help: "Whether the text is a secret, which shows as dots everywhere.")
    let lines = Attribute("lines", .count, default: "1", help: "The most lines that it grows to.")
    let type = ControlAttributes.fieldType
    var kind = CellKind(
      "text-field", help: "A field that text is typed into.", attributes: [typed, placeholder, secure, lines, type]
    ) { element in
      guard element[type] == .number else {
        return TextFieldControl(
          text: element[typed], placeholder: element[placeholder], isSecure: element[secure], lineLimit: element[lines],
          purpose: element[type])
      }
      let number = DecimalNumber(element[typed].trimmed).flatMap(DataValue.init(exactly:))
      var field = NumberFieldControl(
        value: element.has(ControlAttributes.bind) ? .null : number ?? .null, placeholder: element[placeholder])
      field.localizer = element.localizer
      return field
    }.binding(String.self)
    kind.isControl = true
    kind.review = { element in
      let isNumber = element[type] == .number
      let faults: [(Bool, String)] = [
        (element[secure] && element[lines] > 1, "a secure field has one line"),
        (element[type] != .text && element[lines] > 1, "a field with a 'type' has one line"),
        (isNumber && element[secure], "a number field cannot be secure; leave out 'type' to keep the digits as text"),
        (
          isNumber && !element[typed].isEmpty && DecimalNumber(element[typed].trimmed) == nil,
          "a number field's 'value' is a number, such as 1.5"
        ),
      ]
      return faults.filter(\.0).map { element.error($0.1) }
    }
    return kind
  }()

  fileprivate static let datePicker: CellKind = {
    typealias Value = DatePickerControl.Value
    let date = AttributeType<Value>("date or time", forms: Value.forms) { text in
      guard let value = Value(data: .text(text)) else { throw ValueError() }
      return value
    }
    let value = Attribute("value", date, help: "The date or time, with no 'bind'. By default there is none.")
    let mode = Attribute<DatePickerControl.Mode>("mode", .keyword, default: "date", help: "What is chosen.")
    let least = Attribute("min", date, help: "The earliest that can be chosen.")
    let most = Attribute("max", date, help: "The latest that can be chosen.")
    let placeholder = Attribute("placeholder", .text, default: "—", help: "What shows while nothing is chosen.")
    @Sendable func make(_ element: KindElement) -> DatePickerControl {
      var picker = DatePickerControl(
        value: element.has(ControlAttributes.bind) ? "" : element[value] ?? "", mode: element[mode],
        from: element[least] ?? "", through: element[most] ?? "", placeholder: element[placeholder])
      picker.localizer = element.localizer
      return picker
    }
    var kind = CellKind(
      control: "date-picker", help: "A date or a time as ISO text. A tap opens a calendar under it.",
      attributes: [value, mode, least, most, placeholder], make: make)
    kind.review = { element in make(element).fault.map { [element.error("<date-picker> " + $0)] } ?? [] }
    return kind
  }()

  fileprivate static let searchField: CellKind = {
    let placeholder = Attribute("placeholder", .text, default: "Search", help: "What shows while it is empty.")
    return CellKind(
      control: "search-field", help: "A field for a search, with a button that clears it.",
      attributes: [typed, placeholder]
    ) {
      SearchFieldControl(
        text: $0[typed], placeholder: $0.has(placeholder) ? $0[placeholder] : $0.translate($0[placeholder]))
    }
  }()

  fileprivate static let progress: CellKind = {
    let value = Attribute("value", .number, default: "0", help: "How much is done.")
    let total = Attribute("max", .length, default: "1", help: "How much there is to do.")
    let tint = tintAttribute("blue")
    return CellKind(
      "progress", help: "A line that is coloured as far as some work has come.", attributes: [value, total, tint]
    ) {
      ProgressBar(value: $0[value], total: $0[total], tint: $0[tint])
    }
  }()

  fileprivate static let spinner: CellKind = {
    let tint = tintAttribute("gray")
    return CellKind("spinner", help: "Spokes that go round while something is under way.", attributes: [tint]) {
      Spinner(color: $0[tint])
    }
  }()
}
