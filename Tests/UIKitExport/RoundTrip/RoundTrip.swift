import Sectional
import UIKit

/// A screen file and the code that was exported from it. `Scripts/check-export` writes the list of them.
@MainActor
struct Export {
  let path: String
  let makeLayout: @MainActor () -> UICollectionViewCompositionalLayout
  var contentInset: UIEdgeInsets = .zero

  /// Lays the screen's cells out by the screen's own layout and by the exported one, and compares every frame.
  func compare(in environment: LayoutEnvironment) throws {
    let document = try ScreenDocument(contentsOf: path, options: .standard, environment: environment)
    let definition = try document.definition(environment: environment)
    let host = Host(makeLayout(), contentInset: contentInset, in: environment)
    // Bars are left to the app, so both screens go without.
    let own = definition.snapshot.sections.filter { $0.parts.bar == nil }
    let exported = try own.enumerated().map { try $1.taking(host.shape(ofSection: $0)) }
    var settings = host.settings
    settings.anchor = definition.settings.anchor

    let screens = zip([definition.settings, settings], [own, exported]).map {
      settings, sections in
      Screen(settings: settings, environment: environment, metrics: MonospaceMetrics()) { Snapshot(sections) }
    }
    // A flow keeps its items' exact sizes, and UIKit takes their exported ones to the nearest pixel.
    let hasFlow = definition.snapshot.sections.contains { $0.parts.layout is FlowLayout }
    // Pinning shows only once the screen has scrolled.
    for offset in [0.0, 130] {
      let reports = screens.map { screen in
        screen.collection.sizeThatFits()
        screen.collection.scroll(to: offset)
        return screen.report(includingHidden: true)
      }
      try compare(reports[0], with: reports[1], rounding: hasFlow ? 1 / environment.scale : 0)
    }
  }

  private func compare(_ own: LayoutReport, with exported: LayoutReport, rounding: Double) throws {
    // A cell whose height follows its rounded width moves all that comes after it.
    let drift = zip(own.elements, exported.elements).reduce(0) { $0 + abs($1.0.frame.height - $1.1.frame.height) }
    func differ(_ a: Rect, _ b: Rect) -> Bool {
      [a.x - b.x, a.width - b.width, a.height - b.height].contains { !(abs($0) < rounding + 1e-4) }
        || !(abs(a.y - b.y) < rounding + drift + 1e-4)
    }
    for (a, b) in zip(own.elements, exported.elements)
    where (a.role, a.section, a.index, a.name) != (b.role, b.section, b.index, b.name) || differ(a.frame, b.frame) {
      throw Fault(
        "\(a.role) \(a.index) of \(a.section ?? "a section") is at \(a.frame); exported, \(b.role) \(b.index) at \(b.frame)"
      )
    }
    guard own.elements.count == exported.elements.count else {
      throw Fault("it has \(own.elements.count) elements; exported, \(exported.elements.count)")
    }
    let ends = [own.contentSize, exported.contentSize].map { Rect(x: $0.width, y: $0.height, width: 0, height: 0) }
    guard !differ(ends[0], ends[1]) else {
      throw Fault("its content is \(own.contentSize); exported, \(exported.contentSize)")
    }
  }
}

extension AnySection {
  /// The same cells and supplementary content, in another shape.
  fileprivate func taking(_ shape: SectionShape) throws -> AnySection {
    let has = (shape.header != nil, shape.footer != nil, shape.decorationInsets != nil)
    guard has == (parts.header != nil, parts.footer != nil, parts.decoration != nil) else {
      throw Fault("section \(id) has gained or lost a header, a footer or a decoration")
    }
    // No frame shows where a carousel rests.
    let scrolling = [parts.layout, shape.layout].map { ($0 as? CompositionalLayout)?.scrolling ?? .none }
    guard scrolling[0] == scrolling[1] else { throw Fault("section \(id) scrolls as \(scrolling[1])") }
    var section = self
    section.parts.layout = shape.layout
    if let header = shape.header { section.parts.header?.layout = header }
    if let footer = shape.footer { section.parts.footer?.layout = footer }
    if let insets = shape.decorationInsets { section.parts.decoration?.insets = insets }
    return section
  }
}

@main
enum RoundTrip {
  private static let environments: [LayoutEnvironment] = [
    LayoutEnvironment(),
    LayoutEnvironment(size: Size(width: 320, height: 568), scale: 2, textSize: .ax2),
    LayoutEnvironment(
      size: Size(width: 375, height: 812), safeArea: Insets(top: 54, bottom: 34), direction: .rightToLeft),
    LayoutEnvironment(size: Size(width: 852, height: 393), safeArea: Insets(leading: 59, bottom: 21, trailing: 59)),
    LayoutEnvironment(
      size: Size(width: 1032, height: 1376), scale: 2, safeArea: Insets(top: 24, bottom: 20), appearance: .dark),
  ]

  static func main() {
    var failed = 0
    for export in exports {
      for environment in environments {
        do {
          try export.compare(in: environment)
        } catch {
          print("\(export.path) at \(Int(environment.size.width))x\(Int(environment.size.height)): \(error)")
          failed += 1
          break
        }
      }
    }
    print(
      "export: \(exports.count - failed) screens kept their frames in \(environments.count) environments, \(failed) did not"
    )
    exit(failed == 0 && !exports.isEmpty ? 0 : 1)
  }
}
