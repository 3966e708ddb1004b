#if Window && XML
  import Sectional
  import SectionalGTK

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif
  #if canImport(Glibc)
    import Glibc
  #endif

  /// An app's place in the desktop's launcher: its entry and its icon, under `$XDG_DATA_HOME`.
  package struct DesktopEntry {
    private static let group: String = "Desktop Entry"
    /// Marks an entry as one that this program wrote, and so may replace or remove.
    private static let markKey: String = "X-Sectional"
    private static let pngSize: Int32 = 256

    private let id: String
    private let dataHome: String

    package init(ofApp id: String, in dataHome: String = StateStore.dataHome) {
      self.id = id
      self.dataHome = dataHome
    }

    /// The entry's file.
    package var path: String { "\(dataHome)/applications/\(id).desktop" }

    private var iconTheme: String { dataHome + "/icons/hicolor" }
    private var svgIcon: String { "\(iconTheme)/scalable/apps/\(id).svg" }
    private var pngIcon: String { "\(iconTheme)/\(Self.pngSize)x\(Self.pngSize)/apps/\(id).png" }

    /// Writes the entry and copies the icon, in place of those of an earlier install.
    ///
    /// - Parameters:
    ///   - name: What the launcher calls the app.
    ///   - icon: An image file.
    ///   - command: The absolute path of the program to run, and its arguments.
    package func install(name: String, icon: String?, command: [String]) throws(ScreenError) {
      _ = try isInstalled()
      let copy = try icon.map(installIcon)
      for stale in [svgIcon, pngIcon] where stale != copy { try Self.removeFile(stale) }
      let file = KeyFile()
      // An icon's name may not end like a file's, as an id such as org.example.svg does.
      let iconName = ["png", "svg", "xpm"].contains { id.hasSuffix("." + $0) } ? copy : id
      let keys: KeyValuePairs<String, String?> = [
        "Type": "Application", "Name": name.split(whereSeparator: \.isWhitespace).joined(separator: " ").printable,
        "Exec": ExecLine.running(command), "Icon": copy == nil ? "application-x-executable" : iconName,
        "Categories": "Utility;", "Terminal": "false", "StartupNotify": "true", "StartupWMClass": id,
        Self.markKey: "true",
      ]
      for (key, value) in keys { file[Self.group, key] = value }
      try writeFile(file.bytes, to: path)
    }

    /// Removes the entry and the icon, and leaves the app's data. Returns false if it was not installed.
    package func remove() throws(ScreenError) -> Bool {
      guard try isInstalled() else { return false }
      for file in [path, svgIcon, pngIcon] { try Self.removeFile(file) }
      return true
    }

    /// - Throws: If another program's entry has the id.
    private func isInstalled() throws(ScreenError) -> Bool {
      guard FileManager.default.fileExists(atPath: path) else { return false }
      guard KeyFile(contentsOf: path)[Self.group, Self.markKey] == "true" else {
        throw ScreenError("'\(path)' was not written by `sectional install`, so it is left alone; choose another 'app'")
      }
      return true
    }

    /// An icon theme takes an SVG file as it is, and any other image as a PNG file of one of its sizes.
    private func installIcon(_ source: String) throws(ScreenError) -> String {
      guard let pixbuf = gdk_pixbuf_new_from_file_at_size(source, Self.pngSize, Self.pngSize, nil) else {
        throw ScreenError("the icon '\(source)' cannot be read as an image")
      }
      defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
      let isSVG = source.lowercased().hasSuffix(".svg")
      var (buffer, count): (UnsafeMutablePointer<CChar>?, gsize) = (nil, 0)
      let isRead =
        isSVG
        ? g_file_get_contents(source, &buffer, &count, nil)
        : gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &count, "png", nil, nil, nil)
      defer { g_free(buffer) }
      guard isRead != 0 else { throw ScreenError("the icon '\(source)' cannot be copied") }
      try writeFile(Array(UnsafeRawBufferPointer(start: buffer, count: Int(count))), to: isSVG ? svgIcon : pngIcon)
      // Desktops look for new icons, past any cache, when the theme's own folder has changed.
      try? FileManager.default.setAttributes([.modificationDate: Date()], ofItemAtPath: iconTheme)
      return isSVG ? svgIcon : pngIcon
    }

    private static func removeFile(_ path: String) throws(ScreenError) {
      guard unlink(path) != 0, errno != ENOENT, errno != ENOTDIR, case let reason = String(cString: strerror(errno))
      else { return }
      throw ScreenError("cannot remove '\(path)': \(reason)")
    }

    /// The absolute path of this program, by the name that it was started with, so that a link to it may be moved on.
    package static func ownProgram() throws(ScreenError) -> String {
      let name = CommandLine.arguments[0]
      return try absolutePath(of: name.contains("/") ? name : String(taking: g_find_program_in_path(name)) ?? name)
    }

    /// A path that leads to the same file from any working directory. A final link stays, as it decides a screen's folder.
    package static func absolutePath(of path: String) throws(ScreenError) -> String {
      let name = String(taking: g_path_get_basename(path)) ?? path
      let absolute =
        isFolder(path)
        ? ScreenDocument.identity(ofFile: path) : ScreenDocument.identity(ofFile: XMLFile.folder(of: path)) + "/" + name
      guard absolute.hasPrefix("/"), FileManager.default.fileExists(atPath: absolute) else {
        throw ScreenError("a desktop entry cannot name '\(absolute)', since that path is not UTF-8 or leads nowhere")
      }
      return absolute
    }
  }
#endif
