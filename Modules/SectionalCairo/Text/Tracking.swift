#if Graphics
  import SectionalCore
  import SectionalRender

  #if canImport(Glibc)
    import Glibc
  #else
    import Darwin
  #endif

  extension ResolvedFont {
    /// The letter spacing, in points, at which Inter is as wide as the iOS system font.
    ///
    /// The curve is a least-squares fit to labels recorded on iOS 26, of 10 to 48 points and regular to bold.
    package var tracking: Double { tracking(at: weight) }

    func tracking(at weight: TextWeight) -> Double {
      guard file == nil, family == nil else { return 0 }
      let bySize = -0.0547 + 0.353 * exp(-0.158 * max(size, 9))
      let byWeight = 0.0052 * Double(weight.number.clamped(to: 300...800) - 400) / 100
      return size * (bySize + byWeight)
    }
  }

  extension String {
    /// The parts that Inter sets, in UTF-8 offsets. Other scripts keep their own fonts' spacing.
    var trackedRanges: [Range<Int>] {
      var (ranges, offset) = ([Range<Int>](), 0)
      var start: Int?
      for scalar in unicodeScalars {
        // Latin, Greek and Cyrillic, with their punctuation and symbols. A mark of direction must take no room.
        let isInter =
          scalar.value < 0x530 || ((0x1D00...0x21FF).contains(scalar.value) && !scalar.properties.isBidiControl)
        if !isInter, let open = start {
          ranges.append(open..<offset)
          start = nil
        } else if isInter, start == nil, scalar != " " || offset == 0 {
          start = offset
        }
        offset += UTF8.width(scalar)
      }
      return ranges + (start.map { [$0..<offset] } ?? [])
    }
  }
#endif
