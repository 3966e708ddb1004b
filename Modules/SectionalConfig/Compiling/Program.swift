import SectionalCore
import SectionalPlugins

/// A screen's files, read and checked as far as that goes without data. It never changes afterwards.
final class Program: Sendable {
  let markup: Markup
  let grammar: Grammar
  let patterns: [Pattern]
  /// The variables that any binding starts at.
  let usedVariables: Set<String>
  let declarations: Declarations
  let root: Int
  let files: FileAccess
  let options: LoadOptions

  init(
    markup: Markup, grammar: Grammar, patterns: [Pattern], declarations: Declarations, root: Int, files: FileAccess,
    options: LoadOptions
  ) {
    self.markup = markup
    self.grammar = grammar
    self.patterns = patterns
    usedVariables = Set(patterns.lazy.flatMap(\.bindings).map(\.root))
    self.declarations = declarations
    self.root = root
    self.files = files
    self.options = options
  }

  func rule(of node: Int) -> Rule? { markup.nodes[node].rule < 0 ? nil : grammar.rules[Int(markup.nodes[node].rule)] }
  func has(_ traits: Markup.Traits, _ node: Int) -> Bool { !markup.nodes[node].traits.isDisjoint(with: traits) }
  func isFaulty(_ node: Int) -> Bool { has(.isFaulty, node) }
  func pattern(of attribute: Int) -> Pattern? {
    markup.attributes[attribute].pattern < 0 ? nil : patterns[Int(markup.attributes[attribute].pattern)]
  }

  /// An attribute that is written and was found valid.
  func attribute(_ declaration: some AttributeDeclaration, of node: Int) -> Int? {
    markup.attribute(named: declaration.erased.name, of: node).flatMap { markup.attributes[$0].slot < 0 ? nil : $0 }
  }
}

/// What stands directly in a screen and in the files that it includes.
struct Declarations: Sendable {
  var templates: [Template] = []
  var theme: [String: DataValue] = [:]
  var state: [String: DataValue] = [:]
  var data: [String: (value: DataValue, file: String?)] = [:]
  /// The sections, and the loops and choices around them, in order.
  var content: [Int] = []
  /// Every file that was read, or looked for.
  var paths: [String] = []
}

/// A kind that is defined in XML.
struct Template: Sendable {
  struct Parameter {
    var attribute: AnyAttribute
    /// The attribute that holds its default.
    var fallback: Int?
  }

  var name: String
  var help: String
  var node: Int
  var root: Int
  var parameters: [Parameter] = []
  var category: Category = .cell
  /// What may stand inside a call, if the template has `<children/>`.
  var childBody: Body?
  var traits: Markup.Traits = []
}
