import SectionalCore
import SectionalPlugins

/// A screen's files, read and checked as far as that goes without data. It never changes afterwards.
final class Program: Sendable {
  let markup: Markup
  let grammar: Grammar
  /// By attribute, what holds a binding or a path. It ends with the last that does.
  private let patterns: [Pattern?]
  /// The variables that any binding starts at.
  let usedVariables: Set<String>
  let declarations: Declarations
  /// `if` and `unless`, as the markup interns them.
  let conditionName: Int32
  let negationName: Int32
  let root: Int
  let files: FileAccess
  let options: LoadOptions

  init(
    markup: Markup, grammar: Grammar, patterns: [Pattern?], declarations: Declarations, root: Int, files: FileAccess,
    options: LoadOptions
  ) {
    self.markup = markup
    self.grammar = grammar
    self.patterns = patterns
    usedVariables = Set(patterns.lazy.flatMap { $0?.bindings ?? [] }.map(\.root))
    self.declarations = declarations
    conditionName = markup.index(ofName: CommonAttributes.condition.name)
    negationName = markup.index(ofName: CommonAttributes.negation.name)
    self.root = root
    self.files = files
    self.options = options
  }

  func rule(of node: Int) -> Rule? { markup.nodes[node].rule < 0 ? nil : grammar.rules[Int(markup.nodes[node].rule)] }
  func has(_ traits: Markup.Traits, _ node: Int) -> Bool { !markup.nodes[node].traits.isDisjoint(with: traits) }
  func isFaulty(_ node: Int) -> Bool { has(.isFaulty, node) }
  func pattern(of attribute: Int) -> Pattern? { attribute < patterns.count ? patterns[attribute] : nil }

  func folder(of file: SourceFile) -> String {
    switch file {
    case .markup(let index): FileAccess.folder(of: markup.files[index].path)
    case .data(let index): FileAccess.folder(of: declarations.dataFiles[index])
    }
  }

  /// An attribute that is written and was found valid.
  func attribute(_ declaration: some AttributeDeclaration, of node: Int) -> Int? {
    markup.attribute(named: declaration.erased.name, of: node).flatMap { markup.attributes[$0].slot < 0 ? nil : $0 }
  }
}

/// A file that values come from, by its index among the markup's files or the data files.
enum SourceFile: Hashable {
  case markup(Int)
  case data(Int)
}

/// What stands directly in a screen and in the files that it includes.
struct Declarations: Sendable {
  var templates: [Template] = []
  var theme: [String: DataValue] = [:]
  var state: [String: DataValue] = [:]
  /// The states that start from a binding, in order, each with the attribute that holds it.
  var boundStates: [(name: String, attribute: Int)] = []
  var data: [String: (value: DataValue, file: SourceFile?)] = [:]
  var dataFiles: [String] = []
  /// The sections, and the loops and choices around them, in order.
  var content: [Int] = []
  /// Every file that was read, or looked for.
  var paths: [String] = []
}

/// A kind that is defined in XML. Only the compiler changes it, before it is shared.
final class Template: @unchecked Sendable {
  struct Parameter {
    var attribute: AnyAttribute
    /// Its name as the markup interns it.
    var name: Int32
    /// The attribute that holds its default.
    var fallback: Int?
  }

  let name: String
  let help: String
  let root: Int
  var parameters: [Parameter] = []
  var category: Category = .cell
  /// What may stand inside a call, if the template has `<children/>`.
  var childBody: Body?
  var traits: Markup.Traits = []

  init(name: String, help: String, root: Int) { (self.name, self.help, self.root) = (name, help, root) }
}
