import SectionalCore
import SectionalPlugins

/// Why an expression has no value.
final class Fault: Error, @unchecked Sendable {
  /// The topic of a list or an object that stands where text must.
  static let shapeTopic: String = "shape"

  let expression: Expression
  let scope: Scope?
  /// What makes two faults at one place the same.
  let topic: String
  /// For a missing key, that key and what lacks it.
  let missingKey: (key: String, holder: DataValue)?
  /// Worked out only for the first of its kind, since finding a suggestion is slow.
  let message: () -> String

  init(
    _ expression: Expression, in scope: Scope?, topic: String, missingKey: (key: String, holder: DataValue)? = nil,
    _ message: @autoclosure @escaping () -> String
  ) {
    self.expression = expression
    self.scope = scope
    self.topic = topic
    self.missingKey = missingKey
    self.message = message
  }

  convenience init(_ expression: Expression, in scope: Scope?, _ error: any Error) {
    self.init(
      expression, in: scope, topic: expression.spelling, "in {\(expression.spelling.prefix(80))}, \(error.reason)")
  }

  convenience init(
    missing key: String, in holder: DataValue, named base: Expression, by expression: Expression, in scope: Scope?
  ) {
    self.init(
      expression, in: scope, topic: expression.spelling, missingKey: (key, holder),
      Self.message(missing: key, in: holder, named: base.spelling, path: expression.spelling))
  }

  /// Whether a key is missing beside one that is nearly the same.
  var isLikelyTypo: Bool { missingKey.flatMap { $0.holder.suggestedKey(for: $0.key) } != nil }

  private static func message(missing key: String, in value: DataValue, named name: String, path: String) -> String {
    let holder = name.isEmpty ? "the element" : "'\(name)'"
    let cure = "; give it a default, as in {\(path)|default:…}, or put it under if=\"\(path)\""
    if case .list = value, ["length", "count", "size"].contains(key) {
      return "\(holder) is a list; write {\(name)|count} for its length"
    }
    if case .list(let elements) = value, elements.first?[key] != nil {
      return "'\(path)' is missing: \(holder) is a list; loop over it, or take its first as \(name).0"
    }
    if value.isElement, ["rss", "feed"].contains(key) {
      return "'\(path)' is missing: \(holder) is the root element itself, so leave '\(key)' out"
    }
    guard case .object(let members) = value else {
      return "'\(path)' is missing: \(holder) is \(value.kindInWords) with no \(key.quoted)\(cure)"
    }
    let isSubtraction = key.contains("-") && members[String(key.prefix { $0 != "-" })] != nil
    return "'\(path)' is missing: \(holder) has no key \(key.quoted)"
      + (isSubtraction ? "; put spaces around a minus" : value.suggestedKey(for: key) ?? cure)
  }
}

extension DataValue {
  /// The end of a message that offers one of an object's keys.
  func suggestedKey(for key: String) -> String? {
    guard case .object(let members) = self else { return nil }
    return didYouMean(key, among: members.keys.sorted())
  }
}

extension ScreenError {
  /// The error itself if it is one, and otherwise a message at a place. That is by default its reason.
  init(_ error: any Error, or message: String? = nil, at place: SourcePlace?) {
    self = error.screenError ?? ScreenError(message ?? error.reason, at: place)
  }
}
