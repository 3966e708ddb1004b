import SectionalScreen

/// How a screen is compared with its snapshot.
public struct SnapshotOptions: Sendable {
  /// Whether the snapshot is written instead.
  public var records: Bool
  /// Whether pictures are kept beside the frames. A snapshot that has them keeps them, and is always compared by them.
  public var includesPictures: Bool
  /// Where the pictures of a mismatch go. By default `failures`, beside the snapshot.
  public var failureFolder: String?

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
    wantsPictures: options.includesPictures)
  check.files.removeFailures()
  return try options.records ? check.record() : check.compare()
}

@MainActor
private struct SnapshotCheck {
  let capture: Capture
  let files: SnapshotFiles
  let wantsPictures: Bool

  private func number(ofStep index: Int) -> Int { capture.isScript ? index + 1 : 0 }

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
    if recording.hasPictures {
      let pictures = try recording.steps.indices.map { index throws(ScreenError) in
        try png(capture.scene(ofStep: index).scene)
      }
      for (index, picture) in pictures.enumerated() {
        try writeFile(picture, to: files.picture(ofStep: number(ofStep: index)))
      }
      files.removePictures(afterStep: number(ofStep: pictures.count - 1))
    }
    try writeFile(Array(recording.text.utf8), to: files.path)
    return SnapshotResult(status: .recorded)
  }

  func compare() throws(ScreenError) -> SnapshotResult {
    guard let text = try files.text() else {
      return SnapshotResult(status: .missing, differences: ["there is no snapshot at \(files.path); record one"])
    }
    let (old, new) = (try Recording(text: text, path: files.path), capture.recording)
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
    let difference = StepDifference(from: old.steps[index], to: step)
    var sentences = Array(difference.sentences.prefix(20))
    if difference.sentences.count > 20 { sentences.append("and \(difference.sentences.count - 20) more differences") }
    var pictures: [[UInt8]] = []
    if old.hasPictures {
      let (path, now) = (files.picture(ofStep: number), try png(capture.scene(ofStep: index).scene))
      if let before = try SnapshotFiles.read(path) {
        do {
          if let (count, marked) = try capture.graphics?.difference(from: before, to: now) {
            sentences.append("the picture differs in \(count) pixel\(count == 1 ? "" : "s")")
            pictures = [before, now, marked]
          }
        } catch {
          sentences.append("the picture \(path) is damaged; record it again")
        }
      } else {
        sentences.append("there is no picture at \(path); record one")
      }
    }
    if pictures.isEmpty, !difference.sentences.isEmpty, capture.graphics != nil {
      pictures = try capture.sketches(ofStep: index, old: old.steps[index], difference: difference).map(png)
    }
    result.differences += sentences.map { capture.isScript ? "step \(number), \(step.title): \($0)" : $0 }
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

extension LayoutEnvironment {
  /// Words for each way in which it differs from the default, so that each variant of a screen has its own snapshot.
  package var variantWords: [String] {
    let standard = LayoutEnvironment()
    let device = Device.all.first { ($0.size, $0.scale, $0.safeArea) == (size, scale, safeArea) }
    let measurements = [
      size == standard.size ? nil : size.recorded, scale == standard.scale ? nil : "\(scale.recorded)x",
      safeArea == standard.safeArea ? nil : "safe_" + safeArea.recorded.joined(separator: "_"),
    ]
    let settings = [
      textSize == standard.textSize ? nil : textSize.rawValue,
      direction == standard.direction ? nil : direction.rawValue,
      appearance == standard.appearance ? nil : appearance.rawValue,
    ]
    return ((device.map { [$0.name] } ?? measurements) + settings).compactMap { $0 }
  }
}
