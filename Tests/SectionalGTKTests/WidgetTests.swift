#if Window
  import Foundation
  import Sectional
  import Testing

  @testable import Examples
  @testable import SectionalGTK

  extension WindowTests {
    struct Widget {
      @Test func updatesAnimateAndThenAllIsStill() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let view = try ScreenWidget(Screen { plainRows([1, 2, 3]) })
            let (window, collection) = (try TestWindow(showing: view), view.screen.collection)
            @MainActor func lastRowTop() -> Int32? {
              var bounds = graphene_rect_t()
              return gtk_widget_compute_bounds(view.widget.cells.last, view.widget.pointer, &bounds) != 0
                ? Int32(bounds.origin.y) : nil
            }
            var (tops, finished) = ([Int32?](), [Int]())
            window.onFrame = { tops.append(lastRowTop()) }
            collection.apply(Snapshot { plainRows([0, 1, 2, 3]) }) { finished.append(1) }
            collection.apply(Snapshot { plainRows([-1, 0, 1, 2, 3]) }) { finished.append(2) }
            #expect(finished == [1])
            try window.run { finished == [1, 2] && tops.last == 180 }
            #expect(tops.first == 90 && tops.contains { $0 ?? 0 > 90 && $0 ?? 0 < 180 })
            #expect(tops.compactMap(\.self) == tops.compactMap(\.self).sorted())

            // Idle, nothing asks for frames: a quarter of a second passes without one.
            var quietSince = ContinuousClock.now
            window.onFrame = { quietSince = .now }
            try window.run { ContinuousClock.now - quietSince > .milliseconds(250) && g_main_context_pending(nil) == 0 }

            sectional_set_setting("gtk-enable-animations", 0)
            collection.apply(Snapshot { plainRows([3]) }) { finished.append(3) }
            #expect(finished == [1, 2, 3])
          }
        }
      }

      @Test func aTouchpadFlingCoastsAndAResizeIsFollowed() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let view = try ScreenWidget(Screen { plainRows(Array(0..<100)) })
            let (window, collection) = (try TestWindow(showing: view), view.screen.collection)
            #expect(view.screen.send(.touchpad(Point(x: 2, y: 20), at: .zero)))
            #expect(collection.offset == 20)
            view.screen.send(.touchpadLifted(velocity: Point(x: 0, y: 200)))
            try window.run { abs(collection.offset - 85) < 1e-6 }
            gtk_window_set_default_size(window.window.cast(), 500, 300)
            try window.run { view.screen.environment.size == Size(width: 500, height: 300) }
          }
        }
      }

      @Test func theEndOfThreeMillionRowsIsExact() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { folder in
            let screen = Screen {
              ListSection(id: "s", items: Array(0..<3_000_000)) {
                Box($0 == 2_999_999 ? ThemeColor(0x00AA00) : .red).size(height: 45)
              }
            }
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            @MainActor func lastRowTop() -> Double? { try? Pixels(frameBufferIn: folder).frame(of: 0x00AA00)?.y }
            screen.collection.scroll(toEdge: .end)
            try window.run { lastRowTop() == 555 }
            screen.collection.scroll(by: -1)
            try window.run { lastRowTop() == 556 }
          }
        }
      }

      @Test func aScreenReaderFindsTheRowsWhereALongScrollStops() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let screen = Screen {
              ListSection(id: "s", items: Array(0..<100_000)) { TextBlock("Row \($0)").size(height: 40) }
            }
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            for _ in 0..<7 {
              screen.collection.scroll(by: 40)
              try window.nextFrame()
            }
            try window.run { view.widget.cells.first.map { sectional_has_label($0, "Row 7") } == 1 }
            #expect(view.widget.cells.count == screen.collection.visibleElements.count)
          }
        }
      }

      @Test func cellsHaveRolesLabelsAndStates() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let screen = Screen(settings: CollectionSettings(selection: .single)) {
              ListSection(id: "s", items: [1, 2].map(Numbered.init)) {
                $0.id == 1 ? Row("Wi-Fi", accessory: .toggle(isOn: false)) : Row("Network", value: "Home")
              }
              .header("Radio")
              ListSection(id: "tree", items: [3, 4].map(Numbered.init)) { Row("Node \($0.id)") }
                .outline { OutlinePosition(level: $0.id - 3) }
            }
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            try window.run { view.widget.cells.count == 4 }
            @MainActor func speakers() -> [UnsafeMutablePointer<GtkWidget>] {
              view.widget.cells.map { gtk_widget_get_first_child($0) ?? $0 }
            }
            let cells = speakers()
            #expect(
              cells.map { gtk_accessible_get_accessible_role(OpaquePointer($0)) } == [
                GTK_ACCESSIBLE_ROLE_HEADING, GTK_ACCESSIBLE_ROLE_SWITCH, GTK_ACCESSIBLE_ROLE_LIST_ITEM,
                GTK_ACCESSIBLE_ROLE_TREE_ITEM,
              ])
            for (cell, label) in zip(cells, ["Radio", "Wi-Fi", "Network, Home", "Node 3"]) {
              #expect(sectional_has_label(cell, label) != 0, "\(label)")
            }
            let states = [GTK_ACCESSIBLE_STATE_CHECKED, GTK_ACCESSIBLE_STATE_SELECTED, GTK_ACCESSIBLE_STATE_EXPANDED]
            for (cell, state) in zip(cells.dropFirst(), states) { #expect(sectional_has_state(cell, state, 0) != 0) }

            screen.tap(1)
            screen.collection.select(2)
            screen.collection.focusedItem = ItemKey(3)
            #expect(screen.send(.key(KeyPress(.right))))
            try window.run { view.widget.cells.count == 5 }
            for (cell, state) in zip(speakers().dropFirst(), states) {
              #expect(sectional_has_state(cell, state, 1) != 0)
            }
            #expect(gtk_widget_is_focus(view.widget.cells[3]) != 0)
          }
        }
      }

      @Test func aSecretStaysOutOfItsEditor() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let screen = Screen {
              ListSection(id: "form") { TextFieldControl(text: "né", isSecure: true).id("secret") }
            }
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            screen.tap("secret")
            try window.run { view.widget.cells.count == 2 }
            let editor = OpaquePointer(view.widget.cells[1])
            var position: Int32 = 1
            gtk_editable_insert_text(editor, "éxyz", 4, &position)
            try window.nextFrame()
            gtk_editable_delete_text(editor, 2, 3)
            try window.nextFrame()
            #expect(screen.textEditing?.text == "néyé")
            #expect(String(cString: gtk_editable_get_text(editor)) == "••••")
          }
        }
      }

      @Test func theAppsCallbacksLeaveTheWindowWorking() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let view = try ScreenWidget(Screen { plainRows([1]) })
            let window = try TestWindow(showing: view)
            view.screen.onNavigate = {}
            view.screen.collection.onNeedsDisplay = {}
            try view.screen.open(ScreenDocument(xml: screenXML("", section(boxes(0..<3))), options: .standard))
            try window.run { view.widget.cells.count == 3 }
          }
        }
      }

      @Test func aWidgetCellIsLaidOutWithNoDisplay() async {
        await #expect(processExitsWith: .success) {
          for name in ["DISPLAY", "WAYLAND_DISPLAY"] { unsetenv(name) }
          await MainActor.run {
            #expect(
              guestList(notes: GuestNotes()).report().elements.contains { $0.text == "This cell needs a display." })
          }
        }
      }

      @Test func anEntryIsRecycledAndItsTextStaysWithItsItem() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { folder in
            let notes = GuestNotes()
            let view = try ScreenWidget(guestList(notes: notes))
            let (window, collection) = (try TestWindow(showing: view), view.screen.collection)
            @MainActor func entry(_ id: Int) throws -> WidgetHandle {
              try #require(collection.cell(for: id) as? GuestCell).entry
            }
            @MainActor func texts() -> [String] {
              collection.visibleElements.compactMap { $0.cell as? GuestCell }.map {
                String(cString: gtk_editable_get_text($0.entry.opaque))
              }
            }
            try window.run { view.widget.cells.count > 5 }
            gtk_widget_grab_focus(try entry(2).pointer)
            gtk_editable_set_text(try entry(2).opaque, "vegan")
            for id in stride(from: 100, through: 900, by: 100) {
              collection.scroll(toItem: id)
              try window.nextFrame()
              #expect(texts().count > 5 && texts().allSatisfy(\.isEmpty))
              #expect(gtk_widget_is_focus(view.widget.pointer) != 0, "typing would go on in another guest's entry")
            }
            collection.scroll(toEdge: .start)
            try window.nextFrame()
            #expect(texts().prefix(3) == ["", "vegan", ""])
            #expect(gtk_widget_get_mapped(try entry(2).pointer) != 0)
            #expect(collection.statistics.cellsCreated < 30)

            collection.focusedItem = ItemKey(2)
            let top = try #require(collection.frame(of: 2)).y
            try window.run { (try? Pixels(frameBufferIn: folder).frame(of: accent)?.y) == top }
          }
        }
      }
    }
  }
#endif
