import SectionalCore
import SectionalData
import SectionalPlugins

extension BuiltInActions {
  static var fetch: ActionKind {
    var kind = ActionKind(
      "fetch", help: "Loads data, or sends a write. The actions after it wait for it, and are dropped if it fails.",
      attributes: Fetch.attributes, body: Fetch.run)
    kind.handlers = [Fetch.onError]
    return kind
  }
}

/// The `<fetch>` action.
enum Fetch {
  private enum BodyFormat: String, CaseIterable {
    case json, form, text
  }

  private static let source: Attribute<DataLocation?> = Attribute(
    "src", .dataLocation, required: true, help: "A file, relative to this one, or a URL.")
  private static let target: Attribute<StatePath?> = Attribute(
    "into", .statePath, help: "The path of the state that takes the data.")
  private static let format: Attribute<String?> = Attribute(
    "format", .dataFormat, help: "Such as json, jsonl or xml, where the ending does not tell it.")
  private static let status: Attribute<StatePath?> = Attribute(
    "status", .statePath(for: .status),
    help: "The path of a state that tells how it goes: loading, failed, error, code, headers, links and body.")
  private static let method: Attribute<String> = Attribute(
    "method", .httpMethod, default: "GET", help: "Any but GET and HEAD makes it a write, which is sent exactly once.")
  private static let body: Attribute<DataValue?> = Attribute("body", .anyValue, help: "What a write carries.")
  private static let bodyFormat: Attribute<BodyFormat> = Attribute(
    "body-format", .keyword, default: "json", help: "How the body is sent.")

  static let attributes: [any AttributeDeclaration] = [
    source, target, format, status, method, RequestFormat.headers, body, bodyFormat, RequestFormat.mayFailSilently,
  ]
  static let onError: ElementDeclaration = ElementDeclaration(
    "on-error", help: "The actions that run if the <fetch> around it fails, in place of those after that.")

  /// What is wrong with an action as it is written, if it is a `<fetch>`.
  static func fault(in action: Node) -> String? {
    if let written = action[RequestFormat.headers], written.expression == nil {
      do { _ = try RequestFormat.headers(in: .text(written.text)) } catch { return error.reason }
    }
    if action[bodyFormat] != nil, action[body] == nil { return "'body-format' does nothing without 'body'" }
    guard action[body] != nil, action[method]?.expression == nil else { return nil }
    let isWrite = WebRequest("", method: action[method]?.text.trimmed ?? "GET").isWrite
    return isWrite ? nil : "only a write has a body; give a method, as in method=\"POST\""
  }

  @Sendable static func run(_ action: isolated ActionContext) async throws {
    // With nothing to load, as after a list's last page, the rest is dropped too.
    guard action[source] != nil || WebRequest("", method: action[method]).isWrite else {
      if try action.state(status)["failed"] == true { try setStatus(to: LoadStatus.idle, in: action) }
      return action.skipRemainingActions()
    }
    action.onRollback { try setStatus(to: LoadStatus.failed($1), in: $0) }
    let options = try options(of: action)
    guard try action.claim(target) else { return }
    try setStatus(to: LoadStatus.loading, in: action)
    let result: (data: DataValue, status: DataValue)
    do { result = try await action.fetch(source, options: options) } catch is CancellationError {
      try setStatus(to: LoadStatus.idle, in: action)
      return action.skipRemainingActions()
    } catch let error as LoadFailure {
      try setStatus(to: LoadStatus.failed(error), in: action)
      let isHandled = try action.runInstead(onError) || action[status] != nil
      // An audit must tell that it has not seen what follows the write.
      if !isHandled || error.problem.firstError?.cause == .writeNotSent { action.warn(about: error) }
      return
    }
    action.onRollback { try setStatus(to: LoadStatus.failed($1), in: $0) }
    try action.set(status, to: result.status)
    try action.set(target, to: result.data)
  }

  /// The links of the last success stay until the next, and the headers until another response. So a `src` that reads
  /// its own status, as one that pages does, can be tried again.
  private static func setStatus(to new: DataValue, in action: isolated ActionContext) throws {
    guard case .object(var members) = new, case let old = try action.state(status) else { return }
    if members["headers"] == .null { members["headers"] = old["headers"] ?? .null }
    if old["links"]?.isTrue == true { members["links"] = old["links"] }
    try action.set(status, to: .object(members))
  }

  private static func options(of action: isolated ActionContext) throws -> FetchOptions {
    var options = FetchOptions()
    options.method = action[method]
    options.headers = try RequestFormat.headers(in: action[RequestFormat.headers] ?? .null)
    options.format = action[format]
    options.readsData = action[target] != nil
    if let value = action[body], !value.isNull { options.body = try body(of: value, as: action[bodyFormat]) }
    return options
  }

  private static func body(of value: DataValue, as format: BodyFormat) throws -> WebRequest.Body {
    switch format {
    case .json:
      guard let line = value.jsonLine else { throw ValueError("JSON cannot spell one of the body's numbers") }
      return WebRequest.Body(Array(line.utf8), contentType: "application/json")
    case .form: return .form(try fields(of: value))
    case .text:
      guard let text = value.text else { throw ValueError("a body of text cannot hold \(value.kindInWords)") }
      return WebRequest.Body(Array(text.utf8), contentType: "text/plain; charset=utf-8")
    }
  }

  /// A null member is left out, and a list repeats its name.
  private static func fields(of body: DataValue) throws -> [(name: String, value: String)] {
    guard case .object(let members) = body else {
      throw ValueError("a form is an object, as in body=\"{record(name: name)}\", and this is \(body.kindInWords)")
    }
    return try members.flatMap { name, member in
      let values: [DataValue] = if case .list(let elements) = member { elements } else { [member] }
      return try values.filter { !$0.isNull }.map { value in
        guard let text = value.text else {
          throw ValueError("the field \(name.quoted) of a form cannot hold \(value.kindInWords); send the body as JSON")
        }
        return (name, text)
      }
    }
  }
}
