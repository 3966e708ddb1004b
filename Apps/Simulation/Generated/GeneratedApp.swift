#if XML
  import Foundation
  import Sectional
  import SectionalTesting

  /// A searchable, paged list over a server, in a random shape. Every element sends an event that says what it did, so the
  /// invariants can compare that with what the user saw.
  struct GeneratedApp {
    private let files: [String: String]

    init(using random: inout SeededGenerator) {
      let home = Self.home(using: &random)
      let tabs = """
        <screen app="test.simulation.App"><state name="visits" persist="true" value="0"/>
          <tabs><tab id="home" title="Home" src="home.xml"/><tab id="other" title="Other" badge="{visits}" src="page.xml"/></tabs>
        </screen>
        """
      files = ["app.xml": random.oneIn(3) ? tabs : home, "home.xml": home, "page.xml": Self.page]
    }

    /// Returns the path of its first screen.
    func write(in folder: String) throws -> String {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
      for (name, text) in files { try text.write(toFile: "\(folder)/\(name)", atomically: false, encoding: .utf8) }
      return "\(folder)/app.xml"
    }

    private static func home(using random: inout SeededGenerator) -> String {
      func maybe(_ text: String, oneIn count: Int = 2) -> String { random.oneIn(count) ? text : "" }
      let host = GeneratedServer.host
      let layout = random.pick(
        "", "<list/>", #"<list appearance="inset-grouped"/>"#, #"<flow min-column-width="300"/>"#)
      let order = random.pick("", "", #"sort-by="id descending""#, #"sort-by="star descending, id descending""#)
      let opening = random.pick("push", "sheet")
      let row = row(opening: opening, hasImage: random.oneIn(2), hasMemo: random.oneIn(3))
      let section = #"<section id="items" selection="\#(random.pick("none", "none", "single"))">\#(layout)"#
      let loop = #"<for-each in="items" as="r" \#(order) \#(maybe(#"where="r.id % 5 > 0 or r.star""#, oneIn: 3))"#
      let grouped = """
        \(loop) group-by="id % 2"><section id="group-{r.key}">\(layout)<header><text>{r.items|count} items</text></header>
          <for-each in="r.items" as="r">\(row)</for-each></section></for-each>
        """
      return """
        <screen title="Home" \(maybe(#"sidebar="340""#, oneIn: 5))>
          <state name="query" value=""/><state name="visits" persist="true" value="0"/>
          <data name="found" src="\(host)/items?q={query}" status="load" \(maybe(#"debounce="0.3""#))/>
          <data name="profile" src="\(host)/profile" status="profile-load"/>
          <state name="list" value="{record(version: found.version, query: found.query)}"/>
          <state name="items" value="{found.items}"/><state name="page" value="{found}"/><state name="more"/>
          <state name="form" value="{record(name: profile.name, note: '')}"/>
          <state name="result"/><state name="other"/>
          <on-refresh><reload data="found"/><reload data="profile"/></on-refresh>
          <on-near-end>
            <fetch src="{page.next}" into="page" status="more"/><append state="items" value="{page.items}" each="true"/>
          </on-near-end>
          \(maybe(#"<every seconds="3"><reload data="found"/></every>"#, oneIn: 3))
          <navigation-bar \(maybe(#"large-title="true""#))>
            <button id="purge">Purge<on-tap>
              <fetch src="\(host)/details/0" into="other"><on-error/></fetch>
              <confirm title="Purge?"/><send event="agreed" value="Purge?"/>
            </on-tap></button>
            <search-field id="search" bind="query" accessibility-label="Search"/>
          </navigation-bar>
          \(random.oneIn(4) ? grouped : "\(section)\(loop)>\(row)</for-each></section>")
          \(maybe(#"<section><spinner if="load.loading or more.loading"/></section>"#, oneIn: 4))
          <bar id="form" edge="bottom">
            <text-field id="note" bind="form.note" placeholder="{form.name|default:}" accessibility-label="Note" margin="4">
              <on-change><send event="noted"/></on-change>
            </text-field>
          </bar>
        </screen>
        """
    }

    private static func row(opening: String, hasImage: Bool, hasMemo: Bool) -> String {
      let host = GeneratedServer.host
      func button(_ name: String, _ actions: String) -> String {
        #"<button id="\#(name)-{r.id}">\#(name)<on-tap><send event="tap" value="\#(name)-{r.id}"/>\#(actions)</on-tap></button>"#
      }
      func failure(_ name: String) -> String { #"<on-error><send event="failed" value="\#(name)-{r.id}"/></on-error>"# }
      let drop = """
        <confirm title="Drop {r.id}?"/><send event="agreed" value="Drop {r.id}?"/><remove state="r"/><toast text="Dropped" seconds="1"/>
        """
      let memo = """
        <text-field id="memo-{r.id}" bind="r.memo" accessibility-label="Memo">
          <on-change><set state="r['memo-of']" value="{r.id}"/></on-change>
        </text-field>
        """
      return """
        <vstack id="row-{r.id}" padding="4 12">
          <hstack spacing="8">
            \(hasImage ? #"<image src="\#(host)/images/{r.id}" width="40"/>"# : "")
            <text grow="1">{r.star ? '* ' : ''}{r.title} {r.details|default:}</text>
          </hstack>
          <hstack spacing="8">
            \(button("get", #"<fetch src="\#(host)/details/{r.id}" into="r.details">\#(failure("get"))</fetch>"#))
            \(button("save", #"<fetch src="\#(host)/saves/{r.id}" method="POST">\#(failure("save"))</fetch><send event="saved" value="save-{r.id}"/>"#))
            \(button("star", #"<toggle state="r.star"/>"#))
            \(button("drop", drop))
          </hstack>
          \(hasMemo ? memo : "")
          <on-tap>
            <send event="tap" value="row-{r.id}"/><set state="visits" value="{visits + 1}"/>
            <open src="page.xml" as="\(opening)" with="{record(number: r.id)}" into="result"/><set state="r.star" value="{result}"/>
          </on-tap>
          <row-action title="Drop" destructive="true" full-swipe="true">\(drop)</row-action>
          <menu-item title="Star"><toggle state="r.star"/></menu-item>
        </vstack>
        """
    }

    private static let page: String = """
      <screen title="Page {number}">
        <state name="number" value="0"/><state name="text" value=""/><state name="visits" persist="true" value="0"/>
        <data name="details" src="\(GeneratedServer.host)/details/{number}" status="details-load"/>
        <every seconds="1"><set state="visits" value="{visits}"/></every>
        <navigation-bar/>
        <section>
          <text>{details|default:Waiting} after {visits} visits</text>
          <text-field id="text" bind="text" accessibility-label="Text"/>
          <button id="done">Done<on-tap><back value="{true}"/></on-tap></button>
          <button id="ask">Ask<on-tap><wait seconds="0.4"/><confirm title="Sure?"/><send event="agreed" value="Sure?"/></on-tap></button>
          <button id="deeper">Deeper<on-tap><open src="page.xml" as="sheet" with="{record(number: number + 1)}"/></on-tap></button>
          <button id="swap">Swap<on-tap><open src="page.xml" as="replace" with="{record(number: number)}"/></on-tap></button>
        </section>
      </screen>
      """
  }

  extension Run {
    /// A state of a generated app's list, wherever that page is.
    func homeState(_ name: String) -> DataValue {
      screen.navigator.allPages.first { $0.state["items"] != nil }?.state[name]?.value ?? .null
    }
  }

  extension DataValue {
    func member(_ name: String) -> DataValue {
      if case .object(let members) = self { members[name] ?? .null } else { .null }
    }

    var givenText: String? { self == .null ? nil : text }

    var elements: [DataValue] { if case .list(let values) = self { Array(values) } else { [] } }
  }
#endif
