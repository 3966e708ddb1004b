import SectionalPlugins
import SectionalTesting
import Testing

private func advice<Value>(_ type: AttributeType<Value>, _ text: String) -> String? {
  do {
    _ = try type.parse(text)
    return nil
  } catch {
    return error.advice
  }
}

@Suite struct AttributeTypeTests {
  @Test(arguments: [
    ("44", LayoutDimension.absolute(44)), ("50%", .fractionalHeight(0.5)), ("1/4w", .fractionalWidth(0.25)),
    (" 50%H ", .fractionalHeight(0.5)),
    ("100%-40", .fractionalHeight(1, plus: -40)), ("100% - 40", .fractionalHeight(1, plus: -40)),
    ("Auto", .estimated(44)), ("auto( 70 )", .estimated(70)),
    ("uniform(9)", .uniformAcrossSiblings(estimate: 9)),
  ])
  func dimensions(text: String, expected: LayoutDimension) throws {
    #expect(try AttributeType.dimension(.vertical).parse(text) == expected)
  }

  @Test func insetsFollowUIKitsOrder() throws {
    #expect(try AttributeType.insets.parse("8 16") == Insets(vertical: 8, horizontal: 16))
    #expect(try AttributeType.insets.parse("1 2 3 4") == Insets(top: 1, leading: 2, bottom: 3, trailing: 4))
    #expect(try AttributeType.insets.parse("top:8 Leading: 16") == Insets(top: 8, leading: 16))
  }

  @Test func colours() throws {
    #expect(try AttributeType.color.parse("#F00") == ThemeColor(0xFF0000))
    #expect(try AttributeType.color.parse("#1aB") == ThemeColor(0x11AABB))
    #expect(try AttributeType.color.parse("#12345633") == ThemeColor(RGBA(0x123456, alpha: 0.2)))
    #expect(try AttributeType.color.parse("#00000000") == .clear)
    #expect(try AttributeType.color.parse("Secondary-Label") == .secondaryLabel)
    #expect(try AttributeType.color.parse("#fff/black") == ThemeColor(0xFFFFFF, dark: 0x000000))
  }

  @Test func otherForms() throws {
    #expect(
      try AttributeType.offset.parse("50% -8")
        == LayoutOffset(points: Point(x: 0, y: -8), fractions: Point(x: 0.5, y: 0)))
    #expect(try AttributeType.edges.parse("top trailing") == [.top, .trailing])
    #expect(try AttributeType.font.parse("title2 bold 20") == TextFont(.title2, weight: .bold, size: 20))
    #expect(try AttributeType.border.parse("red 2") == BoxBorder(width: 2, color: .red))
    #expect(try AttributeType.ratio.parse("3:2") == 1.5)
  }

  @Test func slipsAreToldWhatToType() {
    #expect(advice(.length, "12px") == "lengths are in points, with no unit: write '12'")
    #expect(advice(.length, "1,5")?.hasPrefix("write '1.5' with a point") == true)
    #expect(advice(.color, "ff3b30") == "write '#ff3b30'")
    #expect(advice(.color, "bleu") == "did you mean 'blue'?")
    #expect(advice(.insets, "left:4") == "did you mean 'leading'?")
    #expect(advice(.icon, "wfii") == "did you mean 'wifi'?")
    #expect(advice(.font, "headlin") == "did you mean 'headline'?")
    #expect(advice(.dimension(.vertical), "1/0") == "a fraction cannot divide by zero")
  }

  @Test(arguments: ["", "nan", "inf", "-1", "1e308", "0x10", "١٢", "1 2 3", "auto(", "%", "/"])
  func unusableNumbersAreRefused(text: String) {
    #expect(
      advice(.length, text) != nil && advice(.dimension(.vertical), text) != nil && advice(.insets, text) != nil
        && advice(.count, text) != nil)
  }

  @Test func whateverParsesIsFinite() {
    var random = SeededGenerator(seed: 1)
    let pieces = [
      "1", "0", "999999999", ".", "e", "-", "+", "%", "/", "w", "h", " ", "(", ")", "auto", ":", "top", "é",
    ]
    let accepted = (0..<5000).compactMap { _ in
      try? AttributeType.dimension(.horizontal).parse(
        (0..<random.integer(1...5)).map { _ in pieces.randomElement(using: &random)! }.joined())
    }
    #expect(accepted.count > 100 && accepted.allSatisfy { $0.length(in: Size(width: 390, height: 844)).isFinite })
  }
}

@Suite struct RegistryTests {
  private func plugin(_ name: String, kind: String, attributes: [any AttributeDeclaration] = []) -> ScreenPlugin {
    ScreenPlugin(name, cells: [CellKind(kind, help: "", attributes: attributes) { _ in Box() }])
  }

  @Test func oneNameTwiceNamesBothPlugins() throws {
    var registry = try Registry([plugin("charts", kind: "ring")])
    let layouts = ScreenPlugin("shapes", layouts: [LayoutKind("ring", help: "") { _ in ColumnLayout() }])
    let error = #expect(throws: RegistryError.self) { try registry.register(layouts) }
    #expect(error?.description == "'ring' is registered by both the plugin 'charts' and the plugin 'shapes'")
    #expect(registry.plugins.count == 1)
  }

  @Test func theFormatsOwnNamesAreRefused() {
    #expect(throws: RegistryError.unusableName("header", plugin: "p")) { try Registry([plugin("p", kind: "header")]) }
    #expect(throws: RegistryError.duplicateAttribute("padding", kind: "k", plugin: "p")) {
      try Registry([plugin("p", kind: "k", attributes: [Attribute("padding", .length, help: "")])])
    }
  }
}
