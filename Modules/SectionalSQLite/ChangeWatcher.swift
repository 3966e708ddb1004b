#if SQLite
  import SectionalData

  #if canImport(Glibc)
    import Glibc
  #else
    import Darwin
  #endif

  /// Notices commits to a database, and the replacement of its file.
  struct ChangeWatcher {
    private let path: String
    /// `PRAGMA data_version` compares only on one connection, so this stays open until the file changes.
    private var connection: Connection?
    private var fileStamp: [Int] = []
    private var dataVersion: Int?
    private var wasLocked: Bool = false
    /// It starts at random, so that a version from another watcher never passes for one of these.
    private var version: Int = .random(in: .min ... .max)

    init(path: String) { self.path = path }

    /// Returns a number that differs from the last one if the database may have changed. It never waits for a lock.
    mutating func poll() -> Int {
      let stamp = Self.stamp(ofFile: path)
      if stamp != fileStamp { connection = nil }
      var latest: Int?
      do throws(LoadError) {
        if connection == nil { connection = try Connection(path: path, lockTimeout: .milliseconds(5)) }
        connection?.begin(Cancellation())
        latest = try connection?.integer("PRAGMA data_version")
      } catch {
        if error.isTransient {
          // Loading now would only fail. The end of the lock counts as a change, so that what it broke is loaded again.
          wasLocked = true
          return version
        }
        connection = nil
      }
      if wasLocked || stamp != fileStamp || latest != dataVersion { version &+= 1 }
      wasLocked = false
      fileStamp = stamp
      dataVersion = latest
      return version
    }

    /// SQLite does not notice a file that is moved or copied over its own.
    private static func stamp(ofFile path: String) -> [Int] {
      var status = stat()
      guard stat(path, &status) == 0 else { return [] }
      #if canImport(Glibc)
        let time = status.st_mtim
      #else
        let time = status.st_mtimespec
      #endif
      return [Int(truncatingIfNeeded: status.st_ino), Int(status.st_size), time.tv_sec, time.tv_nsec]
    }
  }
#endif
