import Sectional

extension Command {
  private static let app: Option = Option("app", "Write a folder NAME with a small app: tabs, a store and a script.")

  static let new: Command = Command(
    name: "new", operands: "NAME", operandCount: 1...1,
    summary: "Write NAME.xml, a small screen to start from. It never overwrites a file.", options: [app]
  ) { call in
    let name = call.operands[0]
    guard !name.trimmed.isEmpty, call.arguments.has(app) || !name.hasSuffix("/") else {
      throw UsageError("new needs a name, as in `sectional new hello`")
    }
    guard !call.arguments.has(app) else { return try StarterApp(in: name).write(reportingTo: call.console) }
    let path = name.hasSuffix(".xml") ? name : name + ".xml"
    try writeFile(Array(starter.utf8), to: path, overwriting: false)
    try call.console.output("Wrote \(path). Edit it, and see it with `sectional show \(path)`.".printable + "\n")
  }

  private static let starter: String = """
    <screen version="1" title="Hello">
      <state name="details" value="true"/>

      <section id="colors">
        <flow columns="3" aspect-ratio="1" insets="0 16"/>
        <header><text style="large-title bold" padding="16">Hello</text></header>
        <box id="red" background="red" corner-radius="20"/>
        <box id="orange" background="orange" corner-radius="20"/>
        <box id="teal" background="teal" corner-radius="20"/>
      </section>

      <section id="settings">
        <list appearance="inset-grouped"/>
        <header><text>Settings</text></header>
        <row id="details" title="Show Details" icon="eye" accessory="switch" on="{details}">
          <on-tap><toggle state="details"/></on-tap>
        </row>
        <row id="version" title="Version" value="1.0" icon="info.circle" if="details"/>
        <footer><text>`sectional kinds` lists all that a screen can hold.</text></footer>
      </section>
    </screen>

    """
}
