// Putting one page's scene into that of the whole screen.
extension ScreenScene {
  /// The same picture for a page that has gone, whose paths would name the elements of another collection.
  var withoutPaths: ScreenScene {
    var scene = self
    for index in layers.indices { scene.layers[index].path = nil }
    return scene
  }

  /// Its background and layers, moved to a frame on whole pixels and cut to its edges.
  func layers(placedAt frame: Rect, corners: CornerRadii = .zero) -> [Layer] {
    let bounds = Rect(size: size)
    let (dx, dy) = ((frame.x * scale).rounded() / scale, (frame.y * scale).rounded() / scale)
    let straight = bounds.inset(by: Insets(top: corners.topLeft, bottom: corners.bottomLeft))
    return ([Layer(filling: bounds, with: background)] + layers).map { layer in
      var moved = layer.clipped(to: bounds)
      moved.frame = layer.frame.offsetBy(dx: dx, dy: dy)
      moved.clip = moved.clip?.offsetBy(dx: dx, dy: dy)
      // A rounded clip is slow to paint, so only what may reach a corner gets one.
      if corners != .zero, layer.frame.y < straight.y || layer.frame.maxY > straight.maxY {
        moved.roundedClip = (bounds.offsetBy(dx: dx, dy: dy), corners)
      }
      return moved
    }
  }
}

extension ScreenScene.Layer {
  func clipped(to rect: Rect) -> Self {
    var layer = self
    layer.clip = clip?.intersection(rect) ?? rect
    return layer
  }
}
