import SectionalData
import SectionalJSON

extension StepKind {
  static var worldSteps: [StepKind] { [respond, wait] }

  private static var respond: StepKind {
    let url = Attribute(
      "url", .urlPattern, required: true, help: "The URL that it answers. A final * matches any ending.")
    let method = Attribute("method", .httpMethod, default: "GET", help: "The method that it answers.")
    let status = Attribute(
      "status", .integer(200...599), default: "200",
      help: "The HTTP status. A redirect with a Location header is followed.")
    let headers = Attribute("headers", .headers, help: "The response's headers.")
    let body = Attribute("body", .text, help: "The response's body. By default it is empty.")
    let file = Attribute("file", .file, help: "A file that holds the body, relative to the script.")
    let after = Attribute("after", .seconds, default: "0", help: "How long the response takes, on the script's clock.")
    let fail = Attribute("fail", .flag, default: "false", help: "Whether the connection breaks, with no response.")
    return StepKind(
      "respond", help: "Answers requests in place of the network, from now on. The latest that matches wins.",
      attributes: [url, method, status, headers, body, file, after, fail]
    ) { step in
      let (pattern, delay) = (step[url] ?? "", step[after])
      guard !step[fail] else {
        let unused: [any AttributeDeclaration] = [status, headers, body, file]
        if let stray = unused.first(where: { step.has($0) }) {
          throw step.failure("with fail=\"true\" there is no response, so <respond> takes no '\(stray.erased.name)'")
        }
        return .respond(.brokenConnection(pattern, method: step[method], delay: delay))
      }
      if let conflict = step.conflict(between: body, and: file).first { throw ScreenError([conflict]) }
      let response = StubResponse(
        pattern, method: step[method], status: step[status], headers: step[headers] ?? [:], body: step[body] ?? "",
        delay: delay)
      return .respond(step[file].map(response.withBody(ofFile:)) ?? response)
    }
  }

  private static var wait: StepKind {
    let seconds = Attribute("seconds", .seconds, required: true, help: "How far to move the script's clock.")
    return StepKind("wait", help: "Lets time pass on the script's clock. It takes no real time.", attributes: [seconds])
    {
      .wait($0[seconds] ?? .zero)
    }
  }
}

extension ScreenScript.Command {
  /// Has a stub answer the requests that it matches, from now on.
  public static func respond(_ response: StubResponse) -> Self {
    Self(nil, role: .stub(response)) { $0.screen.world.responses.append(response) }.with { $0.needsLayout = false }
  }

  /// Moves the script's clock on.
  public static func wait(_ duration: Duration) -> Self {
    Self("wait \((duration / .seconds(1)).shortDescription) s") { $0.screen.wait(duration) }
      .with { $0.ignoresQuestions = true }
  }
}

extension AttributeType<String> {
  fileprivate static let urlPattern: Self = Self("URL", forms: "a whole URL, or its beginning and then *") { text in
    guard text.isURL || text.hasSuffix("*") else { throw ValueError() }
    guard !text.dropLast().contains("*") || text.dropLast().prefix(while: { $0 != "*" }).contains("?") else {
      throw ValueError("a * matches only at the end")
    }
    return text
  }
}

extension AttributeType<[String: String]> {
  fileprivate static let headers: Self = Self("headers", forms: "a JSON object of texts, by name") { text in
    guard case .object(let members)? = try? DataValue(json: Array(text.utf8), named: "") else { throw ValueError() }
    return try members.reduce(into: [:]) { headers, member in
      guard let value = member.value.text else { throw ValueError() }
      headers[member.key] = value
    }
  }
}
