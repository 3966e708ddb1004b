#if Window
  import Foundation
  import Observation
  import Sectional
  import Testing

  @testable import SectionalGTK

  @MainActor @Observable private final class Model {
    var selected: Int?
    var subject: String = ""
    var draft: String = ""
    var log: [String] = []
  }

  /// A window with the desktop's look, which has the keyboard.
  @MainActor private func open(_ screen: Screen, on display: VirtualDisplay) async throws -> (ScreenWindow, TestWindow)
  {
    screen.environment.size = Size(width: 400, height: 500)
    let desktop = try ScreenWindow(screen, look: .desktop)
    let window = try TestWindow(desktop.window)
    // With no window manager, the keys go to the window under the pointer.
    try await window.xdotool("mousemove 200 450", on: display)
    return (desktop, window)
  }

  @MainActor private func focusField(in desktop: ScreenWindow, _ window: TestWindow) async throws {
    desktop.content.screen.tap("field")
    try await window.wait { desktop.content.editor?.widget.holdsFocus == true }
    try window.nextFrame()
  }

  extension WindowTests {
    struct FastInput {
      @Test func everyClickSelectsHoweverShort() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let model = Model()
            let screen = Screen {
              plainRows(Array(0..<6)).selection(Bindable(model).selected)
              FixedBar(id: "status", edge: .bottom) { TextBlock("Row \(model.selected ?? -1)") }
            }
            var selections = 0
            screen.collection.onSelectionChange = { selections += $0.selected.count }
            let (desktop, window) = try await open(screen, on: display)
            let clicks = (0..<60).map { "mousemove 100 \(80 + $0 % 5 * 45) click --delay \($0 % 17) 1 " }
            let words = clicks.joined() + "mousemove 100 305 click 1"
            try await window.xdotool(words, on: display)
            try await window.wait { model.selected == 5 }
            #expect(selections == 61)
            desktop.close()
          }
        }
      }

      /// After a layout GTK asks the server where the pointer is, and may hear of a release that it has not read yet.
      @Test func aClickSurvivesALayoutBetweenItsPressAndItsRelease() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let model = Model()
            let screen = Screen { plainRows([0, 1]).selection(Bindable(model).selected) }
            let (desktop, window) = try await open(screen, on: display)
            var isPressed = false
            let witness = gtk_gesture_click_new()
            gtk_event_controller_set_propagation_phase(witness, GTK_PHASE_CAPTURE)
            connect(witness, "pressed") { _ in isPressed = true }
            gtk_widget_add_controller(desktop.window.pointer, witness)
            try await window.xdotool("mousemove 100 70 mousedown 1", on: display)
            try await window.wait { isPressed }
            try window.nextFrame()

            // The window reads no events while this runs.
            try await display.run(["xdotool", "mouseup", "1"])
            gtk_widget_queue_resize(desktop.window.pointer)
            // Each flush pauses the events, and two in a row would pause them for good.
            for phase in ["layout", "resume-events", "flush-events", "resume-events"] { window.runPhase(phase) }
            try await window.wait { model.selected == 0 }
          }
        }
      }

      @Test func textIsSubmittedAsTypedAtAnySpeed() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            for lineLimit in [1, 3] {
              let model = Model()
              let screen = Screen {
                ListSection(id: "form") {
                  TextFieldControl(text: Bindable(model).draft, lineLimit: lineLimit).onSubmit {
                    model.log.append(model.draft)
                    model.draft = ""
                  }
                  .id("field")
                }
              }
              let (desktop, window) = try await open(screen, on: display)
              try await focusField(in: desktop, window)
              let codes = (0..<20).map { "code\($0)" }
              try await window.xdotool("type --delay 0 " + codes.map { $0 + "\r" }.joined(), on: display)
              try await window.wait { model.log.count == codes.count }
              #expect(model.log == codes)
              desktop.close()
            }
          }
        }
      }

      @Test func tabGoesToAndFroBetweenFieldsAtAnySpeed() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let model = Model()
            let screen = Screen {
              ListSection(id: "form") {
                TextFieldControl(text: Bindable(model).subject).id("field")
                TextFieldControl(text: Bindable(model).draft, lineLimit: 3)
              }
            }
            let (desktop, window) = try await open(screen, on: display)
            try await focusField(in: desktop, window)
            try await window.xdotool("key --delay 0 a Tab 1 shift+Tab End b Tab 2 shift+Tab c Tab 3", on: display)
            try await window.wait { model.draft.count == 3 }
            // Tab selects the text of a field of one line.
            #expect([model.subject, model.draft] == ["c", "123"])
          }
        }
      }

      @Test func shortcutsWorkWithCapsLockAndInOtherLayouts() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let model = Model()
            let screen = Screen { plainRows([1]) }
            screen.onRefresh = { model.log.append("refresh") }
            let (desktop, window) = try await open(screen, on: display)
            // By their codes: Caps Lock is 66, Ctrl 37 and the key of R 27.
            let refresh = "keydown 37 key 27 keyup 37"
            for (index, layout) in ["us", "ru", "ru,us", "gr"].enumerated() {
              try await display.run(["setxkbmap", "-layout", layout])
              try await window.xdotool("\(refresh) key 66 \(refresh) key 66", on: display)
              try await window.wait { model.log.count == 2 * (index + 1) }
            }
            desktop.close()
          }
        }
      }

      @Test func aFieldLooksTheSameWhileItIsEditedAndShowsAllItsLines() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let model = Model()
            let screen = Screen {
              ListSection(id: "form") { TextFieldControl(text: Bindable(model).draft, lineLimit: 6).id("field") }
            }
            let (desktop, window) = try await open(screen, on: display)
            try await focusField(in: desktop, window)
            let editor = try #require(desktop.content.editor).widget
            let font = pango_context_get_font_description(
              gtk_widget_get_pango_context(gtk_scrolled_window_get_child(editor.opaque)))
            #expect(pango_font_description_get_family(font).map { String(cString: $0) } == screen.theme.fontFamily)

            let adjustment = gtk_scrolled_window_get_vadjustment(editor.opaque)
            for count in 1...5 {
              try await window.xdotool("type abc\r", on: display)
              try await window.wait { model.draft.count == 4 * count }
              // GTK's own scrolling is over after a fifth of a second.
              let end = gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(editor.pointer)) + 400_000
              while gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(editor.pointer)) < end {
                try window.nextFrame()
              }
              #expect(gtk_adjustment_get_value(adjustment) == 0, "with \(count + 1) lines")
            }
          }
        }
      }
    }
  }
#endif
