import SectionalCore
import SectionalData
import SectionalPlugins

// What a `src` may name.
//
// Text from a response must never name a local file, except inside a folder that the screen has written out. So a value
// counts as local only where that can be shown: ``origin(of:in:)`` follows the few forms that hand a value on unchanged,
// and anything else has the origin of all that it reads. A new function or operator is therefore safe with no change here.
extension Evaluator {
  /// Where the value of an expression came from.
  func origin(of expression: Expression, in scope: Scope?) -> ValueOrigin {
    let (own, ownScope) = branch(of: expression, in: scope)
    if let written = writtenArgument(for: own, in: ownScope)?.place { return ValueOrigin(location: written.path) }
    switch own.kind {
    // A key only chooses among values, and none of its text is in the result.
    case .member(let base, _, _), .index(let base, _, _):
      return origin(of: base, in: ownScope).narrowed(to: try? value(of: base, in: ownScope))
    default:
      let read = origin(ofAny: own.reads, in: ownScope)
      return read == .screen && own.place.path != expression.place.path ? ValueOrigin(location: own.place.path) : read
    }
  }

  /// The origin of a value that may be made from any of some variables.
  func origin(ofAny variables: Set<Variable>, in scope: Scope?) -> ValueOrigin {
    // In order, so that a value made from two responses always has the same one's.
    scope.sources(of: variables).sorted { $0.name < $1.name }.reduce(.screen) {
      $0.joined(with: origin(of: $1, in: scope))
    }
  }

  private func origin(of variable: Variable, in scope: Scope?) -> ValueOrigin {
    guard let (rounds, index) = scope.round(of: variable) else {
      return scope.value(of: variable)?.origin ?? globals.origin(of: variable)
    }
    // An action may have put a response into a local record since the loop began.
    guard let root = rounds.records.location?.root, !rounds.records.origin.isRemote else {
      return rounds.records.origin.narrowed(to: rounds[index])
    }
    let former = if case .gone? = recordPlace?(rounds, index) { formerOrigins[root] } else { ValueOrigin?.none }
    return rounds.records.origin.joined(with: former ?? globals.origin(of: root))
  }

  /// Finds what a `src` names. Nil if it is empty, or if a binding in it is null.
  func location(of subject: FileResolver.Subject, namedBy source: Expression, in scope: Scope?) throws(Fault)
    -> Location.Lookup?
  {
    guard try !hasNullBinding(source, in: scope) else { return nil }
    let phrase = try phrase(of: source, in: scope)
    guard case let text = try text(of: phrase.value, from: source, in: scope), !text.trimmed.isEmpty else { return nil }
    return try location(of: subject, named: text, values: phrase.isolates, by: source, at: source.place, in: scope)
  }

  func hasNullBinding(_ source: Expression, in scope: Scope?) throws(Fault) -> Bool {
    guard case (let own, let ownScope) = branch(of: source, in: scope), case .text(let pieces) = own.kind else {
      return false
    }
    return try pieces.map { (piece) throws(Fault) in try value(of: piece, in: ownScope) }.contains(.null)
  }

  /// Finds what an action's attribute names.
  func dataLocation(of setting: Setting, in scope: Scope?) throws(Fault) -> Location.Lookup? {
    guard let source = setting.expression ?? setting.place.map({ Expression(.constant(.text(setting.text)), at: $0) })
    else { return nil }
    return try location(of: .data, namedBy: source, in: scope)
  }

  /// - Parameters:
  ///   - subject: What is looked for.
  ///   - text: The value of the `src`.
  ///   - values: The bytes of it that bindings brought.
  ///   - source: Its expression, unless it is written out.
  ///   - written: Where the attribute stands.
  ///   - scope: The scope of the expression.
  func location(
    of subject: FileResolver.Subject, named text: String, values: [Range<Int>], by source: Expression?,
    at written: SourcePlace, in scope: Scope?
  ) throws(Fault) -> Location.Lookup {
    var request = FileResolver.Request(subject: subject, source: text, values: values, written: written.path)
    guard let source else { return files.resolve(request, namedAt: written) }
    if text.contains(".."), try climbs(source, in: scope) { return .failure(.climbing(request)) }
    request.origin = origin(of: source, in: scope)
    // Words with bindings among them are relative to their own file, unless a server may have chosen the folder.
    if case (let own, let ownScope) = branch(of: source, in: scope), case .text(let pieces) = own.kind {
      if values.isEmpty { request.values = try phrase(of: own, in: ownScope).isolates }
      if !request.origin.isRemote || pieces.first?.namesFolder == true {
        request.origin = ValueOrigin(location: own.place.path)
      }
    }
    return files.resolve(request, namedAt: place(of: source, in: scope))
  }

  /// The expression whose value another hands on unchanged, through names, conditions and defaults.
  private func branch(of expression: Expression, in scope: Scope?) -> (expression: Expression, scope: Scope?) {
    let (own, ownScope) = source(of: expression, in: scope)
    switch own.kind {
    case .conditional(let condition, let a, let b):
      return branch(of: (try? isTrue(condition, in: ownScope)) == true ? a : b, in: ownScope)
    case .format(let base, let formatter, let fallback?) where formatter.suppliesDefault:
      return branch(of: (try? value(of: base, in: ownScope))?.text == "" ? fallback : base, in: ownScope)
    default: return (own, ownScope)
    }
  }

  /// Whether a binding after the start of a path has a part in a segment `..`. The one that begins the path is its base.
  private func climbs(_ source: Expression, in scope: Scope?) throws(Fault) -> Bool {
    let (own, ownScope) = branch(of: source, in: scope)
    switch own.kind {
    // Nothing tells which part of a computed text was written, so all of it counts as bound.
    case .arithmetic, .call, .format:
      guard !own.reads.isEmpty else { return false }
      return try text(of: own, in: ownScope).prefix { $0 != "?" }.split(separator: "/").contains("..")
    default: break
    }
    guard case .text(let pieces) = own.kind, let first = pieces.first else { return false }
    guard try !climbs(first, in: ownScope) else { return true }
    return try boundSegments(of: pieces, in: ownScope).contains("..")
  }

  /// Whether a binding makes a segment of a path empty or `.`, so that the path names what holds the thing it was meant for.
  func namesParent(_ source: Expression, in scope: Scope?) throws(Fault) -> Bool {
    guard case (let own, let ownScope) = branch(of: source, in: scope), case .text(let pieces) = own.kind else {
      return false
    }
    return try boundSegments(of: pieces, in: ownScope).contains { $0.isEmpty || $0 == "." }
  }

  /// The segments of a path that a binding after its start has a part in.
  private func boundSegments(of pieces: [Expression], in scope: Scope?) throws(Fault) -> [String] {
    var segments: [(bytes: [UInt8], isBound: Bool)] = [([], false)]
    scanning: for piece in pieces {
      let isAtStart = segments.count == 1 && segments[0].bytes.isEmpty
      let isBound = if case .constant = piece.kind { false } else { !isAtStart }
      let bytes = try text(of: piece, in: scope).utf8
      if isBound, bytes.isEmpty { segments[segments.count - 1].isBound = true }
      for byte in bytes {
        // A query holds no path. Its marks are encoded where a binding brings them, so only a written one begins it.
        if byte == UInt8(ascii: "?"), !isBound { break scanning }
        if byte == UInt8(ascii: "/") {
          if isBound, segments[segments.count - 1].bytes.isEmpty { segments[segments.count - 1].isBound = true }
          segments.append(([], false))
        } else {
          segments[segments.count - 1].bytes.append(byte)
          if isBound { segments[segments.count - 1].isBound = true }
        }
      }
    }
    return segments.filter(\.isBound).map { String(decoding: $0.bytes, as: UTF8.self).trimmed }
  }
}

extension Expression {
  /// Whether it is written words that end a folder's name, as `icons/` does.
  fileprivate var namesFolder: Bool {
    if case .constant(.text(let words)) = kind { words.contains("/") } else { false }
  }
}

extension ValueOrigin {
  /// A state may have gathered several responses, and each record knows its own. This never makes an origin local.
  fileprivate func narrowed(to value: @autoclosure () -> DataValue?) -> ValueOrigin {
    guard isRemote, case .object(let record)? = value(), let url = record.responseURL else { return self }
    return ValueOrigin(location: url)
  }
}
