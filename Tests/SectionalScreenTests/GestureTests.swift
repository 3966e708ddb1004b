import SectionalCompositional
import SectionalScreen
import SectionalTesting
import Testing

@MainActor @Suite struct GestureTests {
  @Test func theContentFollowsADragExactly() {
    let host = TestHost { boxes(0..<100) }
    host.drag(from: at(100, 150), to: at(100, 50))
    #expect(host.collection.offset == 100)
    host.wait(0.2)
    host.send(.pointerUp(at(100, 50)))
    #expect(!host.screen.isAnimating)
  }

  @Test func aFlingCoastsEverSlowerToAStop() {
    let host = TestHost { boxes(0..<100) }
    host.drag(from: at(100, 150), to: at(100, 50))
    host.send(.pointerUp(at(100, 50)))
    let offsets = host.runFrames { host.collection.offset }
    let steps = zip(offsets.dropFirst(), offsets).map(-).dropLast()
    #expect(zip(steps, steps.dropFirst()).allSatisfy(>))
    // A thousand points a second, for the time constant of 0.325 s.
    #expect(abs(host.collection.offset - 425) < 1)
  }

  @Test func aTapThatStopsAFlingSelectsNothing() {
    let host = TestHost(settings: CollectionSettings(selection: .single)) { boxes(0..<100) }
    host.drag(from: at(100, 150), to: at(100, 50))
    host.send(.pointerUp(at(100, 50)))
    host.send(.pointerDown(at(100, 50)))
    host.send(.pointerUp(at(100, 50)))
    #expect(host.collection.selection.isEmpty)
    #expect(!host.screen.isAnimating)
  }

  @Test func aPullPastTheEndResistsAndSpringsBack() throws {
    let host = TestHost { boxes(0..<100) }
    host.drag(from: at(100, 20), to: at(100, 120))
    let stretch = try #require(host.top(0))
    #expect(stretch > 30 && stretch < 55)
    #expect(host.collection.offset == 0)
    host.send(.pointerUp(at(100, 120)))
    let tops = host.runFrames { host.top(0) ?? -1 }
    #expect(tops == tops.sorted(by: >))
    #expect(tops.count > 10 && tops.last == 0)
  }

  @Test func aPullThatComesBackScrollsOnFromTheEnd() {
    let host = TestHost { boxes(0..<100) }
    host.drag(from: at(100, 60), to: at(100, 160))
    host.move(from: at(100, 160), to: at(100, 30))
    #expect(abs(host.collection.offset - 30) < 1e-6)
    #expect(host.collection.overscroll == 0)
  }

  @Test(arguments: [true, false]) func aFlingIntoTheEndBouncesWhereAnimationsAreOn(animates: Bool) {
    let host = TestHost { boxes(0..<8) }
    host.animates = animates
    host.drag(from: at(100, 150), to: at(100, 50))
    host.send(.pointerUp(at(100, 50)))
    let stretches = host.runFrames { host.collection.overscroll }
    #expect((stretches.max() ?? 0 > 5) == animates)
    #expect(host.top(7) == 150)
  }

  @Test(arguments: [(60.0, 0), (150, 1)]) func aLongPullFromTheStartRefreshes(distance: Double, count: Int) {
    let host = TestHost { ListSection(id: "rows", items: Array(0..<40)) { Row("\($0)") } }
    var refreshes = 0
    host.screen.onRefresh = { refreshes += 1 }
    host.drag(from: Point(x: 100, y: 10), to: Point(x: 100, y: 10 + distance))
    #expect(refreshes == 0 && host.screen.scene().layers.last?.path == nil)
    host.send(.pointerUp(Point(x: 100, y: 10 + distance)))
    #expect(refreshes == count)
  }

  @Test(arguments: [(100.0, true, 0), (220, true, 1), (220, false, 0)])
  func onlyASwipeMostOfTheWayRunsAnActionThatAsksForIt(distance: Double, asks: Bool, count: Int) {
    var runs = 0
    let host = TestHost {
      ListSection(id: "rows", items: [0]) { Row("\($0)") }.rowActions { _, _ in
        [RowAction("Delete", runsOnFullSwipe: asks) { runs += 1 }]
      }
    }
    host.drag(from: Point(x: 280, y: 20), to: Point(x: 280 - distance, y: 20))
    host.send(.pointerUp(Point(x: 280 - distance, y: 20)))
    #expect(runs == count && (host.collection.revealedRowActions == nil) == (count == 1))
  }

  @Test func aCarouselSnapsToTheNextPageHoweverHardTheFling() {
    let host = TestHost {
      boxes(0..<9).layout(
        CompositionalLayout(group: .horizontal(height: .absolute(100), .slot()), scrolling: .groupPaging))
    }
    host.drag(from: at(250, 50), to: at(150, 50), in: 0.02)
    host.send(.pointerUp(at(150, 50)))
    host.runFrames()
    #expect(host.collection.carouselOffset(ofSection: "boxes")?.rounded() == 300)
  }

  @Test func aTouchpadSlidesAndAWheelSteps() {
    let host = TestHost { boxes(0..<100) }
    host.send(.touchpad(at(1, 20), at: at(9, 9)))
    host.send(.touchpadLifted(velocity: at(0, 200)))
    host.runFrames()
    #expect(abs(host.collection.offset - 85) < 1e-6)
    host.send(.wheel(notches: at(0, 2), at: at(9, 9)))
    host.runFrames()
    #expect(abs(host.collection.offset - 153) < 1e-6)
  }

  @Test(arguments: [(0.0, [0, 1, 2]), (0.5, [1, 2, 0])]) func aFingerMustRestToPickAnItemUp(rest: Double, order: [Int])
  {
    let host = TestHost { boxes(0..<3).reorderable() }
    host.send(.pointerDown(at(100, 25), .finger))
    host.wait(rest)
    host.move(from: at(100, 25), to: at(100, 135))
    host.send(.pointerUp(at(100, 135)))
    #expect(host.collection.snapshot.sections[0].itemIDs == order.map { ItemID($0) })
  }

  @Test func aSwipeUncoversARowsActions() {
    var log: [Int] = []
    let host = TestHost {
      boxes(0..<3).rowActions { item, side in side == .trailing ? [RowAction("Do") { log.append(item) }] : [] }
    }
    host.drag(from: at(250, 75), to: at(150, 75))
    host.send(.pointerUp(at(150, 75)))
    host.screen.tap(at: at(270, 75))
    #expect(log == [1])
  }

  @Test func aTransitionRunsOnTheHostsClock() {
    let host = TestHost { boxes([1]) }
    host.collection.layoutIfNeeded()
    var isDone = false
    host.collection.apply(Snapshot { boxes([0, 1]) }) { isDone = true }
    let tops = host.runFrames { host.screen.scene().layers.last?.frame.y ?? -1 }
    #expect(tops.first == 0 && tops.last == 50 && tops == tops.sorted())
    #expect(isDone)
  }

  @Test(arguments: 0..<30) func randomInputLeavesAScreenThatComesToRest(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let host = TestHost(settings: CollectionSettings(selection: .multiple)) {
      cell(
        "a",
        HorizontalStack { [SliderControl(value: 0), PickerControl(value: "x", options: ["x", "y"], style: .menu)] })
      cell("b", TextFieldControl(lineLimit: 3))
      boxes(0..<9).reorderable().rowActions { _, _ in [RowAction("Do") {}] }
    }
    for _ in 0..<150 {
      let point = at(random.length(-20...320), random.length(-20...220))
      let key = KeyPress(
        random.pick(.character("é"), KeyPress.Key.named[random.below(KeyPress.Key.named.count)].value),
        modifiers: random.pick([], [], .shift))
      host.send(
        random.pick(
          .pointerDown(point, random.pick(.primary, .finger, .secondary)), .pointerMoved(point), .pointerUp(point),
          .key(key), .key(key), .wheel(notches: at(0, 1), at: point), .focusLeft))
      if random.oneIn(15) { try? host.collection.update { try $0.delete([random.below(9)]) } }
      host.wait(random.length(0...0.5))
      host.screen.advance(to: host.time)
    }
    host.send(.pointerCancelled)
    #expect(host.runFrames().count < 1000)
    #expect(host.collection.overscroll == 0)
    #expect(!host.collection.isDragging)
  }
}
