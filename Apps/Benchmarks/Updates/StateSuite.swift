import Sectional

#if Window
  import SectionalGTK
#endif

/// What a user does to a screen of records in XML, each through to the next frame's display lists.
@MainActor func stateRows() -> [Row] {
  let mailbox = Mailbox(count: 100_000)
  let budget = Row.Baseline.limit(4e-3)
  func row(_ name: String, _ time: Double) -> Row {
    Row(workload: "state 100k: \(name)", ours: time, baseline: budget, target: 1)
  }

  var rows = [false, true].map { isGrouped in
    let (ours, count) = mailbox.worstKeystroke(on: mailbox.screen(isGrouped: isGrouped))
    #if Window
      let peer = Row.Baseline.measured("GtkFilterListModel", mailbox.worstKeystrokeInGTK(finding: count))
    #else
      let peer = Row.Baseline.recorded("GtkFilterListModel", 171e-3)
    #endif
    return Row(
      workload: "state 100k: worst keystroke of a search\(isGrouped ? ", grouped" : "")", ours: ours, baseline: peer,
      target: 10e-3 / peer.value)
  }
  let screen = mailbox.screen()
  let (tap, resize) = (screen.timeOfTap(on: "edit"), screen.timeOfResize())
  rows += [row("a tap that every row reads", tap), row("a resize that every row reads", resize)]
  rows += [
    row("change one record", screen.timeOfTap(on: "toggle")), row("add one record", screen.timeOfTap(on: "add")),
  ]
  rows.append(row("remove one record", screen.timeOfTap(on: "remove")))

  let large = Mailbox(count: 1_000_000).screen()
  return rows
    + [("a tap", large.timeOfTap(on: "edit"), tap), ("a resize", large.timeOfResize(), resize)].map {
      name, time, small in
      Row(
        workload: "state 1M: \(name) that every row reads", ours: time, baseline: .measured("ours at 100k", small),
        target: 1.25)
    }
}

/// Mail with subjects of five to eight words, some with accents.
@MainActor struct Mailbox {
  private static let words: [String] = """
    harbour library tickets Zürich receipt water september climbing parcel short films about the sea bicycle rehearsal moves \
    to thursday dental frost expected overnight résumé lesson journey order of rye bread seed swap north hall ready collect \
    invoice meeting agenda quarterly report draft review café holiday photos reminder renewal Malmö weekend update notes
    """.split(separator: " ").map(String.init)
  /// Typed, and then deleted.
  private static let queries: [String] = ["r", "re", "res", "resu", "resum", "resu", "res", "re", "r", ""]

  private let subjects: [String]

  init(count: Int) {
    var seed: UInt64 = 1
    func next(below bound: Int) -> Int {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(seed >> 33) % bound
    }
    subjects = (0..<count).map { _ in
      (0..<5 + next(below: 4)).map { _ in Self.words[next(below: Self.words.count)] }.joined(separator: " ")
    }
  }

  var records: DataValue {
    .list(subjects.enumerated().map { ["id": .integer($0), "subject": .text($1), "unread": .bool($0 % 7 == 0)] })
  }

  func screen(isGrouped: Bool = false, store: StateStore? = nil) -> Screen {
    let cell = """
      <row id="{m.id}" title="{m.subject}" icon="{m.unread ? 'mail' : null}" value="{editing ? env.width : ''}">
        <hstack><button id="toggle" icon="flag"><on-tap><toggle state="m.unread"/></on-tap></button>
        <button id="remove" icon="delete"><on-tap><remove state="m"/></on-tap></button></hstack></row>
      """
    let loop = #"<for-each in="mail" where="m.subject contains query" as="m" sort-by="subject""#
    let list =
      isGrouped
      ? loop
        + #" group-by="subject|initial"><section id="{m.key}"><header><text>{m.key}</text></header><for-each in="m.items" as="m">\#(cell)</for-each></section></for-each>"#
      : #"<section id="mail">\#(loop)>\#(cell)</for-each></section>"#
    let xml = """
      <screen><data name="inbox"/><state name="mail" value="{inbox}" persist="\(store != nil)"/><state name="query" value=""/><state name="editing" value="true"/>
      <section id="top"><search-field id="search" bind="query"/><text>{count(m for m in mail if m.unread)} unread</text>
        <button id="edit">Edit<on-tap><toggle state="editing"/></on-tap></button>
        <button id="add">Add<on-tap><append state="mail" value="{record(id: -(mail|count), subject: 'about', unread: true)}"/></on-tap></button>
      </section>\(list)</screen>
      """
    var options = LoadOptions.standard
    options.world.store = store
    options.data["inbox"] = records
    do {
      let screen = try Screen(ScreenDocument(xml: xml, options: options), metrics: Screen.defaultMetrics())
      screen.onWarning = { fail($0.description) }
      keep(screen.scene())
      return screen
    } catch { fail("\(error)") }
  }

  /// The first time that the term is typed, so that no result is remembered, and how many rows the whole term finds.
  func worstKeystroke(on screen: Screen) -> (time: Double, count: Int) {
    screen.tap("search")
    var (worst, found, previous) = (0.0, 0, "")
    for query in Self.queries {
      let key = query.count > previous.count ? query.last.map(KeyPress.Key.character) ?? .backspace : .backspace
      let start = threadCPUTime()
      screen.send(.key(KeyPress(key)))
      keep(screen.scene())
      worst = max(worst, threadCPUTime() - start)
      previous = query
      if query.count == 5 {
        found = screen.collection.shownSnapshot.itemCount - screen.collection.shownSnapshot.sections[0].count
      }
    }
    return (worst, found)
  }

  #if Window
    /// The models alone, with no view. GTK ignores case and not accents, so it is asked for the accented term.
    func worstKeystrokeInGTK(finding count: Int) -> Double {
      let strings = gtk_string_list_new(nil)
      for subject in subjects.sorted() { gtk_string_list_append(strings, subject) }
      let filter = gtk_string_filter_new(gtk_property_expression_new(gtk_string_object_get_type(), nil, "string"))
      let model = gtk_filter_list_model_new(strings, UnsafeMutablePointer<GtkFilter>(filter))
      defer { g_object_unref(UnsafeMutableRawPointer(model)) }
      return Self.queries.map { query in
        let start = threadCPUTime()
        gtk_string_filter_set_search(filter, query.replacing("e", with: "é"))
        let found = g_list_model_get_n_items(model)
        if query.count == 5, found != count { fail("GTK found \(found) rows, and Sectional \(count).") }
        return threadCPUTime() - start
      }.max() ?? 0
    }
  #endif
}

extension Screen {
  /// The median of some taps.
  fileprivate func timeOfTap(on id: String) -> Double { (0..<21).map { _ in timeOfOneTap(on: id) }.sorted()[10] }

  /// The main thread's time for a tap, through to the next frame's display lists.
  func timeOfOneTap(on id: String) -> Double {
    // Finding where to tap is the user's work.
    let frames = report().elements.flatMap { [($0.id, $0.frame)] + $0.parts.map { ($0.id, $0.frame) } }
    guard let frame = frames.first(where: { $0.0 == id })?.1 else { fail("There is no '\(id)'.") }
    let (revision, start) = (collection.revision, threadCPUTime())
    tap(at: frame.center)
    keep(scene())
    if collection.revision == revision { fail("A tap on '\(id)' changed nothing.") }
    return threadCPUTime() - start
  }

  fileprivate func timeOfResize() -> Double {
    setState("editing", to: true)
    return leastTime { [self] in
      environment.size.width = environment.size.width > 420 ? 390 : environment.size.width + 1
      keep(scene())
    }
  }
}
