import Dispatch
import SectionalCore
import SectionalData

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Keeps a store's file in step with its values, on a thread of its own.
///
/// The main thread only hands over references to values. Each write replaces the whole file, so states that changed
/// together reach the disk together, but only the states that have changed are encoded again.
final class StoreWriter: StoreBacking {
  /// How long changes gather before a write, so that typing does not cost one for each key.
  private static let delay: DispatchTimeInterval = .milliseconds(150)
  private static let retryDelay: DispatchTimeInterval = .milliseconds(500)

  /// What the main thread has handed over. It never waits long for this lock.
  private struct Inbox {
    var changes: [String: StoreEntry?]
    var hasNews: Bool = false
    var isScheduled: Bool = false
  }

  /// What a write works on. Its lock is held for the whole of one.
  private struct Work {
    /// Nil once the store is closed.
    var folder: StoreFolder?
    var unencoded: [String: StoreEntry?] = [:]
    var encoded: [String: EncodedState] = [:]
    var isBehind: Bool = false
    /// The failure of the last write, which has been reported.
    var failure: ScreenError?
  }

  private let queue: DispatchQueue = DispatchQueue(label: "sectional.store", qos: .utility)
  private let inbox: Locked<Inbox>
  private let work: Locked<Work>
  private let onProblem: @Sendable (Diagnostic) -> Void

  /// - Parameters:
  ///   - folder: Where it writes.
  ///   - entries: What the file holds now. Each is written again, whether or not any screen knows it.
  ///   - onProblem: Hears, on any thread, of a write that has failed, and not again until one has succeeded.
  init(folder: StoreFolder, entries: [String: StoreEntry], onProblem: @escaping @Sendable (Diagnostic) -> Void) {
    inbox = Locked(Inbox(changes: entries.mapValues(Optional.some)))
    work = Locked(Work(folder: folder))
    self.onProblem = onProblem
    Self.open.withLock { $0[ObjectIdentifier(self)] = self }
  }

  /// The writers to flush when the process exits. `atexit` passes its handler nothing, so they must be global.
  private static let open: Locked<[ObjectIdentifier: StoreWriter]> = {
    atexit { for writer in StoreWriter.open.withLock({ Array($0.values) }) { try? writer.flush() } }
    return Locked([:])
  }()

  func save(_ changes: [String: StoreEntry?]) {
    inbox.withLock { inbox in
      inbox.changes.merge(changes) { $1 }
      inbox.hasNews = true
    }
    schedule(after: Self.delay)
  }

  func flush() throws(ScreenError) { try write(closing: false) }

  func close() throws(ScreenError) {
    defer { Self.open.withLock { $0[ObjectIdentifier(self)] = nil } }
    try write(closing: true)
  }

  private func schedule(after delay: DispatchTimeInterval) {
    let wasScheduled = inbox.withLock { inbox in
      defer { inbox.isScheduled = true }
      return inbox.isScheduled
    }
    guard !wasScheduled else { return }
    queue.asyncAfter(deadline: .now() + delay) { [self] in
      inbox.withLock { $0.isScheduled = false }
      try? flush()
    }
  }

  private func write(closing: Bool) throws(ScreenError) {
    let (failure, isNew): (ScreenError?, Bool) = work.withLock { work in
      guard let folder = work.folder else { return (nil, false) }
      if closing { work.folder = nil }
      takeChanges(into: &work)
      let earlier = work.failure.take()
      do throws(ScreenError) { try write(&work, to: folder) } catch {
        work.failure = ScreenError(
          "cannot save to '\(StoreFolder.file(in: folder.path))': \(error.diagnostics[0].message); "
            + "what was saved before is unchanged")
      }
      return (work.failure, work.failure?.diagnostics != earlier?.diagnostics)
    }
    guard let failure else { return }
    if isNew { failure.diagnostics.forEach(onProblem) }
    throw failure
  }

  private func write(_ work: inout Work, to folder: StoreFolder) throws(ScreenError) {
    guard work.isBehind else { return }
    for (name, entry) in work.unencoded {
      do { work.encoded[name] = try entry.map { try StateEncoder.encode($0.content()) } } catch {
        let reason = (error as? ScreenError)?.diagnostics.first?.message ?? "\(error)"
        throw ScreenError("the state '\(name)' cannot be written, since \(reason)")
      }
      work.unencoded[name] = .none
    }
    let pieces = try StoreFormat.pieces(of: work.encoded)
    do { try folder.replaceFile(with: pieces) } catch {
      // The disk may recover with no further change to the states.
      schedule(after: Self.retryDelay)
      throw error
    }
    work.isBehind = false
  }

  private func takeChanges(into work: inout Work) {
    let changes = inbox.withLock { inbox -> [String: StoreEntry?]? in
      guard inbox.hasNews else { return nil }
      defer { inbox = Inbox(changes: [:], isScheduled: inbox.isScheduled) }
      return inbox.changes
    }
    guard let changes else { return }
    work.isBehind = true
    for (name, entry) in changes {
      guard case .value(let content)? = entry else {
        work.unencoded.updateValue(entry, forKey: name)
        continue
      }
      work.unencoded[name] = .value(SourcedValue(content.value.withOwnLists, from: content.origin))
    }
  }
}

extension DataValue {
  /// The same value with copies of its outermost lists.
  ///
  /// A screen edits a long list in place only if nothing else holds it. So the writer lets go of the original at once,
  /// and the main thread is spared the copy.
  fileprivate var withOwnLists: DataValue {
    switch self {
    case .list(let values): .list(values.map(\.self))
    case .object(let members) where !members.isElement: .object(DataObject(members.map { ($0, $1.withOwnLists) }))
    default: self
    }
  }
}
