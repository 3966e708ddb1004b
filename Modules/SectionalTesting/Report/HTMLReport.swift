import SectionalScripting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Findings and mismatches as one page that needs no other file.
package struct HTMLReport {
  /// One finding, or one snapshot that failed.
  package struct Entry {
    /// The rule, or the kind of failure.
    var kind: String
    var message: String
    var details: [String] = []
    var place: SourcePlace?
    var script: String?
    var picture: [UInt8]?
    /// The old, the new and the difference, for each step that changed.
    var comparisons: [[[UInt8]]] = []
  }

  /// More would make a page that a browser is slow to open.
  private static let greatestPictureCount: Int = 300

  private let title: String
  private var screens: [(name: String, entries: [Entry], notes: [String])] = []
  private var pictureCount: Int = 0
  private var omittedPictureCount: Int = 0

  package init(title: String) { self.title = title }

  private mutating func admits(pictures count: Int) -> Bool {
    guard pictureCount + count <= Self.greatestPictureCount else {
      omittedPictureCount += count
      return false
    }
    pictureCount += count
    return true
  }

  @MainActor package mutating func add(_ report: AuditReport, of subject: AuditSubject, named name: String)
    throws(ScreenError)
  {
    let graphics = report.findings.isEmpty ? nil : try subject.makeScreen().metrics as? any InspectableGraphics
    let entries = report.findings.map { finding in
      var entry = Entry(
        kind: finding.rule.rawValue, message: finding.message, details: finding.contextDescriptions,
        place: finding.place,
        script: finding.script)
      // A state whose action failed may be one that cannot be drawn.
      if let graphics, admits(pictures: 1) { entry.picture = try? graphics.png(of: subject.scene(showing: finding)) }
      return entry
    }
    screens.append(
      (name, entries, [report.omission].compactMap(\.self) + report.unreached.map { "Not reached: " + $0 }))
  }

  /// - Parameters:
  ///   - kind: The kind of failure.
  ///   - lines: What is wrong.
  ///   - pictures: The paths of the old, new and difference pictures, in threes.
  ///   - name: The screen or script.
  package mutating func addFailure(kind: String, lines: [String], pictures: [String] = [], named name: String) {
    var entry = Entry(kind: kind, message: lines.first ?? "", details: Array(lines.dropFirst()))
    for start in stride(from: 0, to: pictures.count - 2, by: 3) where admits(pictures: 3) {
      let files = pictures[start..<start + 3].compactMap { try? SnapshotFiles.read($0) }
      if files.count == 3 { entry.comparisons.append(files) }
    }
    screens.append((name, [entry], []))
  }

  package mutating func addSuccess(named name: String) { screens.append((name, [], [])) }

  package func html(summary: String) -> String {
    let kinds = Dictionary(grouping: screens.flatMap(\.entries), by: \.kind).sorted { $0.key < $1.key }
    let faulty = screens.filter { !$0.entries.isEmpty }
    let boxes = kinds.map { kind, entries in
      #"<label><input type="checkbox" name="kind" value="\#(kind.escapedForXML)" checked> \#(kind.escapedForXML) <span class="count">\#(entries.count)</span></label>"#
    }
    let choices = faulty.enumerated().map { #"<option value="\#($0)">\#($1.name.escapedForXML)</option>"# }
    let filters = """
      <form id="filters" role="search">
      <input type="search" id="words" placeholder="Filter by words" aria-label="Filter by words">
      <select id="screen" aria-label="Screen"><option value="">Every screen</option>\(choices.joined())</select>
      \(boxes.joined(separator: "\n"))
      <output id="shown" aria-live="polite"></output>
      </form>
      """
    var sources = SourceLines()
    let sections = faulty.enumerated().map { index, screen in
      """
      <section data-screen="\(index)"><h2>\(screen.name.escapedForXML)</h2>
      \(screen.entries.map { $0.html(line: $0.place.flatMap { sources.line(at: $0) }) }.joined(separator: "\n"))
      \(Self.list(screen.notes))</section>
      """
    }
    let clean = screens.filter(\.entries.isEmpty).map { "<li>\($0.name.escapedForXML)\(Self.list($0.notes))</li>" }
    let omitted = omittedPictureCount == 0 ? "" : " \(omittedPictureCount) more pictures are left out."
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(title.escapedForXML)</title>
      <style>\(ReportAssets.style)</style>
      </head>
      <body>
      <header><h1>\(title.escapedForXML)</h1><p>\(summary.escapedForXML)\(omitted)</p>\(faulty.isEmpty ? "" : filters)</header>
      <main>
      \(sections.joined(separator: "\n"))
      \(clean.isEmpty ? "" : "<details><summary>\(clean.count) with nothing wrong</summary><ul>\(clean.joined())</ul></details>")
      </main>
      <script>\(ReportAssets.script)</script>
      </body>
      </html>

      """
  }

  fileprivate static func list(_ lines: [String]) -> String {
    lines.isEmpty ? "" : "<ul class=\"notes\">" + lines.map { "<li>\($0.escapedForXML)</li>" }.joined() + "</ul>"
  }
}

extension HTMLReport.Entry {
  fileprivate func html(line: String?) -> String {
    func image(_ png: [UInt8], _ label: String) -> String {
      #"<img alt="\#(label)" src="data:image/png;base64,\#(Data(png).base64EncodedString())">"#
    }
    let source = place.map { place in
      "<p class=\"place\">\("\(place)".escapedForXML)</p>" + (line.map { "<pre>\($0.escapedForXML)</pre>" } ?? "")
    }
    let steps = script.map { script in
      "<p>This script leads to it:</p><pre>\(script.split(separator: "\n").map { String($0).escapedForXML }.joined(separator: "\n"))</pre>"
    }
    let sliders = comparisons.map { pictures in
      """
      <div class="comparison"><figure><figcaption>Old, and new<input type="range" aria-label="How much of the old picture shows"></figcaption>
      <div class="frame" tabindex="0" role="group" aria-label="Old and new"><div class="pair">\(image(pictures[1], "The new picture"))<div class="old">\(image(pictures[0], "The old picture"))</div></div></div></figure>
      <figure><figcaption>Difference</figcaption><div class="frame" tabindex="0" role="group" aria-label="Difference">\(image(pictures[2], "What changed"))</div></figure></div>
      """
    }
    return """
      <article data-kind="\(kind.escapedForXML)" tabindex="0"><div class="words">
      <h3><span class="kind">\(kind.escapedForXML)</span> <bdi>\(message.escapedForXML)</bdi></h3>
      \(HTMLReport.list(details))\(source ?? "")\(steps ?? "")\(sliders.joined())
      </div>\(picture.map { image($0, "The screen, with the finding marked") } ?? "")</article>
      """
  }
}

/// The lines of the files that findings point into.
private struct SourceLines {
  private var files: [String: [ArraySlice<UInt8>]] = [:]

  /// The line, or of a very long one the part from the column on.
  mutating func line(at place: SourcePlace) -> String? {
    // A pipe has been read to its end, and opening it again could wait for ever.
    let type = try? FileManager.default.attributesOfItem(
      atPath: URL(filePath: place.path).resolvingSymlinksInPath().path)[.type]
    guard place.line > 0, type as? FileAttributeType == .typeRegular else { return nil }
    let lines =
      files[place.path]
      ?? ((try? SnapshotFiles.read(place.path)) ?? []).split(separator: 0x0A, omittingEmptySubsequences: false)
    files[place.path] = lines
    guard place.line <= lines.count, case let bytes = lines[place.line - 1], !bytes.contains(0) else { return nil }
    let text = String(decoding: bytes, as: UTF8.self)
    return String(
      (text.count > 300 ? text.dropFirst(max(0, place.column - 1)) : text[...]).drop(while: \.isWhitespace).prefix(300))
  }
}
