import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Colours that blend along a line, as `linear-gradient` in CSS.
public struct GradientFill: Hashable, Sendable {
  /// One colour on the line.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: ThemeColor
    /// Its place from 0 to 1. Stops that have none are spread evenly between their neighbours.
    public var location: Double?

    /// Creates a stop.
    public init(_ color: ThemeColor, at location: Double? = nil) {
      self.color = color
      self.location = location
    }
  }

  /// The direction in degrees, clockwise from upward: 180 runs from top to bottom.
  public var angle: Double
  /// The colours, from start to end.
  public var stops: [Stop]

  /// Creates a gradient.
  public init(angle: Double = 180, stops: [Stop]) {
    self.angle = angle
    self.stops = stops
  }

  /// Creates a gradient of evenly spread colours.
  public init(angle: Double = 180, colors: [ThemeColor]) { self.init(angle: angle, stops: colors.map { Stop($0) }) }

  /// The gradient as it lies over a rectangle, reaching its first and last colours in two opposite corners.
  public func resolved(in rect: Rect, for appearance: Appearance) -> ResolvedGradient {
    let radians = angle.asDistance * .pi / 180
    let (across, down) = (sin(radians), -cos(radians))
    let half = (abs(rect.width * across) + abs(rect.height * down)) / 2
    let colors = stops.map { $0.color.resolved(for: appearance) }
    var resolved: [ResolvedGradient.Stop] = []
    for (index, location) in locations.enumerated() {
      guard colors[index].alpha == 0 else {
        resolved.append(ResolvedGradient.Stop(color: colors[index], location: location))
        continue
      }
      // A clear stop takes each neighbour's hue, or the fade would pass through grey.
      for neighbor in [index - 1, index + 1] where colors.indices.contains(neighbor) {
        resolved.append(ResolvedGradient.Stop(color: colors[neighbor].opacity(0), location: location))
      }
    }
    return ResolvedGradient(
      start: Point(x: rect.center.x - across * half, y: rect.center.y - down * half),
      end: Point(x: rect.center.x + across * half, y: rect.center.y + down * half), stops: resolved)
  }

  private var locations: [Double] {
    var locations: [Double] = []
    for (index, stop) in stops.enumerated() {
      guard let own = stop.location ?? (index == 0 ? 0 : index == stops.count - 1 ? 1 : nil) else { continue }
      let (previous, steps) = (locations.last ?? 0, index + 1 - locations.count)
      let location = own.asLength.clamped(to: previous...1)
      locations += (1..<steps).map { previous + (location - previous) * Double($0) / Double(steps) } + [location]
    }
    return locations
  }
}

/// A gradient in its place, in one appearance.
public struct ResolvedGradient: Equatable, Sendable {
  /// One colour on the line.
  public struct Stop: Equatable, Sendable {
    /// The colour.
    public var color: RGBA
    /// Its place, from 0 at the start to 1 at the end.
    public var location: Double
  }

  /// Where the line starts.
  public let start: Point
  /// Where it ends.
  public let end: Point
  /// The colours, in order of their places.
  public var stops: [Stop]

  /// The colour at a point.
  public func color(at point: Point) -> RGBA {
    let (x, y) = (end.x - start.x, end.y - start.y)
    let location = ((point.x - start.x) * x + (point.y - start.y) * y) / max(x * x + y * y, 1e-12)
    guard let next = stops.firstIndex(where: { $0.location > location }), next > 0 else {
      return (location < stops.first?.location ?? 0 ? stops.first : stops.last)?.color ?? RGBA(0, alpha: 0)
    }
    let (before, after) = (stops[next - 1], stops[next])
    let share = (location - before.location) / (after.location - before.location)
    func mix(_ part: KeyPath<RGBA, Double>) -> Double {
      before.color[keyPath: part] * (1 - share) + after.color[keyPath: part] * share
    }
    return RGBA(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha))
  }
}
