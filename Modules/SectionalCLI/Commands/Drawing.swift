import Sectional

extension Command {
  private static let output: Option = Option(
    "output", short: "o", value: "OUT", "The .png, .svg or .pdf file to write.")

  static let render: Command = Command(
    name: "render", operands: "FILE -o OUT", operandCount: 1...1, summary: "Draw a screen to a PNG, SVG or PDF file.",
    options: [output, .full] + Option.shared
  ) { call in
    guard let path = call.arguments.text(output) else {
      throw UsageError("render needs -o with a .png, .svg or .pdf file")
    }
    guard PictureFormat(path: path) != nil else {
      throw UsageError(PictureFormat.complaint(aboutPath: path))
    }
    try requireGraphics()
    try call.screen(call.operands[0], metrics: call.realMetrics(), isWhole: call.arguments.has(.full)).draw(
      to: path, full: call.arguments.has(.full))
  }

  static let show: Command = Command(
    name: "show", operands: "FILE", operandCount: 1...1, summary: "Draw a screen in the terminal.",
    options: [.full, .color] + Option.shared
  ) { call in
    let usesColor = try call.usesColor()
    let screen = try call.screen(
      call.operands[0], metrics: MonospaceMetrics.terminal, isWhole: call.arguments.has(.full))
    var painter = TerminalPainter(usesColor: usesColor)
    painter.paint(try screen.terminalScene(full: call.arguments.has(.full)))
    try call.console.output(painter.output)
  }

  static func requireGraphics() throws(ScreenError) {
    #if !Graphics
      throw .needsTrait("Graphics", for: "real fonts to draw a picture with")
    #endif
  }
}

extension Screen {
  /// The viewport or all the content, unless that is more than a terminal is given.
  fileprivate func terminalScene(full: Bool) throws(ScreenError) -> ScreenScene {
    let (viewport, axis) = (environment.sanitized.size, collection.settings.axis)
    let greatest = TerminalPainter.greatestLength(along: axis, across: viewport[axis.flipped])
    let tooLarge = ScreenError(
      "the drawing is past the terminal's limit of \(TerminalPainter.greatestColumnCount) columns or "
        + "\(TerminalPainter.greatestCharacterCount) characters; "
        + (viewport[axis] > greatest ? "use a smaller --size" : "leave out --full and scroll with --offset"))
    guard viewport[axis] <= greatest else { throw tooLarge }
    try collection.requireUncrowded()
    guard full else { return scene() }
    guard !collection.contentExceeds(greatest) else { throw tooLarge }
    return scene(of: fullBounds())
  }

  func draw(to path: String, full: Bool = false) throws(ScreenError) {
    try Command.requireGraphics()
    #if Graphics
      try write(to: path, full: full)
    #endif
  }
}
