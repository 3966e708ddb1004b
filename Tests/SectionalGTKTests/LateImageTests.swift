#if Window
  import Foundation
  import Sectional
  import SectionalData
  import Testing

  @testable import SectionalGTK

  /// Holds every answer back until it is told to give them. A URL ends in the colour of its image, which is 300 by 40.
  private final class HeldLoader: URLLoader {
    private let folder: URL
    private let held: Locked<[@Sendable () -> Void]> = Locked([])

    init(folder: URL) { self.folder = folder }

    func refusal(of url: String) -> LoadError? { nil }

    func load(
      _ url: String, revalidating: Bool, cancellation: Cancellation,
      completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
    ) {
      let download = Download(url: url, bytes: image(of: UInt32(url.suffix(6), radix: 16) ?? 0))
      held.withLock { $0.append { completion(.success(download)) } }
    }

    func answer() {
      let answers = held.withLock { held in
        defer { held = [] }
        return held
      }
      for answer in answers { answer() }
    }

    private func image(of color: UInt32) -> [UInt8] {
      let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 300, 40)
      let cairo = cairo_create(surface)
      func channel(_ shift: UInt32) -> Double { Double(color >> shift & 255) / 255 }
      cairo_set_source_rgb(cairo, channel(16), channel(8), channel(0))
      cairo_paint(cairo)
      let file = folder.appendingPathComponent("image.png")
      cairo_surface_write_to_png(surface, file.path)
      cairo_destroy(cairo)
      cairo_surface_destroy(surface)
      return (try? Data(contentsOf: file)).map(Array.init) ?? []
    }
  }

  private func source(_ number: Int) -> String { "https://example.test/" + String(color(number), radix: 16) }

  extension WindowTests {
    struct LateImages {
      @Test func theyShowWhereverAnImageCanBe() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let screen = Screen(environment: LayoutEnvironment(size: Size(width: 900, height: 500))) {
              FixedBar(id: "bar", edge: .top) { Picture(source(0)).size(height: 30) }
              ListSection(id: "fixed") { Picture(source(1)).size(height: 30) }
                .header(2) { Picture(source($0)).size(height: 30) }
                .footer(3) { Picture(source($0)).size(height: 30).cornerRadius(8) }
              ListSection(id: "natural") { VerticalStack { Picture(source(4)).size(width: 150) } }
              ListSection(id: "rows", items: ["row"]) { title in
                Row(title) { Picture(source(5)).size(width: 30, height: 30) }
              }
              .destination { _ in
                Screen { ListSection(id: "detail") { Picture(source(6)).size(height: 30) } }
              }
            }
            let loader = HeldLoader(folder: display.folder)
            screen.urlLoader = loader
            let desktop = try ScreenWindow(screen, look: .desktop)
            let window = try TestWindow(desktop.window)
            screen.tap("row")
            try window.nextFrame()
            #expect(desktop.content.panes.count == 2)
            #expect(try display.screenshot().frame(of: color(1)) == nil)

            try await window.wait {
              loader.answer()
              guard let picture = try? display.screenshot() else { return false }
              return (0...6).allSatisfy { picture.frame(of: color($0)) != nil }
            }
            #expect(try display.screenshot().frame(of: color(4))?.size == Size(width: 150, height: 20))
          }
        }
      }
    }
  }
#endif
