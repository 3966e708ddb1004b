#if XML
  import Sectional
  import Testing

  struct LimitTests {
    private static func numbers(_ count: Int) -> String { "[\((0..<count).map(String.init).joined(separator: ","))]" }

    private let data: String = "<data name='d' src='d.json'/><data name='n' src='n.json'/>"
    private let files: [String: String] = [
      "d.json": "[\(Array(repeating: "{\"list\":\(numbers(200))}", count: 100).joined(separator: ","))]",
      "n.json": numbers(1000),
    ]

    private func loops(_ lists: String..., around body: String) -> String {
      zip(lists, "abcdef").reversed().reduce(body) { "<for-each in='\($1.0)' as='v\($1.1)'>\($0)</for-each>" }
    }

    @Test(arguments: [
      "<append state='all' value='{record(a: [long + n])}'/>", "<set state='map[long + n]' value='1'/>",
    ])
    @MainActor func longTextsThatAnActionKeepsHaveALimit(action: String) throws {
      let folder = try Folder(
        "<state name='long'/><state name='names'/><state name='all'/><state name='map'/>"
          + button("go", "<for-each in='names' as='n'>\(action)</for-each>"))
      folder.options.state = [
        "long": .text(String(repeating: "x", count: 90_000)), "names": .list((0..<3100).map { .text("n\($0)") }),
      ]
      let error = #expect(throws: ScreenError.self) { try folder.play("<tap item='go'/>") }
      #expect(error?.description.contains("limit of 256 MB") == true)
    }

    @Test func listsThatAnOuterLoopChoseAreCounted() throws {
      #expect(
        try problem("\(data)<section>\(loops("d", "va.list", "va.list", around: "<box/>"))</section>", files).hasSuffix(
          "limit of 2000000 cells: for-each 'd' -> for-each 'va.list' -> for-each 'va.list'"))
    }

    @Test(arguments: ["", "<box if='vc.none'/>"]) func roundsThatYieldNothingAreCounted(body: String) throws {
      #expect(
        try problem("\(data)<section>\(loops("d", "va.list", "n", "n", around: body))</section>", files)
          .contains("limit of 20000000 elements"))
    }

    @Test func loopsAreCountedThroughTemplatesAndChoices() throws {
      let template = """
        <template name='t'><param name='rows'/><section><choose on='env.dark'>
        <otherwise>\(loops("rows", around: "<box/><box/><box/>"))</otherwise></choose></section></template>
        """
      #expect(
        try problem(data + template + loops("n", around: "<t rows='{n}'/>"), files)
          .hasSuffix("limit of 2000000 cells: for-each 'n' -> t -> for-each 'rows'"))
    }

    @Test func sectionsAreCounted() throws {
      #expect(try problem(data + loops("n", "n", around: "<section/>"), files).contains("limit of 200000 sections"))
    }

    @Test @MainActor func whatAConditionOrALimitLeavesOutIsNotCounted() throws {
      let hidden = "<for-each in='d' as='e' if='d.none'>\(loops("n", "n", around: "<box/>"))</for-each>"
      let few = loops(
        "n", around: "<for-each in='n' as='x' limit='2'><for-each in='n' as='y' limit='1'><box/></for-each></for-each>")
      #expect(
        try Folder("\(data)<section>\(hidden)\(few)</section>", files).screen().collection.snapshot.itemCount == 2000)
    }

    @Test(arguments: [
      "<box if='vb'/>", "<text unless='va.none'>{vb}</text>", "<shown when='{vb}'/>",
      "<choose on='vb'><case value='0'/><otherwise><box/></otherwise></choose>",
    ])
    func itemsUnderAConditionAreCounted(body: String) throws {
      let template = "<template name='shown'><param name='when'/><box if='when'/></template>"
      #expect(
        try problem("\(data)\(template)<section>\(loops("n", "n", around: body + body + body))</section>", files)
          .contains("limit of 2000000 cells: for-each 'n' -> for-each 'n'"))
    }

    /// Counting multiplies a loop's first round, which is the only one here to show anything.
    @Test(arguments: ["<section if='loop.first'>", "<section><for-each in='n' as='x' limit='1' if='loop.first'>"])
    @MainActor func oneFullRoundIsNotTakenForAll(opening: String) throws {
      let closing = opening.contains("for-each") ? "</for-each></section>" : "</section>"
      let body = loops("n", around: opening + String(repeating: "<box/>", count: 2001) + closing)
      #expect(try Folder(data + body, files).screen().collection.snapshot.itemCount == 2001)
    }

    @Test func aTemplateThatShowsNothingIsNotCounted() throws {
      let template = "<template name='t'><param name='when' default='false'/><section if='when'/></template>"
      let body = loops("n", around: String(repeating: "<t/>", count: 201))
      #expect(try Folder(data + template + body, files).problems() == [])
    }

    @Test func textThatIsWrittenOutCountsTowardsItsCell() throws {
      let long = String(repeating: "x ", count: 1001)
      for cell in ["<text>\(long)</text>", "<row title='\(long)'/>"] {
        #expect(
          try problem("\(data)<section><vstack>\(loops("n", around: cell))</vstack></section>", files)
            .contains("limit of 1000000 bytes"))
      }
    }

    @Test func textIsRefusedBeforeItIsBuilt() throws {
      let long = String(repeating: "x", count: 90_000)
      let state = "\(data)<state name='s' value='\(long)'/>"
      for text in ["{n|join:\(long)}", String(repeating: "{s}", count: 30_000)] {
        #expect(try problem("\(state)<section><text>\(text)</text></section>", files).contains("limit of 100000 bytes"))
      }
      #expect(
        try problem("\(state)<section><vstack>\(loops("n", around: "<text>{s}</text>"))</vstack></section>", files)
          .contains("limit of 1000000 bytes"))
    }

    @Test(arguments: [1001, 200_000]) func attributesAreLimited(count: Int) throws {
      let attributes = (0..<count).map { " a\($0)=''" }.joined()
      #expect(try problem("<section\(attributes)/>").hasSuffix("more attributes than the limit of 1000"))
    }

    @Test func checkingEndsAfterVeryManyInvalidValues() throws {
      let problems = try Folder(
        "\(data)<section>\(loops("n", around: "<box width='x{va}'/><box width='y{va}'/>"))</section>", files
      ).problems()
      #expect(problems.map { $0.hasSuffix("(and 499 more like it)") } == [true, true, false])
      #expect(problems.last?.hasSuffix("past the limit of 1000 invalid ones") == true)
    }

    @Test func masonryColumnsAreLimited() throws {
      #expect(try problem("<section><masonry columns='201'/></section>").hasSuffix("limit of 200"))
    }
  }
#endif
