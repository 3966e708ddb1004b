#if XML
  import Sectional

  /// At rest, the host's last frame is what the screen would draw now, and that is what a new screen in the same state would.
  final class FreshPicture: Invariant {
    func checkAtRest(_ run: Run) throws {
      if let url = run.host.missingImages.first { throw Violation("a late image shows", "\(url) is still grey") }
      if run.isStill, let shown = run.host.scene?.layers, case let wanted = run.screen.scene().layers {
        let isSame = shown.elementsEqual(wanted) {
          $0.frame == $1.frame && $0.opacity == $1.opacity && $0.list.commands == $1.list.commands
        }
        guard isSame else { throw Violation("the last frame is current", "the screen changed, and asked for no frame") }
      }
      for pane in run.screen.activePanes {
        let fresh = try pane.copy(
          environment: run.screen.environment, metrics: OnlookingMetrics(of: run.metrics), fromScratch: true)
        try compare(pane.collection, with: fresh.collection)
      }
    }

    private func compare(_ live: CollectionView, with fresh: CollectionView) throws {
      let (liveIDs, freshIDs) = (ids(in: live), ids(in: fresh))
      guard liveIDs == freshIDs else {
        let common = zip(liveIDs, freshIDs).prefix { $0 == $1 }.count
        let (shown, wanted) = (liveIDs.dropFirst(common).prefix(4), freshIDs.dropFirst(common).prefix(4))
        throw Violation("the items are current", "after \(common) come \(shown), not \(wanted)")
      }
      for element in live.visibleElements {
        // What a bar shows depends on the scroll position, and a spinner on the time.
        guard let cell = element.cell as? ContentCell, case let path = element.placement.path, path.role != .bar,
          cell.semantics.first(where: { $0.role == .spinner || $0.role == .progress }) == nil
        else { continue }
        let name = "the \(path.role) '\(cell.semantics.label)'"
        let proposal = SizeProposal(width: .exactly(element.frame.width))
        let wanted = fresh.withDrawnCell(at: path) { own in
          own.place(at: element.placement.frame, state: cell.state)
          return (list: own.displayList, label: own.semantics.label, size: own.size(fitting: proposal))
        }
        guard wanted?.list.commands == cell.displayList.commands else {
          throw Violation("a cell is current", "\(name) is not drawn as a new '\(wanted?.label ?? "")' is")
        }
        // A row of a grid is as tall as its tallest cell, so only too little room is surely wrong.
        if let height = wanted?.size.height, element.frame.height < height - 1,
          let measured = fresh.measuredFrame(at: path), element.frame.height < measured.height - 1
        {
          throw Violation("a size is current", "\(name) is \(element.frame.height) tall, not \(measured.height)")
        }
      }
    }

    private func ids(in collection: CollectionView) -> [String] {
      collection.shownSnapshot.sections.flatMap { section in
        [section.id.written ?? ""] + (0..<min(section.count, 500)).map { section.items.id(at: $0).written ?? "" }
      }
    }
  }
#endif
