import Sectional
import SectionalTesting

/// The app that `sectional new --app` writes.
@MainActor
struct StarterApp {
  private let folder: String
  private let title: String
  private let id: String

  init(in path: String) {
    folder = path.count > 1 && path.hasSuffix("/") ? String(path.dropLast()) : path
    let name = ScreenDocument.identity(ofFile: folder).split(separator: "/").last ?? ""
    // Only letters and digits are kept, so that nothing in the name can be taken for XML or for a binding.
    let words = name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    title = words.isEmpty ? "App" : words.joined(separator: " ")
    // Two apps with one id would share a store, so what the id cannot spell goes in as a checksum.
    let plain = title.filter { $0.isASCII && $0 != " " }.prefix(100)
    let suffix = plain.count == words.joined().count ? "" : "_" + name.utf8.checksum
    id = "org.example." + (plain.first?.isNumber == true ? "_" : "") + plain + suffix
  }

  func write(reportingTo console: Console) throws {
    if let taken = (files.map(\.key) + ["snapshots"]).map({ "\(folder)/\($0)" }).first(where: XMLFile.exists) {
      throw ScreenError("cannot write '\(taken)': it already exists")
    }
    for (name, text) in files { try writeFile(Array((text + "\n").utf8), to: "\(folder)/\(name)", overwriting: false) }
    #if Graphics
      let test = ["test"]
    #else
      let test = ["test", "--monospace"]
    #endif
    // With its snapshots recorded, the app's tests pass from the start.
    let recording = test + ["--record", "--"] + files.map(\.key).filter(Self.isTested).map { "\(folder)/\($0)" }
    guard SectionalCommand.run(recording, console: Console(output: { _ in }, errors: console.errors)) == 0 else {
      throw Command.Failure()
    }
    let next = [
      ("sectional open \(folder)/app.xml", "use it"),
      ("sectional preview \(folder)/app.xml", "see each save as you edit"),
      (
        "sectional \(test.joined(separator: " ")) \(folder)",
        "run its script, and compare its screens with their snapshots"
      ),
      ("sectional install \(folder)/app.xml", "add it to the desktop's launcher"),
    ]
    try console.output(
      "Wrote the app \(id) in \(folder). Try:".printable + "\n\n" + columns(next.map { ($0.printable, $1) }))
  }

  private static func isTested(_ file: String) -> Bool { file.hasSuffix(".xml") && file != "state.xml" }

  private var files: KeyValuePairs<String, String> {
    [
      "app.xml": """
      <screen version="1" app="\(id)" title="\(title)" icon="icon.svg">
        <include src="state.xml"/>
        <tabs>
          <tab id="tasks-tab" title="Tasks" icon="list.bullet" src="tasks.xml"/>
          <tab id="settings-tab" title="Settings" icon="gear" src="settings.xml"/>
        </tabs>
      </screen>
      """,
      "state.xml": """
      <screen version="1">
        <!-- These belong to the app, and last from one launch to the next. Each value is only the first one. -->
        <state name="tasks" persist="true" value="{[record(id: 1, text: 'Make this app my own', done: false)]}"/>
        <state name="shows-done" persist="true" value="true"/>
      </screen>
      """,
      "tasks.xml": """
      <screen version="1" title="Tasks">
        <include src="state.xml"/>
        <state name="draft" value=""/>

        <navigation-bar/>
        <section id="entry">
          <text-field id="draft" bind="draft" placeholder="New task" margin="16 16 0 16">
            <on-submit if="trim(draft)">
              <append state="tasks" value="{record(id: max(0, max(t.id for t in tasks)) + 1, text: trim(draft), done: false)}"/>
              <set state="draft" value=""/>
            </on-submit>
          </text-field>
        </section>
        <section id="tasks">
          <list appearance="inset-grouped"/>
          <header><text id="left">{count(t for t in tasks if not t.done)} left</text></header>
          <for-each in="tasks" as="t" where="shows-done or not t.done">
            <hstack id="task-{t.id}" padding="14 16" spacing="12">
              <checkbox id="done-{t.id}" bind="t.done"/>
              <text grow="1" color="{t.done ? 'secondary-label' : 'label'}">{t.text}</text>
              <row-action title="Delete" icon="delete" destructive="true"><remove state="t"/></row-action>
            </hstack>
          </for-each>
          <when-empty><text>Nothing to do.</text></when-empty>
        </section>
      </screen>
      """,
      "settings.xml": """
      <screen version="1" title="Settings">
        <include src="state.xml"/>

        <navigation-bar/>
        <section id="settings">
          <list appearance="inset-grouped"/>
          <row id="shows-done" title="Show Finished Tasks" accessory="switch" on="{shows-done}">
            <on-tap><toggle state="shows-done"/></on-tap>
          </row>
        </section>
      </screen>
      """,
      "scripts/add-task.xml": """
      <script screen="../app.xml">
        <type item="draft" text="Water the ferns"/>
        <key name="enter"/>
        <tap item="done-1"/>
        <tap item="settings-tab"/>
        <tap item="shows-done"/>

        <restart/>
        <expect item="task-2" text="Water the ferns"/>
        <expect item="task-1" visible="false"/>
      </script>
      """,
      "icon.svg": """
      <svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">
        <rect x="8" y="8" width="112" height="112" rx="24" fill="#1c71d8"/>
        <path d="M38 66l18 18 34-38" fill="none" stroke="#fff" stroke-width="12" stroke-linecap="round" stroke-linejoin="round"/>
      </svg>
      """,
    ]
  }
}
