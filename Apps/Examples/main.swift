import Foundation
import Sectional

// `Examples` shows every example in the terminal, and `Examples tags` one of them.
let names: [String] = Array(CommandLine.arguments.dropFirst())
#if Window
  if names == ["window"] {
    try showGuestList()
    exit(0)
  }
#endif
#if Window && Markdown
  if names == ["chat"] {
    try showAssistant()
    exit(0)
  }
#endif
let chosen: [Example] = Example.all.filter { names.isEmpty || names.contains($0.name) }
if chosen.isEmpty {
  let known = Example.all.map(\.name).joined(separator: ", ")
  FileHandle.standardError.write(Data("There is no such example. Choose from: \(known).\n".utf8))
  exit(2)
}

for example in chosen {
  let screen = Screen(metrics: MonospaceMetrics.terminal)
  example.run(screen.collection)
  var painter = TerminalPainter(usesColor: false)
  painter.paint(screen.scene())
  print("== \(example.name)\n\(painter.output)")
}
