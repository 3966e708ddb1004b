import Foundation
import Sectional
import SectionalTesting
import Testing

@MainActor @Suite final class SnapshotCheckTests {
  private let folder: URL = FileManager.default.temporaryDirectory.appending(path: "sectional-\(UUID())")
  private var path: String { folder.path + "/list.snap" }

  deinit { try? FileManager.default.removeItem(at: folder) }

  private func screen(
    _ ids: [String], text: String = "Hi", color: ThemeColor = .red, metrics: any ContentMetrics = MonospaceMetrics()
  ) -> Screen {
    Screen(settings: CollectionSettings(selection: .single), environment: LayoutEnvironment(scale: 1), metrics: metrics)
    {
      ListSection(id: "s", items: ids) { _ in TextBlock(text).size(height: 50).background(color) }
    }
  }

  private func record(_ screen: Screen, playing script: ScreenScript? = nil, pictures: Bool = false) throws {
    let options = SnapshotOptions(records: true, includesPictures: pictures)
    #expect(try checkSnapshot(of: screen, playing: script, at: path, options: options).status == .recorded)
  }

  private func store(_ text: String) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try text.write(toFile: path, atomically: true, encoding: .utf8)
  }

  /// A file of version 1, which every release must go on reading.
  private let versionOne: String = """
    sectional snapshot 1
    font: monospace

    == screen
    viewport: 390x844 at scale 1
    safe area: 0 0 0 0
    settings: l ltr light
    content: 390x100
    section "s"
      cell "a" at 0,0 size 390x50 "Hi"
      cell "b" at 0,50 size 390x50 "Hi"

    """

  @Test func writesVersionThree() throws {
    try record(screen(["a"]))
    let versionThree = """
      sectional snapshot 3
      font: monospace

      == screen
      viewport: 390x844 at scale 1
      safe area: 0 0 0 0
      settings: l ltr light
      title: ""
      background: #ffffff
      scrolling: vertical from the start
      selection: single
      reorderable: nothing
      content: 390x50
      section "s"
        cell "a" at 0,0 size 390x50 "Hi"
          fill #ff3b30 at 0,0 size 390x50
          text "Hi" #000000 17/22 regular at 0,15 size 390x21

      """
    #expect(try String(contentsOfFile: path, encoding: .utf8) == versionThree)
  }

  @Test func readsVersionOne() throws {
    try store(versionOne.replacing("font:", with: "made by: a later release\nfont:").replacing("\n", with: "\r\n"))
    #expect(try checkSnapshot(of: screen(["a", "b"]), at: path).status == .matched)
  }

  @Test func aMissingSnapshotFailsAndIsNotWritten() throws {
    let result = try checkSnapshot(of: screen(["a"]), at: path)
    #expect(result.status == .missing && !result.passed)
    #expect(!FileManager.default.fileExists(atPath: path))
  }

  @Test func saysWhatMoved() throws {
    try record(screen(["a", "b", "c"]))
    #expect(
      try checkSnapshot(of: screen(["b", "c", "d"]), at: path).differences == [
        "cell 'a' in 's' is gone", "cell 'b' in 's' moved up by 50; likewise cell 'c' in 's'",
        "cell 'd' in 's' is new, at 0,100",
      ])
  }

  @Test(arguments: [
    "\"q\" \\n \\", "two\nlines\r\n", "\u{301}accent", "\u{1B}[0m\u{202E}\u{2028}", " at 1,2 size 3x4 ",
  ])
  func anyTextSurvives(text: String) throws {
    try record(screen([text, text], text: text))
    #expect(try checkSnapshot(of: screen([text, text], text: text), at: path).status == .matched)
    #expect(try checkSnapshot(of: screen([text, text], text: text + "!"), at: path).status == .mismatched)
  }

  @Test func aChangedFontIsReportedAsThat() throws {
    try store(versionOne.replacing("monospace", with: "Inter 2"))
    let result = try checkSnapshot(of: screen(["a", "b"]), at: path)
    #expect(result.status == .fontsChanged && result.description.contains("recorded with Inter 2"))
  }

  @Test(arguments: [
    ("snapshot 1", "snapshot 4", ":1:1: error: the snapshot has format version 4"),
    ("sectional", "other", ":1:1: error: this is not a snapshot"),
    ("0,50", "0,nan", ":11:1: error: the snapshot is damaged"),
    ("section \"s\"", "<<<<<<< HEAD", ":9:1: error: the snapshot is damaged"),
  ])
  func anUnreadableSnapshotIsAnError(old: String, new: String, message: String) throws {
    try store(versionOne.replacing(old, with: new))
    let error = #expect(throws: ScreenError.self) { try checkSnapshot(of: self.screen(["a", "b"]), at: self.path) }
    #expect(error?.description.contains(message) == true)
  }

  @Test func comparesEachStepOfAScript() throws {
    func script(_ id: String) -> ScreenScript { ScreenScript([.init(.scrollTo(0)), .init(.tap(ItemKey(id)))]) }
    try record(screen(["a", "b"]), playing: script("a"))
    #expect(try checkSnapshot(of: screen(["a", "b"]), playing: script("a"), at: path).passed)
    #expect(
      try checkSnapshot(of: screen(["a", "b"]), playing: script("b"), at: path).differences == [
        "step 2, tap 'b': cell 'a' in 's' no longer has border #0068da width 2, and is no longer selected",
        "step 2, tap 'b': cell 'b' in 's' now has border #0068da width 2, and is now selected",
      ])
  }

  @Test func expectationsSayWhatIsWrong() {
    let screen = screen((0..<40).map(String.init))
    screen.collection.scroll(to: 30)
    screen.tap("1")
    let cases: [(ItemExpectation, String?)] = [
      (
        ItemExpectation("1", isVisible: true, x: 0, y: 20.4, height: 50, text: "Hi", containing: "H", isSelected: true),
        nil
      ),
      (ItemExpectation("39", isVisible: false, text: "Hi"), nil), (ItemExpectation("gone", isVisible: false), nil),
      (ItemExpectation("1", y: 50, isSelected: false), "'1' has y 20, not 50, and is selected"),
      (ItemExpectation("2", text: "Ho", isOn: true), "'2' says 'Hi', not 'Ho', and has no switch"),
      (ItemExpectation("2", isVisible: false, containing: "o"), "'2' is in view, and says 'Hi', without 'o'"),
      (ItemExpectation("39", y: 0), "'39' is not in view"),
      (ItemExpectation("gone"), SnapshotError.unknownItem(ItemKey("gone")).description),
    ]
    for (expectation, failure) in cases { #expect(screen.failure(of: expectation) == failure) }
  }

  #if Graphics
    @Test func picturesCatchAColourAndAreClearedAway() throws {
      let graphics = CairoGraphics()
      try record(screen(["a"], text: "", metrics: graphics), pictures: true)
      let result = try checkSnapshot(of: screen(["a"], text: "", color: .blue, metrics: graphics), at: path)
      #expect(
        result.differences == [
          "cell 'a' in 's' has fill #007aff instead of fill #ff3b30",
          "the picture differs in \(390 * 50) pixels, in cell 'a' in 's'",
        ])
      #expect(
        result.pictures.compactMap(graphics.size(ofImage:)) == Array(repeating: Size(width: 390, height: 844), count: 3)
      )
      #expect(try checkSnapshot(of: screen(["a"], text: "", metrics: graphics), at: path).passed)
      #expect(!result.pictures.contains(where: FileManager.default.fileExists(atPath:)))
    }

    @Test func framesAloneStillGiveThreePictures() throws {
      let graphics = CairoGraphics()
      try record(screen(["a"], metrics: graphics))
      #expect(try String(contentsOfFile: path, encoding: .utf8).contains("font: Inter "))
      let pictures = try checkSnapshot(of: screen(["b", "a"], metrics: graphics), at: path).pictures
      #expect(Set(pictures.compactMap(FileManager.default.contents(atPath:))).count == 3)
    }

    @Test func newTextMayNeedAnotherFont() throws {
      try record(screen(["a"], metrics: CairoGraphics()))
      #expect(try checkSnapshot(of: screen(["a"], text: "色", metrics: CairoGraphics()), at: path).status == .mismatched)
    }
  #endif
}
