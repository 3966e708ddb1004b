import SectionalCore
import SectionalData
import SectionalPlugins

#if ICU
  import CICU

  /// A regular expression whose search gives up after a number of steps, the same on every machine.
  ///
  /// Swift's own `Regex` backtracks without a bound, so one pattern and a short text could hang it.
  package final class TextPattern: Sendable {
    private static let compiled: Locked<RecentCache<String, TextPattern>> = Locked(RecentCache(budget: 32))
    private static let greatestLength: Int = 1000

    private let handle: Locked<OpaquePointer>

    private init(_ source: String) throws(ValueError) {
      let bytes = Array(source.utf8)
      guard bytes.count <= Self.greatestLength else {
        throw ValueError("a pattern is longer than the limit of \(Self.greatestLength) bytes")
      }
      var position: Int32 = 0
      guard let handle = sectional_icu_pattern_open(bytes, Int32(bytes.count), &position) else {
        throw ValueError("\(source.quoted) is no regular expression; look at character \(max(1, position))")
      }
      self.handle = Locked(handle)
    }

    deinit { handle.withLock { sectional_icu_pattern_close($0) } }

    /// Whether a pattern matches any part of a text.
    package static func find(_ source: String, in text: String) throws -> Bool {
      let known = compiled.withLock { $0.value(for: source) }
      let pattern = try known ?? TextPattern(source)
      if known == nil { compiled.withLock { $0.insert(pattern, for: source, cost: 1) } }
      let bytes = Array(text.utf8)
      // This allows 200,000 operations, and 200 more for each byte.
      let steps = Int32(clamping: 20 + bytes.count / 50)
      let result = pattern.handle.withLock {
        sectional_icu_pattern_find($0, bytes, Int32(clamping: bytes.count), steps)
      }
      guard result >= 0 else {
        throw ValueError(
          "the pattern \(source.quoted) takes too many steps; avoid a repeat inside a repeat, as in (a+)+")
      }
      return result == 1
    }
  }
#else
  package enum TextPattern {
    package static func find(_ source: String, in text: String) throws -> Bool {
      throw LoadError.needsTrait("ICU", for: "regular expressions")
    }
  }
#endif
