#if JSON
  import CRapidJSON
  import SectionalCore

  extension JSONReader {
    func read(_ bytes: consuming [UInt8]) throws(ScreenError) -> DataValue {
      var text = Self.utf8(of: bytes)
      text.replaceLoneSurrogates()
      let end = text.count
      text.append(0)
      if let stray = text.firstBreakInUTF8 {
        throw invalid("this text is not UTF-8; save the file as UTF-8", at: stray, in: text)
      }
      var builder = DataBuilder(source: text)
      if isLines { builder.beginList() }
      var offset = Self.skipSpace(in: text, from: text.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
      while offset < end || !isLines {
        let result = Self.readValue(of: text, from: offset, into: &builder)
        offset += result.offset
        if let excess = builder.excess { throw ScreenError(excess, at: place(of: offset, in: text)) }
        guard result.fault == .none else {
          throw invalid(Self.cause(of: result.fault, before: text[offset..<end].first), at: offset, in: text)
        }
        offset = Self.skipSpace(in: text, from: offset)
        if !isLines { break }
      }
      guard offset == end else {
        let cure = "put several values in a list, or give format=\"jsonl\" for one on each line"
        throw invalid(
          text[offset] == UInt8(ascii: "/") ? Self.noComments : "there is more after the value; \(cure)", at: offset,
          in: text)
      }
      return builder.finish()
    }

    private static func utf8(of bytes: consuming [UInt8]) -> [UInt8] {
      guard case let count = sectional_json_transcode(bytes, bytes.count, nil), count >= 0 else { return bytes }
      var output = [UInt8](repeating: 0, count: count)
      sectional_json_transcode(bytes, bytes.count, &output)
      return output
    }

    private static func skipSpace(in text: [UInt8], from start: Int) -> Int {
      text[start...].firstIndex { $0 != 0x20 && $0 != 0x0A && $0 != 0x0D && $0 != 0x09 } ?? start
    }

    private static func readValue(of text: [UInt8], from offset: Int, into builder: inout DataBuilder)
      -> SectionalJSONResult
    {
      let handler: SectionalJSONHandler = { context, event, start, count in
        let bytes = UnsafeRawBufferPointer(start: start, count: count).assumingMemoryBound(to: UInt8.self)
        return context.assumingMemoryBound(to: DataBuilder.self).pointee.take(event, bytes)
      }
      return withUnsafeMutablePointer(to: &builder) { builder in
        text.withUnsafeBufferPointer {
          sectional_json_read($0.baseAddress.unsafelyUnwrapped + offset, handler, builder)
        }
      }
    }

    // MARK: Faults

    private static var noComments: String { "JSON has no comments" }

    private static func cause(of fault: SectionalJSONFault, before next: UInt8?) -> String {
      func expected(_ what: String) -> String {
        next == nil
          ? "the file ends where \(what) should follow" : next == UInt8(ascii: "/") ? noComments : "expected \(what)"
      }
      let unclosed = #"the text has no closing quote; write a line break as \n and a tab as \t"#
      return switch fault {
      case .key: expected("a key in straight double quotes")
      case .colon: expected("':'")
      case .objectEnd: expected("',' or '}'")
      case .listEnd: expected("',' or ']'")
      // Release 1.1 takes a control character for a bad escape.
      case .escape: next == UInt8(ascii: "\\") ? #"write a backslash as \\"# : unclosed
      case .quote: unclosed
      case .number: expected("a digit")
      case .largeNumber: "this number is too large; put it in quotes"
      case .value, .stopped, .none: expected("a value: text in straight double quotes, a number, true, false or null")
      }
    }

    private func invalid(_ cause: String, at offset: Int, in text: [UInt8]) -> ScreenError {
      ScreenError("this is not valid JSON: \(cause)", at: place(of: offset, in: text))
    }

    private func place(of offset: Int, in text: [UInt8]) -> SourcePlace {
      let lineStart =
        text[..<offset].lastIndex(of: 0x0A).map { $0 + 1 } ?? (text.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
      return SourcePlace(
        path: name, line: 1 + text[..<offset].count { $0 == 0x0A },
        column: 1 + text[lineStart..<offset].count { $0 & 0xC0 != 0x80 })
    }
  }

  extension DataBuilder {
    /// Returns false past a limit.
    fileprivate mutating func take(_ event: SectionalJSONEvent, _ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
      switch event {
      case .key:
        add(key: bytes)
        return true
      case .text: add(text: bytes)
      case .number: add(number: bytes)
      case .null: add(.null)
      case .true: add(.bool(true))
      case .false: add(.bool(false))
      case .beginObject: beginObject()
      case .beginList: beginList()
      case .end: end()
      }
      return isWithinLimits
    }
  }
#endif
