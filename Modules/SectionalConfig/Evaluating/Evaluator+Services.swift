import SectionalCore
import SectionalData
import SectionalPlugins

extension Evaluator {
  /// What the screen's own `<service>`s come to. One with a fault is left out, and the fault is among the problems.
  var ownServices: [WebService] {
    moment.program.services.compactMap { node in
      guard !node.isFaulty, holds(node.conditions, in: nil) else { return nil }
      return attempt { () throws(Fault) in try service(node) } ?? nil
    }
  }

  /// What a `headers` attribute outside any loop comes to.
  func headers(of expression: Expression?) throws(Fault) -> [String: String?] {
    guard let expression else { return [:] }
    let value = try value(of: expression, in: nil)
    do { return try RequestFormat.headers(in: value) } catch {
      throw Fault(expression, in: nil, topic: "headers", error.reason)
    }
  }

  /// Nil while a binding keeps its URL from being one, as before the user has named a server.
  private func service(_ node: Node) throws(Fault) -> WebService? {
    func expression(_ setting: Setting?) -> Expression? {
      setting.map { $0.expression ?? Expression(.constant(.text($0.text)), at: node.place) }
    }
    let headers = try headers(of: expression(node[RequestFormat.headers]))
    guard let source = expression(node[RequestFormat.serviceURL]), try !hasNullBinding(source, in: nil) else {
      return nil
    }
    let phrase = try phrase(of: source, in: nil)
    var url = try text(of: phrase.value, from: source, in: nil).encodingForURL(phrase.isolates).trimmed
    if !url.isEmpty, let base = moment.program.urls[node.place.path] { url = url.resolved(against: base) }
    if url.isURL, !url.contains(where: "?#*".contains) { return WebService(url, headers: headers) }
    guard source.reads.isEmpty || source.hasWrittenQueryOrStar else { return nil }
    throw Fault(
      source, in: nil, topic: "url", "a service's 'url' is a whole URL with no query or *, as in https://api.test/v1/")
  }
}

extension Expression {
  fileprivate var hasWrittenQueryOrStar: Bool {
    guard case .text(let pieces) = kind else { return false }
    return pieces.contains {
      if case .constant(.text(let words)) = $0.kind { words.contains(where: "?#*".contains) } else { false }
    }
  }
}
