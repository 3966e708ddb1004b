import Sectional

/// Each layout from nothing to a measured viewport at its middle item, against the plain column on the same items.
func layoutRows() -> [Row] {
  let selfSizing = LayoutItem.slot(height: .estimated(44))
  let mosaic = LayoutItem.horizontal(
    height: .fractionalWidth(0.6), .slot(width: .fractionalWidth(0.6)),
    .vertical(width: .fractionalWidth(0.4), fill: .count(2), .slot()))
  let layouts: [(String, any SectionLayout)] = [
    ("list", ListLayout(.insetGrouped)), ("fixed flow", FlowLayout.grid(columns: 4, aspectRatio: 1)),
    ("self-sizing grid", FlowLayout.grid(columns: 2)),
    ("mosaic", CompositionalLayout(group: mosaic)),
    (
      "self-sizing groups", CompositionalLayout(group: .horizontal(height: .estimated(44), fill: .count(2), selfSizing))
    ),
    (
      "carousel",
      CompositionalLayout(
        group: .horizontal(width: .absolute(120), height: .estimated(44), selfSizing), scrolling: .groupPaging)
    ),
    ("tags (in order)", FlowLayout(alignment: .leading)), ("masonry (in order)", MasonryLayout()),
    ("radial (all in view)", RadialLayout()),
  ]
  return benchmarkSizes.flatMap { count, size in
    [("1 section", 1), ("sections of 10", count / 10)].flatMap { shape, sections in
      func time(_ layout: any SectionLayout) -> Double {
        leastTime(budget: 0.05, of: GeometryWorkload(rows: count, sections: sections, layout: layout).middleViewport())
      }
      let yardstick = Row.Baseline.measured("column", time(ColumnLayout()))
      return layouts.map { Row(workload: "\($0), \(size) in \(shape)", ours: time($1), baseline: yardstick) }
    }
  }
}
