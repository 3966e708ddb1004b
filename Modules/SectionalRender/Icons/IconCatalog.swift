import SectionalCore

/// The names that icons go by: those of Material Icons, and the commonest of SF Symbols.
package enum IconCatalog {
  /// Every name, for suggesting one.
  package static var names: [String] {
    symbolNames + materialNameList.split(whereSeparator: \.isWhitespace).map(String.init)
  }

  /// The names of SF Symbols that have an icon.
  package static var symbolNames: [String] { symbolAliases.keys.sorted() }

  /// Searches the sorted list in place, since making a set of it would take a tenth of a short command's time.
  package static func isMaterialName(_ name: String) -> Bool {
    var list = materialNameList
    return list.withUTF8 { list in
      func word(at offset: Int) -> Slice<UnsafeBufferPointer<UInt8>> {
        let start = list[...offset].lastIndex { $0 <= 0x20 }.map { $0 + 1 } ?? 0
        return list[start...].prefix { $0 > 0x20 }
      }
      let offset = list.indices.partitionPoint { !word(at: $0).lexicographicallyPrecedes(name.utf8) }
      return offset < list.count && word(at: offset).elementsEqual(name.utf8)
    }
  }

  /// The icon font's name for an icon, or nil if there is no such icon.
  package static func glyphName(for name: String, direction: ReadingDirection = .leftToRight) -> String? {
    if let pair = directional[name] { return direction == .leftToRight ? pair.0 : pair.1 }
    if let alias = symbolAliases[name] { return alias }
    let spelled = String(name.lowercased().map { $0 == "-" ? "_" : $0 })
    if isMaterialName(spelled) { return spelled }
    // The font has one weight of each symbol, which serves for the filled and circled forms too.
    return [".fill", ".circle", ".square"].first(where: name.hasSuffix).flatMap {
      glyphName(for: String(name.dropLast($0.count)), direction: direction)
    }
  }

  package static func terminalGlyph(for glyphName: String) -> Character { terminalGlyphs[glyphName] ?? "◆" }

  private static let directional: [String: (String, String)] = [
    "chevron.forward": ("chevron_right", "chevron_left"), "chevron.backward": ("chevron_left", "chevron_right"),
    "arrow.forward": ("arrow_forward", "arrow_back"), "arrow.backward": ("arrow_back", "arrow_forward"),
  ]

  private static let terminalGlyphs: [String: Character] = [
    "chevron_right": "›", "chevron_left": "‹", "expand_more": "⌄", "expand_less": "⌃", "check": "✓",
    "check_circle": "✓",
    "close": "✕", "add": "+", "remove": "-", "star": "★", "star_border": "☆", "favorite": "♥", "favorite_border": "♡",
    "arrow_forward": "→", "arrow_back": "←", "arrow_upward": "↑", "arrow_downward": "↓", "music_note": "♪",
    "play_arrow": "▸", "radio_button_unchecked": "○", "circle": "●", "more_horiz": "…", "unfold_more": "↕",
    "search": "⌕",
  ]

  static let symbolAliases: [String: String] = [
    "airplane": "flight", "alarm": "alarm", "antenna.radiowaves.left.and.right": "cell_tower", "archivebox": "archive",
    "arrow.backward": "arrow_back", "arrow.clockwise": "refresh", "arrow.down": "arrow_downward",
    "arrow.forward": "arrow_forward", "arrow.left": "arrow_back", "arrow.right": "arrow_forward",
    "arrow.up": "arrow_upward",
    "bag": "shopping_bag", "battery.100": "battery_full", "bell": "notifications_none", "bell.fill": "notifications",
    "bell.slash": "notifications_off", "bicycle": "directions_bike", "book": "menu_book", "bookmark": "bookmark_border",
    "bookmark.fill": "bookmark", "briefcase": "work", "bubble.left": "chat_bubble_outline",
    "bubble.left.fill": "chat_bubble",
    "calendar": "calendar_today", "camera": "photo_camera", "car": "directions_car", "cart": "shopping_cart",
    "chart.bar": "bar_chart", "checkmark": "check", "checkmark.circle": "check_circle_outline",
    "checkmark.circle.fill": "check_circle", "chevron.backward": "chevron_left", "chevron.down": "expand_more",
    "chevron.forward": "chevron_right", "chevron.left": "chevron_left", "chevron.right": "chevron_right",
    "chevron.up": "expand_less", "circle": "radio_button_unchecked", "circle.fill": "circle", "clock": "schedule",
    "creditcard": "credit_card", "doc": "insert_drive_file", "doc.on.doc": "content_copy", "doc.text": "description",
    "drop": "water_drop", "ellipsis": "more_horiz", "envelope": "mail_outline", "envelope.fill": "mail",
    "exclamationmark.circle": "error_outline", "exclamationmark.triangle": "warning", "eye": "visibility",
    "eye.slash": "visibility_off", "figure.walk": "directions_walk", "film": "movie", "flame": "local_fire_department",
    "fork.knife": "restaurant", "gamecontroller": "sports_esports", "gear": "settings", "gearshape": "settings",
    "gift": "card_giftcard", "globe": "language", "hand.raised": "front_hand", "hand.thumbsup": "thumb_up",
    "heart": "favorite_border", "heart.fill": "favorite", "house": "home", "icloud": "cloud", "info.circle": "info",
    "iphone": "phone_iphone", "leaf": "eco", "line.3.horizontal": "menu", "list.bullet": "format_list_bulleted",
    "location": "near_me", "lock.open": "lock_open", "magnifyingglass": "search", "mappin": "place", "minus": "remove",
    "moon": "dark_mode", "music.note": "music_note", "paintbrush": "brush", "paintpalette": "palette",
    "paperclip": "attach_file", "paperplane": "send", "pencil": "edit", "person.2": "group",
    "person.circle": "account_circle", "person.crop.circle": "account_circle", "pin": "push_pin", "play": "play_arrow",
    "plus": "add", "plus.circle": "add_circle_outline", "plus.circle.fill": "add_circle", "printer": "print",
    "questionmark.circle": "help_outline", "slider.horizontal.3": "tune", "sparkles": "auto_awesome",
    "speaker.slash": "volume_off", "speaker.wave.2": "volume_up", "square.and.arrow.down": "download",
    "square.and.arrow.up": "ios_share", "square.and.pencil": "edit", "square.grid.2x2": "grid_view",
    "star.fill": "star",
    "sun.max": "light_mode", "tag": "sell", "textformat": "text_fields", "trash": "delete", "tray": "inbox",
    "video": "videocam", "wrench": "build", "xmark": "close", "xmark.circle": "cancel",
  ]
}
