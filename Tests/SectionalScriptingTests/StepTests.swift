import SectionalScripting
import Testing

@Suite struct StepTests {
  @Test func eachKindOfStepHasANameOfItsOwn() {
    #expect(Set(StepKind.all.map(\.declaration.name)).count == StepKind.all.count)
  }

  @Test func aWrittenStepGivesItsElementAndItsCommand() throws {
    let step = WrittenStep("type", [("item", "a"), ("section", nil), ("text", "<\"&")])
    #expect(step.xml == #"<type item="a" text="&lt;&quot;&amp;"/>"#)
    #expect(try step.command().title == "type into 'a'")
    #expect(throws: ScreenError.self) { try WrittenStep("scroll", [("to", "1"), ("by", "1")]).command() }
  }
}
