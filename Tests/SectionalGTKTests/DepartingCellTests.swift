#if Window
  import Sectional
  import Testing

  @testable import SectionalGTK

  extension WindowTests {
    struct DepartingCells {
      @Test func aCellThatFadesOutWithItsSectionIsNotLookedUpByItsOldPath() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let screen = Screen { ListSection(id: 0, items: ["kept"]) { Row($0) } }
            let first = screen.collection.snapshot
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            try window.nextFrame()
            // No frame comes between the two, so the widget first meets these cells as they leave.
            try screen.collection.append(animated: false) {
              for id in 1...3 { ListSection(id: id, items: [id]) { Row("\($0)") } }
            }
            screen.collection.layoutIfNeeded()
            screen.collection.apply(first)
            #expect(screen.isAnimating)
            try window.run { !screen.isAnimating }
            #expect(screen.report().elements.compactMap(\.text) == ["kept"])
          }
        }
      }
    }
  }
#endif
