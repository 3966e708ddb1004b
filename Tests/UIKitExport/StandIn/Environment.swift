// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Foundation

@MainActor public protocol NSCollectionLayoutContainer {
  var contentSize: CGSize { get }
  var effectiveContentSize: CGSize { get }
}

@MainActor public protocol NSCollectionLayoutEnvironment {
  var container: any NSCollectionLayoutContainer { get }
  var traitCollection: UITraitCollection { get }
}

public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  case unspecified = -1
  case leftToRight, rightToLeft
}

public struct UIContentSizeCategory: Sendable {
  public let isAccessibilityCategory: Bool
}

public class UITraitCollection {
  public let displayScale: CGFloat
  public let userInterfaceStyle: UIUserInterfaceStyle
  public let layoutDirection: UITraitEnvironmentLayoutDirection
  public let preferredContentSizeCategory: UIContentSizeCategory

  @_spi(Recorded) public init(scale: CGFloat, isDark: Bool, isRightToLeft: Bool, hasAccessibilityText: Bool) {
    displayScale = scale
    userInterfaceStyle = isDark ? .dark : .light
    layoutDirection = isRightToLeft ? .rightToLeft : .leftToRight
    preferredContentSizeCategory = UIContentSizeCategory(isAccessibilityCategory: hasAccessibilityText)
  }
}
