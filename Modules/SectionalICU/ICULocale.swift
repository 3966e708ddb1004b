#if ICU
  import CICU
  import SectionalData
  import SectionalPlugins

  /// One of ICU's locales, which threads take turns with.
  final class ICULocale: Sendable {
    /// Opening one and its formatters takes milliseconds, and what it answers never changes.
    private static let opened: Locked<[String: ICULocale]> = Locked([:])
    private static let maxCachedCount: Int = 64

    private let handle: Locked<OpaquePointer>

    private init(_ handle: OpaquePointer) { self.handle = Locked(handle) }

    deinit { handle.withLock { sectional_icu_close($0) } }

    /// Nil if ICU does not know the language. An empty tag is the root locale.
    static func named(_ tag: String) -> ICULocale? {
      opened.withLock { opened in
        if opened.count > maxCachedCount { opened = [:] }
        opened[tag] = opened[tag] ?? sectional_icu_open(tag).map(ICULocale.init)
        return opened[tag]
      }
    }

    var isRightToLeft: Bool { handle.withLock { sectional_icu_is_right_to_left($0) } }

    var firstWeekday: Int { Int(handle.withLock { sectional_icu_first_weekday($0) }) }
    /// Its tag in the standard spelling.
    var tag: String { (try? text(sectional_icu_tag)) ?? "" }

    /// The one of some languages that suits its reader best. Nil if none is close.
    func closestLanguage(among offered: [String]) -> String? {
      let index = Int(handle.withLock { sectional_icu_match($0, offered.joined(separator: ",")) })
      return offered.indices.contains(index) ? offered[index] : nil
    }

    func bytes(_ call: (OpaquePointer, SectionalICUBuffer) -> Int32) -> [UInt8]? {
      handle.withLock { locale in receive({ call(locale, $0) }, as: Array.init) }
    }

    func text(_ call: (OpaquePointer, SectionalICUBuffer) -> Int32) throws(ValueError) -> String {
      guard let text = handle.withLock({ locale in String(fromICU: { call(locale, $0) }) }) else {
        throw ValueError("ICU cannot spell it")
      }
      return text
    }
  }

  extension String {
    init?(fromICU call: (SectionalICUBuffer) -> Int32) {
      guard let text = receive(call, as: { String(decoding: $0, as: UTF8.self) }) else { return nil }
      self = text
    }
  }

  /// Calls a function that fills a buffer, and again if that was too small.
  private func receive<Result>(
    _ call: (SectionalICUBuffer) -> Int32, capacity: Int = 256,
    as convert: (UnsafeMutableBufferPointer<UInt8>) -> Result
  ) -> Result? {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { buffer in
      let count = Int(call(SectionalICUBuffer(bytes: buffer.baseAddress, capacity: Int32(capacity))))
      guard count <= capacity else { return receive(call, capacity: count, as: convert) }
      return count < 0 ? nil : convert(UnsafeMutableBufferPointer(rebasing: buffer[..<count]))
    }
  }
#endif
