#if Window && XML
  import Sectional
  import SectionalGTK

  /// The panel that chooses the device and its settings.
  @MainActor
  final class Controls {
    /// A device, with no size if it is the window itself.
    private typealias Choice = (name: String, size: Size?, safeArea: Insets)

    let widget: WidgetHandle = .column(spacing: 6)
    var onChange: (() -> Void)?
    private let devices: [Choice]
    private let device: WidgetHandle
    private let textSize: WidgetHandle
    private let region: RegionControls
    private let rotated: WidgetHandle = .check("_Rotate")
    private let dark: WidgetHandle = .check("Dar_k")
    private let rightToLeft: WidgetHandle = .check("Right to _left")
    private let inspects: WidgetHandle = .check("_Inspect")

    init(_ environment: LayoutEnvironment) {
      let (size, safeArea) = (environment.size, environment.safeArea)
      let known: [Choice] = Device.all.map { ($0.name, $0.size, $0.safeArea) }
      let index = known.firstIndex { $0.size == size && $0.safeArea == safeArea }
      let own: [Choice] = index == nil ? [(size.label, size, safeArea)] : []
      devices = own + known + [("Fill the window", nil, .zero)]
      device = .menu(devices.map(\.name), selected: index ?? 0)
      textSize = .menu(TextSize.allCases.map { $0.rawValue.uppercased() }, selected: environment.textSize.rank)
      region = RegionControls(environment)
      dark.isChecked = environment.appearance == .dark
      rightToLeft.isChecked = environment.direction == .rightToLeft

      for (title, menu) in [("_Device", device), ("_Text size", textSize)] + region.fields {
        let label = WidgetHandle.label(style: "heading")
        gtk_label_set_text_with_mnemonic(label.opaque, title)
        gtk_label_set_mnemonic_widget(label.opaque, menu.pointer)
        gtk_widget_set_margin_bottom(menu.pointer, 8)
        widget.append(label, menu)
      }
      for menu in [device, textSize] { menu.on("notify::selected") { [weak self] in self?.onChange?() } }
      region.onChange = { [weak self] direction in
        if let direction { self?.rightToLeft.isChecked = direction == .rightToLeft }
        self?.onChange?()
      }
      for check in [rotated, dark, rightToLeft, inspects] {
        widget.append(check)
        check.on("toggled") { [weak self] in self?.onChange?() }
      }
    }

    var isInspecting: Bool { inspects.isChecked }
    /// Nil when the screen is to fill the window.
    var deviceSize: Size? { devices[device.selectedIndex].size.map { rotated.isChecked ? $0.transposed : $0 } }

    func apply(to environment: inout LayoutEnvironment) {
      let (_, size, safeArea) = devices[device.selectedIndex]
      environment.size = deviceSize ?? environment.size
      let isPhone = size?.width ?? 0 < LayoutEnvironment.regularWidth
      environment.safeArea = rotated.isChecked && isPhone ? safeArea.onPhoneTurnedSideways : safeArea
      region.apply(to: &environment)
      environment.textSize = TextSize.allCases[textSize.selectedIndex]
      environment.appearance = dark.isChecked ? .dark : .light
      environment.direction = rightToLeft.isChecked ? .rightToLeft : .leftToRight
    }
  }

  extension Insets {
    /// The status bar goes, and a notch, which only phones with a home indicator have, is kept clear on both sides.
    fileprivate var onPhoneTurnedSideways: Insets {
      bottom > 0 ? Insets(leading: top, bottom: 21, trailing: top) : .zero
    }
  }

  extension Size {
    var label: String { "\(width.description(decimals: 10)) × \(height.description(decimals: 10))" }
  }
#endif
