import Sectional

/// What a shell can offer for an operand or an option's value.
struct Candidates {
  enum Paths {
    case screens, files, folders
  }

  let words: [String]
  let paths: Paths?
  /// Whether the path follows a name and an equals sign.
  let isPair: Bool

  /// Reads a placeholder of the help, in which capitals stand for something and `ltr|rtl` for itself.
  init(placeholder: String, names: [String], files: Paths = .screens) {
    let isLiteral = placeholder == placeholder.lowercased()
    let parts = Set(placeholder.split { !$0.isLetter })
    words = isLiteral ? placeholder.split(separator: "|").map(String.init) : names
    paths = !parts.isDisjoint(with: ["FILE", "PATH", "OLD", "OUT"]) ? files : parts.contains("FOLDER") ? .folders : nil
    isPair = placeholder.contains("=")
  }
}

extension Option {
  /// Nil for a flag.
  var candidates: Candidates? {
    let names =
      switch name {
      case Self.device.name: Device.all.map(\.name)
      case Self.textSize.name: TextSize.allCases.map(\.rawValue)
      default: [String]()
      }
    return placeholder.map { Candidates(placeholder: $0, names: names, files: .files) }
  }

  var spellings: [String] { ["--\(name)"] + (short.map { ["-\($0)"] } ?? []) }
}
