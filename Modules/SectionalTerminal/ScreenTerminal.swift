import SectionalScreen

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Runs a screen in the terminal, with keys, the mouse, typing and resizing, until Ctrl+C or Q.
///
/// ```swift
/// try ScreenTerminal(Screen(document, metrics: MonospaceMetrics.terminal)).run()
/// ```
@MainActor
public final class ScreenTerminal: ClipboardHost {
  /// How long an Escape waits for the rest of a sequence.
  private static let escapeDelay: Duration = .milliseconds(30)
  private static let frameInterval: Duration = .milliseconds(30)

  /// What it shows.
  public let screen: Screen
  /// What the last line says, in place of the title and the main keys.
  public var status: String? {
    didSet { setNeedsFrame() }
  }
  /// Something to do at an interval, such as looking for changed files.
  package var periodicTask: (interval: Duration, run: () -> Void)?

  /// What the last line says until the user does something else.
  private var notice: String? {
    didSet { if notice != oldValue { setNeedsFrame() } }
  }
  private var frame: TerminalFrame
  private var input: TerminalInput = TerminalInput()
  /// What goes to the terminal with the next frame.
  private var pendingCodes: String = ""
  private var needsFrame: Bool = true
  private var isRunning: Bool = false
  private let start: ContinuousClock.Instant = .now

  /// Becomes the host of a screen.
  ///
  /// - Throws: If the screen is not measured with `MonospaceMetrics.terminal`.
  public init(_ screen: Screen, usesColor: Bool = true) throws(ScreenError) {
    guard screen.metrics.grid == MonospaceMetrics.terminalCell else {
      throw ScreenError("only a screen that is measured with MonospaceMetrics.terminal can run in a terminal")
    }
    self.screen = screen
    frame = TerminalFrame(usesColor: usesColor)
    screen.host = self
  }

  /// False: nothing moves smoothly from one character to the next.
  public var animates: Bool { false }

  /// Has the screen painted before the next wait for input.
  public func setNeedsFrame() { needsFrame = true }

  /// Asks the terminal to put text on the clipboard, by the sequence OSC 52. Some terminals ignore that.
  public func copy(_ text: String) {
    pendingCodes += "\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}"
    setNeedsFrame()
  }

  /// Ends ``run()``.
  public func stop() { isRunning = false }

  /// Takes over the terminal until the user quits, and leaves it as it was found, whatever ends the program.
  ///
  /// - Throws: If standard input or output is no terminal.
  public func run() throws(ScreenError) {
    let device = try TerminalDevice()
    screen.context.loader.queue.setWake(TerminalDevice.wake)
    defer {
      screen.context.loader.queue.setWake(nil)
      // A closing terminal may send its signal twice, and the device still takes the second.
      screen.prepareToExit()
      device.close()
    }
    var nextTask = ContinuousClock.now
    isRunning = true
    while isRunning {
      if let periodicTask, .now >= nextTask {
        periodicTask.run()
        nextTask = .now + periodicTask.interval
      }
      paint(on: device)
      let waits = [
        input.isWaiting ? Self.escapeDelay : nil, screen.isAnimating || needsFrame ? Self.frameInterval : nil,
        periodicTask.map { _ in nextTask - .now },
      ]
      let asleepSince = ContinuousClock.now
      switch device.wait(timeout: waits.compactMap(\.self).min()) {
      case .input(let bytes): handle(input.read(bytes), on: device)
      case .timeout: if .now - asleepSince >= Self.escapeDelay - .milliseconds(1) { handle(input.flush(), on: device) }
      case .woken: break
      case .signal(SIGTSTP): device.suspend()
      case .signal(let number) where number == SIGWINCH || number == SIGCONT:
        if number == SIGCONT { device.enter() }
        frame.invalidate()
        setNeedsFrame()
      case .signal, .closed: stop()
      }
    }
  }

  private var time: Double { (.now - start) / .seconds(1) }

  private func handle(_ events: [InputEvent], on device: TerminalDevice) {
    for event in events where isRunning {
      switch event {
      case .key, .text, .pointerDown: notice = nil
      default: break
      }
      switch event {
      case .text(let text) where overfillsField(text):
        notice = "Not pasted: a field holds at most \(DataValue.greatestTextLength) bytes"
      case .key(KeyPress(.character("c"), modifiers: .control)): stop()
      case .key(KeyPress(.character("z"), modifiers: .control)): device.suspend()
      default:
        // There is nowhere else for Tab to go, so past the last control it starts again.
        if screen.send(event, at: time) { continue }
        if event == .key(KeyPress(.character("q"))) { stop() }
        if case .key(let press) = event, press.key == .tab {
          screen.tabFromEdge(isBackward: press.modifiers.contains(.shift))
        }
      }
    }
  }

  private func overfillsField(_ text: String) -> Bool {
    screen.textEditing.map { $0.text.utf8.count + text.utf8.count > DataValue.greatestTextLength } ?? false
  }

  private func paint(on device: TerminalDevice) {
    let (size, cell) = (device.size, MonospaceMetrics.terminalCell)
    screen.environment.size = Size(
      width: Double(size.columns) * cell.width, height: Double(size.rows - 1) * cell.height)
    screen.advance(to: time)
    guard needsFrame else { return }
    needsFrame = false
    let keys = [("Tab", "Next"), screen.canGoBack ? ("Esc", "Back") : nil, ("Ctrl+C", "Quit")].map {
      $0.map { "\($0): \(screen.page.translation(of: $1))" }
    }
    let line = notice ?? status ?? ([screen.title] + keys).compactMap(\.self).joined(separator: "  ·  ")
    defer { pendingCodes = "" }
    device.send(pendingCodes + frame.codes(for: screen.scene(), status: " " + line, columns: size.columns))
  }
}
