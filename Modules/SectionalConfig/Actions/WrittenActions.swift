import SectionalData
import SectionalPlugins
import SectionalScreen

/// The actions inside one `<on-tap>` or the like, with the variables that they see. None is evaluated until it runs.
final class ActionList: Sendable {
  let node: Node
  let scope: Scope?
  let moment: EvaluationContext

  init(node: Node, scope: Scope?, moment: EvaluationContext) {
    self.node = node
    self.scope = scope
    self.moment = moment
  }

  /// What they would do. What reads the state is given as it is written, since it is not decided yet and may be a secret.
  var summary: String {
    let evaluator = Evaluator(moment)
    func spell(_ action: Node) -> String {
      let values = action.settings.map { setting -> String in
        let attribute = action.rule.attributes[setting.slot]
        guard !holdsSecret(setting, of: action) else { return "\(attribute.name)=•••" }
        let isDecided = !attribute.syntax.treatment.namesPlace && action.loop == nil
        let value = setting.expression.flatMap {
          !isDecided || evaluator.readsState($0, in: scope) ? nil : try? evaluator.value(of: $0, in: scope)
        }
        return "\(attribute.name)=\(value.flatMap { $0.isNull ? nil : $0.text } ?? setting.text)"
      }
      let conditions = action.conditions.filter { !evaluator.readsState($0, in: scope) }.map { condition in
        (try? evaluator.isTrue(condition, in: scope)) == true ? "(holds)" : "(fails)"
      }
      let inner = action.children.isEmpty ? [] : ["(" + action.children.map(spell).joined(separator: "; ") + ")"]
      return ([action.name] + conditions + values.sorted() + inner).joined(separator: " ")
    }
    return node.children.map(spell).joined(separator: "; ")
  }

  /// Whether an attribute gives headers, or spells out a value for a secret state.
  private func holdsSecret(_ setting: Setting, of action: Node) -> Bool {
    guard action.rule.attributes[setting.slot] !== RequestFormat.headers.erased else { return true }
    guard case .anyValue = action.rule.readings[setting.slot], action.rule.attributes[setting.slot].name == "value",
      setting.expression == nil ? !setting.text.isEmpty : setting.text.contains("'")
    else { return false }
    return action.settings.contains { other in
      guard case .target = action.rule.readings[other.slot] else { return false }
      return other.expression?.reads.contains { moment.program.secrets.contains($0.name) } == true
    }
  }
}

/// Names what a cell does on some event.
///
/// A cell that looks as it did is not made again, though its record may have moved in its list. So it holds neither
/// records nor positions, and its actions are looked up in what it is made from when they are needed.
struct ActionReference: TapAction {
  let part: Part
  let cell: Element.Address
  /// For a control, the value that it has now.
  var value: DataValue?

  func carrying(_ value: DataValue) -> ActionReference { ActionReference(part: part, cell: cell, value: value) }

  func resolved(at path: ElementPath?, in snapshot: Snapshot) -> (any ResolvedAction)? {
    let elements = snapshot.models(at: path).lazy.compactMap { ($0 as? ScreenItem)?.element ?? $0 as? Element }
    return elements.compactMap { $0.cell(at: cell) }.first.flatMap { element -> (any ResolvedAction)? in
      guard part != .menuItem else { return MenuAction(element.rowActions(of: .menuItem)) }
      // Only a change assigns to a bound control's state, which otherwise has the value already.
      let entered = part != .onChange && element.binding != nil ? nil : value
      var actions = WrittenActions(element.parts(part).compactMap(\.actions), control: element.control, value: entered)
      actions?.isContinuous =
        part == .onChange && (element.rule.cellKind?.boundType?.isTyped == true || element.rule.name == "slider")
      return actions
    }
  }
}

/// What an element does on some event.
struct WrittenActions: PageHook {
  private let lists: [ActionList]
  private let moment: EvaluationContext
  /// For a control, where its value lies, and the one that it has just taken.
  private let control: Element.Control?
  private var value: DataValue?
  /// Whether it follows typing or dragging, which must go on while an earlier change is being written.
  var isContinuous: Bool = false

  /// Nil if there is nothing to do.
  init?(_ lists: [ActionList], control: Element.Control? = nil, value: DataValue? = nil) {
    guard let moment = lists.first?.moment ?? control?.binding?.moment else { return nil }
    self.lists = lists
    self.moment = moment
    self.control = control
    self.value = value
  }

  var summary: String { lists.map(\.summary).joined(separator: "; ") }

  func carrying(_ value: DataValue) -> WrittenActions {
    var own = self
    own.value = value
    return own
  }

  func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?) {
    guard let home = page.model as? DocumentPage else { return }
    let editor = home.editor(for: moment)
    guard !isWriting(in: editor) else { return completion?(.cancelled) ?? () }
    let entered = (value ?? control?.binding?.value).map {
      SourcedValue($0, from: originOfValue(using: editor.evaluator))
    }
    if value != nil, let entered, let binding = control?.binding {
      guard home.attempt(in: editor, { try assign(entered, to: binding, in: editor, of: home) }) else { return }
    }
    guard !lists.isEmpty else { return editor.commit() }
    let tracked = lists.map { list in
      let scope = editor.track(list.scope, reading: list.node.reads.all)
      return (list.node.children, entered.map { Scope(.value(.controlValue, $0), in: scope) } ?? scope)
    }
    let run = ActionRun(tracked, on: home, editor: editor, completion: completion)
    if !isContinuous { run.trigger = (lists[0].node, tracked[0].1) }
    run.start()
  }

  /// Whether a write that these actions began is still under way.
  @MainActor private func isWriting(in editor: StateEditor) -> Bool {
    guard let list = lists.first, editor.runs.contains(where: \.isWriting) else { return false }
    let scope = editor.track(list.scope, reading: [])
    defer { editor.release(scope) }
    return editor.isWriting(for: (list.node, scope))
  }

  /// A control's value may be anything that its element reads, such as an option that a server has named.
  /// A link's address may be anything that the page reads.
  private func originOfValue(using evaluator: Evaluator) -> ValueOrigin {
    let reads = lists.first?.node.rule.part == .onLink ? moment.program.root.reads.all : control?.reads ?? []
    return evaluator.origin(ofAny: reads, in: control?.binding?.scope ?? lists.first?.scope)
  }

  @MainActor
  private func assign(_ value: SourcedValue, to binding: Element.Binding, in editor: StateEditor, of home: DocumentPage)
    throws
  {
    let (scope, evaluator) = (editor.track(binding.scope, reading: []), editor.evaluator)
    defer { editor.release(scope) }
    guard let path = try evaluator.require({ () throws(Fault) in try evaluator.target(of: binding.setting, in: scope) })
    else { return home.warnOfMissingRecord(namedBy: binding.setting) }
    editor.noteEntry(at: binding)
    for (other, place) in home.otherEditors(sharing: path) { other.noteEntry(at: place) }
    do { try editor.set(path, to: value) } catch { throw ScreenError(changing: path, error, at: binding.setting.place) }
  }
}

/// Gives a place in the state a value.
struct StateAssignment: PageHook {
  let path: DataPath
  let value: SourcedValue
  let moment: EvaluationContext
  let place: SourcePlace?

  var summary: String { "set state=\(path)" }

  func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?) {
    guard let home = page.model as? DocumentPage, case let editor = home.editor(for: moment) else { return }
    home.attempt(in: editor) {
      do throws(ValueError) { try editor.set(path, to: value) } catch {
        throw ScreenError(changing: path, error, at: place)
      }
    }
    editor.commit()
  }
}

extension ValueSyntax.Treatment {
  /// Whether the attribute names a place, and so is recorded as it is written.
  fileprivate var namesPlace: Bool { if case .statePath = self { true } else { self == .screen } }
}
