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

    /// Why the main actor's tasks could not run under a main loop that started here, if they could not.
    ///
    /// Once top-level code has awaited, it runs as a job of the main queue, and a loop inside a job holds up all the others.
    static var blockedTasksMessage: String? {
      #if os(Linux)
        guard withUnsafeCurrentTask(body: { $0 != nil }), !isMainQueueFree else { return nil }
        return
          "a window cannot run after a top-level 'await' or inside a task, since no other task could run while it is open. "
          + "Keep main synchronous, and load in a Task { … } that you start before run()"
      #else
        return nil
      #endif
    }

    #if os(Linux)
      private static var isMainQueueFree: Bool {
        // After an await, the main queue may have gone on to another thread, where draining it would trap.
        guard sectional_is_first_thread() != 0 else { return false }
        var hasRun = false
        DispatchQueue.main.async { hasRun = true }
        _dispatch_main_queue_callback_4CF(nil)
        return hasRun
      }
    #endif

    package static func whenIdle(_ body: @escaping @MainActor () -> Void) {
      schedule(body, priority: G_PRIORITY_HIGH_IDLE)
    }

    /// Runs something once no frame is waiting to be drawn.
    package static func afterDrawing(_ body: @escaping @MainActor () -> Void) {
      schedule(body, priority: G_PRIORITY_LOW)
    }

    /// Runs something once the current event has been handled, ahead of any that wait.
    static func beforeNextEvent(_ body: @escaping @MainActor () -> Void) { schedule(body, priority: G_PRIORITY_HIGH) }

    private static func schedule(_ body: @escaping @MainActor () -> Void, priority: Int32) {
      g_idle_add_full(
        priority,
        { data in
          Retained<@MainActor () -> Void>.value(at: data)?()
          return 0
        }, Retained<@MainActor () -> Void>.pointer(to: body), releaseRetained)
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
