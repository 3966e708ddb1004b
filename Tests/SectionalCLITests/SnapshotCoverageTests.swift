#if XML
  import Foundation
  import Sectional
  import Testing

  private let send: String = "<send event='a¦b'/>"

  private func section(_ body: String) -> String { "<section>\(body)</section>" }
  private func tapping(_ actions: String) -> String { section("<box><on-tap>\(actions)</on-tap></box>") }

  /// Screens in which every attribute matters, and every element in guillemets. `a¦b` is a value and another for it.
  private let screens: [String] = [
    section(
      "<vstack><box id='a¦b' width='50¦60' height='20¦30' align-self='trailing¦center' margin='1¦2' background='red¦blue' shadow='0 1 2¦0 1 3' opacity='0.5¦0.6' border='1 red¦2 red' corner-radius='2¦3' accessibility-label='a¦b' tooltip='a¦b' audit-ignore='overlap¦all'/></vstack>"
    ),
    section(
      "<hstack spacing='3¦4' align='bottom¦top'><text min-width='30¦40' min-height='60¦70' background='red'>x</text><text grow='1¦0' max-width='30¦40' background='red'>x</text><box width='20' aspect-ratio='2¦3' background='red'/>«<spacer/>»<text padding='2¦3' max-height='9¦8' background='red'>x</text></hstack>"
    ),
    section(
      "<hstack><text layout-priority='1'>\(String(repeating: "one ", count: 10))</text><text>\(String(repeating: "two ", count: 10))</text></hstack>"
    ),
    section(
      "<hstack wrap='true¦false' line-spacing='5¦6' justify='center¦end'><text width='300'>a</text><text width='200'>b</text></hstack>"
    ),
    section(
      "<hstack column-from='s¦xl'><text>a</text><text>b</text></hstack><zstack height='90' align='top¦bottom'><text>a</text></zstack>"
    ),
    section(
      "<vstack height='200' spacing='3¦4' align='center¦trailing' justify='center¦end'><text>a</text>«<divider/>»<text>b</text></vstack>"
    ),
    section("<box if='no¦yes'/><box unless='yes¦no'/><text>a</text><text outline-level='1'>b</text>"),
    section("<text outline-expanded='true¦false'>a</text><text outline-level='1'>b</text>"),
    section(
      "<text style='title¦footnote' weight='heavy¦light' color='red¦blue' align='center¦trailing' letter-spacing='1¦2' tabular-figures='true¦false' lines='3¦4'>a</text><text format='html¦plain'>&lt;b>a&lt;/b></text>"
    ),
    section("<text lines='1' more='More¦Rest'>\(String(repeating: "word ", count: 40))</text>"),
    section(
      "<text>«<b>a</b>»«<i>a</i>»«<u>a</u>»«<s>a</s>»«<code>a</code>»«<br/>»<span color='red¦blue' weight='bold¦light'>a</span><a href='https://a.test¦https://b.test' id='a¦b'>a</a></text>"
    ),
    section("<image src='a.png¦b.png' mode='fit¦fill'/><icon name='star¦delete' size='30¦40' color='red¦blue'/>"),
    section(
      "<button title='A¦B' icon='star¦delete' style='filled¦gray' tint='red¦green' disabled='true¦false'/><tag icon='star¦delete' color='red¦green'>a</tag>"
    ),
    section(
      "<row title='A¦B' subtitle='A¦B' value='A¦B' icon='star¦delete' tint='red¦green' icon-background='orange¦green' color='red¦green' accessory='switch¦checkmark' on='true¦false' disabled='true¦false'/>"
    ),
    section("<row swatch='red¦green'/><row image='a.png¦b.png'/><row accessory='switch' bind='no¦off'/>"),
    section("<switch on='true¦false' tint='red¦blue'/><switch bind='no¦off' disabled='true¦false'/>"),
    section("<checkbox on='true¦false' tint='red¦green'/><checkbox bind='no¦off' disabled='true¦false'/>"),
    section(
      "<slider value='5¦6' min='2¦1' max='12¦13' step='1¦0.5' tint='red¦green'/><slider bind='zero¦nought' disabled='true¦false'/>"
    ),
    section(
      "<stepper value='5¦6' min='2¦1' max='12¦13' step='2¦3'/><stepper bind='zero¦nought' disabled='true¦false'/>"),
    section(
      "<picker value='b¦a' style='menu¦segmented'>«<option value='a¦z' title='A¦Z'/>»<option value='b'/>«<option value='c¦d'/>»</picker>"
    ),
    section(
      "<picker bind='empty¦blank' disabled='true¦false'><option value='a¦z' title='A¦Z'/><option value='b¦y' title='B'/></picker>"
    ),
    section(
      "<text-field value='a¦b' placeholder='A¦B' lines='3¦4'>«<on-change>\(send)</on-change>»«<on-submit>\(send)</on-submit>»</text-field>"
    ),
    section("<text-field secure='true¦false' bind='empty¦blank' disabled='true¦false'/>"),
    section("<search-field value='a¦b' placeholder='A¦B'/><search-field bind='empty¦blank' disabled='true¦false'/>"),
    section(
      "<progress value='1¦2' max='4¦5' tint='red¦green'/><spinner tint='red¦green'/><page-dots count='3¦4' tint='red¦green' bind='zero¦nought' disabled='true¦false'/>"
    ),
    section(
      "<flow item-width='150¦140' item-height='20¦30' line-spacing='3¦4' item-spacing='3¦4' insets='1¦2' align='center¦trailing'/><box/><box/><box/>"
    ),
    section("<flow columns='3¦4' aspect-ratio='2¦3'/><box/>")
      + section("<flow min-column-width='90¦150'/><box/>"),
    section("<flow columns='2' stretch='true¦false'/><box height='90'/><text>a</text>"),
    section("<masonry columns='3¦4' spacing='3¦4' insets='1¦2'/><box span='2¦3'/><box/>")
      + section("<masonry min-column-width='90¦120'/><box/>"),
    section("<radial item-width='20¦30' item-height='20¦30' insets='1¦20'/><box/><box/>"),
    section("<list appearance='sidebar¦plain'/><box/>")
      + section(
        "<list separators='false¦true' header-top-padding='3¦4'/><header><text>A</text></header><box/><box/>"
      ),
    section(
      "<compositional scroll='group-paging¦group-leading' group-spacing='3¦4' insets='1¦2'><group width='300¦200' height='50¦60'><slot/></group></compositional><box/><box/>"
    ),
    section(
      "<compositional><group axis='vertical¦horizontal' height='200' count='2¦3' spacing='3¦4' insets='1¦2' edge-spacing='1¦2'><slot insets='1¦2'/></group></compositional><box/><box/>"
    ),
    section(
      "<compositional><group axis='custom' height='200'><slot x='1¦2' y='1¦2' width='50¦60' height='50¦60'>«<badge name='n' width='9¦8' height='9¦8' anchor='bottom¦top' self-anchor='top¦leading' offset='1 1¦2 2'><box/></badge>»</slot></group></compositional><box/>"
    ),
    section(
      "«<header width='90¦80' height='20¦30' pinned='true¦false' align='top trailing¦top leading' offset='1 1¦2 2' extends-boundary='false¦true'><box/></header>»<box/>"
    ),
    section(
      "<header stretches='true¦false'><box/></header>«<footer pinned='true¦false'><box/></footer>»«<decoration insets='1¦2'><box/></decoration>»<box/>"
    ),
    section("«<when-empty><text color='red¦green'>None«<on-tap>\(send)</on-tap>»</text></when-empty>»<box/>"),
    "<section id='a¦b' hide-when-empty='true¦false' reorderable='true¦false' selection='multiple¦none' selected='list¦other' index-title='A¦B'><box/></section>",
    "<section page='zero¦nought'><compositional scroll='paging¦continuous'><group width='300' height='50'><slot/></group></compositional><box/><box/></section>",
    "<shelf title='A¦B' item-width='90¦80' item-height='90¦80' selection='multiple¦none'><box/></shelf><tag-cloud title='A¦B' tags='a, b¦a, c' selection='single¦none'/>",
    section(
      "<row>«<on-tap>\(send)</on-tap>»«<row-action title='A¦B' side='leading¦trailing' destructive='true¦false' icon='star¦delete' color='green¦blue' full-swipe='true¦false'>\(send)</row-action>»«<menu-item title='A¦B' destructive='true¦false' icon='star¦delete'>\(send)</menu-item>»</row>"
    ),
    "«<navigation-bar title='A¦B' large-title='true¦false'/>»«<bar id='a¦b' edge='bottom¦top' background='red¦material'><text>a</text></bar>»«<section-index/>»"
      + "<section index-title='A'><box/></section><section index-title='B'><box/></section>",
    tapping(
      "«<toggle state='no¦off' if='yes¦no'/>»«<set state='zero¦nought' value='1¦2'/>»«<remove state='list.0¦other.0'/>»«<back/>»"
    ),
    tapping(
      "<append state='list¦other' value='1¦2'/><append state='list' value='{[1]}' each='true¦false'/><send event='a¦b' value='{[1]}¦{[2]}'/>"
    ),
    tapping(
      "<open src='a.xml¦b.xml' with='{record(n: 1)}¦{record(n: 2)}'/><scroll item='a¦b' section='a¦b' at='center¦end'/>"
    ),
    tapping(
      "<fetch src='a.json¦b.json' into='list¦other' format='json¦jsonl' status='empty¦blank'/><confirm title='A¦B' message='A¦B' button='A¦B' destructive='false¦true'/>"
    ),
    "«<on-near-end>\(send)</on-near-end>»«<on-refresh>\(send)</on-refresh>»«<state name='n¦m' value='1¦2'/>»"
      + section("<box/>"),
    section(
      "<compositional><group height='50' repeat='2¦3'><slot width='40'><badge name='n'><box/></badge></slot></group></compositional><box>«<item-badge name='n'><text>a</text></item-badge>»</box><box/><box/>"
    ),
    "<theme>«<color name='ink' light='#100¦#200'/>»«<spacing name='gap' value='3¦4'/>»«<text-style name='loud' value='title¦footnote'/>»</theme>"
      + "<template name='card'><param name='word' default='a¦b'/><vstack><text color='{theme.ink}' padding='{theme.gap}' style='{theme.loud}'>{word}</text>«<children/>»</vstack></template>"
      + section("<card><text>a</text></card>"),
    section(
      "<let name='n' value='1¦2'/><choose on='n¦zero'>«<case value='1¦3'><text>a</text></case>»<otherwise><text>b</text></otherwise></choose><for-each in='[1, 1]¦[1]' as='x' loop='l'><text>{x} {l.number}</text></for-each>"
    ),
    "<data name='d' src='a.json¦b.json' status='s¦t'/>«<on-refresh><reload data='d'/></on-refresh>»"
      + section(
        "<for-each in='d' as='x' where='x.n != 4¦x.n != 5' sort-by='n' order='descending¦ascending' limit='3¦2'><text>{x.n}</text></for-each>"
      ),
  ]

  /// `test` notices when any part of a screen is removed or changed.
  @MainActor @Suite struct SnapshotCoverageTests {
    private static let states: String = [
      ("yes", "true"), ("no", "false"), ("off", "false"), ("zero", "0"), ("nought", "0"), ("empty", ""), ("blank", ""),
      ("list", "{[]}"), ("other", "{[]}"),
    ].map { "<state name='\($0)' value='\($1)'/>" }.joined()

    private let scratch: Scratch = Scratch()

    /// Runs `test` on a screen with the first of each pair of values.
    private func test(_ xml: String, _ options: String...) throws -> Run {
      let plain = xml.replacing(/¦[^']*|[«»]/, with: "").replacing("@", with: Self.states)
      return Run(["test", try scratch.file("screen.xml", plain), "--monospace"] + options)
    }

    private func expectEveryEditIsNoticed(in xml: String) throws {
      for (name, content) in [
        "a.png": "a", "b.png": "b", "a.xml": "<screen><state name='n'/></screen>",
        "b.xml": "<screen><state name='n'/></screen>",
        "a.json": #"[{"n": 3}, {"n": 5}, {"n": 2}, {"n": 4}, {"n": 1}]"#, "b.json": #"[{"n": 9}]"#,
      ] { try scratch.file(name, content) }
      let recording = try test(xml, "--record")
      try #require(recording.status == 0, "\(recording.errors)")
      try #require(try test(xml).status == 0)
      for match in xml.matches(of: /«[^«»]*(«[^»]*»[^«»]*)*»/).map(\.range) + xml.ranges(of: /\s[a-z-]+='[^']*'/) {
        #expect(try test(xml.replacingCharacters(in: match, with: "")).status == 1, "removing \(xml[match])")
      }
      for match in xml.ranges(of: /[^']*¦/) {
        // An error would hide that the snapshot is blind to the change.
        let run = try test(xml.replacingCharacters(in: match, with: ""))
        let isMismatch = run.output.contains("run again with --record")
        #expect(isMismatch, "changing \(xml[..<match.upperBound].suffix(40)) \(run.errors)")
      }
    }

    @Test(arguments: screens.indices) func ofAnElement(number: Int) throws {
      try expectEveryEditIsNoticed(in: "<screen>@\(screens[number])</screen>")
    }

    @Test func ofTheScreenItself() throws {
      try expectEveryEditIsNoticed(
        in: """
          <screen title='A¦B' axis='horizontal¦vertical' section-spacing='3¦4' insets='1¦2' anchor='end¦start'
            selection='multiple¦none' selected='list¦other' background='red¦green'>@\(section("<box/>") + section("<box/>"))</screen>
          """)
    }

    @Test func aSnapshotOfVersion2IsComparedOnWhatItHolds() throws {
      let xml =
        "<screen><on-refresh>\(send)</on-refresh>\(section("<text-field secure='true' placeholder='A'/>"))</screen>"
      #expect(try test(xml, "--record").status == 0)
      let path = "snapshots/screen~monospace.snap"
      let lines = try String(contentsOfFile: "\(scratch.path)/\(path)", encoding: .utf8).split(separator: "\n")
      let older = lines.dropFirst().filter { !$0.starts(with: /on refresh|    secure|    placeholder/) }
      try scratch.file(path, (["sectional snapshot 2"] + older).joined(separator: "\n"))
      #expect(try test(xml).status == 0)
      #expect(try test(xml).errors.contains("--record adds the rest"))
      #expect(try test(xml.replacing("'A'", with: "'B'")).status == 1)
    }

    @Test func noStateIsWrittenOut() throws {
      let xml = "<screen><state name='token' value='s3cret'/>\(section("<box/>"))</screen>"
      #expect(try test(xml, "--record").status == 0)
      let snapshot = try String(contentsOfFile: "\(scratch.path)/snapshots/screen~monospace.snap", encoding: .utf8)
      #expect(snapshot.contains("state: \"token\" with checksum"))
      #expect(!snapshot.contains("s3cret"))
    }
  }
#endif
