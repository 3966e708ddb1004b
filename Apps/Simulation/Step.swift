#if XML
  import Sectional
  import SectionalTesting

  /// One thing that happens to an app. Unlike a script's step, it does not wait for the screen to settle.
  enum Step {
    case press(Point, InputEvent.Button)
    case move(Point)
    case release
    case wheel(notches: Double, at: Point)
    case key(KeyPress)
    /// Time passes, and then the host draws a frame if it was asked for one.
    case frame(milliseconds: Int)
    /// Time passes with no frame, as in a busy or hidden window.
    case stall(milliseconds: Int)
    /// Requests fare like this from now on.
    case network(Network)
    case resize(Size)
    case refresh
    case restart
    /// The user lets go, and waits until nothing loads or moves.
    case rest

    /// Whether it is only time that passes.
    var isPassive: Bool {
      switch self {
      case .frame, .stall, .network: true
      default: false
      }
    }
  }

  /// How requests fare.
  struct Network {
    enum Failure { case serverError, brokenConnection }

    static let good: Network = Network(milliseconds: 20)

    let milliseconds: Int
    var failure: Failure?

    static func any(using random: inout SeededGenerator) -> Network {
      Network(
        milliseconds: random.pick(5, 20, 100, 400, 1500, 4000),
        failure: random.oneIn(6) ? random.pick(.serverError, .brokenConnection) : nil)
    }
  }

  extension Step: CustomStringConvertible {
    var description: String {
      func written(_ point: Point) -> String { "\(Int(point.x)),\(Int(point.y))" }
      return switch self {
      case .press(let point, let button): "press \(button) at \(written(point))"
      case .move(let point): "move to \(written(point))"
      case .release: "release"
      case .wheel(let notches, let point): "wheel \(Int(notches)) at \(written(point))"
      case .key(let press): "key \(press)"
      case .frame(let milliseconds): "frame after \(milliseconds) ms"
      case .stall(let milliseconds): "stall for \(milliseconds) ms"
      case .network(let network): "network takes \(network.milliseconds) ms\(network.failure.map { ", \($0)" } ?? "")"
      case .resize(let size): "resize to \(Int(size.width))x\(Int(size.height))"
      case .refresh: "refresh"
      case .restart: "restart"
      case .rest: "rest"
      }
    }
  }
#endif
