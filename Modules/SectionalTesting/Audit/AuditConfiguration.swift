import SectionalScripting

/// One way of showing a screen: a device, a text size, a direction and an appearance.
public struct AuditConfiguration: Hashable, Sendable, CustomStringConvertible {
  /// The name of the device.
  public var device: String
  /// The device's measurements and the settings.
  public var environment: LayoutEnvironment

  /// A small phone, a large phone and a tablet.
  public static let standardDevices: [AuditConfiguration] = Device.all
    .filter { ["iphone-se", "iphone-16-pro-max", "ipad"].contains($0.name) }.map(AuditConfiguration.init)
  /// The usual size, the largest at which rows do not stack their parts, and the largest of all.
  public static let standardTextSizes: [TextSize] = [.l, .xxxl, .ax5]

  /// Names any environment.
  public init(device: String, environment: LayoutEnvironment) {
    (self.device, self.environment) = (device, environment)
  }

  /// A known device, with the default settings.
  public init(_ device: Device) {
    self.init(device: device.name, environment: LayoutEnvironment())
    environment.adopt(device)
  }

  /// Every combination of some devices and settings.
  public static func combining(
    devices: [AuditConfiguration] = standardDevices, textSizes: [TextSize] = standardTextSizes,
    directions: [ReadingDirection] = ReadingDirection.allCases, appearances: [Appearance] = Appearance.allCases
  ) -> [AuditConfiguration] {
    var seen: Set<AuditConfiguration> = []
    return devices.varying(\.textSize, textSizes).varying(\.direction, directions).varying(\.appearance, appearances)
      .filter { seen.insert($0).inserted }
  }

  /// The device, the three settings and any locale, as in `iphone-se ax5 rtl dark ar`.
  public var description: String { (words.dropLast() + [environment.locale].compactMap(\.self)).joined(separator: " ") }

  var words: [String] {
    [
      device, environment.textSize.rawValue, environment.direction.rawValue, environment.appearance.rawValue,
      environment.locale ?? "no locale",
    ]
  }
}

extension [AuditConfiguration] {
  fileprivate func varying<Value>(_ setting: WritableKeyPath<LayoutEnvironment, Value>, _ values: [Value]) -> Self {
    flatMap { base in
      values.map { value in
        var varied = base
        varied.environment[keyPath: setting] = value
        return varied
      }
    }
  }

  /// Says briefly which of all the configurations these are, leaving out each setting that makes no difference.
  func summary(among all: [AuditConfiguration]) -> String {
    guard count < all.count else { return all.count == 1 ? "in \(all[0])" : "in all \(count) configurations" }
    let others = all.filter { !contains($0) }
    let (own, rest) = (phrases(among: all), others.phrases(among: all))
    let list = rest.count * 2 < own.count ? "all but " + rest.joined(separator: ", ") : own.joined(separator: ", ")
    return "in \(count) of \(all.count) configurations: \(list)"
  }

  private func phrases(among all: [AuditConfiguration]) -> [String] {
    func phrase(_ configuration: AuditConfiguration, _ settings: [Int]) -> String {
      settings.map { configuration.words[$0] }.joined(separator: " ")
    }
    var settings = [Int](all[0].words.indices)
    for setting in settings {
      let rest = settings.filter { $0 != setting }
      let phrases = Set(map { phrase($0, rest) })
      if all.count(where: { phrases.contains(phrase($0, rest)) }) == count { settings = rest }
    }
    var seen: Set<String> = []
    return map { phrase($0, settings) }.filter { seen.insert($0).inserted }
  }
}
