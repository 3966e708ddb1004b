#if XML
  import SectionalRender

  /// Gives the items of an `<ol>` their markers.
  struct ListNumbering {
    private static let numerals: KeyValuePairs<Int, String> = [
      1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl", 10: "x", 9: "ix", 5: "v",
      4: "iv", 1: "i",
    ]

    private var next: Int
    private let step: Int
    private let type: String?

    init(_ list: HTMLNode) {
      let isReversed = list["reversed"] != nil
      next = Self.number(list["start"]) ?? (isReversed ? list.children.count { $0.name == "li" } : 1)
      step = isReversed ? -1 : 1
      type = list["type"]
    }

    mutating func takeMarker(for item: HTMLNode) -> ProseBlock.Marker {
      let number = Self.number(item["value"]) ?? next
      next = number + step
      guard let type, ["a", "i"].contains(type.lowercased()), (1..<4000).contains(number) else {
        return .ordinal("\(number)")
      }
      let text = type.lowercased() == "a" ? Self.letters(for: number) : Self.roman(number)
      return .ordinal(type == type.lowercased() ? text : text.uppercased())
    }

    private static func number(_ text: String?) -> Int? { text.flatMap { Int32($0) }.map(Int.init) }

    private static func letters(for number: Int) -> String {
      number == 0
        ? "" : letters(for: (number - 1) / 26) + String(Unicode.Scalar(UInt8(ascii: "a") + UInt8((number - 1) % 26)))
    }

    private static func roman(_ number: Int) -> String {
      numerals.first { $0.key <= number }.map { $0.value + roman(number - $0.key) } ?? ""
    }
  }
#endif
