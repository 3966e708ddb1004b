/// An element of a script, and the command that it stands for. The schema and the reference come from its declaration.
package struct StepKind: Sendable {
  /// Every kind of step. Each file of `Steps/` lists its own.
  package static let all: [StepKind] = scrollSteps + inputSteps + gestureSteps + screenSteps + worldSteps + [expectStep]

  package let declaration: ElementDeclaration
  /// Throws a ``ScreenError`` if the element's attributes do not go together.
  package let command: @Sendable (KindElement) throws -> ScreenScript.Command

  init(
    _ name: String, help: String, attributes: [any AttributeDeclaration] = [],
    command: @escaping @Sendable (KindElement) throws -> ScreenScript.Command
  ) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes)
    self.command = command
  }
}

/// A step as a script spells it, which can be written out and passed between processes.
package struct WrittenStep: Codable, Hashable, Sendable {
  private struct WrittenAttribute: Codable, Hashable, Sendable {
    let name: String
    let value: String
  }

  package let name: String
  private let attributes: [WrittenAttribute]

  /// Attributes that are nil are left out.
  package init(_ name: String, _ attributes: [(name: String, value: String?)] = []) {
    self.name = name
    self.attributes = attributes.compactMap { name, value in value.map { WrittenAttribute(name: name, value: $0) } }
  }

  package subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

  package var xml: String { "<\(name)\(attributes.map { " \($0.name)=\"\($0.value.escapedForXML)\"" }.joined())/>" }

  package func command() throws -> ScreenScript.Command {
    guard let kind = StepKind.all.first(where: { $0.declaration.name == name }) else {
      throw ScreenError("there is no step <\(name)>")
    }
    let values = try attributes.compactMap { written in
      try kind.declaration.attributes.first { $0.name == written.name }.map {
        (written.name, try $0.parse(written.value))
      }
    }
    return try kind.command(
      KindElement(name: name, place: SourcePlace(path: ""), values: values, text: "", children: [], parts: []))
  }
}

extension KindElement {
  /// The error for attributes that do not go together.
  func failure(_ message: String) -> ScreenError { ScreenError([error(message)]) }
}

extension Double {
  /// The number as a snapshot has it, with two decimals. That is finer than any pixel.
  package var recorded: String { description(decimals: 100) }
}
