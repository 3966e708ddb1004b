#if HTTP
  import Foundation
  import SectionalData

  /// An HTTP server on loopback, with a thread for each connection.
  final class Server: Sendable {
    struct Request {
      let method: String
      let target: String
      let headers: [String: String]

      var body: String = ""
      var path: String { String(target.prefix { $0 != "?" }) }
    }

    enum Reply {
      case response(Int, [String] = [], [UInt8])
      /// These bytes, and then the connection closes.
      case raw(String)
      /// An empty response, after which the connection stays open for another request.
      case keepAlive
      /// Nothing, until the client hangs up.
      case silence

      static func ok(_ body: String, _ headers: String...) -> Reply { .response(200, headers, Array(body.utf8)) }
      static func redirect(to url: String) -> Reply { .response(302, ["Location: \(url)"], []) }
    }

    struct Log {
      var requests: [Request] = []
      var hangUps: [String] = []
      var open = 0
      var mostOpen = 0
    }

    let host: String
    private let state = Locked(Log())
    private let listener: Int32

    init(_ reply: @escaping @Sendable (Request) -> Reply) {
      let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
      var address = sockaddr_in(
        sin_family: sa_family_t(AF_INET), sin_port: 0, sin_addr: in_addr(s_addr: inet_addr("127.0.0.1")),
        sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
      var size = socklen_t(MemoryLayout<sockaddr_in>.size)
      withUnsafeMutableBytes(of: &address) { bytes in
        let pointer = bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self)
        precondition(
          bind(listener, pointer, size) == 0 && listen(listener, 64) == 0 && getsockname(listener, pointer, &size) == 0)
      }
      self.listener = listener
      host = "127.0.0.1:\(address.sin_port.bigEndian)"
      Thread.detachNewThread { [state] in
        while case let connection = accept(listener, nil, nil), connection >= 0 {
          Thread.detachNewThread { Self.serve(connection, state: state, reply: reply) }
        }
        close(listener)
      }
    }

    deinit { shutdown(listener, Int32(SHUT_RDWR)) }

    var log: Log { state.withLock { $0 } }
    var targets: [String] { log.requests.map(\.target) }

    func url(_ path: String) -> String { "http://\(host)\(path)" }

    /// Whether something comes true within ten seconds.
    func eventually(_ holds: (Log) -> Bool) -> Bool {
      (0..<2000).contains { _ in holds(log) || usleep(5000) != 0 && holds(log) }
    }

    private static func serve(_ connection: Int32, state: Locked<Log>, reply: (Request) -> Reply) {
      while answer(on: connection, state: state, reply: reply) {}
      close(connection)
    }

    /// Returns whether the connection stays open.
    private static func answer(on connection: Int32, state: Locked<Log>, reply: (Request) -> Reply) -> Bool {
      var (head, byte) = ([UInt8](), UInt8(0))
      while !head.suffix(4).elementsEqual("\r\n\r\n".utf8) {
        guard read(connection, &byte, 1) == 1 else { return false }
        head.append(byte)
      }
      let lines = String(decoding: head, as: UTF8.self).split(separator: "\r\n")
      let fields = lines.dropFirst().map { $0.split(separator: ": ", maxSplits: 1) }
      var request = Request(
        method: String(lines[0].split(separator: " ")[0]), target: String(lines[0].split(separator: " ")[1]),
        headers: Dictionary(fields.map { ($0[0].lowercased(), String($0[$0.count - 1])) }) { $1 })
      let body = (0..<(request.headers["content-length"].flatMap { Int($0) } ?? 0)).compactMap { _ in
        read(connection, &byte, 1) == 1 ? byte : nil
      }
      request.body = String(decoding: body, as: UTF8.self)
      state.withLock { log in
        log.requests.append(request)
        log.open += 1
        log.mostOpen = max(log.mostOpen, log.open)
      }
      var bytes: [UInt8] = []
      let answer = reply(request)
      switch answer {
      case .keepAlive: bytes = Array("HTTP/1.1 204 X\r\n\r\n".utf8)
      case .raw(let text): bytes = Array(text.utf8)
      case .response(let status, let headers, let body):
        bytes =
          Array(
            (["HTTP/1.1 \(status) X", "Content-Length: \(body.count)", "Connection: close"] + headers + ["", ""])
              .joined(separator: "\r\n").utf8) + body
      case .silence:
        _ = read(connection, &byte, 1)
        state.withLock { $0.hangUps.append(request.target) }
      }
      state.withLock { $0.open -= 1 }
      send(connection, bytes, bytes.count, Int32(MSG_NOSIGNAL))
      if case .keepAlive = answer { return true } else { return false }
    }
  }

  /// A temporary folder.
  final class Scratch {
    let path = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path

    init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }
    deinit { try? FileManager.default.removeItem(atPath: path) }

    @discardableResult func file(_ name: String, _ text: String) throws -> String {
      try text.write(toFile: "\(path)/\(name)", atomically: false, encoding: .utf8)
      return "\(path)/\(name)"
    }
  }
#endif
