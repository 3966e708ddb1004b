#if Window
  import Dispatch

  /// Starting GTK, and its main loop.
  @MainActor
  public enum Toolkit {
    /// Whether GLib's main loop already runs the main actor's jobs.
    static var runsMainActor: Bool = false

    /// Connects to the display. An app that starts GTK itself need not call this.
    public static func start() throws(ScreenError) {
      // The locale stays the app's own affair.
      if gtk_is_initialized() == 0 { gtk_disable_setlocale() }
      guard gtk_init_check() != 0, gdk_display_get_default() != nil else {
        throw ScreenError("there is no display to open a window on")
      }
    }

    /// Runs the main loop until a condition holds.
    package static func run(until isDone: () -> Bool) {
      while !isDone() { g_main_context_iteration(nil, 1) }
    }

    /// Whether the desktop wants animations.
    static var animates: Bool { sectional_setting("gtk-enable-animations") != 0 }

    /// Nothing drains the main queue under GLib's loop unless it is told to.
    static func adoptMainActor() {
      guard !runsMainActor else { return }
      runsMainActor = true
      // Where there is no such handle, GTK's own loop is the system's, which drains the queue.
      #if os(Linux)
        sectional_when_readable(_dispatch_get_main_queue_handle_4CF()) { descriptor, _, _ in
          var count: UInt64 = 0
          _ = read(descriptor, &count, MemoryLayout<UInt64>.size)
          _dispatch_main_queue_callback_4CF(nil)
          return 1
        }
      #endif
    }
  }

  extension Bool {
    package var gboolean: Int32 { self ? 1 : 0 }
  }
#endif
