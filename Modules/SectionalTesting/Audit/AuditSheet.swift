import SectionalScripting

/// Draws a screen in each configuration, side by side, with its faults marked.
///
/// Each panel is one viewport of the content, moved to its first fault where that would be out of view.
@MainActor
public func auditSheet(of screen: Screen, options: AuditOptions = AuditOptions()) throws(ScreenError) -> ScreenScene {
  let (gap, captionHeight, widest) = (28.0, 34.0, 5700.0)
  var sheet = ScreenScene(
    size: .zero, scale: options.configurations.count > 12 ? 1 : 2, background: RGBA(0xD5D6DB), layers: [])
  var corner = Point(x: gap, y: gap)
  for (index, configuration) in options.configurations.enumerated() {
    let size = configuration.environment.sanitized.size
    let isNextDevice = index >= 4 && options.configurations[index - 1].device != configuration.device
    if index > 0, isNextDevice || corner.x + size.width > widest { corner = Point(x: gap, y: sheet.size.height) }
    let inspection = try Inspection(of: screen, in: configuration, options: options)
    let faults = inspection.faults()
    let panel = Rect(origin: Point(x: corner.x, y: corner.y + captionHeight), size: size)
    let count = Set(faults.map(\.fault.cause)).count
    let caption = TextBlock(
      "\(configuration)" + (count == 0 ? "" : " · \(count) finding\(count == 1 ? "" : "s")"), style: .headline,
      color: count == 0 ? .black : ThemeColor(0xB00016), lineLimit: 1)
    sheet.layers.append(
      .init(caption, in: Rect(origin: corner, size: Size(width: size.width, height: captionHeight)), screen.metrics))
    sheet.layers += inspection.layers(in: panel, marking: faults, pseudoLocalizes: options.pseudoLocalizes)
    corner.x = panel.maxX + gap
    sheet.size = Size(width: max(sheet.size.width, corner.x), height: max(sheet.size.height, panel.maxY + gap))
  }
  return sheet
}

extension AuditSubject {
  /// The screen in the state and the first configuration that show a finding, with that marked.
  func scene(showing finding: AuditFinding) throws(ScreenError) -> ScreenScene {
    let configuration = finding.configurations.first ?? options.configurations[0]
    let inspection = try Inspection(
      of: screen(in: finding.state), in: configuration, options: options(for: finding.state))
    let faults = inspection.faults().filter { $0.fault.cause == finding.cause }
    let panel = Rect(size: configuration.environment.sanitized.size)
    let layers = inspection.layers(in: panel, marking: faults, pseudoLocalizes: options.pseudoLocalizes)
    return ScreenScene(
      size: panel.size, scale: min(2, 900 / panel.width), background: inspection.background, layers: layers)
  }
}

extension Inspection {
  fileprivate func layers(in panel: Rect, marking faults: [PlacedFault], pseudoLocalizes: Bool)
    -> [ScreenScene.Layer]
  {
    let window = screen.collection.window(showing: faults.first?.frame)
    var layers = screen.scene(of: window).layers
    for index in layers.indices where pseudoLocalizes { layers[index].list.pseudoLocalize() }
    for element in Set(faults.compactMap(\.element)).sorted().map({ elements[$0] }) where element.overlay != nil {
      layers.append(ScreenScene.Layer(frame: element.frame.offsetBy(dx: -window.x, dy: -window.y), list: element.list))
    }
    var labelled: Set<Fault.Cause> = []
    for (fault, frame) in faults.map({ ($0.fault, $0.frame) }) {
      let mark = frame.intersection(window).offsetBy(dx: -window.x, dy: -window.y)
      guard !mark.isEmpty else { continue }
      layers.append(.init(outlining: mark, in: .fault))
      guard labelled.insert(fault.cause).inserted else { continue }
      let label = TextBlock(
        fault.cause.rule.rawValue, style: .caption1, weight: .bold, color: .white, alignment: .center)
      let place = Rect(x: min(mark.x, panel.width - 96), y: max(0, mark.y - 17), width: 96, height: 17)
      layers.append(.init(label.background(ThemeColor(.fault)), in: place, metrics))
    }
    return [ScreenScene.Layer(frame: panel, list: DisplayList([.fill(Rect(size: panel.size), .zero, background)]))]
      + layers.map { layer in
        let clip = Rect(size: panel.size).offsetBy(dx: -layer.frame.x, dy: -layer.frame.y)
        return ScreenScene.Layer(
          frame: layer.frame.offsetBy(dx: panel.x, dy: panel.y),
          list: DisplayList([.clip(clip, .zero)] + layer.list.commands + [.endClip]))
      }
  }
}

extension CollectionView {
  /// The viewport in content coordinates, moved along the scroll axis if it would not show the start of a frame.
  fileprivate func window(showing frame: Rect?) -> Rect {
    let window = viewportBounds
    guard let frame, case (let axis, let start) = (settings.axis, frame.origin[settings.axis]),
      start < window.origin[axis] || start > window.origin[axis] + window.size[axis] * 0.85
    else { return window }
    var origin = window.origin
    origin[axis] = start - window.size[axis] / 3
    if axis == .vertical, start < offsetRange.upperBound + window.height {
      origin.y = origin.y.clamped(to: offsetRange)
    }
    return Rect(origin: origin, size: window.size)
  }
}
