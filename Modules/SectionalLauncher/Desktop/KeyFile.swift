#if Window && XML
  import Sectional
  import SectionalGTK

  /// A file of groups and keys, in the syntax of desktop entries. GLib reads, escapes and writes it.
  final class KeyFile {
    private let file: OpaquePointer? = g_key_file_new()

    /// - Parameter path: A file to start from. One that is missing or cannot be read gives no keys.
    init(contentsOf path: String? = nil) {
      if let path { sectional_load_key_file(file, path) }
    }

    deinit { g_key_file_unref(file) }

    subscript(group: String, key: String) -> String? {
      get { String(taking: g_key_file_get_string(file, group, key, nil)) }
      set {
        guard let newValue else { return _ = g_key_file_remove_key(file, group, key, nil) }
        g_key_file_set_string(file, group, key, newValue)
      }
    }

    var bytes: [UInt8] { Array((String(taking: g_key_file_to_data(file, nil, nil)) ?? "").utf8) }

    /// Writes the whole file or nothing, so that only the user can read it.
    func writePrivately(to path: String) throws(ScreenError) {
      g_mkdir_with_parents(XMLFile.folder(of: path), 0o700)
      var error: UnsafeMutablePointer<GError>?
      guard sectional_replace_file(path, String(decoding: bytes, as: UTF8.self), -1, 0o600, &error) == 0 else { return }
      defer { g_error_free(error) }
      throw ScreenError("cannot write '\(path)': \(error.map { String(cString: $0.pointee.message) } ?? "")")
    }
  }

  extension String {
    /// Copies a string that GLib has allocated, and frees it.
    init?(taking text: UnsafeMutablePointer<CChar>?) {
      guard let text else { return nil }
      self.init(cString: text)
      g_free(text)
    }
  }
#endif
