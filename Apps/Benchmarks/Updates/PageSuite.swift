import Sectional

/// Opening and closing pages over a sorted list of 100,000 mails, each through to the next frame's display lists.
@MainActor func pageRows() -> [Row] {
  let files = ScreenFiles()
  _ = files.write(
    "list.xml",
    """
    <screen title="Mail"><state name="mail" value="{[]}"/>
      <navigation-bar>
        <button id="push">Push<on-tap><open src="form.xml"/></on-tap></button>
        <button id="sheet">Sheet<on-tap><open src="form.xml" as="sheet"/></on-tap></button>
      </navigation-bar>
      <section><for-each in="mail" as="m" sort-by="subject"><row id="{m.id}" title="{m.subject}" subtitle="{m.id}"/></for-each></section>
    </screen>
    """)
  _ = files.write(
    "form.xml",
    """
    <screen title="Details"><state name="mail" value="{[]}"/><state name="note" value=""/><navigation-bar/>
      <section><list appearance="inset-grouped"/>
        <row title="Mails" value="{mail|count}"/><row title="Note"><text-field bind="note"/></row>
        <row title="Alerts" accessory="switch"/><button id="done">Done<on-tap><back/></on-tap></button>
      </section>
    </screen>
    """)
  let app = files.write(
    "app.xml",
    """
    <screen><data name="inbox"/><state name="mail" value="{inbox}"/>
      <tabs><tab id="list" title="Mail" src="list.xml"/><tab id="form" title="More" src="form.xml"/></tabs>
    </screen>
    """)
  var options = LoadOptions.standard
  options.data["inbox"] = Mailbox(count: 100_000).records
  guard let screen = try? Screen(ScreenDocument(contentsOf: app, options: options), metrics: Screen.defaultMetrics())
  else { fail("The app of pages does not load.") }
  screen.onWarning = { fail($0.description) }
  keep(screen.scene())

  let steps = [
    ("open a page", "push", "Details"), ("close it", "done", "Mail"), ("open a sheet", "sheet", "Details"),
    ("close the sheet", "done", "Mail"), ("leave its tab", "form", "Details"), ("return to its tab", "list", "Mail"),
  ]
  let rounds = (0..<21).map { _ in
    steps.map { name, id, title in
      let report = screen.report()
      let frames = report.elements.flatMap { [($0.id, $0.frame)] + $0.parts.map { ($0.id, $0.frame) } }
      guard let frame = frames.last(where: { $0.0 == id })?.1, let corner = screen.navigator.layout.panes.last?.frame
      else { fail("There is no '\(id)'.") }
      let start = threadCPUTime()
      screen.tap(at: frame.offsetBy(dx: corner.x, dy: corner.y - report.offset).center)
      keep(screen.scene())
      let time = threadCPUTime() - start
      if screen.title != title { fail("It did not \(name).") }
      return time
    }
  }
  let rows = steps.indices.map { index in
    Row(
      workload: "pages over 100k: \(steps[index].0)", ours: percentile(50, of: rounds.map { $0[index] }),
      baseline: .limit(4e-3), target: 1)
  }
  return withExtendedLifetime(files) { rows }
}
