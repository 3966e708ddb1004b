#if XML
  import Sectional
  import SectionalTesting
  import Testing

  /// The order that dragging gives to rows which come from data, and so are in no state.
  @MainActor @Suite struct UserOrderTests {
    private let folder: Folder

    init() throws {
      folder = try Folder(
        """
        <data name="numbers" src="numbers.json"/><state name="hidden" value="{[]}"/>
        <section id="s" reorderable="true">
          <for-each in="numbers" as="n" where="not (hidden contains n)"><row id="{n}" title="{n}"/></for-each>
        </section>
        """, ["numbers.json": "[0, 1, 2, 3, 4]"])
    }

    private func order(_ screen: Screen) -> [Int] { screen.texts.compactMap { Int($0) } }

    private func drag(_ item: Int, onto target: Int, in screen: Screen) throws {
      try folder.play("<drag item='\(item)' onto='\(target)'/>", on: screen)
    }

    @Test func theAppsSettingsSurviveARefreshAndAResize() throws {
      let screen = try folder.screen()
      screen.collection.settings.selection = .multiple
      screen.setState("hidden", to: [1])
      screen.environment.size.width = 500
      #expect(screen.collection.settings.selection == .multiple)
    }

    @Test func aDraggedOrderOutlivesHidingAndGivesWayToANewOrder() throws {
      let screen = try folder.screen()
      try drag(0, onto: 1, in: screen)
      screen.setState("hidden", to: [2])
      #expect(order(screen) == [1, 0, 3, 4])
      screen.setState("hidden", to: [])
      #expect(order(screen) == [1, 0, 2, 3, 4])
      try screen.setData("numbers", to: [9, 0, 1, 2, 3, 4, 5])
      #expect(order(screen) == [9, 1, 0, 2, 3, 4, 5])
      try screen.setData("numbers", to: [4, 3, 2, 1, 0])
      #expect(order(screen) == [4, 3, 2, 1, 0])
    }

    @Test(arguments: 0..<20) func anyNumberOfDragsComesToOneOrderThatARefreshKeeps(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let screen = try folder.screen()
      for _ in 0..<20 {
        try drag(random.below(5), onto: random.below(5), in: screen)
        let (dragged, hidden) = (order(screen), random.below(5))
        screen.setState("hidden", to: [.integer(hidden)])
        #expect(order(screen) == dragged.filter { $0 != hidden })
        screen.setState("hidden", to: [])
        #expect(order(screen) == dragged)
      }
    }
  }
#endif
