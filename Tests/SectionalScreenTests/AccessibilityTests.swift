import Observation
import SectionalScreen
import Testing

@MainActor @Suite struct AccessibilityTests {
  @Observable final class Form {
    var email: String = ""
    var status: String = ""
    var plan: String = "Free"
  }

  private let tree: AccessibilityTree = AccessibilityTree()
  private let form: Form = Form()

  @discardableResult private func read(_ host: TestHost) -> [AccessibleNode] {
    host.screen.settle()
    host.collection.layoutIfNeeded()
    tree.update(for: host.screen)
    return tree.nodes.flatMap(\.flattened)
  }

  private func focus(_ host: TestHost) throws -> AccessibleNode {
    let focused = read(host).filter(\.isFocused)
    try #require(focused.count == 1)
    return focused[0]
  }

  private func mail() -> TestHost {
    TestHost {
      ListSection(id: "mail", items: Array(1...16)) { Row("Mail \($0)") }.header("Inbox").selection(.multiple)
        .contextMenu { _ in
          MenuItem("Share") {}
          MenuItem("Delete", role: .destructive) {}.confirming("Delete it?", message: "It will be gone.")
        }
    }
  }

  @Test func aListTellsItsCountAndARowItsPlace() throws {
    let host = mail()
    host.press(.down, .down, .down, .space)
    let list = try #require(read(host).first { $0.role == .list })
    #expect(list.name == "Inbox, 16 items")
    #expect(list.description == "1 selected")
    #expect(try focus(host).description == "Selected, 3 of 16")
    host.screen.translate = { $0 == "%lld of %lld" ? "%2$lld 中 %1$lld" : $0 }
    host.press(.end)
    #expect(try focus(host).description == "16 中 16")
  }

  @Test func aMenuTakesTheFocus() throws {
    let host = mail()
    host.press(.down, .menu)
    #expect(try focus(host).role == .menu)
    #expect(try focus(host).name == "Mail 1")
    #expect(try focus(host).children.map(\.role) == [.menuItem, .menuItem])
    host.press(.down)
    #expect(try focus(host).name == "Share")
    host.press(.escape)
    #expect(try focus(host).role == .item)
  }

  @Test func aQuestionIsADialogThatHidesTheRest() throws {
    let host = mail()
    host.press(.down, .menu)
    read(host).first { $0.name == "Delete" }?.perform?(.activate)
    let alert = try focus(host)
    #expect(tree.nodes.map(\.role) == [.alert])
    #expect(alert.flattened.map(\.name).prefix(3) == ["Delete it?", "It will be gone.", "Cancel"])
    alert.children[1].perform?(.activate)
    #expect(try focus(host).name == "Mail 1")
  }

  @Test func aPickersOptionIsChecked() throws {
    @Bindable var form = form
    let host = TestHost { cell("plan", PickerControl(value: $form.plan, options: ["Pro", "Free"], style: .menu)) }
    host.press(.tab, .space)
    #expect(read(host).filter { $0.role == .menuOption }.map(\.isChecked) == [false, true])
    #expect(try focus(host).name == "Free")
  }

  @Test func titlesAreHeadingsAndTheIndexHasAName() {
    let host = TestHost {
      NavigationBar("People")
      SectionIndex()
      for letter in ["A", "B"] { ListSection(id: letter, items: [letter]) { Row($0 + "da") }.header(letter) }
    }
    #expect(read(host).filter { $0.role == .heading }.map(\.name).prefix(2) == ["People", "A"])
    #expect(read(host).first { $0.role == .part(.picker) }?.name == "Section index")
  }

  @Test func messagesAreAnnouncedOnce() {
    @Bindable var form = form
    let host = TestHost {
      ListSection(id: "form") {
        TextFieldControl(text: $form.email).id("email")
        if !form.email.isEmpty { TextBlock("It needs an @.") }
      }
      ListSection(id: "status") { TextBlock(form.status).announced() }
    }
    host.press(.tab)
    read(host)
    host.type("a")
    read(host)
    #expect(tree.announcements == ["It needs an @."])
    host.type("b")
    read(host)
    #expect(tree.announcements.isEmpty)
    form.status = "Saved"
    read(host)
    #expect(tree.announcements == ["Saved"])
  }

  @Test func whatAScrollShowsIsNotAnnounced() {
    let host = TestHost { ListSection(id: "s", items: Array(0..<50)) { Row("Row \($0)").announced() } }
    read(host)
    #expect(tree.announcements.isEmpty)
    host.collection.scroll(by: 400)
    read(host)
    #expect(tree.announcements.isEmpty)
  }

  @Test func aSheetIsANamedDialogThatGivesTheFocusBack() throws {
    let host = mail()
    host.press(.down)
    let sheet = Screen(title: "Compose", metrics: MonospaceMetrics()) { cell("send", ButtonLabel("Send").onTap {}) }
    try host.screen.open(sheet, as: .sheet)
    #expect(try focus(host).role == .dialog)
    #expect(tree.nodes.map(\.name) == ["Compose"])
    host.press(.tab)
    #expect(try focus(host).name == "Send")
    host.press(.escape)
    #expect(try focus(host).name == "Mail 1")
  }

  @Test func tabsAreATabListThatSaysWhichIsSelected() throws {
    let host = TestHost {
      TabBar {
        TabPage("Shop", id: "shop") { Screen(metrics: MonospaceMetrics()) { cell("a", Row("A")) } }
        TabPage("Basket", id: "basket") { Screen(metrics: MonospaceMetrics()) { cell("b", Row("B")) } }.badge(2)
      }
    }
    let tabs = try #require(read(host).first { $0.role == .tabList }).children
    #expect(tabs.map(\.name) == ["Shop", "Basket, 2"])
    #expect(tabs.map(\.isSelected) == [true, false])
    tabs[1].perform?(.activate)
    #expect(read(host).filter { $0.role == .tab }.map(\.isSelected) == [false, true])
  }

  @Test func eachToastIsAnnouncedOnce() {
    let host = mail()
    read(host)
    for _ in 0..<2 {
      host.screen.show(Toast("Deleted"))
      #expect(read(host).contains { $0.role == .status && $0.name == "Deleted" })
      #expect(tree.announcements == ["Deleted"])
      read(host)
      #expect(tree.announcements.isEmpty)
    }
  }
}
