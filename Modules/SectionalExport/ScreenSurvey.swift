import SectionalConfig
import SectionalScreen

/// A screen's sections, with the shapes that each takes in other environments, and what of that cannot be exported.
struct ScreenSurvey {
  /// A section's shape without its items, and the element that decides it.
  struct Variant: Equatable {
    let shape: SectionShape
    let kind: String
    let place: SourcePlace?

    /// The room that it had where it was found. It takes no part in equality.
    let context: LayoutContext

    static func == (a: Variant, b: Variant) -> Bool { a.shape == b.shape && a.kind == b.kind && a.place == b.place }

    init(_ section: AnySection, in environment: LayoutEnvironment, settings: CollectionSettings) {
      context = LayoutContext(environment, settings)
      var shape = section.shape(with: section.parts.layout)
      shape.itemCount = 0
      self.shape = shape
      (kind, place) = (section.parts.layoutOrigin?.kind ?? "section", section.parts.layoutOrigin?.place)
    }
  }

  struct Section {
    let id: ItemID
    let isEmpty: Bool
    /// The variant in the environment that the screen was loaded for.
    let main: Variant
    var variants: [Set<EnvironmentCondition>: Variant]
    /// Whether it differs between environments that meet the same conditions.
    var readsMeasures: Bool = false
    /// The state values that change its shape.
    var states: [String] = []
  }

  let settings: CollectionSettings
  let hasBars: Bool
  private(set) var sections: [Section]
  /// Whether the list of sections or the screen's own attributes depend on the environment.
  private(set) var outlineReadsEnvironment: Bool = false
  /// The state values that change them.
  private(set) var outlineStates: [String] = []

  init(_ document: ScreenDocument, environment: LayoutEnvironment) throws(ScreenError) {
    let definition = try document.definition(environment: environment)
    let conditions = EnvironmentCondition.holding(in: environment)
    settings = definition.settings
    hasBars = definition.sections.count < definition.snapshot.sections.count
    sections = definition.sections.map {
      let main = Variant($0, in: environment, settings: definition.settings)
      return Section(id: $0.id, isEmpty: $0.count == 0, main: main, variants: [conditions: main])
    }

    for sample in document.readsEnvironment ? EnvironmentCondition.samples : [] {
      let conditions = EnvironmentCondition.holding(in: sample)
      // A screen that is faulty in another environment has no layout there, which counts as a difference.
      let other = try? document.definition(environment: sample)
      if !hasSameOutline(other) { outlineReadsEnvironment = true }
      for (index, variant) in variants(in: other, environment: sample) {
        if let known = sections[index].variants[conditions] {
          if known.shape != variant.shape { sections[index].readsMeasures = true }
        } else {
          sections[index].variants[conditions] = variant
        }
      }
    }
    for (name, value) in document.initialState.sorted(by: { $0.key < $1.key }) {
      guard let other = try? document.definition(state: [name: .bool(!value.isTrue)], environment: environment) else {
        continue
      }
      if !hasSameOutline(other) { outlineStates.append(name) }
      for (index, variant) in variants(in: other, environment: environment)
      where variant.shape != sections[index].main.shape {
        sections[index].states.append(name)
      }
    }
  }

  private func hasSameOutline(_ other: ScreenDefinition?) -> Bool {
    guard let other, other.sections.map(\.id) == sections.map(\.id) else { return false }
    let theirs = other.settings
    return (theirs.axis, theirs.sectionSpacing, theirs.insets) == (
      settings.axis, settings.sectionSpacing, settings.insets
    )
  }

  /// The other definition's variant of each section that it has too. Repeated ids are matched in order.
  private func variants(in other: ScreenDefinition?, environment: LayoutEnvironment) -> [(Int, Variant)] {
    let others = other?.sections ?? []
    var copies = Dictionary(grouping: others.indices.reversed()) { others[$0].id }
    return sections.indices.compactMap { index in
      copies[sections[index].id]?.popLast().map { (index, Variant(others[$0], in: environment, settings: settings)) }
    }
  }
}

extension ScreenDefinition {
  /// The sections of the content, without those that carry a bar.
  fileprivate var sections: [AnySection] { snapshot.sections.filter { $0.parts.bar == nil } }
}

/// The choices between a section's variants.
indirect enum VariantTree: Equatable {
  case only(ScreenSurvey.Variant)
  case choice(EnvironmentCondition, yes: VariantTree, no: VariantTree)

  init(_ section: ScreenSurvey.Section) {
    self = section.readsMeasures ? .only(section.main) : Self.split(section.variants, or: section.main)
  }

  /// Asks only about conditions that make a difference.
  private static func split(
    _ variants: [Set<EnvironmentCondition>: ScreenSurvey.Variant], or main: ScreenSurvey.Variant,
    by conditions: ArraySlice<EnvironmentCondition> = EnvironmentCondition.allCases[...]
  ) -> VariantTree {
    guard let condition = conditions.first, variants.values.contains(where: { $0.shape != main.shape }) else {
      return .only(conditions.isEmpty ? variants.values.first ?? main : main)
    }
    let branches = [true, false].map { answer in
      split(variants.filter { $0.key.contains(condition) == answer }, or: main, by: conditions.dropFirst())
    }
    return branches[0] == branches[1] ? branches[0] : .choice(condition, yes: branches[0], no: branches[1])
  }
}
