#if Window
  extension KeyPress {
    private static let keys: [Int32: Key] = [
      GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Left: .left, GDK_KEY_Right: .right, GDK_KEY_Page_Up: .pageUp,
      GDK_KEY_Page_Down: .pageDown, GDK_KEY_Home: .home, GDK_KEY_End: .end, GDK_KEY_KP_Up: .up, GDK_KEY_KP_Down: .down,
      GDK_KEY_KP_Left: .left, GDK_KEY_KP_Right: .right, GDK_KEY_KP_Page_Up: .pageUp, GDK_KEY_KP_Page_Down: .pageDown,
      GDK_KEY_KP_Home: .home, GDK_KEY_KP_End: .end, GDK_KEY_Return: .enter, GDK_KEY_KP_Enter: .enter,
      GDK_KEY_space: .space,
      GDK_KEY_Tab: .tab, GDK_KEY_ISO_Left_Tab: .tab, GDK_KEY_Escape: .escape, GDK_KEY_BackSpace: .backspace,
      GDK_KEY_Delete: .delete, GDK_KEY_KP_Delete: .delete, GDK_KEY_Menu: .menu,
    ]

    /// The press as GTK spells a shortcut.
    var accelerator: String {
      let code: UInt32 =
        if case .character(let letter) = key { gdk_unicode_to_keyval(letter.unicodeScalars.first?.value ?? 0) } else {
          // Not its twin on the keypad.
          UInt32(
            Self.keys.first {
              $0.value == key && $0.key != GDK_KEY_ISO_Left_Tab
                && !(GDK_KEY_KP_Space...GDK_KEY_KP_Equal).contains($0.key)
            }?.key ?? 0)
        }
      let held: [(Modifiers, String)] = [(.control, "<Control>"), (.alt, "<Alt>"), (.shift, "<Shift>")]
      return held.filter { modifiers.contains($0.0) }.map(\.1).joined()
        + (gdk_keyval_name(code).map { String(cString: $0) } ?? "")
    }

    /// The key of a `key-pressed` or `key-released` signal, unless it is a modifier or the like.
    init?(_ signal: Signal) {
      self.init(keyval: signal.unsigned(0), modifiers: Modifiers(gdk: signal.flags(2)))
    }

    private init?(keyval: UInt32, modifiers: Modifiers) {
      // Caps Lock changes what is typed, but no shortcut.
      let recased = modifiers.contains(.shift) ? gdk_keyval_to_upper(keyval) : gdk_keyval_to_lower(keyval)
      let typed = Unicode.Scalar(gdk_keyval_to_unicode(modifiers.makeShortcut ? recased : keyval)).flatMap {
        $0.isUnprintable ? nil : Key.character(Character($0))
      }
      guard let key = Self.keys[Int32(truncatingIfNeeded: keyval)] ?? typed else { return nil }
      self.init(key, modifiers: modifiers)
    }

    /// What the key of a signal may mean, to be tried in order. Shortcuts are written for a Latin layout, and without the
    /// Shift that some layouts need for a digit or a sign.
    static func readings(of signal: Signal) -> [KeyPress] {
      guard let press = KeyPress(signal) else { return [] }
      guard press.modifiers.makeShortcut, case .character(let character) = press.key else { return [press] }
      var readings = [press]
      if press.modifiers.contains(.shift), !character.isLetter {
        readings.append(KeyPress(press.key, modifiers: press.modifiers.subtracting(.shift)))
      }
      if character.unicodeScalars.contains(where: { $0.value > lastLatinScalar }),
        let latin = latinKeyval(ofKeycode: signal.unsigned(1)).flatMap({
          KeyPress(keyval: $0, modifiers: press.modifiers)
        })
      {
        readings.append(latin)
      }
      return readings
    }

    /// The end of Unicode's block Latin Extended-B.
    private static let lastLatinScalar: UInt32 = 0x24F
    /// The letters of a US keyboard, by the code of the first key in each row under X11 and Wayland.
    private static let usRows: [UInt32: String] = [24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"]

    /// What a key types in the user's Latin layout or, if there is none, on a US keyboard.
    private static func latinKeyval(ofKeycode keycode: UInt32) -> UInt32? {
      var positions: UnsafeMutablePointer<GdkKeymapKey>?
      var keyvals: UnsafeMutablePointer<UInt32>?
      var count: Int32 = 0
      gdk_display_map_keycode(gdk_display_get_default(), keycode, &positions, &keyvals, &count)
      defer {
        g_free(positions)
        g_free(keyvals)
      }
      let entries = zip(
        UnsafeBufferPointer(start: positions, count: Int(count)), UnsafeBufferPointer(start: keyvals, count: Int(count))
      )
      let printable = UInt32(GDK_KEY_exclam)...UInt32(GDK_KEY_asciitilde)
      if let own = entries.first(where: { $0.level == 0 && printable.contains($1) }) { return own.1 }
      return usRows.lazy.compactMap { first, letters in
        keycode < first ? nil : letters.unicodeScalars.dropFirst(Int(keycode - first)).first?.value
      }.first
    }
  }

  extension KeyPress.Modifiers {
    /// Whether a key that is pressed with them is a command, and types nothing.
    fileprivate var makeShortcut: Bool { !isDisjoint(with: [.control, .alt]) }

    init(gdk state: UInt32) {
      let known: [(GdkModifierType, Self)] = [
        (GDK_SHIFT_MASK, .shift), (GDK_ALT_MASK, .alt), (GDK_CONTROL_MASK, .control),
      ]
      self.init(known.filter { state & $0.0.rawValue != 0 }.map(\.1))
    }
  }
#endif
