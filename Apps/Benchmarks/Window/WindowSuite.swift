#if Window
  import Foundation
  import SectionalGTK

  /// The widget against GtkListView, taking turns in windows of one size. It needs a display, such as `xvfb-run`'s.
  @MainActor
  func windowRows() -> [Row] {
    setenv("GSK_RENDERER", "cairo", 0)
    setenv("GTK_A11Y", "none", 0)
    do { try Toolkit.start() } catch { fail("The window suite needs a display. Run it under xvfb-run.") }
    let lists = TextLists()
    // The first round also loads the theme and the fonts, which is the toolkit's start-up.
    let rounds = (0...5).map { round in
      let frames = round == 0 ? 2 : 100
      return (
        ours: FrameTimes(frames: frames, of: lists.ours), cards: FrameTimes(frames: frames, of: lists.cards),
        underBar: FrameTimes(frames: frames, of: lists.underBar), peer: FrameTimes(frames: frames, of: lists.listView)
      )
    }.dropFirst()
    func smoothFrame(of times: [FrameTimes]) -> Double {
      percentile(50, of: times.map { $0.smooth.reduce(0, +) / Double($0.smooth.count) })
    }
    func row(_ workload: String, of ours: [FrameTimes]? = nil, _ figure: ([FrameTimes]) -> Double) -> Row {
      Row(
        workload: "window: " + workload, ours: figure(ours ?? rounds.map(\.ours)),
        baseline: .measured("GtkListView", figure(rounds.map(\.peer))), target: 0.5)
    }
    return [
      row("first frame of 100,000 rows") { percentile(50, of: $0.map(\.first)) },
      row("a frame, scrolling by 40 px", smoothFrame),
      row("likewise, ours on cards with shadows", of: rounds.map(\.cards), smoothFrame),
      row("likewise, ours under a blurred bar", of: rounds.map(\.underBar), smoothFrame),
      row("a frame at p99, scrolling by a page") { percentile(99, of: $0.flatMap(\.paged)) },
    ]
  }

  /// The main thread's CPU time from one painted frame to the next, GTK's own work included.
  @MainActor
  private struct FrameTimes {
    let first: Double
    let smooth: [Double]
    let paged: [Double]

    init(frames: Int, of makeList: () -> TextList) {
      let window = WidgetHandle(gtk_window_new())
      defer { gtk_window_destroy(window.cast()) }
      gtk_window_set_decorated(window.cast(), 0)
      gtk_window_set_default_size(window.cast(), 390, 844)
      gtk_widget_realize(window.pointer)
      var painted = 0
      connect(gtk_widget_get_frame_clock(window.pointer), "after-paint") { _ in painted += 1 }
      func timeToNextFrame<Value>(after change: () -> Value) -> (time: Double, value: Value) {
        let (start, before) = (threadCPUTime(), painted)
        let value = change()
        Toolkit.run { painted > before }
        return (threadCPUTime() - start, value)
      }

      let (time, list) = timeToNextFrame {
        let list = makeList()
        gtk_window_set_child(window.cast(), list.widget.pointer)
        gtk_window_present(window.cast())
        return list
      }
      guard gtk_widget_get_height(list.widget.pointer) == 844 else { fail("The first frame did not show the list.") }
      func scroll(by distance: Double) -> [Double] {
        let start = list.offset()
        let times = (0..<frames).map { _ in timeToNextFrame { list.scroll(distance) }.time }
        // Both lists correct their estimates on the way.
        guard list.offset() - start > distance * Double(frames) / 2 else { fail("The list did not scroll.") }
        return times
      }
      (first, smooth, paged) = (time, scroll(by: 40), scroll(by: 844))
    }
  }
#endif
