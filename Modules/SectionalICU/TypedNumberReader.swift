#if ICU
  import SectionalCore
  import SectionalPlugins

  /// Reads a number that is typed in a locale's spelling, with the signs that a keyboard has for the locale's own.
  ///
  /// A separator of thousands must stand where the locale puts one, so that German "1.5" is no number, and never 15.
  struct TypedNumberReader {
    private let groupSeparator: Unicode.Scalar?
    private let decimalSeparator: Unicode.Scalar?
    /// The digits in the last group, and in each group before it. They differ in India.
    private let groupSizes: (last: Int, others: Int)

    /// Learns the spelling from how a localizer shows a number.
    init(_ localizer: any Localizer) {
      let sample = Self.plainScalars(of: (try? localizer.format(digits: "1000000000.5", as: .decimal())) ?? "")
      let runs = sample.split { !$0.isDigit }.dropLast().map(\.count)
      let separators = sample.filter { !$0.isDigit }
      decimalSeparator = separators.last
      groupSeparator = separators.dropLast().last
      groupSizes = (last: runs.last ?? 0, others: runs.dropLast().last ?? 0)
    }

    /// The number in plain decimal digits.
    func digits(of text: String) -> String? {
      var scalars = Self.plainScalars(of: text.trimmed)[...]
      let sign = scalars.first == "-" || scalars.first == "+" ? scalars.popFirst().map(String.init) ?? "" : ""
      let sides = scalars.split(maxSplits: 1, omittingEmptySubsequences: false) { $0 == decimalSeparator }
      let groups = sides[0].split(omittingEmptySubsequences: false) { $0 == groupSeparator }
      let whole = Array(groups.joined())
      let decimals = sides.count > 1 ? sides[1] : []
      guard (whole + decimals).allSatisfy(\.isDigit), areInPlace(groups) else { return nil }
      return DecimalNumber(sign + String(String.UnicodeScalarView(whole + ["."] + decimals)))?.description
    }

    private func areInPlace(_ groups: [ArraySlice<Unicode.Scalar>]) -> Bool {
      guard groups.count > 1 else { return true }
      return (1...max(1, groupSizes.others)).contains(groups[0].count) && groups[0].first != "0"
        && groups.last?.count == groupSizes.last
        && groups.dropFirst().dropLast().allSatisfy { $0.count == groupSizes.others }
    }

    /// The text with ASCII for every digit, space, apostrophe and minus, and with no marks of direction.
    private static func plainScalars(of text: String) -> [Unicode.Scalar] {
      text.unicodeScalars.filter { !$0.properties.isBidiControl }.map { scalar in
        if scalar.properties.numericType == .decimal, let value = scalar.properties.numericValue {
          return Unicode.Scalar(UInt8(ascii: "0") + UInt8(value))
        }
        return switch scalar {
        case "−": "-"
        case "’": "'"
        case "\u{66B}", "．": "."
        case "\u{66C}", "\u{60C}", "，": ","
        default: scalar.properties.isWhitespace ? " " : scalar
        }
      }
    }
  }

  extension Unicode.Scalar {
    fileprivate var isDigit: Bool { self >= "0" && self <= "9" }
  }
#endif
