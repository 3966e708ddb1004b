#if Window && XML
  import Sectional
  import SectionalGTK

  /// What the launcher remembers of an app: its window's size, and the hosts that the user has allowed.
  ///
  /// They have a file of their own, which a user can edit to take a permission back.
  final class LauncherSettings {
    private let path: String
    private let file: KeyFile

    /// - Parameters:
    ///   - folder: The folder of the app's store.
    ///   - screen: The screen's file, by which one that has no store is known.
    init(in folder: String?, forScreenAt screen: String) {
      func digest() -> String {
        String(taking: g_compute_checksum_for_string(G_CHECKSUM_SHA256, ScreenDocument.identity(ofFile: screen), -1))
          ?? ""
      }
      path = folder.map { $0 + "/launcher.ini" } ?? "\(StateStore.dataHome)/sectional/\(digest()).ini"
      file = KeyFile(contentsOf: path)
      if folder == nil { file["Screen", "path"] = ScreenDocument.identity(ofFile: screen) }
    }

    var allowedHosts: [String] {
      get { (file["Network", "allowed-hosts"] ?? "").split(separator: ";").map { String($0).trimmed } }
      set { file["Network", "allowed-hosts"] = newValue.joined(separator: ";") }
    }

    /// The size of the whole window while it is not maximized.
    var windowSize: (width: Int32, height: Int32)? {
      get {
        let sides = ["width", "height"].compactMap { Int32(file["Window", $0] ?? "") }.filter {
          (1...16384).contains($0)
        }
        return sides.count == 2 ? (sides[0], sides[1]) : nil
      }
      set {
        file["Window", "width"] = newValue.map { String($0.width) }
        file["Window", "height"] = newValue.map { String($0.height) }
      }
    }

    var isMaximized: Bool {
      get { file["Window", "maximized"] == "true" }
      set { file["Window", "maximized"] = String(newValue) }
    }

    func save() throws(ScreenError) { try file.writePrivately(to: path) }
  }
#endif
