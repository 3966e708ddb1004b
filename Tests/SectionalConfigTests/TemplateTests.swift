#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct TemplateTests {
    @Test func aCallTakesParametersDefaultsChildrenAndCommonAttributes() throws {
      let screen = try Folder(
        """
        <template name="card"><param name="title"/><param name="note" default="none"/><param name="starred" default="false"/>
          <vstack height="10"><text>{title}/{note}</text><text if="starred">*</text><children/></vstack></template>
        <state name="title" value="outer"/>
        <section><card id="a" title="A" height="99"><text>{title}</text></card><card title="B" note="n" starred="true"/></section>
        """
      ).screen()
      #expect(screen.texts == ["A/none outer", "B/n *"])
      #expect(
        screen.cells.map(\.frame.height) == [99, 10] && screen.cells.map(\.id) == ["a", nil]
          && screen.cells[0].kind == "card")
    }

    @Test func templatesMakeSectionsAndLayoutsAndMayShadowAKind() throws {
      let screen = try Folder(
        """
        <template name="halves"><flow columns="2" item-height="30" item-spacing="0"/></template>
        <template name="panel"><param name="title"/><section><halves/><header><text>{title}</text></header><children/></section></template>
        <template name="row"><param name="name"/><row title="({name})"/></template>
        <template name="badge"><text>own</text></template>
        <panel id="p" title="T"><row name="x"/><badge/></panel>
        """
      ).screen()
      #expect(screen.texts == ["T", "(x)", "own"] && screen.cells[1].frame.x == 195 && screen.cells[1].section == "p")
    }

    @Test func aTemplateSeesOnlyItsParameters() throws {
      #expect(
        try problem("<state name='s'/><template name='t'><text>{s}</text></template>").contains(
          "a template sees only its parameters"))
      #expect(
        try problem("<template name='t'><param name='width'/><box/></template>").contains(
          "every kind takes that attribute"))
      #expect(
        try problem("<template name='t'><param name='a'/><box/></template><section><t/></section>").contains(
          "<t> needs the attribute 'a'"))
    }

    @Test func aFaultIsReportedWhereTheUserMustEdit() throws {
      let theme = "<screen>\n<template name='dot'><param name='tint'/><box background='{tint}'/></template></screen>"
      #expect(
        try problem("<include src='t.xml'/><section>\n\n<dot tint='rde'/></section>", ["t.xml": theme])
          == "screen.xml:3:6: error: 'rde' is not a valid 'background': did you mean 'red'?")
      #expect(
        try problem("<include src='t.xml'/>", ["t.xml": theme.replacing("<box", with: "<box colr=''")]).hasPrefix(
          "t.xml:2:47:"))
    }

    @Test func twoScreensFollowOneTheme() throws {
      let body =
        "<screen><include src='theme.xml'/><include src='theme.xml'/><section><box height='{theme.tall}' background='{theme.ink}'/></section></screen>"
      let folder = try Folder(nil, ["a.xml": body, "b.xml": body])
      for height in [30.0, 70] {
        try folder.write(
          "theme.xml",
          "<screen><theme><spacing name='tall' value='\(height)'/><color name='ink' light='#f00' dark='#00f'/></theme></screen>"
        )
        #expect(try ["a.xml", "b.xml"].map { try folder.screen($0).cells[0].frame.height } == [height, height])
      }
      let screen = try folder.screen("a.xml")
      screen.environment.appearance = .dark
      #expect(
        screen.scene().layers[0].list.commands == [
          .fill(Rect(x: 0, y: 0, width: 390, height: 70), .zero, RGBA(0x0000FF))
        ])
    }
  }

  @MainActor @Suite struct DataTests {
    private func screen(_ body: String, json: String) throws -> Screen {
      try Folder("<data name='d' src='d.json'/>\(body)", ["d.json": json]).screen()
    }

    @Test func loopsSortGroupAndNest() throws {
      let screen = try screen(
        """
        <for-each in="d" as="group" sort-by="name" group-by="name|initial"><section id="{group.key}">
          <for-each in="group.items" as="place"><text id="{place.id}">{loop.index} {place.name} {loop.last}</text></for-each>
        </section></for-each>
        """,
        json: #"[{"id": 9007199254740993, "name": "bay"}, {"id": 2.5, "name": "Åre"}, {"id": null, "name": "Aby"}]"#)
      #expect(screen.texts == ["0 Aby false", "1 Åre true", "0 bay true"])
      #expect(
        screen.cells.map(\.id) == [nil, "2.5", "9007199254740993"] && screen.cells.map(\.section) == ["A", "A", "B"])
    }

    @Test func numbersSortByValueAndObjectsGiveTheirMembers() throws {
      let body =
        "<section><for-each in='d' as='e' sort-by='e.value' order='descending' limit='2'><text>{e.key}</text></for-each></section>"
      #expect(try screen(body, json: #"{"a": 9, "b": 10, "c": null, "d": 1}"#).texts == ["b", "a"])
    }

    @Test func falseValuesAndMissingKeys() throws {
      let body =
        "<section><for-each in='d' as='e'><text unless='e.v'>{loop.index}{e.v.w|default:}</text><text if='e.v'>{e.v.0|default:yes}</text></for-each></section>"
      let json = #"[{"v": false}, {"v": null}, {}, {"v": 0}, {"v": ""}, {"v": []}, {"v": "0"}, {"v": [7]}]"#
      #expect(try screen(body, json: json).texts == ["0", "1", "2", "3", "4", "5", "yes", "7"])
    }

    @Test func nullLeavesAnAttributeOutAndALoopEmpty() throws {
      let screen = try screen(
        "<section><for-each in='d.n' as='e'><box/></for-each><box height='{d.n}'/><text>[{d.n}]</text></section>",
        json: #"{"n": null}"#)
      #expect(screen.cells.map(\.frame.height).first == 44 && screen.texts == ["[]"])
    }

    @Test func whatABindingBringsInStaysText() throws {
      #expect(
        try screen("<section><text>{{a}} {{b} {d.t}</text></section>", json: #"{"t": "{d.t} <box/> &amp;\n  x"}"#).texts
          == ["{a} {b} {d.t} <box/> &amp;\n  x"])
    }

    @Test func theScreensOwnNamesHideThemeAndEnv() throws {
      let body =
        "<data name='theme' src='d.json'/><template name='t'><param name='env'/><text>{env.a}</text></template><section><t env='{theme}'/></section>"
      #expect(try Folder(body, ["d.json": #"{"a": "mine"}"#]).screen().texts == ["mine"])
    }

    @Test func anOptionalKeyThatIsNeverThereAndNearlyIsWarns() throws {
      func problems(_ json: String) throws -> [String] {
        try Folder(
          "<data name='d' src='d.json'/><section><for-each in='d' as='e'><box if='e.stok'/></for-each></section>",
          ["d.json": json]
        ).problems()
      }
      #expect(
        try problems(#"[{}, {"stock": 1}]"#).map {
          $0.hasSuffix("never has the key 'stok' here; did you mean 'stock'?")
        } == [true])
      #expect(try problems(#"[{"stock": 1}, {"stok": 0}, {"stock": 1}]"#) == [] && problems(#"[{"name": 1}]"#) == [])
    }

    @Test func theAppCanSupplyTheData() throws {
      let folder = try Folder("<data name='d' src='absent.json'/><section><text>{d.name}</text></section>")
      folder.options.data["d"] = ["name": "Swift"]
      #expect(try folder.screen().texts == ["Swift"])
    }

    @Test func branchesForOtherDevicesAndStatesAreCheckedToo() throws {
      for condition in ["env.regular", "open"] {
        let body =
          "<data name='d' src='d.json'/><state name='open'/><section if='\(condition)'><text>{d.nope}</text><text>{open.title}</text></section>"
        #expect(try problem(body, ["d.json": "{}"]).contains("'d.nope' is missing"))
      }
    }

    @Test func oneFileServesPhoneAndTablet() throws {
      let screen = try Folder(
        "<section><flow columns='3' if='env.width|at-least:700'/><list/><box/><box/><text if='env.large-text'>big</text></section>"
      ).screen()
      #expect(screen.cells.map(\.frame.x) == [0, 0])
      (screen.environment.size.width, screen.environment.textSize) = (920, .ax1)
      #expect(screen.cells.map(\.frame.x) == [0, 310, 620])
    }

    @Test func itemsAreEqualWhenTheirTemplateAndBoundValuesAre() throws {
      func snapshot(_ json: String, style: String = "body", gap: String = "") throws -> Snapshot {
        let body =
          "\(gap)<template name='t'><param name='e'/><text style='\(style)'>{e.shown}</text></template><section><for-each in='d' as='e'><t id='{e.id}' e='{e}'/></for-each></section>"
        return try screen(body, json: json).collection.snapshot
      }
      let json = #"[{"id": 1, "shown": "a", "unused": 1}, {"id": 2, "shown": "b"}]"#
      func updates(_ new: Snapshot) throws -> [Int] {
        try SnapshotDifference(from: snapshot(json), to: new).changeset.updates.map(\.to.item)
      }
      #expect(try updates(snapshot(json.replacing("\"unused\": 1", with: "\"unused\": 2"), gap: "\n\n")) == [])
      #expect(try updates(snapshot(json.replacing("\"b\"", with: "\"c\""))) == [1])
      #expect(try updates(snapshot(json, style: "title1")) == [0, 1])
    }

    @Test func theOrderOfAttributesMakesNoUpdate() throws {
      let snapshots = try ["width='1' height='2'", "height='2' width='1'"].map {
        try Folder("<section><box id='a' \($0)/></section>").screen().collection.snapshot
      }
      #expect(SnapshotDifference(from: snapshots[0], to: snapshots[1]).changeset.isEmpty)
    }

    @Test func onlyAViewportOfALongScreenIsMeasured() throws {
      let report = try Folder("<section>\(String(repeating: "<row title='x'/>", count: 20_000))</section>").screen()
        .report()
      #expect(report.cellsMeasured == 17 && report.cellsCreated == 17 && report.contentSize.height == 52 * 20_000)
    }
  }
#endif
