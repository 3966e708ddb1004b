#if Window && XML
  import SectionalGTK

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  /// Tells when files have been saved. It watches their folders, since many editors save by renaming a new file.
  @MainActor
  final class FolderMonitors: FileWatching {
    private final class Monitor {
      let pointer: UnsafeMutablePointer<GFileMonitor>?

      init(folder: String) {
        let file = g_file_new_for_path(folder)
        defer { g_object_unref(UnsafeMutableRawPointer(file)) }
        pointer = sectional_monitor_folder(file)
      }

      deinit {
        guard let pointer else { return }
        g_file_monitor_cancel(pointer)
        g_object_unref(pointer)
      }
    }

    /// One save is several events, and several files may be saved at once.
    private static let delay: Duration = .milliseconds(30)

    var onChange: ((Set<String>) -> Void)?
    private var monitors: [String: Monitor] = [:]
    /// The given spellings of each absolute path.
    private var files: [String: [String]] = [:]
    private var openFolders: Set<String> = []
    private var changed: Set<String>?

    func watch(_ paths: Set<String>, andAllIn folders: [String]) {
      files = [:]
      for path in paths {
        for place in Set([Self.absolute(path), Self.resolved(path)].map(Self.firstMissingPart(of:))) {
          files[place, default: []].append(path)
        }
      }
      openFolders = Set(folders.map(Self.absolute))
      monitors = Dictionary(
        uniqueKeysWithValues: openFolders.union(files.keys.map(Self.folder(of:))).map {
          ($0, monitors[$0] ?? monitor($0))
        })
    }

    private func monitor(_ folder: String) -> Monitor {
      let monitor = Monitor(folder: folder)
      guard let pointer = monitor.pointer else { return monitor }
      connect(OpaquePointer(pointer), "changed") { [weak self] signal in
        // A file that is being written is not whole yet. A hint follows when it is closed.
        guard signal.enumeration(2) != G_FILE_MONITOR_EVENT_CHANGED.rawValue else { return }
        for file in [signal.object(0), signal.object(1)] {
          if let path = file.flatMap(g_file_peek_path) { self?.note(String(cString: path)) }
        }
      }
      return monitor
    }

    private func note(_ path: String) {
      guard files[path] != nil || openFolders.contains(Self.folder(of: path)) else { return }
      let isFirst = changed == nil
      changed = (changed ?? []).union(files[path] ?? [])
      guard isFirst else { return }
      Task { [weak self] in
        try await Task.sleep(for: Self.delay)
        guard let self, let paths = changed else { return }
        changed = nil
        onChange?(paths)
      }
    }

    private static func absolute(_ path: String) -> String { URL(fileURLWithPath: path).standardizedFileURL.path }
    private static func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    private static func folder(of path: String) -> String {
      URL(fileURLWithPath: path).deletingLastPathComponent().path
    }

    /// A file whose folder is not there yet is waited for by way of that folder.
    private static func firstMissingPart(of path: String) -> String {
      FileManager.default.fileExists(atPath: folder(of: path)) ? path : firstMissingPart(of: folder(of: path))
    }
  }
#endif
