import SectionalScripting

/// How a screen is compared with its snapshot.
public struct SnapshotOptions: Sendable {
  /// Whether the snapshot is written instead.
  public var records: Bool
  /// Whether recording leaves alone a snapshot that matches.
  package var keepsMatches: Bool = false
  /// Whether pictures are kept beside the frames. A snapshot that has them keeps them, and is always compared by them.
  public var includesPictures: Bool
  /// Where the pictures of a mismatch go. By default `failures`, beside the snapshot.
  public var failureFolder: String?
  /// What to write at the top of the file, for ``SnapshotHeader`` to give back.
  package var notes: [(name: String, value: String)] = []

  /// Creates options.
  public init(records: Bool = false, includesPictures: Bool = false, failureFolder: String? = nil) {
    (self.records, self.includesPictures, self.failureFolder) = (records, includesPictures, failureFolder)
  }
}

/// What came of comparing a screen with its snapshot.
public struct SnapshotResult: Sendable, CustomStringConvertible {
  /// The outcome.
  public enum Status: String, Sendable {
    /// The screen is as recorded.
    case matched
    /// The snapshot was written.
    case recorded
    /// There is no snapshot.
    case missing
    /// The snapshot was made with other fonts, which may be all that is wrong.
    case fontsChanged
    /// The screen has changed.
    case mismatched
  }

  /// The outcome.
  public var status: Status
  /// What differs, in words.
  public var differences: [String] = []
  /// The paths of the old, new and difference pictures that were written.
  public var pictures: [String] = []

  /// Whether a test should pass.
  public var passed: Bool { status == .matched || status == .recorded }

  /// The differences and the pictures, one a line.
  public var description: String {
    passed ? status.rawValue : (differences + pictures.map { "see \($0)" }).map(\.printable).joined(separator: "\n")
  }
}

/// Compares a screen with the snapshot in a file, or records it there.
///
/// ```swift
/// let result = try checkSnapshot(of: screen, at: "Tests/snapshots/inbox.snap")
/// #expect(result.passed, "\(result)")
/// ```
///
/// - Parameters:
///   - screen: The screen, under the environment to test.
///   - script: Steps to run on the screen. With them, the viewport after each is compared; without, all the content.
///   - path: The snapshot's file, which by custom ends in `.snap`.
///   - options: Whether to record, and whether with pictures.
/// - Returns: The outcome, with what differs.
/// - Throws: A `ScreenError` if a step or an expectation fails, or if a file cannot be read or written.
@MainActor
public func checkSnapshot(
  of screen: Screen, playing script: ScreenScript? = nil, at path: String, options: SnapshotOptions = SnapshotOptions()
) throws -> SnapshotResult {
  let check = SnapshotCheck(
    capture: try Capture(screen, playing: script),
    files: SnapshotFiles(path: path, failureFolder: options.failureFolder),
    wantsPictures: options.includesPictures, notes: options.notes.map { Recording.Fact(name: $0, value: $1) })
  if options.records, options.keepsMatches, let result = try? check.compare(), result.passed { return result }
  check.files.removeFailures()
  return try options.records ? check.record() : check.compare()
}

/// Deletes a snapshot and its pictures.
package func removeSnapshot(at path: String) throws(ScreenError) {
  try SnapshotFiles(path: path, failureFolder: nil).removeAll()
}

@MainActor
private struct SnapshotCheck {
  let capture: Capture
  let files: SnapshotFiles
  let wantsPictures: Bool
  let notes: [Recording.Fact]

  private func number(ofStep index: Int) -> Int { capture.isScript || index > 0 ? index + 1 : 0 }

  private func png(_ scene: ScreenScene) throws(ScreenError) -> [UInt8] {
    guard let graphics = capture.graphics else { throw ScreenError("pictures need real fonts, not monospace metrics") }
    return try graphics.png(of: scene)
  }

  func record() throws(ScreenError) -> SnapshotResult {
    var (recording, existing) = (capture.recording, try files.text())
    if existing?.isEmpty == true { existing = nil }
    if let existing, !Recording.isRecording(existing), !files.path.hasSuffix(".snap") {
      throw ScreenError("'\(files.path)' is not a snapshot, so it is not replaced")
    }
    recording.hasPictures =
      wantsPictures || existing?.split(whereSeparator: \.isNewline).contains("pictures: yes") == true
    recording.notes = notes
    recording.fonts = capture.fonts(ofSteps: recording.steps)
    if recording.hasPictures {
      // All are made before any is written, so that a failure leaves the old ones whole.
      let steps = try recording.steps.indices.map { index throws(ScreenError) in
        try capture.pictures(ofStep: index).map { picture throws(ScreenError) in try png(picture.scene()) }
      }
      for (index, pictures) in steps.enumerated() {
        for (piece, picture) in pictures.enumerated() {
          try writeFile(picture, to: files.picture(ofStep: number(ofStep: index), piece: piece))
        }
        files.removePictures(ofStep: number(ofStep: index), fromPiece: pictures.count)
      }
      files.removePictures(afterStep: number(ofStep: steps.count - 1))
    }
    try writeFile(Array(recording.text.utf8), to: files.path)
    return SnapshotResult(status: .recorded)
  }

  func compare() throws(ScreenError) -> SnapshotResult {
    guard let text = try files.text() else {
      return SnapshotResult(status: .missing, differences: ["there is no snapshot at \(files.path); record one"])
    }
    let old = try Recording(text: text, path: files.path)
    var new = capture.recording
    if old.version == 1, !capture.isScript { new.steps = Array(new.steps.prefix(1)) }
    new.fonts = capture.fonts(ofSteps: new.steps)
    var result = SnapshotResult(status: .mismatched)
    if wantsPictures, !old.hasPictures {
      result = SnapshotResult(status: .missing, differences: ["the snapshot has no pictures; record them"])
    }
    if old.steps.count != new.steps.count {
      result.differences.append("the number of steps changed from \(old.steps.count) to \(new.steps.count)")
    }
    for index in 0..<min(old.steps.count, new.steps.count) { try compare(step: index, of: old, into: &result) }
    if let change = Self.fontChange(from: old, to: new) {
      result.status = .fontsChanged
      result.differences.insert(change, at: 0)
    }
    return result.differences.isEmpty ? SnapshotResult(status: .matched) : result
  }

  private func compare(step index: Int, of old: Recording, into result: inout SnapshotResult) throws(ScreenError) {
    let (step, number) = (capture.recording.steps[index], number(ofStep: index))
    let difference = StepDifference(from: old.steps[index], to: step, version: old.version)
    var sentences = Array(difference.sentences.prefix(20))
    if difference.sentences.count > 20 { sentences.append("and \(difference.sentences.count - 20) more differences") }
    var pictures: [[UInt8]] = []
    // Version 1 kept only the first picture of a screen.
    let pieces = old.hasPictures ? try capture.pictures(ofStep: index).prefix(old.version > 1 ? .max : 1) : []
    for (piece, picture) in pieces.enumerated() {
      let path = files.picture(ofStep: number, piece: piece)
      guard let before = try SnapshotFiles.read(path) else {
        sentences.append("there is no picture at \(path); record one")
        continue
      }
      let scene = picture.scene()
      let now = try png(scene)
      do {
        guard let change = try capture.graphics?.difference(from: before, to: now) else { continue }
        let names = StepDifference.names(in: step) { frame in
          let moved = frame.offsetBy(dx: -picture.origin.x, dy: -picture.origin.y)
          return change.touches(moved.scaled(by: scene.scale))
        }
        sentences.append(
          (pieces.count > 1 ? "picture \(piece + 1) of \(pieces.count)" : "the picture")
            + " differs in \(change.pixelCount) pixel\(change.pixelCount == 1 ? "" : "s"), \(names.map { "in " + $0 } ?? "outside every cell")"
        )
        if pictures.isEmpty { pictures = [before, now, change.png] }
      } catch {
        sentences.append("the picture \(path) is damaged; record it again")
      }
    }
    if pictures.isEmpty, !difference.sentences.isEmpty, capture.graphics != nil {
      pictures = try capture.sketches(ofStep: index, old: old.steps[index], difference: difference).map(png)
    }
    result.differences += sentences.map {
      capture.isScript ? "step \(number), \(step.title): \($0)" : index > 0 ? "\(step.title): \($0)" : $0
    }
    if !pictures.isEmpty { result.pictures += try files.writeFailure(pictures, ofStep: number) }
  }

  /// New text may rightly need more fonts or fewer, but not others in place of the old ones.
  private static func fontChange(from old: Recording, to new: Recording) -> String? {
    func characters(_ recording: Recording) -> Set<Character> {
      Set(recording.steps.lazy.flatMap(\.elements).compactMap(\.text).joined())
    }
    let (lost, gained) = (old.fonts.filter { !new.fonts.contains($0) }, new.fonts.filter { !old.fonts.contains($0) })
    guard old.fonts != new.fonts, (!lost.isEmpty && !gained.isEmpty) || characters(old) == characters(new) else {
      return nil
    }
    func list(_ fonts: [String]) -> String { fonts.joined(separator: ", ") }
    return "the fonts changed: it was recorded with \(list(old.fonts)), and is now set in \(list(new.fonts))"
      + "; install the recorded fonts, or record it again"
  }
}

/// What the top of a snapshot's file says.
package struct SnapshotHeader {
  package let version: Int
  package let notes: [(name: String, value: String)]

  /// Whether recording it again would add to what it holds.
  package var isOutdated: Bool { version < Recording.currentVersion }

  /// Nil if there is no such file, or it is no snapshot.
  package init?(path: String) {
    guard let bytes = try? SnapshotFiles.read(path) else { return nil }
    let top = bytes.prefix(upTo: bytes.firstRange(of: "\n== ".utf8)?.lowerBound ?? bytes.count)
    guard let recording = try? Recording(text: String(decoding: top, as: UTF8.self), path: path) else { return nil }
    version = recording.version
    notes = recording.notes.map { ($0.name, $0.value) }
  }
}
