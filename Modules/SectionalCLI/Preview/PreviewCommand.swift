import Sectional

#if Window
  import SectionalGTK
#endif

extension Command {
  static let preview: Command = Command(
    name: "preview", operands: "FILE|FOLDER", operandCount: 1...1,
    summary: "Open a screen, or a folder of them, in a window that follows every save.",
    // The window draws at the display's scale.
    options: Option.shared.filter { $0.name != Option.scale.name }
  ) { call in
    #if Window
      try Preview(call).run()
    #else
      throw ScreenError.needsTrait("Window", for: "window to preview in")
    #endif
  }
}
