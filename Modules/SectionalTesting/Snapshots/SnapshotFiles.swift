import SectionalScripting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Where one snapshot, its pictures and the pictures of its mismatches are kept.
struct SnapshotFiles {
  let path: String
  private let folder: String
  private let name: String
  private let chosenFailureFolder: String?

  init(path: String, failureFolder: String?) {
    let file = path.split(separator: "/").last ?? ""
    (self.path, folder, chosenFailureFolder) = (path, String(path.dropLast(file.count)), failureFolder)
    name = String(file.hasSuffix(".snap") ? file.dropLast(5) : file)
  }

  private var failureFolder: String {
    chosenFailureFolder.map { $0.hasSuffix("/") ? $0 : $0 + "/" } ?? folder + "failures/"
  }

  /// A file's bytes, or nil if there is no such file.
  static func read(_ path: String) throws(ScreenError) -> [UInt8]? {
    guard FileManager.default.fileExists(atPath: path) else { return nil }
    do { return Array(try Data(contentsOf: URL(fileURLWithPath: path))) } catch {
      throw ScreenError("cannot read '\(path)'")
    }
  }

  func text() throws(ScreenError) -> String? { try Self.read(path).map { String(decoding: $0, as: UTF8.self) } }

  // Script steps count from 1, and a whole screen is 0. With `@`, no snapshot's pictures are taken for another's.
  func picture(ofStep number: Int, piece: Int = 0) -> String {
    "\(folder)\(stem(number))\(piece == 0 ? "" : "@+\(piece)").png"
  }
  private func stem(_ number: Int) -> String { number == 0 ? name : "\(name)@\(number)" }

  /// Writes the old, new and difference pictures of a step, and returns their paths.
  func writeFailure(_ pictures: [[UInt8]], ofStep number: Int) throws(ScreenError) -> [String] {
    if chosenFailureFolder == nil { try writeFile(Array("*\n".utf8), to: failureFolder + ".gitignore") }
    return try zip(Self.failureEndings, pictures).map { ending, bytes throws(ScreenError) in
      let path = failureFolder + stem(number) + ending
      try writeFile(bytes, to: path)
      return path
    }
  }

  func removeFailures() {
    for file in (try? FileManager.default.contentsOfDirectory(atPath: failureFolder)) ?? [] {
      guard let ending = Self.failureEndings.first(where: file.hasSuffix), case let rest = file.dropLast(ending.count),
        rest == name || rest == stem(rest.split(separator: "@").last.flatMap { Int($0) } ?? 0)
      else { continue }
      try? FileManager.default.removeItem(atPath: failureFolder + file)
    }
  }

  func removeAll() throws(ScreenError) {
    do { try FileManager.default.removeItem(atPath: path) } catch { throw ScreenError("cannot delete '\(path)'") }
    removeFailures()
    for step in 0...2 { removePictures(ofStep: step, fromPiece: 0) }
    removePictures(afterStep: 2)
  }

  /// Removes the pictures of pieces that a step no longer has.
  func removePictures(ofStep number: Int, fromPiece first: Int) {
    var piece = first
    while (try? FileManager.default.removeItem(atPath: picture(ofStep: number, piece: piece))) != nil { piece += 1 }
  }

  /// Removes the pictures of steps that a script no longer has.
  func removePictures(afterStep last: Int) {
    var number = max(last, 1) + 1
    while (try? FileManager.default.removeItem(atPath: picture(ofStep: number))) != nil { number += 1 }
  }

  private static let failureEndings: [String] = [".old.png", ".new.png", ".diff.png"]
}
