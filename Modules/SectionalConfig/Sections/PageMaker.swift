import SectionalData
import SectionalPlugins
import SectionalScreen

/// Works out what a screen says about its life as a page: its hooks, its timers, its place and its tabs.
struct PageMaker {
  let evaluator: Evaluator
  /// The screen, with those of its parts that show.
  let screen: Element

  private var moment: EvaluationContext { evaluator.moment }

  func fill(_ definition: inout ScreenDefinition, from source: KindElement) {
    definition.onNearEnd = actions(.onNearEnd)
    definition.onNearStart = actions(.onNearStart)
    definition.onRefresh = actions(.onRefresh)
    definition.onAppear = actions(.onAppear)
    definition.onLink = actions(.onLink)
    definition.timers = screen.parts(.every).compactMap(timer)
    definition.sidebarWidth = source[PageFormat.sidebar]
    definition.sheetHeight = source[PageFormat.sheetHeight]
    definition.tabs = tabs(beside: definition)
    guard evaluator.isLoading, definition.sidebarWidth != nil, definition.settings.selection == .none,
      !definition.snapshot.sections.isEmpty,
      definition.snapshot.sections.allSatisfy({
        ($0.parts.selection ?? definition.settings.selection) == definition.settings.selection
      })
    else { return }
    evaluator.problems.add(
      source.warning("'sidebar' needs selection=\"single\", since its content follows the selection"))
  }

  private func actions(_ part: Part) -> WrittenActions? { WrittenActions(screen.parts(part).compactMap(\.actions)) }

  private func timer(_ element: Element) -> PageTimer? {
    guard let interval = element.kindElement(at: moment)[PageFormat.interval],
      let hook = element.actions.flatMap({ WrittenActions([$0]) })
    else { return nil }
    guard interval >= Screen.shortestInterval else {
      evaluator.problems.error(
        "<every> takes at least \((Screen.shortestInterval / .seconds(1)).shortDescription) seconds",
        at: element.node.place)
      return nil
    }
    return PageTimer(id: Int(abs(element.node.ordinal)), interval: interval, hook: hook)
  }

  // MARK: Tabs

  private func tabs(beside definition: ScreenDefinition) -> TabsDefinition? {
    let all = screen.parts(.tabs)
    guard let element = all.first else { return nil }
    if all.count > 1 { evaluator.problems.error("a screen has at most one <tabs>", at: all[1].node.place) }
    let hooks: [(any PageHook)?] = [
      definition.onNearEnd, definition.onNearStart, definition.onRefresh, definition.onLink,
    ]
    if !definition.snapshot.sections.isEmpty || hooks.contains(where: { $0 != nil }) || definition.sidebarWidth != nil {
      evaluator.problems.error(
        "a screen with <tabs> has no list of its own; put its sections, bars and their actions in a tab's screen",
        at: element.node.place)
    }
    if element.node.children.isEmpty, !element.node.isFaulty {
      evaluator.problems.error("<tabs> needs a <tab> inside", at: element.node.place)
    }
    var ids: Set<String> = []
    let origin = evaluator.origin(ofAny: element.node.reads.all, in: nil)
    let tabs = element.parts(.tab).compactMap { tab -> TabsDefinition.Tab? in
      guard let id = tab[PageFormat.tabID]?.text else { return nil }
      guard ids.insert(id).inserted else {
        evaluator.problems.error("two tabs have the id \(id.quoted)", at: tab.node.place)
        return nil
      }
      return self.tab(tab, id: id, origin: origin)
    }
    return TabsDefinition(tabs, selection: selection(of: element, among: ids, origin: origin))
  }

  private func tab(_ element: Element, id: String, origin: ValueOrigin) -> TabsDefinition.Tab? {
    let (source, place) = (element.kindElement(at: moment), element.node.place)
    guard let path = source[PageFormat.tabSource] else { return nil }
    let states: DataObject
    do { states = try (element[PageFormat.passedStates] ?? .null).passedStates() } catch {
      evaluator.problems.error(error.reason, at: place)
      return nil
    }
    let passed = Dictionary(uniqueKeysWithValues: states.map { ($0, SourcedValue($1, from: origin)) })
    let label = TabsDefinition.Label(
      id: ItemID(id), title: source[PageFormat.tabTitle] ?? "", icon: source[PageFormat.tabIcon],
      badge: source[PageFormat.badge])
    return TabsDefinition.Tab(label, source: path) { (owner, below, navigator) throws(ScreenError) in
      guard let home = owner.model as? DocumentPage else { throw ScreenError("the tab's screen has closed", at: place) }
      return try home.makeTabPage(at: path, passing: passed, over: below, on: navigator, reportingAt: place)
    }
  }

  private func selection(of element: Element, among ids: Set<String>, origin: ValueOrigin) -> TabsDefinition.Selection?
  {
    guard let setting = element.node[PageFormat.selectedTab],
      let path = evaluator.linkedPath(setting, in: nil, holding: "a tab's id", where: { $0.isNull || $0.text != nil })
    else { return nil }
    let value = evaluator.globals[path].flatMap { $0.isNull ? nil : $0.text }
    // A tab that a condition hides just now is no mistake.
    let isFixed = element.node.children.allSatisfy { $0.rule.part == .tab && $0.conditions.isEmpty }
    if let value, !value.isEmpty, isFixed, !ids.contains(value), !ids.isEmpty {
      evaluator.problems.error(
        "\(setting.text.quoted) is \(value.quoted), which is the id of no tab"
          + (didYouMean(value, among: ids.sorted()) ?? ""),
        at: setting.place)
    }
    return TabsDefinition.Selection(id: value.map { ItemID($0) }) { [moment] id, owner in
      StateAssignment(
        path: path, value: SourcedValue(.text(id.description), from: origin), moment: moment, place: setting.place
      )
      .run(on: owner, completion: nil)
    }
  }
}
