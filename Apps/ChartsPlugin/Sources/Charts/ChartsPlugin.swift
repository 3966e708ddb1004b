import Sectional

extension ScreenPlugin {
  /// Adds `<meter>`, `<stars>`, `<stairs>`, `<bar-chart>` and `<ease>`.
  public static let charts: ScreenPlugin = {
    let value = Attribute("value", .length, default: "0", help: "How full it is, from 0 to 1.")
    let color = Attribute("color", .color, default: "green", help: "The colour of the filled part.")
    let meter = CellKind("meter", help: "A bar that is filled to a fraction.", attributes: [value, color]) {
      Meter(fraction: $0[value], color: $0[color])
    }

    let lit = Attribute("value", .count, help: "How many are lit, with no 'bind'.")
    let count = Attribute("count", .count, default: "5", help: "How many stars there are.")
    let gold = Attribute("color", .color, default: "orange", help: "The colour of a lit star.")
    let stars = CellKind(control: "stars", help: "A rating.", attributes: [lit, count, gold]) {
      StarRating(value: $0[lit] ?? 0, count: $0[count], color: $0[gold])
    }

    let step = Attribute("step", .length, default: "16", help: "How much further in each row starts.")
    let stairs = LayoutKind("stairs", help: "Rows that step inwards.", attributes: [step]) {
      StairsLayout(step: $0[step])
    }

    let numbers = AttributeType("numbers", forms: "numbers with spaces between") { text in
      try text.split(separator: " ").map { try AttributeType.length.parse(String($0)) }
    }
    let title = Attribute("title", .text, default: "", help: "The heading.")
    let values = Attribute("values", numbers, default: "", help: "One number a bar.")
    let chart = SectionKind(
      "bar-chart", help: "A heading over one meter for each number.", attributes: [title, values, color]
    ) { element in
      let greatest = max(element[values].max() ?? 1, .leastNormalMagnitude)
      return SectionBlueprint(
        layout: .column(spacing: 16, insets: Insets(16)), header: TextBlock(element[title], style: .headline),
        cells: element[values].enumerated().map { ("bar-\($0)", Meter(fraction: $1 / greatest, color: element[color])) }
      )
    }
    return ScreenPlugin("charts", cells: [meter, stars], layouts: [stairs], sections: [chart], actions: [.ease])
  }()
}
