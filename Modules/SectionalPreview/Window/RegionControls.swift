#if Window && XML
  import Sectional
  import SectionalGTK

  /// The fields for the reader's locale and time zone, and for the present time. Each counts once it holds something valid.
  @MainActor
  final class RegionControls {
    /// Receives the direction of a locale that has just been chosen.
    var onChange: ((ReadingDirection?) -> Void)?
    private let locale: WidgetHandle
    private let timeZone: WidgetHandle
    private let now: WidgetHandle
    /// An environment that holds the last valid choices.
    private var chosen: LayoutEnvironment

    init(_ environment: LayoutEnvironment) {
      chosen = environment
      locale = .entry(environment.locale, placeholder: "none, or de-DE")
      timeZone = .entry(environment.timeZone, placeholder: "none, or Asia/Tokyo")
      now = .entry(environment.now.flatMap { DataValue.number($0).text }, placeholder: "or 2027-01-02T12:00Z")
      follow(locale) { environment, text in
        if let text { try environment.adopt(locale: text) } else { environment.removeLocale() }
      }
      follow(timeZone) { environment, text in
        if let text { try environment.adopt(timeZone: text) } else { environment.timeZone = nil }
      }
      follow(now) { environment, text in
        environment.now = text.flatMap { Timestamp(.text($0))?.instant }
        if text != nil, environment.now == nil { throw ValueError() }
      }
    }

    var fields: [(title: String, widget: WidgetHandle)] {
      [("L_ocale", locale), ("Time _zone", timeZone), ("_Now", now)]
    }

    private func follow(_ field: WidgetHandle, _ apply: @escaping (inout LayoutEnvironment, String?) throws -> Void) {
      field.on("changed") { [weak self, unowned field] in
        guard let self else { return }
        var (changed, text) = (chosen, String(cString: gtk_editable_get_text(field.opaque)).trimmed)
        changed.direction = .leftToRight
        guard (try? apply(&changed, text.isEmpty ? nil : text)) != nil else {
          return gtk_widget_add_css_class(field.pointer, "error")
        }
        gtk_widget_remove_css_class(field.pointer, "error")
        let direction = changed.locale == chosen.locale ? nil : changed.direction
        chosen = changed
        onChange?(direction)
      }
    }

    func apply(to environment: inout LayoutEnvironment) {
      environment.locale = chosen.locale
      environment.language = chosen.language
      environment.timeZone = chosen.timeZone
      environment.now = chosen.now
    }
  }
#endif
