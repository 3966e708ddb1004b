import SectionalCore
import SectionalPlugins

/// The parts of the format that shape a request.
enum RequestFormat {
  static let headers: Attribute<DataValue?> = Attribute(
    "headers", .anyValue, help: "An object of HTTP headers, by name. One that is null is left out.")
  static let debounce: Attribute<Duration> = Attribute(
    "debounce", .seconds, default: "0", help: "How long a load that a change of state causes waits for further changes."
  )
  static let mayFailSilently: Attribute<Bool?> = Attribute(
    "audit-ignore", .keyword([("silent-failure", true), ("all", true)]),
    help: "Tells `sectional audit` that the user need not hear of it if it fails.")
  static let serviceURL: Attribute<String?> = Attribute(
    "url", .text, required: true, help: "The URL that it covers, with all that lies under it.")
  static let service: ElementDeclaration = ElementDeclaration(
    "service", help: "Adds headers to every request under a URL, from this page and the local pages opened from it.",
    attributes: [serviceURL, headers])

  /// What a `headers` attribute comes to. An error quotes no value, since that may be a secret.
  static func headers(in value: DataValue) throws(ValueError) -> [String: String?] {
    guard case .object(let members) = value.isNull ? [:] : value else {
      throw ValueError(
        "'headers' takes an object, as in {record(Accept: 'text/xml')}, and this is \(value.kindInWords)")
    }
    var headers: [String: String?] = [:]
    for (name, member) in members {
      guard let text = member.text else {
        throw ValueError("the header \(name.quoted) takes text, and this is \(member.kindInWords)")
      }
      headers.updateValue(member.isNull ? nil : text, forKey: name)
    }
    return headers
  }
}
