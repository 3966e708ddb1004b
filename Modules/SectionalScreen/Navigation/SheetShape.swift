/// Where a sheet stands and how it is cut: at the bottom of a narrow screen, and in the middle of a wide one.
struct SheetShape: Equatable {
  private static let leastWidthForDialog: Double = 600
  private static let leastHeightForDialog: Double = 480
  private static let dialogSize: Size = Size(width: 540, height: 620)
  private static let dialogMargin: Double = 32
  /// The least height, which holds a title and a row.
  private static let leastHeight: Double = 120
  /// The strip at the top of a phone's sheet that holds its grabber.
  static let grabberHeight: Double = 14

  let frame: Rect
  let safeArea: Insets
  let corners: CornerRadii
  /// Whether it floats in the middle, with the screen showing all round it.
  let isDialog: Bool
  let hasGrabber: Bool

  /// - Parameters:
  ///   - height: What its first page asks for. By default, and at the accessibility text sizes, it has all that there is.
  ///   - environment: That of the whole screen.
  ///   - theme: The screen's.
  ///   - grid: The size of a character, in a terminal.
  init(height: Double?, in environment: LayoutEnvironment, theme: Theme, grid: Size?) {
    let (size, safe) = (environment.size, environment.safeArea)
    let wanted = environment.textSize.isAccessibilitySize ? nil : height.map { max($0, Self.leastHeight) }
    isDialog = grid != nil || (size.width >= Self.leastWidthForDialog && size.height >= Self.leastHeightForDialog)
    hasGrabber = !isDialog && theme.idiom == .phone
    let radius: Double = grid != nil ? 0 : theme.idiom == .phone ? 28 : 14

    guard isDialog else {
      let top = hasGrabber ? Self.grabberHeight : 0
      let room = max(0, size.height - safe.top - (theme.idiom == .phone ? 10 : 30))
      let length = min(room, wanted.map { $0 + top + safe.bottom } ?? room).rounded()
      frame = Rect(x: 0, y: size.height - length, width: size.width, height: length)
      safeArea = Insets(top: top, leading: safe.leading, bottom: safe.bottom, trailing: safe.trailing)
      corners = CornerRadii(topLeft: radius, topRight: radius, bottomRight: 0, bottomLeft: 0)
      return
    }

    let step = grid ?? Size(width: 1, height: 1)
    let margin = grid.map { Insets(vertical: $0.height, horizontal: 2 * $0.width) } ?? Insets(Self.dialogMargin)
    let room = Rect(size: size).inset(by: safe + margin)
    func snapped(_ length: Double, to step: Double) -> Double { (length / step).rounded(.down) * step }
    let width = snapped(min(room.width, Self.dialogSize.width), to: step.width)
    let length = snapped(min(room.height, wanted ?? Self.dialogSize.height), to: step.height)
    frame = Rect(
      x: snapped(room.center.x - width / 2, to: step.width), y: snapped(room.center.y - length / 2, to: step.height),
      width: width, height: length)
    safeArea = grid == nil && theme.idiom == .phone ? Insets(top: 6, bottom: 6) : .zero
    corners = CornerRadii(radius)
  }
}
