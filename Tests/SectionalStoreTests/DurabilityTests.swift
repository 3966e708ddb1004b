import Foundation
import Observation
import SectionalCore
import SectionalStore
import Testing

@MainActor @Suite struct DurabilityTests {
  private let scratch: Scratch = Scratch()

  @Test func aChangeIsWrittenByItselfAndOffTheMainThread() throws {
    let (store, wasOnMain) = (try scratch.open(), Locked<Bool?>(nil))
    let entry = StoreEntry.deferred(origin: .screen) {
      wasOnMain.withLock { $0 = Thread.isMainThread }
      return 1
    }
    store.update(["a": entry], by: nil)
    #expect(try eventually { try scratch.stored("a") == 1 })
    #expect(wasOnMain.withLock { $0 } == false)
    try store.close()
  }

  @Test func aStoreThatNothingChangesIsNotWritten() throws {
    try scratch.open().close()
    #expect(scratch.names == [])
  }

  @Test func onlyTheUserCanReadIt() throws {
    let store = try scratch.open()
    store.setValue("hush", named: "token")
    try store.close()
    let modes = try [scratch.path + "/..", scratch.path, scratch.file].map {
      try FileManager.default.attributesOfItem(atPath: $0)[.posixPermissions] as? Int
    }
    #expect(modes == [0o700, 0o700, 0o600])
  }

  /// What another process can see at any moment is what it would find after a crash at that moment.
  @Test func theFileIsAWholeStateAtEveryMoment() throws {
    let (store, path) = (try scratch.open(), scratch.path)
    let seen = Locked((whole: 0, torn: 0, isOver: false))
    func change(to number: Int) throws {
      let entry = StoreEntry.value(SourcedValue(.text(String(repeating: "\(number) ", count: 5000)), from: .screen))
      store.update(["a": entry, "b": entry], by: nil)
      try store.flush()
    }
    try change(to: 0)
    Thread.detachNewThread {
      while !seen.withLock({ $0.isOver }) {
        let isWhole = (try? StateStore(reading: path)).map {
          $0.contains("a") && $0.value(named: "a") == $0.value(named: "b")
        }
        seen.withLock { if isWhole == true { $0.whole += 1 } else { $0.torn += 1 } }
      }
    }
    var number = 0
    while number < 30 || seen.withLock({ $0.whole + $0.torn < 30 }) {
      number += 1
      try change(to: number)
    }
    #expect(seen.withLock { $0.torn } == 0)
    seen.withLock { $0.isOver = true }
  }

  @Test func whatACrashLeavesHalfWrittenIsReplaced() throws {
    try scratch.write(#"{"format":"sect"#, to: "store.json.new")
    let store = try scratch.open()
    store.setValue(1, named: "a")
    try store.close()
    #expect(scratch.names == ["store.json"])
    #expect(scratch.problems == [])
  }

  @Test func aFailedWriteIsReportedOnceKeepsTheOldDataAndIsTriedAgain() throws {
    let store = try scratch.open()
    store.setValue(1, named: "a")
    try store.flush()
    try scratch.write("", to: "store.json.new/obstacle")
    store.setValue(2, named: "a")
    for _ in 0..<2 { #expect(throws: ScreenError.self) { try store.flush() } }
    #expect(eventually { !scratch.problems.isEmpty })
    #expect(try scratch.stored("a") == 1)
    try FileManager.default.removeItem(atPath: scratch.path + "/store.json.new")
    #expect(try eventually { try scratch.stored("a") == 2 })
    #expect(scratch.problems.map { $0.hasPrefix("cannot save to") } == [true])
    try store.close()
  }

  @Test func eachDamagedStoreIsSetAsideAndReported() throws {
    for text in ["first", "second"] {
      try scratch.write(text)
      let store = try scratch.open()
      #expect(store.names == [])
      store.setValue(1, named: "a")
      try store.close()
    }
    #expect(try String(contentsOfFile: scratch.file + ".damaged-1", encoding: .utf8) == "first")
    #expect(try String(contentsOfFile: scratch.file + ".damaged-2", encoding: .utf8) == "second")
    #expect(scratch.problems.last?.contains("is kept as '\(scratch.file).damaged-2'") == true)
  }

  @Test func aNewerStoreIsRefusedAndLeftAlone() throws {
    let newer = #"{"format":"sectional-store","version":2,"tables":[]}"#
    try scratch.write(newer)
    #expect(#expect(throws: ScreenError.self) { try scratch.open() }?.description.contains("version 2") == true)
    #expect(scratch.text == newer)
    #expect(scratch.names == ["store.json"])
  }

  @Test func aSecondCopyIsRefusedUntilTheFirstHasClosed() throws {
    let first = try scratch.open()
    first.setValue(1, named: "a")
    #expect(#expect(throws: ScreenError.self) { try scratch.open() }?.description.contains("already running") == true)
    try first.close()
    let second = try scratch.open()
    second.setValue(2, named: "b")
    first.setValue(3, named: "a")
    try first.flush()
    try second.close()
    #expect(try [scratch.stored("a"), scratch.stored("b")] == [1, 2])
  }

  @Test func aNameCanBeForgotten() throws {
    let store = try scratch.open()
    store.setValue(1, named: "a")
    store.setValue(.null, named: "b")
    try store.flush()
    store.setValue(nil, named: "a")
    try store.close()
    #expect(try StateStore(reading: scratch.path).names == ["b"])
  }

  @Test(arguments: ["", "shelf", "org..shelf", "../x.y", "org.example/Shelf", "org.7zip", "org.é"])
  func anAppsIDCannotNameAnotherFolder(id: String) {
    #expect(throws: ScreenError.self) { try StateStore.folder(ofApp: id) }
  }

  #if os(Linux)
    @Test func aChangeIsWrittenWhenTheProcessExits() async throws {
      await #expect(processExitsWith: .success) { [path = scratch.path as String] in
        let store = try StateStore(folder: path)
        await store.setValue(1, named: "a")
        withExtendedLifetime(store) { exit(0) }
      }
      #expect(try scratch.stored("a") == 1)
    }
  #endif
}

@MainActor @Suite struct PersistedTests {
  private struct Book: Codable, Equatable {
    var title: String
  }

  @Test func aSwiftValueLasts() throws {
    let scratch = Scratch()
    for count in 0..<2 {
      let store = try scratch.open()
      let books = try Persisted("books", default: [Book](), in: store)
      #expect(books.value.count == count)
      books.value.append(Book(title: "Emma"))
      try store.close()
    }
    #expect(try scratch.stored("books") == [["title": "Emma"], ["title": "Emma"]])
  }

  @Test func itIsObservableAndFollowsItsStore() throws {
    let (store, changes) = (StateStore(), Locked(0))
    let count = try Persisted("count", default: 7, in: store)
    withObservationTracking {
      _ = count.value
    } onChange: {
      changes.withLock { $0 += 1 }
    }
    store.setValue(2, named: "count")
    #expect(count.value == 2)
    #expect(changes.withLock { $0 } == 1)
    store.setValue(nil, named: "count")
    #expect(count.value == 7)
  }

  @Test func aStoredValueOfAnotherTypeIsAnErrorAndStays() {
    let store = StateStore(["books": "none"])
    #expect(throws: DecodingError.self) { try Persisted("books", default: [Book](), in: store) }
    #expect(store.value(named: "books") == "none")
  }
}
