import SectionalScripting

// The file format. Every later release must read what this one writes: add to it, and raise the version for any change
// that an earlier reader would misunderstand.
extension Recording {
  private static var signature: String { "sectional snapshot " }
  static var currentVersion: Int { 3 }

  var text: String {
    var lines =
      ["\(Self.signature)\(version)"] + notes.map { "\($0.name): \($0.value.recorded)" }
      + fonts.map { "font: \($0.printable)" }
    if hasPictures { lines.append("pictures: yes") }
    for step in steps {
      lines += ["", "== \(step.title)"] + step.facts.map { "\($0.name): \($0.value)" }
      var section: String?? = .none
      for element in step.elements {
        if section != .some(element.section) { lines.append("section" + Self.suffix(element.section)) }
        section = .some(element.section)
        lines.append(
          "  \(element.role)\(Self.suffix(element.name))\(element.frame.recorded)"
            + element.flags.map { " \($0)" }.joined() + Self.suffix(element.text))
        lines += element.details.map { "    " + $0.text }
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  static func isRecording(_ text: String) -> Bool { text.hasPrefix(signature) }

  init(text: String, path: String) throws(ScreenError) {
    // Some editors begin a file with a byte-order mark.
    let text = text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
    let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    guard Self.isRecording(text), let version = Int(lines[0].dropFirst(Self.signature.count)), version > 0 else {
      throw ScreenError("this is not a snapshot; delete it, and record it again", at: SourcePlace(path: path))
    }
    self.version = version
    guard version <= Self.currentVersion else {
      throw ScreenError(
        "the snapshot has format version \(version), and this release reads up to \(Self.currentVersion); upgrade Sectional",
        at: SourcePlace(path: path))
    }
    var section: String?
    for (index, line) in lines.enumerated().dropFirst() where !line.isEmpty {
      guard read(line, section: &section) else {
        throw ScreenError(
          "the snapshot is damaged at \(String(line).excerpt); record it again",
          at: SourcePlace(path: path, line: index + 1))
      }
    }
  }

  private mutating func read(_ line: Substring, section: inout String?) -> Bool {
    var words = LineScanner(line)
    if line.hasPrefix("== ") {
      steps.append(Step(title: String(line.dropFirst(3))))
    } else if line.hasPrefix("    ") {
      guard let last = steps.last?.elements.indices.last else { return false }
      steps[steps.count - 1].elements[last].details.append(Self.detail(line.dropFirst(4)))
    } else if line.hasPrefix("  ") {
      guard !steps.isEmpty, let element = Self.element(&words, in: section) else { return false }
      steps[steps.count - 1].elements.append(element)
    } else if words.word() == "section" {
      section = words.quoted()
      return words.isAtEnd
    } else {
      guard let colon = line.firstIndex(of: ":") else { return false }
      let fact = Fact(name: String(line[..<colon]), value: String(line[colon...].dropFirst(2)))
      switch (steps.isEmpty, fact.name) {
      case (false, _): steps[steps.count - 1].facts.append(fact)
      case (true, "font"): fonts.append(fact.value)
      case (true, "pictures"): hasPictures = fact.value == "yes"
      case (true, _):
        var value = LineScanner(fact.value[...])
        notes.append(Fact(name: fact.name, value: value.quoted() ?? fact.value))
      }
    }
    return true
  }

  private static func detail(_ line: Substring) -> Detail {
    let words = line.unicodeScalars.split(separator: " ", omittingEmptySubsequences: false)
    guard words.count > 4, case let start = words[words.count - 4].startIndex,
      case var tail = LineScanner(line[start...]),
      let frame = tail.frame(), tail.isAtEnd
    else { return Detail(words: String(line)) }
    return Detail(words: String(line.unicodeScalars[..<start].dropLast()), frame: frame)
  }

  private static func element(_ words: inout LineScanner, in section: String?) -> Element? {
    guard let role = words.word(), case let name = words.quoted(), let frame = words.frame() else { return nil }
    var element = Element(section: section, role: role, name: name, frame: frame)
    while let flag = words.word() { element.flags.append(flag) }
    element.text = words.quoted()
    return words.isAtEnd ? element : nil
  }

  private static func suffix(_ text: String?) -> String { text.map { " " + $0.recorded } ?? "" }
}

extension Recording.Detail {
  var text: String { words + (frame?.recorded ?? "") }
}

extension Rect {
  fileprivate var recorded: String { " at \(x.recorded),\(y.recorded) size \(size.recorded)" }
}

extension String {
  /// The text in quotes, with whatever could break or disguise a line escaped.
  var recorded: String {
    var quoted = "\""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x22, 0x5C: quoted += "\\\(scalar)"
      case 0x0A: quoted += "\\n"
      case ..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
        quoted += "\\u{\(scalar.value.hexadecimal(digits: 1))}"
      default: quoted.unicodeScalars.append(scalar)
      }
    }
    return quoted + "\""
  }
}

/// Takes words and quoted texts from the front of a line. It goes by scalars, since an accent may follow a quote.
private struct LineScanner {
  private var rest: Substring.UnicodeScalarView

  init(_ line: Substring) { rest = line.unicodeScalars }

  var isAtEnd: Bool { rest.allSatisfy { $0 == " " } }

  mutating func word() -> String? {
    rest = rest.drop { $0 == " " }
    let word = rest.prefix { $0 != " " && $0 != "\"" }
    rest = rest[word.endIndex...]
    return word.isEmpty ? nil : String(word)
  }

  mutating func frame() -> Rect? {
    guard word() == "at", let (x, y) = pair(partedBy: ","), word() == "size", let (width, height) = pair(partedBy: "x")
    else { return nil }
    return Rect(x: x, y: y, width: width, height: height)
  }

  private mutating func pair(partedBy separator: Character) -> (Double, Double)? {
    guard let parts = word()?.split(separator: separator), parts.count == 2, let first = Double(parts[0]),
      let second = Double(parts[1]), first.isFinite, second.isFinite
    else { return nil }
    return (first, second)
  }

  /// Takes nothing unless a whole quoted text comes next.
  mutating func quoted() -> String? {
    var (scan, text) = (rest.drop { $0 == " " }, String.UnicodeScalarView())
    guard scan.popFirst() == "\"" else { return nil }
    while let scalar = scan.popFirst() {
      if scalar == "\"" {
        rest = scan
        return String(text)
      }
      guard let meant = scalar == "\\" ? Self.unescape(&scan) : scalar else { return nil }
      text.append(meant)
    }
    return nil
  }

  private static func unescape(_ scan: inout Substring.UnicodeScalarView) -> Unicode.Scalar? {
    let letter = scan.popFirst()
    guard letter == "u" else { return letter == "n" ? "\n" : letter }
    let digits = scan.dropFirst().prefix { $0 != "}" }
    scan = scan[digits.endIndex...].dropFirst()
    return UInt32(String(digits), radix: 16).flatMap(Unicode.Scalar.init)
  }
}
