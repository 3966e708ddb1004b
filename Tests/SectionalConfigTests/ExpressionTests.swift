#if XML
  import Sectional
  import SectionalTesting
  import Testing

  @MainActor struct ExpressionTests {
    private static let json: String = """
      {"n": 7, "name": "Ångström", "none": null, "key": "b", "map": {"b": "Bee", "unit price": 2}, "a-b": 5, "big": 9223372036854775807,
       "items": [{"price": 0.1, "qty": 3}, {"price": 19.99, "qty": 0}, {"price": 100.1, "qty": 1, "note": "x"}]}
      """

    private func folder(_ text: String, before: String = "") throws -> Folder {
      let escaped = text.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
      return try Folder(
        "<data name='d' src='d.json'/>\(before)<section><text>[\(escaped)]</text></section>", ["d.json": Self.json])
    }

    @Test(arguments: [
      ("1 + 2 * 3 - -1", "8"), ("(1 + 2) * 3", "9"), ("10 - 3 - 2", "5"), ("7 / 2", "3.5"), ("8 / 2", "4"),
      ("-7 % 3", "-1"), ("-d.n", "-7"),
      ("0.1 + 0.2", "0.3"), ("100.1 - 100", "0.1"), ("0.3 / 0.1", "3"), ("1 / 3 * 3", "1"), ("0.3 % 0.1", "0"),
      ("1.1 * 1.1", "1.21"),
      ("1 / 0", ""), ("1 % 0", ""), ("1.5 / 0.0", ""), ("d.none + 1", ""), ("d.big + 1", "9223372036854775808"),
      ("d.big * d.big", "85070591730234615847396907784232501249"), ("(0 - d.big - 1) / -1", "9223372036854775808"),
      ("(0 - d.big - 1) % -1", "0"),
      ("d.big + 1 > d.big", "true"), ("d.big + 1 - 1 == d.big", "true"), ("d.a-b", "5"), ("d.a-b - 1", "4"),
      ("not 1 == 2", "true"), ("true or false and false", "true"), ("false ? 1 : true ? 2 : 3", "2"),
      ("d.n > 5 ? 'a' : 'b'|upper", "A"),
      ("1 == 1.0", "true"), ("1 == '1'", "false"), ("[1, [2]] == [1.0, [2]]", "true"), ("d.none < 1", "false"),
      ("d.gone == null", "true"),
      ("'apple' < 'Banana'", "true"), ("d.gone ? 1 : 2", "2"), ("d.none and d.none.x > 1", "false"),
      ("'it''s {a|b}'", "it's {a|b}"), ("'a' + 'b'", "ab"), ("([1] + [2, 3]|join:-)", "1-2-3"),
      ("d.map['unit price']", "2"), ("d.map[d.key]", "Bee"),
      ("d.items[1 + 1].qty", "1"), ("d.map['z']|default:it's (none)", "it's (none)"),
      ("(d.none|default:f(x)) + '!'", "f(x)!"), ("d.n|number:{1 + 1}", "7.00"),
      ("d.name contains 'NGSTRO'", "true"), ("'Straße' contains 'SS'", "true"), ("'Αθήνα' contains 'ΑΘΗΝ'", "true"),
      ("'cafe\u{301}' contains 'é'", "true"),
      ("d.name contains d.none", "true"), ("d.none contains ''", "true"), ("d.none contains 'a'", "false"),
      ("[1, 'a'] contains 'A'", "false"),
      ("sum(i.price * i.qty for i in d.items)", "100.4"), ("count(i for i in d.items if i.qty > 0)", "2"),
      ("count(i for i in d.items if i.note)", "1"),
      ("min(i.price for i in d.items)", "0.1"), ("max(0, 3, 2)", "3"), ("max(i for i in [])", ""),
      ("sum(i for i in d.none)", "0"),
      ("any(i.note for i in d.items)", "true"), ("all(i.qty for i in d.items)", "false"),
      ("all(i for i in [])", "true"),
      ("sum(sum(j * i for j in [1, 2]) for i in [1, 10])", "33"), ("sum(round(i.price) for i in d.items)", "120"),
      ("record(a: 1, 'b c': d.n)['b c']", "7"), ("number(' 1.50 ') * 2", "3"), ("number('x')", ""),
      ("round(2.675, 2)", "2.68"),
      ("floor(-0.5)", "-1"), ("abs(-3)", "3"), ("trim('  a ')", "a"),
    ])
    func comesTo(expression: String, result: String) throws {
      #expect(try folder("{\(expression)}").screen().texts == ["[\(result)]"])
    }

    @Test(arguments: [
      ("d.name * 2", "'*' takes numbers, not text and a number"), ("d.n > 'a'", "not a number and text"),
      ("d.map contains 'b'", "in an object"),
      ("sum(i for i in d.items)", "'sum' takes numbers, not an object"),
      ("count(i for i in d.n)", "'count' needs a list"),
      ("sum(i.prise for i in d.items)", "did you mean 'price'?"), ("d.n-1", "put spaces around a minus"),
      ("d-1", "put spaces around a minus"),
      ("d.n && 1", "write 'and'"), ("d.n = 1", "write '=='"), ("!d.n", "write 'not'"), ("\"a\"", "single quotes"),
      ("1 < 2 < 3", "do not chain"),
      ("'a", "no closing quote"), ("sum(d.items|count)", "parentheses of its own"),
      ("rond(1)", "did you mean 'round'?"), ("upper(d.name)", "it is a formatter"),
      ("round()", "1 to 2 arguments"), ("record(a: 1, a: 2)", "each key once"),
      ("d.big * d.big * d.big", "at most 38 digits"), ("1e308 * 2.5", "too large"),
      (String(repeating: "(", count: 500) + "1", "limit of 128"),
      (String(repeating: "1 + ", count: 500) + "1", "limit of 128"),
    ])
    func isALocatedError(expression: String, message: String) throws {
      let problems = try folder("{\(expression)}").problems()
      #expect(
        problems.count == 1 && problems[0].hasPrefix("screen.xml:1:") && problems[0].contains(message), "\(problems)")
    }

    @Test func whatTheUserDeclaresHidesKeywordsAndNewerElements() throws {
      let states = ["not", "true", "and", "count", "contains"].map { "<state name='\($0)' value='\($0)!'/>" }.joined()
      #expect(
        try folder("{not} {true} {and|upper} {count} {contains contains 'tai'}", before: states).screen().texts == [
          "[not! true! AND! count! true]"
        ])
      #expect(
        try Folder("<template name='let'><text>own</text></template><section><let/></section>").screen().texts == [
          "own"
        ])
    }

    @Test func aLetStandsInAScreenALoopOrATemplateAndFollowsWhatItReads() throws {
      let screen = try Folder(
        """
        <let name="twice" value="{once * 2}"/><let name="once" value="{n}"/><state name="n" value="1"/>
        <template name="t"><param name="x"/><let name="y" value="{x + 1}"/><text>{y}</text></template>
        <section><for-each in="[10, 20]" as="e"><let name="sum" value="{e + twice}"/><t x="{sum}"/></for-each></section>
        """
      ).screen()
      #expect(screen.texts == ["13", "23"])
      screen.setState("n", to: 2)
      #expect(screen.texts == ["15", "25"])
      #expect(try problem("<let name='a' value='{b}'/><let name='b' value='{a}'/>").hasSuffix("cycle: a -> b -> a"))
    }

    @Test func workThatDoublesIsRefused() throws {
      let doubling = (1...40).map { "<let name='a\($0)' value='{a\($0 - 1) + a\($0 - 1)}'/>" }.joined()
      #expect(try Folder("<let name='a0' value='1'/>\(doubling)").problems()[0].contains("more parts than the limit"))
    }

    @Test func whereComesBeforeSortingGroupingTheLimitAndTheLoopObject() throws {
      let screen = try Folder(
        """
        <state name="key" value="b"/>
        <section><for-each in="[record(a: 1, b: 'y'), record(a: 0), record(a: 2, b: 'z'), record(a: 1, b: 'x'), record(a: 1, b: 'zz')]"
          as="e" where="e.a > 0" sort-by="a descending, e[key]" limit="3"><text>{loop.number}/{loop.count} {e.b}</text></for-each></section>
        """
      ).screen()
      #expect(screen.texts == ["1/3 z", "2/3 x", "3/3 y"])
    }

    @Test func aPluginAddsAFunction() throws {
      let folder = try Folder("<section><text>{first('ab', 'c')}</text></section>")
      try folder.options.registry.register(
        ScreenPlugin("own", functions: [BindingFunction("first", help: "", argumentCounts: 1...9) { $0[0] }]))
      #expect(try folder.screen().texts == ["ab"])
    }

    @Test(arguments: 0..<30) func noTextTrapsTheParserOrTheEvaluator(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let values = [
        "d.big", "-9223372036854775808", "1e308", "1e-300", "0", "-1", "0.5", "'a'", "null", "d.items", "d.map", "true",
        "[]",
      ]
      let signs = ["+", "-", "*", "/", "%", "==", "<", ">=", "contains", "and", "or"]
      func expression(_ depth: Int) -> String {
        switch depth == 0 ? 0 : random.integer(0...5) {
        case 0: values.randomElement(using: &random) ?? ""
        case 1: "\(random.pick("sum", "max", "round", "floor", "abs", "number"))(\(expression(depth - 1)))"
        case 2: "\(random.pick("sum", "min", "all"))(\(expression(depth - 1)) for x in \(expression(depth - 1)))"
        default: "(\(expression(depth - 1)) \(signs.randomElement(using: &random) ?? "") \(expression(depth - 1)))"
        }
      }
      for _ in 0..<15 {
        var text = Array(expression(3))
        if random.oneIn(3) {
          text[random.integer(0...text.count - 1)] = random.pick("'", "(", "]", "|", ":", "{", "}", ".", "é")
        }
        #expect(try folder("{\(String(text))}").problems().allSatisfy { $0.hasPrefix("screen.xml:1:") })
      }
    }
  }
#endif
