import SectionalScreen

/// A yes-or-no member of `env` that exported code can ask UIKit's layout environment about.
enum EnvironmentCondition: CaseIterable {
  case regular, landscape, largeText, dark, rightToLeft

  var uikit: String {
    switch self {
    case .regular: "environment.container.contentSize.width >= \(Int(LayoutEnvironment.regularWidth))"
    case .landscape: "environment.container.contentSize.width > environment.container.contentSize.height"
    case .largeText: "environment.traitCollection.preferredContentSizeCategory.isAccessibilityCategory"
    case .dark: "environment.traitCollection.userInterfaceStyle == .dark"
    case .rightToLeft: "environment.traitCollection.layoutDirection == .rightToLeft"
    }
  }

  func holds(in environment: LayoutEnvironment) -> Bool {
    switch self {
    case .regular: environment.size.width >= LayoutEnvironment.regularWidth
    case .landscape: environment.size.width > environment.size.height
    case .largeText: environment.textSize.isAccessibilitySize
    case .dark: environment.appearance == .dark
    case .rightToLeft: environment.direction == .rightToLeft
    }
  }

  static func holding(in environment: LayoutEnvironment) -> Set<EnvironmentCondition> {
    Set(allCases.filter { $0.holds(in: environment) })
  }

  /// Environments that meet every combination of conditions, several times over: with sizes from both ends of each
  /// range, and with every text size.
  static var samples: [LayoutEnvironment] {
    let sizes = [(390, 844), (568, 320), (820, 1180), (1180, 820)].map { Size(width: $0, height: $1) }
    let edge = LayoutEnvironment.regularWidth
    let extremes: [(Double, Double)] = [
      (100, 101), (edge - 1, 9000), (101, 100), (edge - 1, edge - 2), (edge, edge + 1), (8000, 9000), (edge, 100),
      (9000, 8000),
    ]
    var samples = extremes.map { LayoutEnvironment(size: Size(width: $0, height: $1)) }
    samples += Device.all.map { LayoutEnvironment(size: $0.size) }
    for size in sizes {
      samples += TextSize.allCases.map { LayoutEnvironment(size: size, textSize: $0) }
      for textSize in [TextSize.l, .ax1] {
        samples += [(.leftToRight, .dark), (.rightToLeft, .light), (.rightToLeft, .dark)].map {
          LayoutEnvironment(size: size, direction: $0, appearance: $1, textSize: textSize)
        }
      }
    }
    return samples
  }
}
