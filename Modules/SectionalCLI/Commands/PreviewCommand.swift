import Sectional
import SectionalPreview

extension Command {
  static let preview: Command = Command(
    name: "preview", operands: "FILE|FOLDER", operandCount: 1...1,
    summary: "Open a screen, or a folder of them, in a window that follows every save.",
    // The window draws at the display's scale.
    options: Option.shared.filter { $0.name != Option.scale.name }, storeUse: .writes
  ) { call in
    #if Window && XML
      let (path, offset) = (call.operands[0], try call.arguments.value(.offset, as: .number))
      // A faulty screen opens, to be mended. One that is not there is a slip of the hand.
      if !XMLFile.exists(path) { _ = try call.load(path) }
      let preview = try WindowPreview(
        path: path, options: call.liveOptions(),
        environment: call.arguments.environment(),
        onProblems: call.console.report, onNotice: { try? call.console.output($0 + "\n") })
      if let document = preview.screen?.document, !isFolder(path) {
        try call.requireDeclaredData(in: [document])
      }
      if let offset { preview.screen?.collection.scroll(to: offset) }
      preview.run()
    #else
      throw ScreenError.needsTrait("Window", for: "window to preview in")
    #endif
  }

  static let run: Command = Command(
    name: "run", operands: "FILE", operandCount: 1...1,
    summary: "Run a screen in the terminal, with keys and the mouse, and follow every save.",
    options: [.offset, .direction, .appearance, .color] + Option.regional + Option.loading, storeUse: .owns
  ) { call in
    #if XML
      let preview = try TerminalPreview(
        path: call.operands[0], options: call.liveOptions(),
        environment: call.arguments.environment(),
        usesColor: call.usesColor())
      try call.requireDeclaredData(in: [preview.screen.document].compactMap(\.self))
      if let offset = try call.arguments.value(.offset, as: .number) { preview.screen.collection.scroll(to: offset) }
      call.storeSession.show = { preview.notice = $0 }
      preview.onPoll = call.storeSession.deliverProblems
      do throws(ScreenError) { try preview.run() } catch {
        throw ScreenError(
          "\(error.diagnostics[0].message); `sectional show \(call.operands[0])` draws the screen into a pipe or a file"
        )
      }
      call.console.report(preview.diagnostics)
      try call.console.output(preview.events.map { $0 + "\n" }.joined())
    #else
      _ = try call.load(call.operands[0])
    #endif
  }
}
