import SectionalCore

extension Transition {
  /// The way of each element from where the reader saw it to where an update has put it.
  static func steps(
    from before: [VisibleElement], to after: [VisibleElement], in viewport: Viewport, difference: SnapshotDifference
  ) -> [Step] {
    let inView = Set(after.lazy.map(\.placement.path))
    var starts: [ElementPath: VisibleElement] = [:]
    var steps: [Step] = []
    for element in before {
      let path = difference.newPath(of: element.placement.path)
      if let path, inView.contains(path) {
        starts[path] = element
        continue
      }
      var end = element
      if let frame = path.flatMap(viewport.geometry.placement(of:))?.frame {
        end.frame = frame.offsetBy(dx: -viewport.bounds.x, dy: -viewport.bounds.y)
      } else {
        end.opacity = 0
      }
      steps.append(Step(end: end, startFrame: element.frame, startOpacity: element.opacity, isLeaving: true))
    }

    let arrivals = Set(difference.changeset.moves.lazy.map(\.to))
    let inserts = difference.changeset.inserts
    var drift = Point.zero
    for element in after {
      let path = element.placement.path
      if let start = starts[path] {
        drift = Point(x: start.frame.x - element.frame.x, y: start.frame.y - element.frame.y)
        steps.append(Step(end: element, startFrame: start.frame, startOpacity: start.opacity, isLeaving: false))
        continue
      }
      // What was only out of view slides in with its neighbour; what is new here fades in.
      let isNew =
        path.itemPath.map { item in
          arrivals.contains(item) || inserts.dropFirst(inserts.partitionPoint { $0 >= item }).first == item
        }
        ?? (difference.oldSections[path.section] == nil)
      let slides = !isNew && drift != .zero
      let start = slides ? element.frame.offsetBy(dx: drift.x, dy: drift.y) : element.frame
      steps.append(Step(end: element, startFrame: start, startOpacity: slides ? 1 : 0, isLeaving: false))
    }
    return steps
  }
}
