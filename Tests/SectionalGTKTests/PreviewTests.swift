#if Window
  import Foundation
  import SectionalGTK
  import Testing

  extension WindowTests {
    struct Previewing {
      private let errorRed: UInt32 = 0xA51D2D

      @Test func aSaveKeepsThePlaceAndTheSelection() async throws {
        try await RunningPreview.with { preview in
          try preview.save(screenXML(#"selection="single""#, section(boxes(10..<50))), byRenaming: false)
          try await preview.expect(color(14), at: 200)
          try await preview.xdotool("click 5 click 5")
          try await preview.expect(color(14), at: 92)
          try await preview.click(100, 160)
          try await preview.expect(accent, at: 142)
          try preview.save(screenXML(#"selection="single""#, section(boxes([1, 2] + (10...14) + [3] + (15..<50)))))
          try await preview.expect(color(3), at: 142)
          try await preview.expect(color(14), at: 92)
          try await preview.expect(accent, at: 192)
        }
      }

      @Test func faultySavesShowOverTheLastGoodScreen() async throws {
        try await RunningPreview.with { preview in
          func expectBanner(_ isShown: Bool) async throws {
            try await preview.expect("the errors show: \(isShown)") { ($0.frame(of: errorRed) != nil) == isShown }
          }
          let faults = [
            ("", "empty"), ("<html><body/></html>", "html"),
            (screenXML("", section("\n<text>a & b</text>")), "screen.xml:4:"),
          ]
          for (index, (text, cause)) in faults.enumerated() {
            try preview.save(screenXML("", section(boxes([index]))))
            try await preview.expect(color(index), at: 0)
            try await expectBanner(false)
            let earlier = preview.errors.count
            try preview.save(text)
            try await expectBanner(true)
            try await eventually("'\(cause)' is reported: \(preview.errors)") {
              preview.errors.dropFirst(earlier).lowercased().contains(cause) ? true : nil
            }
            #expect(try preview.screen().frame(of: color(index))?.y == 0)
          }

          try preview.save(screenXML("", #"<include src="later.xml"/>"# + section(boxes([9]))))
          try await eventually("the missing include is reported") { preview.errors.contains("later.xml") ? true : nil }
          try preview.save(screenXML("", ""), as: "later.xml")
          try await preview.expect(color(9), at: 0)
          try await expectBanner(false)
        }
      }

      @Test func includesDataAndImagesAreWatched() async throws {
        func theme(_ number: Int) -> String { screenXML("", "<template name=\"tile\">\(boxes([number]))</template>") }
        try await RunningPreview.with(files: ["theme.xml": theme(1), "data.json": ##"{"color": "#00aa00"}"##]) {
          preview in
          func saveImage(height: Int32, red: Double) {
            let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 300, height)
            let cairo = cairo_create(surface)
            cairo_set_source_rgb(cairo, red, 0, 1)
            cairo_paint(cairo)
            cairo_surface_write_to_png(surface, preview.path("image.png"))
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
          }
          saveImage(height: 60, red: 0)
          let cells = #"<tile/><box height="50" background="{d.color}"/><image src="image.png"/>"#
          try preview.save(
            screenXML("", #"<include src="theme.xml"/><data name="d" src="data.json"/>"# + section(cells)))
          // Images arrive by a task on the main actor, so this also shows that those run.
          try await preview.expect(0x0000FF, at: 100)
          try preview.save(theme(2), as: "theme.xml")
          try await preview.expect(color(2), at: 0)
          try preview.save(##"{"color": "#00bb00"}"##, as: "data.json", byRenaming: false)
          try await preview.expect(0x00BB00, at: 50)
          saveImage(height: 120, red: 1)
          try await preview.expect("the new image has its own shape") { $0.frame(of: 0xFF00FF)?.height == 120 }
        }
      }

      @Test func controlsAndInspector() async throws {
        try await RunningPreview.with { preview in
          try preview.save(
            screenXML("", section(#"<flow item-width="100" item-height="50" align="leading"/>"# + "\n" + boxes(0..<2))))
          try await preview.expect(color(0), at: 0)
          try await preview.xdotool("key alt+l alt+k")
          try await preview.expect("it is mirrored and dark") { $0.frame(of: color(0))?.x == 200 && $0[100, 300] == 0 }
          try await preview.xdotool("key alt+i")
          try await preview.expect("frames are outlined") { $0[200, 25] == 0xFF00FF }
          try await preview.click(150, 25)
          try await eventually("the cell's line is told") {
            preview.output.contains("screen.xml:5:1: <box>") ? true : nil
          }
          try await preview.xdotool("key alt+i alt+r")
          try await eventually("it is 100 wider and 100 less high") {
            try preview.display.screenshot().frame(of: color(0))?.origin
              == Point(x: preview.viewport.x + 250, y: preview.viewport.y + 50) ? true : nil
          }
        }
      }

      @Test func aFolderListsItsScreens() async throws {
        try await RunningPreview.with(opening: "", files: ["second.xml": screenXML("", section(boxes([2])))]) {
          preview in
          // The sidebar begins at the window's left edge, level with the stage.
          try await preview.xdotool("mousemove 40 \(Int(preview.viewport.y) + 42) click 1")
          try await preview.expect(color(2), at: 0)
        }
      }

      @Test func aFolderListsNoScriptAndFollowsNewFiles() async throws {
        try await RunningPreview.with(opening: "", files: ["a-script.xml": "<script/>"]) { preview in
          try preview.save(screenXML("", section(boxes([3]))), as: "third.xml")
          try await eventually("the new file can be chosen") {
            try await preview.xdotool("mousemove 40 \(Int(preview.viewport.y) + 42) click 1")
            return try preview.screen().frame(of: color(3))
          }
        }
      }

      @Test func aMissingImageShowsOnceItArrivesInANewFolder() async throws {
        try await RunningPreview.with { preview in
          try preview.save(screenXML("", section(#"<image src="new/image.png" height="50"/>"# + boxes([1]))))
          try await preview.expect(color(1), at: 50)
          try FileManager.default.createDirectory(atPath: preview.path("new"), withIntermediateDirectories: true)
          let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 9, 9)
          defer { cairo_surface_destroy(surface) }
          cairo_surface_write_to_png(surface, preview.path("new/image.png"))
          try await preview.expect("the black image shows") { $0[150, 25] == 0 }
        }
      }

      @Test(arguments: [1, 2]) func theWindowDrawsWhatRenderDraws(scale: Int) async throws {
        try await RunningPreview.with(scale: scale) { preview in
          let config = URL(fileURLWithPath: #filePath + "/../../../Config").standardized.path
          try await preview.display.run(["cp", "-R", config + "/.", preview.path("")])
          let picture = preview.display.folder.path + "/render.png"
          for name in ["settings.xml", "store.xml"] {
            try await preview.display.run([
              RunningPreview.tool, "render", preview.path(name), "-o", picture, "--size", "300x400", "--scale",
              "\(scale)",
            ])
            try preview.save(String(contentsOfFile: preview.path(name), encoding: .utf8))
            let besideScrollbar = Rect(x: 0, y: 0, width: 290 * Double(scale), height: 400 * Double(scale))
            let rendered = Pixels(png: picture).cropped(to: besideScrollbar)
            var differences = 0
            try await eventually("\(name) is the same, but \(differences) pixels differ") {
              differences = try preview.screen().cropped(to: besideScrollbar).differences(from: rendered)
              return differences == 0 ? true : nil
            }
          }
        }
      }

      @Test func withNoDisplayItPointsToRender() async throws {
        let display = try await VirtualDisplay()
        defer { display.close() }
        let file = display.folder.path + "/screen.xml"
        try screenXML("", "").write(toFile: file, atomically: true, encoding: .utf8)
        let errors = try await display.run(
          ["env", "-u", "DISPLAY", RunningPreview.tool, "preview", file], expecting: 1)
        #expect(errors.contains("no display") && errors.contains("sectional render \(file)"))
      }
    }
  }
#endif
