import SectionalPlugins
import SectionalScreen

/// What dropping an item does to the lists in the state that its loops go through.
struct ListMove: PageHook {
  private let source: DataPath
  /// The list that it goes to, and the position there that it goes before, counted before it leaves its own.
  private let list: DataPath
  private let position: Int
  private let moment: EvaluationContext
  private let place: SourcePlace

  /// Nil unless it moves from a list in the state to one.
  ///
  /// - Parameter snapshot: The sections as they were before the drag.
  init?(_ move: ItemMove, in snapshot: Snapshot, at moment: EvaluationContext) {
    func item(at path: ItemPath?) -> (run: LoopRun, index: Int)? {
      guard let path, let item = snapshot.sections[path.section].items.item(at: path.item) as? ScreenItem,
        let run = item.run as? LoopRun,
        run.rounds.records.location?.isInState == true
      else { return nil }
      return (run, item.index)
    }
    guard let from = item(at: snapshot.path(of: move.item)), let own = from.run.rounds.records.location,
      let section = snapshot.index(ofSection: move.section)
    else { return nil }
    let successor = move.successor.flatMap(snapshot.path(of:))
    let last = ItemPath(section: section, item: (successor?.item ?? snapshot.sections[section].count) - 1)
    let target: (run: LoopRun, position: Int)
    if let next = item(at: successor) {
      target = (next.run, next.run.position(at: next.index) + (next.run.rounds.isReversed ? 1 : 0))
    } else if let previous = item(at: last) {
      target = (previous.run, previous.run.position(at: previous.index) + (previous.run.rounds.isReversed ? 0 : 1))
    } else {
      let runs = snapshot.sections[section].items.typedProvider(as: ScreenItems.self)?.segments.compactMap {
        $0.run as? LoopRun
      }
      guard let empty = runs?.first(where: { $0.rounds.records.location?.isInState == true }) else { return nil }
      target = (empty, empty.rounds.records.list.count)
    }
    guard let list = target.run.rounds.records.location else { return nil }
    source = own.appending(String(from.run.position(at: from.index)))
    self.list = list
    position = target.position
    self.moment = moment
    place = from.run.node.place
  }

  var summary: String { "move \(source) to \(list)" }

  func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?) {
    guard let home = page.model as? DocumentPage, case let editor = home.editor(for: moment) else { return }
    // After an error the page goes on showing an older state, whose positions mean nothing now.
    guard [source.root, list.root].allSatisfy({ editor.evaluator.globals[$0].isIdentical(to: moment.globals[$0]) })
    else {
      return page.refresh(animated: true)
    }
    home.attempt(in: editor) {
      do throws(ValueError) { try editor.move(source, to: list, before: position) } catch {
        throw ScreenError(changing: list, error, at: place)
      }
    }
    editor.commit()
  }
}
