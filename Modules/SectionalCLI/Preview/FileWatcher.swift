#if Window
  import SectionalGTK

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  /// Tells when files have been saved. It watches their folders, since many editors save by renaming a new file.
  @MainActor
  final class FileWatcher {
    private final class Monitor {
      let pointer: UnsafeMutablePointer<GFileMonitor>?

      init(folder: String) {
        let file = g_file_new_for_path(folder)
        defer { g_object_unref(UnsafeMutableRawPointer(file)) }
        pointer = g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, nil, nil)
      }

      deinit {
        guard let pointer else { return }
        g_file_monitor_cancel(pointer)
        g_object_unref(pointer)
      }
    }

    /// One save is several events, and several files may be saved at once.
    private static let patience: Duration = .milliseconds(30)

    /// Receives the files that changed, spelled as they were given.
    var onChange: ((Set<String>) -> Void)?
    private var monitors: [String: Monitor] = [:]
    /// The given spellings of each absolute path.
    private var files: [String: [String]] = [:]
    private var openFolders: Set<String> = []
    private var changed: Set<String>?

    /// Watches some files, and whatever is in some folders, in place of those before.
    func watch(_ paths: Set<String>, andAllIn folders: [String] = []) {
      files = [:]
      for path in paths {
        for place in Set([Self.absolute(path), Self.resolved(path)]) { files[place, default: []].append(path) }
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
        try await Task.sleep(for: Self.patience)
        guard let self, let paths = changed else { return }
        changed = nil
        onChange?(paths)
      }
    }

    private static func absolute(_ path: String) -> String { URL(fileURLWithPath: path).standardizedFileURL.path }
    private static func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    static func folder(of path: String) -> String { URL(fileURLWithPath: path).deletingLastPathComponent().path }

    /// A folder and the nearest of those inside it, without hidden ones.
    static func folders(under root: String, limit: Int = 200) -> [String] {
      var (found, next) = ([root], 0)
      while next < found.count, found.count < limit {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: found[next])) ?? []
        found += names.filter { !$0.hasPrefix(".") }.map { found[next] + "/" + $0 }.filter(isFolder)
        next += 1
      }
      return Array(found.prefix(limit))
    }
  }
#endif
