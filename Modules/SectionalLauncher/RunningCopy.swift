#if Window && XML
  import SectionalGTK

  /// Lets a second launch of an app bring the first one's window to the front, over the desktop's session bus.
  @MainActor
  final class RunningCopy {
    private nonisolated(unsafe) let application: UnsafeMutablePointer<GApplication>

    /// Takes the app's name on the bus, unless another process has it. With no bus it does nothing.
    init(ofApp id: String) {
      application = sectional_application_new(id)
      g_application_register(application, nil, nil)
    }

    deinit { g_object_unref(application) }

    /// Runs a closure whenever the app is launched again.
    func onLaunch(_ handler: @escaping @MainActor () -> Void) {
      connect(OpaquePointer(application), "activate") { _ in handler() }
    }

    /// Has the copy that was there first show its window. Returns false if there is none.
    func activateFirst() -> Bool {
      guard g_application_get_is_registered(application) != 0, g_application_get_is_remote(application) != 0 else {
        return false
      }
      g_application_activate(application)
      g_dbus_connection_flush_sync(g_application_get_dbus_connection(application), nil, nil)
      return true
    }
  }
#endif
