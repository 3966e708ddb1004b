#if Window
  /// What the desktop looks like, from GTK's settings and theme and from the settings portal.
  @MainActor
  package final class DesktopSettings {
    private static let watched: [String] = [
      "gtk-theme-name", "gtk-application-prefer-dark-theme", "gtk-font-name", "gtk-xft-dpi", "gtk-icon-theme-name",
    ]

    /// Runs soon after anything has changed.
    var onChange: (() -> Void)?

    /// Any widget that has the theme's style.
    private let widget: WidgetHandle
    private nonisolated(unsafe) let portal: UnsafeMutablePointer<GDBusProxy>? = sectional_settings_portal()
    private var portalAccent: RGBA?
    private var isChangePending: Bool = false

    package init(styling widget: WidgetHandle) {
      self.widget = widget
      readPortal()
      for name in Self.watched {
        connect(gtk_settings_get_default(), "notify::" + name) { [weak self] _ in self?.noteChange() }
      }
      guard let portal else { return }
      connect(OpaquePointer(portal), "g-signal") { [weak self] _ in
        self?.readPortal()
        self?.noteChange()
      }
    }

    deinit { if let portal { g_object_unref(portal) } }

    /// GTK loads its theme in a handler of its own, and several settings often change together.
    private func noteChange() {
      guard !isChangePending else { return }
      isChangePending = true
      Toolkit.whenIdle { [weak self] in
        self?.isChangePending = false
        self?.onChange?()
      }
    }

    private func readPortal() {
      guard let portal else { return }
      // GTK itself follows the desktop's dark mode only from 4.20 on.
      if let scheme = sectional_read_appearance(portal, "color-scheme", "u") {
        sectional_set_setting("gtk-application-prefer-dark-theme", (g_variant_get_uint32(scheme) == 1).gboolean)
        g_variant_unref(scheme)
      }
      portalAccent = nil
      guard let accent = sectional_read_appearance(portal, "accent-color", "(ddd)") else { return }
      defer { g_variant_unref(accent) }
      let parts = (0..<3).map { (index: UInt) in
        let part = g_variant_get_child_value(accent, index)
        defer { g_variant_unref(part) }
        return g_variant_get_double(part)
      }
      // A value out of range means that none is chosen.
      if parts.allSatisfy((0...1).contains) { portalAccent = RGBA(red: parts[0], green: parts[1], blue: parts[2]) }
    }

    private func color(_ name: String) -> RGBA? {
      var color = GdkRGBA()
      guard sectional_theme_color(widget.pointer, name, &color) != 0 else { return nil }
      return RGBA(
        red: Double(color.red), green: Double(color.green), blue: Double(color.blue), alpha: Double(color.alpha))
    }

    /// Told by the theme's own background, since a dark theme can be chosen in many ways.
    var appearance: Appearance {
      guard let background = color("theme_bg_color") else {
        return sectional_setting("gtk-application-prefer-dark-theme") != 0 ? .dark : .light
      }
      return RGBA(0xFFFFFF).contrast(against: background) > RGBA(0).contrast(against: background) ? .dark : .light
    }

    var theme: Theme {
      var theme = Theme.desktop
      if let accent = portalAccent ?? color("accent_bg_color")
        ?? color("theme_selected_bg_color").flatMap(distinctAccent)
      {
        theme.accent = ThemeColor(accent)
      }
      if let window = color("theme_bg_color"), let text = color("theme_fg_color")?.over(window) {
        let view = color("theme_base_color") ?? window
        let card = appearance == .light ? view : text.opacity(0.07).over(window)
        let colors: [ThemeColor: RGBA] = [
          .label: text, .background: view, .groupedBackground: window,
          .secondaryBackground: text.opacity(0.05).over(view),
          .card: card, .fill: text.opacity(0.1).over(card), .separator: text.opacity(0.12).over(card),
          .material: view.opacity(0.94),
        ]
        theme.colors.merge(colors.mapValues(ThemeColor.init)) { $1 }
      }
      adoptFont(in: &theme)
      // A theme's density shows in the height of its buttons.
      theme.controlHeight = WidgetHandle(gtk_button_new_with_label("X")).measure(.vertical).natural
      theme.rowHeight = theme.controlHeight + 8
      return theme
    }

    /// A dark theme's selection is too dim to serve for links and icons.
    private func distinctAccent(_ selection: RGBA) -> RGBA? {
      guard let background = color("theme_bg_color"), selection.contrast(against: background) < 2.5 else {
        return selection
      }
      let gain = 0.88 / max(selection.red, selection.green, selection.blue, 0.01)
      return RGBA(red: selection.red * gain, green: selection.green * gain, blue: selection.blue * gain)
    }

    private func adoptFont(in theme: inout Theme) {
      guard let name = sectional_text_setting("gtk-font-name"), let font = pango_font_description_from_string(name)
      else { return }
      defer {
        pango_font_description_free(font)
        g_free(name)
      }
      theme.fontFamily = pango_font_description_get_family(font).map { String(cString: $0) }
      // The desktop's text scale comes as a resolution, in 1024ths of a dot per inch.
      let (size, resolution) = (
        pango_units_to_double(pango_font_description_get_size(font)), Double(sectional_setting("gtk-xft-dpi")) / 1024
      )
      guard size > 0 else { return }
      theme.bodySize =
        pango_font_description_get_size_is_absolute(font) != 0 ? size : size * (resolution > 0 ? resolution : 96) / 72
    }
  }
#endif
