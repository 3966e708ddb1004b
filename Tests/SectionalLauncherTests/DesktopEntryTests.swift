#if Window && XML
  import Foundation
  import Sectional
  import SectionalLauncher
  import Testing

  /// These need `desktop-file-validate` and `gio`, which `make test` installs.
  @Suite final class DesktopEntryTests {
    private let folder: String = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    private var entry: DesktopEntry { DesktopEntry(ofApp: "org.example.Shelf", in: folder + "/data") }

    private var installedFiles: [String] {
      let names = (try? FileManager.default.subpathsOfDirectory(atPath: folder + "/data")) ?? []
      return names.filter { $0.contains("org.example") }.sorted()
    }

    @discardableResult private func write(_ text: String, to name: String) throws -> String {
      try writeFile(Array(text.utf8), to: "\(folder)/\(name)")
      return "\(folder)/\(name)"
    }

    /// Runs a program, and returns all that it and its children print.
    private func output(of command: String...) throws -> String {
      let (process, pipe) = (Process(), Pipe())
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["DBUS_SESSION_BUS_ADDRESS=disabled:"] + command
      process.standardOutput = pipe
      process.standardError = pipe
      try process.run()
      return String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    }

    @Test(arguments: [
      "plain", "two words", #"a"b'c\d"#, "$HOME`id`$(id)", "100% %f %%", "a=b", "<>~|&;*?#()", "Bücher 🙂", "\"\u{301}",
      "tab\tand\nExec=line\n", "\u{1B}[0m", "-n", " edges ", "\\s\\",
    ])
    func anEntryIsValidAndRunsExactlyItsCommand(text: String) throws {
      for programFolder in ["bin", text] {
        let program = try write("#!/bin/sh\nprintf '[%s]' \"$@\"\n", to: "\(programFolder)/program")
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: program)
        try entry.install(name: text, icon: nil, command: [program, "open", text, ""])
        #expect(try output(of: "desktop-file-validate", entry.path) == "")
        #expect(try output(of: "gio", "launch", entry.path) == "[open][\(text)][]")
      }
    }

    @Test func theIconIsCopiedIntoTheThemeAndRemovedWithTheEntry() throws {
      let svg = try write(#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>"#, to: "icon.svg")
      try entry.install(name: "Shelf", icon: svg, command: ["/bin/true"])
      #expect(installedFiles.last == "icons/hicolor/scalable/apps/org.example.Shelf.svg")
      try entry.install(name: "Shelf", icon: write("P1 1 1 0\n", to: "icon.pbm"), command: ["/bin/true"])
      #expect(installedFiles.dropFirst() == ["icons/hicolor/256x256/apps/org.example.Shelf.png"])
      try write("{}", to: "data/org.example.Shelf/store.json")
      #expect(try entry.remove())
      #expect(try !entry.remove())
      #expect(installedFiles == ["org.example.Shelf", "org.example.Shelf/store.json"])
    }

    @Test func anIconThatIsNoImageInstallsNothing() throws {
      let icon = try write("words", to: "icon.png")
      #expect(throws: ScreenError.self) { try entry.install(name: "Shelf", icon: icon, command: ["/bin/true"]) }
      #expect(installedFiles == [])
    }

    @Test func anotherProgramsEntryIsLeftAlone() throws {
      try write("[Desktop Entry]\nName=Other\n", to: "data/applications/org.example.Shelf.desktop")
      #expect(throws: ScreenError.self) { try entry.install(name: "Shelf", icon: nil, command: ["/bin/true"]) }
      #expect(throws: ScreenError.self) { try entry.remove() }
      #expect(try String(contentsOfFile: entry.path, encoding: .utf8).contains("Other"))
    }
  }
#endif
