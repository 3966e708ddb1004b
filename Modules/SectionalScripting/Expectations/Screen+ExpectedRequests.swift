import SectionalData
import SectionalJSON

extension Screen {
  /// Says why a request is not among those that a step made, or returns nil if it is.
  ///
  /// - Parameters:
  ///   - expected: A method and a URL, which may end in `*`.
  ///   - body: The body that it must have, if that matters.
  func failure(ofRequest expected: String, body: String?) -> String? {
    let (made, (method, url)) = (context.loader.requests, expected.methodAndURL)
    let matching = made.filter { $0.line.matches(urlPattern: "\(method) \(url.asSentURL)") }
    guard let last = matching.last else {
      // A query may hold what was typed into a secure field.
      let shown = made.map(\.line.methodAndURL).map { "'\($0) \(secretStates.isEmpty ? $1 : $1.withoutSecrets)'" }
      return "the step before did not request '\(expected)'"
        + (made.isEmpty ? "" : "; it requested " + shown.prefix(10).joined(separator: ", "))
    }
    guard let body, !matching.contains(where: { $0.body?.matches(body) ?? body.isEmpty }) else { return nil }
    // The expected body is left out, since it may spell a password.
    return last.body.map { "'\(expected)' had another body: \(maskingSecrets(in: $0.value).inBrief)" }
      ?? "'\(expected)' had no body"
  }
}

extension WebRequest.Body {
  fileprivate var value: DataValue {
    let text = String(decoding: bytes, as: UTF8.self)
    return contentType == Self.formType
      ? DataValue(form: text) : (try? DataValue(json: bytes, named: "")) ?? .text(text)
  }

  fileprivate func matches(_ expected: String) -> Bool {
    let json = try? DataValue(json: Array(expected.utf8), named: "")
    guard contentType == Self.formType else { return value == json || bytes.elementsEqual(expected.utf8) }
    return value == json?.asForm ?? DataValue(form: expected)
  }
}

extension DataValue {
  /// The fields of a form, each as text, or as a list if its name is repeated.
  fileprivate init(form: String) {
    var fields: [String: [DataValue]] = [:]
    for field in form.split(separator: "&") {
      let parts = field.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map {
        String($0.map { $0 == "+" ? " " : $0 }).decodingPercents
      }
      fields[parts[0], default: []].append(.text(parts.dropFirst().first ?? ""))
    }
    self = .object(DataObject(fields.mapValues { $0.count == 1 ? $0[0] : .list($0) }))
  }

  /// The value as ``init(form:)`` would give it.
  fileprivate var asForm: DataValue {
    switch self {
    case .object(let members): .object(DataObject(members.map { ($0, $1.asForm) }))
    case .list(let values): values.count == 1 ? values[0].asForm : .list(values.map(\.asForm))
    default: .text(text ?? "")
    }
  }
}

extension String {
  /// The parts of a request such as `GET https://api.test/`. With no method, it is a GET.
  fileprivate var methodAndURL: (method: String, url: String) {
    let parts = trimmed.split(separator: " ", maxSplits: 1)
    return parts.count < 2 || trimmed.isURL ? ("GET", trimmed) : (parts[0].uppercased(), parts[1].trimmed)
  }
}
