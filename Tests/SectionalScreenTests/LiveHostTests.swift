import Observation
import SectionalData
import SectionalScreen
import Testing

/// What a host that never waits must get from a screen: input and images come between its frames.
@MainActor struct LiveHostTests {
  @Observable final class Chat {
    var draft: String = ""
    var sent: [String] = []
  }

  struct Message: Identifiable, Equatable {
    let id: Int
    let text: String
  }

  /// Answers every request with one byte.
  final class Loader: URLLoader {
    func refusal(of url: String) -> LoadError? { nil }

    func load(
      _ url: String, revalidating: Bool, cancellation: Cancellation,
      completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
    ) {
      completion(.success(Download(url: url, bytes: [0])))
    }
  }

  /// Metrics to which every image that has arrived is 300 by 60.
  final class Metrics: ContentMetrics, RemoteImageMetrics {
    var remoteImages: RemoteImages?
    var grid: Size? { nil }

    func forgetImages(where isStale: (String) -> Bool) {}

    func size(of paragraph: Paragraph) -> Size { MonospaceMetrics().size(of: paragraph) }

    func size(ofImage source: String) -> Size? {
      guard remoteImages?.outcome(for: source) == nil else { return Size(width: 300, height: 60) }
      remoteImages?.noteMiss(of: source)
      return nil
    }
  }

  final class Host: ScreenHost {
    var animates: Bool { false }
    func setNeedsFrame() {}
  }

  private let environment: LayoutEnvironment = LayoutEnvironment(size: Size(width: 300, height: 200))

  @Test func keysBetweenTwoFramesEachFindWhatTheLastOneDid() {
    let chat = Chat()
    let host = TestHost {
      cell(
        "draft",
        TextFieldControl(text: Bindable(chat).draft).onSubmit {
          chat.sent.append(chat.draft)
          chat.draft = ""
        })
    }
    host.screen.tap(at: at(100, 15))
    for word in ["one", "two"] {
      host.type(word)
      host.press(.enter)
      #expect(host.screen.textEditing?.text == "")
    }
    #expect(chat.sent == ["one", "two"])
  }

  @Test func theEditorHasTheFontOfAFieldWhoseTextSizeIsCapped() {
    let host = TestHost { cell("field", TextFieldControl().textSize(upTo: .l)) }
    host.screen.environment.textSize = .ax3
    host.screen.tap(at: at(100, 15))
    #expect(host.screen.textEditing?.font.size == 17)
  }

  @Test(arguments: [false, true]) func theEndStaysInViewWhileItStreams(byNewMessages: Bool) {
    let chat = Chat()
    var settings = CollectionSettings()
    settings.anchor = .end
    let host = TestHost(settings: settings) {
      let texts = byNewMessages ? chat.sent : [chat.sent.joined(separator: "\n")]
      boxes(100..<110)
      ListSection(id: "chat", items: texts.enumerated().map(Message.init)) { TextBlock($0.text) }
    }
    var hiddenFrames = 0
    for frame in 0..<30 {
      chat.sent.append("line")
      host.screen.advance(to: Double(frame) / 60)
      let bottom = host.screen.visibleElements.map(\.frame.maxY).max() ?? 0
      hiddenFrames = bottom > 200.01 ? hiddenFrames + 1 : 0
      // Only a new message that comes alone slides in.
      #expect(hiddenFrames <= (byNewMessages ? 1 : 0))
    }
  }

  @Test func anUpdateInEveryFrameDoesNotHoldAnAnimationStill() {
    let chat = Chat()
    let host = TestHost {
      ListSection(id: "count", items: [Message(id: 9, text: "\(chat.sent.count)")]) { TextBlock($0.text) }
      boxes(chat.sent.isEmpty ? [1] : [0, 1])
    }
    let start = host.top(1) ?? 0
    for frame in 0..<30 {
      chat.sent.append("")
      host.screen.advance(to: Double(frame) / 60)
      _ = host.screen.scene()
    }
    let shown = host.screen.visibleElements.last?.frame.y ?? 0
    #expect(abs(shown - (start + 50)) < 1)
  }

  @Test func aCellThatWasMeasuredOutOfViewTakesItsLateImagesSize() {
    let host = Host()
    let screen = Screen(environment: environment, metrics: Metrics()) {
      ListSection(id: "photos", items: Array(0..<20)) { _ in Picture("https://example.test/same.png") }
    }
    screen.host = host
    screen.urlLoader = Loader()
    _ = screen.fullBounds()
    screen.finishLoading()
    screen.collection.scroll(toEdge: .end)
    #expect(Set(screen.visibleElements.map(\.frame.height)) == [60])
  }

  @Test func twoScreensThatShareTheirMetricsBothGetTheirImages() {
    let (host, metrics, loader) = (Host(), Metrics(), Loader())
    let screens = ["a", "b"].map { name in
      Screen(environment: environment, metrics: metrics) { cell(name, Picture("https://example.test/\(name).png")) }
    }
    for screen in screens {
      screen.host = host
      screen.urlLoader = loader
      screen.collection.layoutIfNeeded()
    }
    for screen in screens { screen.finishLoading() }
    #expect(screens.map { $0.visibleElements.first?.frame.height } == [60, 60])
  }

  @Test(arguments: [(title: "Shopping", fits: false), (title: "", fits: false), (title: "Tea", fits: true)])
  func aBarsTitleGivesWayToItsButtons(title: String, fits: Bool) {
    func bar(title: String, width: Double) -> TestHost {
      let host = TestHost {
        NavigationBar(title) { TextBlock("Add an item").id("add") }.leading { TextBlock("Cancel it").id("cancel") }
      }
      host.screen.environment.size.width = width
      return host
    }
    let roomy = bar(title: "", width: 600)
    let widths = ["add", "cancel"].map { roomy.part($0)?.frame.width ?? 0 }
    let cramped = bar(title: title, width: widths.reduce(32, +) + (fits ? 60 : 4))
    #expect(["add", "cancel"].map { cramped.part($0)?.frame.width } == widths)
    let texts = cramped.screen.scene().layers.flatMap(\.list.commands).count {
      if case .text = $0 { true } else { false }
    }
    #expect(texts == (fits ? 3 : 2))
  }
}
