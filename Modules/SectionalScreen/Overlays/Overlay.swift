/// Content that lies over the cells, with its drawing and its semantics.
package struct Overlay {
  /// In the viewport.
  package let frame: Rect
  package private(set) var list: DisplayList = DisplayList()
  package let semantics: SemanticNode

  init(_ node: ContentNode, in frame: Rect) {
    self.frame = frame
    node.drawCell(in: Rect(size: frame.size), into: &list)
    semantics = node.semantics(ofCellSized: frame.size)
  }

  var layer: ScreenScene.Layer { ScreenScene.Layer(frame: frame, list: list) }

  package var targets: [Target] { semantics.nodePaths { $0.part != nil }.map { Target(path: nil, nodePath: $0) } }

  func target(at point: Point) -> Target? {
    semantics.nodePath(at: Point(x: point.x - frame.x, y: point.y - frame.y)).map { Target(path: nil, nodePath: $0) }
  }
}
