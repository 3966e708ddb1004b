#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct PaintAttributeTests {
    private func commands(_ cell: String, templates: String = "", options: LoadOptions = .standard) throws
      -> [DrawCommand]
    {
      let document = try ScreenDocument(
        xml: "<screen>\(templates)<section>\(cell)</section></screen>", options: options)
      return try Screen(document, metrics: MonospaceMetrics()).scene().layers.flatMap(\.list.commands)
    }

    @Test(arguments: [
      "180, #f00, #00f", "#f00,#00f", " 180DEG , #f00 0%, #00f 100% ", "to bottom, #f00, #00f", "-180, #f00, #00f",
    ])
    func aGradientHasSeveralSpellings(arguments: String) throws {
      let first = try commands("<box height='10' background='linear-gradient(\(arguments))'/>").first
      guard case .gradient(_, _, let gradient) = try #require(first) else { throw ScreenError("no gradient") }
      #expect([0, 10].map { gradient.color(at: Point(x: 5, y: $0)).hex } == ["#ff0000", "#0000ff"])
    }

    @Test(arguments: [
      ("background='linear-gradient(180, red)'", "from 2 to 100 colours"),
      ("background='linear-gradient()'", "is not an angle, or a colour"),
      ("background='linear-gradient(red, bleu)'", "'bleu' is not"),
      ("background='linear-gradient(red, blue 40)'", "from 0% to 100%"),
      ("background='radial-gradient(red, blue)'", "linear-gradient(180"),
      ("shadow='0 4'", "x, y, blur"), ("shadow='0 4 -1'", "cannot be negative"),
      ("shadow='0 4 9999'", "limited to 200"),
      ("opacity='50'", "from 0 to 1"),
    ])
    func wrongPaintIsRefusedWithItsCause(attribute: String, cause: String) {
      let error = #expect(throws: ScreenError.self) { try commands("<box \(attribute)/>") }
      #expect(error?.description.contains(cause) == true)
    }

    @Test func aTemplateOrAKindMayHaveAnOpacityOfItsOwn() throws {
      let template = "<template name='note'><param name='opacity'/><text>{opacity}</text></template>"
      #expect(try commands("<note opacity='high'/>", templates: template) == commands("<text>high</text>"))

      let opacity = Attribute("opacity", .number, default: "1", help: "")
      var options = LoadOptions.standard
      try options.registry.register(
        ScreenPlugin("tint", cells: [CellKind("tint", help: "", attributes: [opacity]) { TextBlock("\($0[opacity])") }])
      )
      #expect(try commands("<tint opacity='0.5'/>", options: options) == commands("<text>0.5</text>"))
      #expect(try commands("<text opacity='0.5'>a</text>").first == .beginGroup(opacity: 0.5))
    }
  }
#endif
