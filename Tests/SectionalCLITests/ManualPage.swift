import Foundation
import Testing

/// The README, or a page of the manual.
struct ManualPage: CustomTestStringConvertible {
  /// A fenced block, whose fence may name a file after its language.
  struct Block {
    let language: String
    let fileName: String?
    let line: Int
    var text: String = ""
  }

  let path: String
  private(set) var blocks: [Block] = []
  /// The lines outside blocks.
  private var prose: [String] = []

  static var all: [ManualPage] {
    get throws {
      let names = try FileManager.default.contentsOfDirectory(atPath: "\(repository)/docs").sorted()
      return try (["README.md"] + names.filter { $0.hasSuffix(".md") }.map { "docs/\($0)" }).map(ManualPage.init)
    }
  }

  init(_ path: String) throws {
    self.path = path
    var isInBlock = false
    let lines = try String(contentsOfFile: "\(repository)/\(path)", encoding: .utf8).components(separatedBy: "\n")
    for (index, line) in lines.enumerated() {
      if let fence = line.wholeMatch(of: /\s*```(\S*)(?: (\S+))?/) {
        isInBlock.toggle()
        guard isInBlock else { continue }
        blocks.append(Block(language: String(fence.1), fileName: fence.2.map(String.init), line: index + 1))
      } else if isInBlock {
        blocks[blocks.count - 1].text += line + "\n"
      } else {
        prose.append(line)
      }
    }
  }

  var testDescription: String { path }

  /// The targets of its links and pictures, except those on the web.
  var links: [String] {
    let text = prose.joined(separator: "\n").replacing(/`[^`\n]*`/, with: "")
    return text.matches(of: /(?:\]\(|<img src=")([^)"]+)/).map { String($0.1) }.filter { !$0.contains("://") }
  }

  /// What GitHub calls its headings in a link.
  var anchors: [String] {
    prose.compactMap { $0.wholeMatch(of: /#+ (.*)/)?.1 }.map {
      $0.lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }.replacing(" ", with: "-")
    }
  }
}
