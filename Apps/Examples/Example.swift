import Sectional

/// Something to show in a collection.
struct Example: Sendable {
  let name: String
  let run: @MainActor (CollectionView) -> Void

  static let all: [Example] = [
    Example(name: "color-grid", run: showColorGrid),
    Example(name: "dynamic-text", run: showDynamicText),
    Example(name: "pinned-grid", run: showPinnedGrid),
    Example(name: "photos", run: showPhotos),
    Example(name: "tasks", run: showTasks),
    Example(name: "static-table", run: showStaticTable),
    Example(name: "palettes", run: showPalettes),
    Example(name: "tags", run: showTags),
    Example(name: "fitting-height", run: showFittingHeight),
    Example(name: "circle", run: showCircle),
  ]
}
