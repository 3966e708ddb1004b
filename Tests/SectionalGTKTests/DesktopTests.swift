#if Window
  import Foundation
  import Sectional
  import Testing

  @testable import SectionalGTK

  extension WindowTests {
    struct Desktop {
      @Test func theThemeFollowsTheDesktopOnlyWhenAskedTo() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let own = try ScreenWindow(Screen { plainRows([1]) })
            let desktop = try ScreenWindow(Screen { plainRows([1]) }, look: .desktop)
            let (window, screen) = (try TestWindow(desktop.window), desktop.content.screen)
            desktop.desktopTheme?.adjust = { $0.rowHeight = 77 }
            #expect(screen.theme.idiom == .desktop)

            var font = GValue()
            g_value_init(&font, g_type_from_name("gchararray"))
            g_value_set_string(&font, "DejaVu Serif 12")
            g_object_set_property(UnsafeMutablePointer(gtk_settings_get_default()), "gtk-font-name", &font)
            sectional_set_setting("gtk-xft-dpi", 144 * 1024)
            try window.run { screen.theme.fontFamily == "DejaVu Serif" && screen.theme.bodySize == 24 }
            #expect(screen.theme.rowHeight == 77)
            #expect(own.content.screen.theme == .iOS)
          }
        }
      }

      @Test func aPaneFollowsTheSelectionKeepsItsTextThroughUndoAndWaitsForAQuestion() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            var name = "Bread"
            let screen = Screen(environment: LayoutEnvironment(size: Size(width: 900, height: 400))) {
              plainRows([1, 2]).selection(.single).destination { row in
                Screen(title: "\(row.id)") {
                  ListSection(id: "form") {
                    TextFieldControl(text: Binding(get: { name }, set: { name = $0 })).id("name")
                  }
                }
              }
            }
            screen.theme.accent = .orange
            let accent = screen.theme.accent
            let desktop = try ScreenWindow(screen, look: .desktop)
            let window = try TestWindow(desktop.window)
            #expect(screen.theme.accent == accent)
            screen.tap(1)
            screen.collection.select(2)
            let detail = try #require(screen.detail)
            #expect(detail.title == "2")

            try window.nextFrame()
            detail.tap("name")
            try await window.wait { desktop.content.editor?.widget.holdsFocus == true }
            try await display.run(["xdotool", "mousemove", "700", "300", "key", "ctrl+z", "s"])
            try await window.wait { name.hasSuffix("s") }
            #expect(name == "Breads")

            var answers = 0
            screen.confirm(Confirmation("Sure?")) { answers += 1 }
            try await window.wait { desktop.content.editor == nil }
            try await display.run(["xdotool", "key", "x", "Right", "Return"])
            try await window.wait { answers == 1 }
            #expect(name == "Breads")
          }
        }
      }

      @Test func aDarkThemeMakesADarkScreen() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            unsetenv("GTK_THEME")
            let desktop = try ScreenWindow(Screen { plainRows([1]) }, look: .desktop)
            let (window, screen) = (try TestWindow(desktop.window), desktop.content.screen)
            #expect(screen.environment.appearance == .light)
            sectional_set_setting("gtk-application-prefer-dark-theme", 1)
            try window.run { screen.environment.appearance == .dark }
            #expect(screen.scene().background.red < 0.3)
          }
        }
      }

      @Test func aSignalIsTypedAndAWrongOneIsRefused() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let toggle = WidgetHandle(gtk_switch_new())
            var states: [Bool] = []
            try onSignal("state-set", of: toggle.opaque) { (isOn: Bool) in
              states.append(isOn)
              return true
            }
            gtk_switch_set_active(toggle.opaque, 1)
            #expect(states == [true])
            #expect(gtk_switch_get_state(toggle.opaque) == 0)
            #expect(throws: ScreenError.self) { try onSignal("state-set", of: toggle.opaque) { (_: String) in } }
            #expect(throws: ScreenError.self) { try onSignal("state-sat", of: toggle.opaque) {} }
          }
        }
      }

      @Test func runningInsideATaskFailsWithAMessage() async {
        let result = await #expect(processExitsWith: .exitCode(1), observing: [\.standardErrorContent]) {
          try await withToolkit { _ in try ScreenWindow(Screen { plainRows([1]) }).run() }
        }
        let errors = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(errors.contains("top-level 'await'"))
      }
    }
  }
#endif
