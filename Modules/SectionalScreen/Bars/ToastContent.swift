/// The look of a toast: a dark capsule, as GNOME has it. iOS has no toast of its own.
struct ToastContent: CompositeContent, Equatable {
  static let id: String = "toast"

  let toast: Toast
  weak var target: Toasts?

  static func == (a: ToastContent, b: ToastContent) -> Bool { a.toast == b.toast && a.target === b.target }

  func body(in context: ContentContext) -> any CellContent {
    let isPhone = context.theme.idiom == .phone
    let height = context.isTerminal ? 0 : context.theme.controlHeight
    let button = toast.buttonTitle.map { title in
      ButtonLabel(context.isTerminal ? "[\(title)]" : title, tint: ThemeColor(0x9CC7FF)).id("toast-button")
        .layoutPriority(1)
        .described { $0.action = ToastAction(isButton: true, target: target) }
    }
    let capsule = HorizontalStack(spacing: 16) {
      TextBlock(toast.text, style: isPhone ? .subheadline : .body, color: .white, lineLimit: 4)
        .margin(Insets(vertical: context.isTerminal ? 0 : 8, horizontal: 0))
      button
    }
    .padding(Insets(vertical: context.isTerminal ? 0 : 2, horizontal: context.isTerminal ? 8 : 20))
    .styled { $0.minHeight = .points(height + 4) }
    .background(ThemeColor(0x26262A, dark: 0x3E3E43)).cornerRadius(height / 2 + 2).shadow(BoxShadow(y: 2, blur: 10))
    // A tap on the toast must not reach the row under it.
    .described { $0.action = ToastAction(isButton: false, target: target) }
    return HorizontalStack(justification: .center) { capsule }
      .padding(Insets(vertical: context.isTerminal ? 0 : 12, horizontal: 16)).textSize(upTo: .ax1)
  }
}

struct ToastAction: ResolvedAction {
  let isButton: Bool
  weak var target: Toasts?

  var summary: String { isButton ? "run the toast's action" : "close the toast" }

  func perform(on responder: any ActionResponder) { target?.hide(byButton: isButton) }
}
