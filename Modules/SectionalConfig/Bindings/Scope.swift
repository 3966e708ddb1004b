import SectionalCore

/// A variable, and through its parent all the others that are visible with it.
final class Scope: Sendable {
  /// Where a value came from, so that a fault in it is reported where it must be mended.
  struct Origin: Sendable {
    /// The attribute that passed it to a template.
    var attribute: Int?
    /// The file that holds it, which paths in it are relative to.
    var file: SourceFile?
    /// Its position in the list of its loop.
    var position: Int?
    /// Whether it is a state value or a part of one, which may be null now and an object later.
    var isState: Bool = false
    /// Whether it is written out in the call of a template.
    var isWritten: Bool = false
  }

  let name: String
  let value: DataValue
  let origin: Origin
  let parent: Scope?
  /// In a template, the element that calls it and the scope of the call, for `<children/>`.
  let caller: (node: Int, scope: Scope)?
  /// For a template's parameter, the binding that gave it, and the parts of its text that bindings brought.
  let argument: (attribute: Int, scope: Scope)?
  let isolates: [Range<Int>]

  init(
    _ name: String, _ value: DataValue, origin: Origin = Origin(), parent: Scope?,
    caller: (node: Int, scope: Scope)? = nil, argument: (attribute: Int, scope: Scope)? = nil,
    isolates: [Range<Int>] = []
  ) {
    self.argument = argument
    self.isolates = isolates
    self.name = name
    self.value = value
    self.origin = origin
    self.parent = parent
    self.caller = caller ?? parent?.caller
  }

  func variable(_ wanted: String) -> Scope? {
    var current: Scope? = self
    while let scope = current, scope.name != wanted { current = scope.parent }
    return current
  }

  /// The value of a state, which even a template can name.
  func state(_ wanted: String) -> DataValue? {
    if let caller { return caller.scope.state(wanted) }
    return name == wanted && origin.isState ? value : parent?.state(wanted)
  }

  /// The scope of `theme` and `env`, which is all that a template sees beside its parameters.
  var ambient: Scope {
    var current = self
    while let parent = current.parent, parent.parent != nil { current = parent }
    return current
  }

  /// The variables that are visible everywhere, unless one of the screen's own has the same name.
  static let ambientNames: [String] = ["theme", "env"]

  static func ambient(theme: [String: DataValue], environment: LayoutEnvironment) -> Scope {
    Scope("env", .object(facts(about: environment)), parent: Scope("theme", .object(theme), parent: nil))
  }

  /// The members of `env`.
  static func facts(about environment: LayoutEnvironment) -> [String: DataValue] {
    let size = environment.sanitized.size
    let isRegular = size.width >= LayoutEnvironment.regularWidth
    return [
      "width": .number(size.width), "height": .number(size.height), "compact": .bool(!isRegular),
      "regular": .bool(isRegular), "landscape": .bool(size.width > size.height),
      "appearance": .text(environment.appearance.rawValue), "dark": .bool(environment.appearance == .dark),
      "direction": .text(environment.direction.rawValue), "rtl": .bool(environment.direction == .rightToLeft),
      "text-size": .text(environment.textSize.rawValue), "large-text": .bool(environment.textSize.isAccessibilitySize),
    ]
  }
}
