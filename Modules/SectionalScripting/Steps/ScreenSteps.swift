extension StepKind {
  static var screenSteps: [StepKind] { [refresh, back, load, restart, resize, dump, render] }

  private static var refresh: StepKind {
    StepKind("refresh", help: "Pulls the screen down to refresh it.") { _ in .refresh }
  }
  private static var back: StepKind { StepKind("back", help: "Returns to the screen before.") { _ in .back } }
  private static var restart: StepKind {
    StepKind("restart", help: "Starts the app again, with only what was persisted.") { _ in .restart }
  }

  private static var dump: StepKind {
    StepKind("dump", help: "Prints what is in view as one line of JSON.") { _ in .dump }
  }

  private static var load: StepKind {
    let source = Attribute("src", .screenFile, required: true, help: "The screen's file, relative to the script.")
    return StepKind("load", help: "Applies another screen as an update.", attributes: [source]) {
      .load($0[source] ?? "")
    }
  }

  private static var resize: StepKind {
    let size = Attribute("size", .size, help: "The viewport's size.")
    let safeArea = Attribute("safe-area", .insets, help: "The safe area.")
    let textSize = Attribute<TextSize?>("text-size", .keyword, help: "The text size.")
    let appearance = Attribute<Appearance?>("appearance", .keyword, help: "Light or dark.")
    let direction = Attribute<ReadingDirection?>("direction", .keyword, help: "The direction of reading.")
    return StepKind(
      "resize", help: "Changes the environment.", attributes: [size, safeArea, textSize, appearance, direction]
    ) { step in
      .resize { environment in
        environment.size = step[size] ?? environment.size
        environment.safeArea = step[safeArea] ?? environment.safeArea
        environment.textSize = step[textSize] ?? environment.textSize
        environment.appearance = step[appearance] ?? environment.appearance
        environment.direction = step[direction] ?? environment.direction
      }
    }
  }

  private static var render: StepKind {
    let output = Attribute("output", .text, required: true, help: "A .png, .svg or .pdf file, relative to the script.")
    return StepKind("render", help: "Draws the viewport to a file.", attributes: [output]) { step in
      let (path, script) = (step[output] ?? "", step.place.path)
      let folder = script.lastIndex(of: "/").map { script[...$0] } ?? ""
      return .render(path.hasPrefix("/") || folder == "./" ? path : folder + path)
    }
  }
}

extension ScreenScript.Command {
  /// Pulls the screen down to refresh it.
  public static var refresh: Self {
    Self("refresh") { if !$0.screen.pullToRefresh() { throw ScriptPlayer.Failure("the screen has no <on-refresh>") } }
  }

  /// Returns to the screen before.
  public static var back: Self {
    Self("go back") { if !$0.screen.goBack() { throw ScriptPlayer.Failure(Diagnostic.noPageBefore(at: nil).message) } }
  }

  /// Applies the screen file at a path as an update.
  public static func load(_ path: String) -> Self {
    Self("load \(fileName(of: path))") { player in
      guard let model = player.screen.page.model else {
        throw ScriptPlayer.Failure("a screen built in Swift cannot load '\(path)'")
      }
      try model.load(fileAt: path)
    }
  }

  /// Closes every page and opens the first again, with only what was persisted. The clock and the stubs go on.
  public static var restart: Self {
    Self("restart") { player in
      guard let restart = player.screen.context.app.restart else {
        throw ScriptPlayer.Failure("a screen built in Swift cannot restart; make another screen with the same store")
      }
      try restart()
    }.with { $0.ignoresQuestions = true }
  }

  /// Changes the size or any other part of the environment.
  public static func resize(_ change: @escaping @Sendable (inout LayoutEnvironment) -> Void) -> Self {
    Self("resize") { change(&$0.screen.environment) }.with { $0.ignoresQuestions = true }
  }

  /// Asks for a report of what is in view.
  public static var dump: Self { Self("dump", role: .observation) { _ in }.with { $0.output = .dump } }

  /// Asks for a picture at a path.
  public static func render(_ path: String) -> Self {
    Self("render \(fileName(of: path))", role: .observation) { _ in }.with { $0.output = .render(path) }
  }

  private static func fileName(of path: String) -> Substring { path.split(separator: "/").last ?? "" }
}
