#if Window
  /// One emission of a GObject signal. Its arguments count from zero, after the object itself.
  package struct Signal {
    fileprivate let values: UnsafePointer<GValue>
    fileprivate let result: UnsafeMutablePointer<GValue>?

    package func object(_ index: Int) -> OpaquePointer? { OpaquePointer(g_value_get_object(values + index + 1)) }
    package func enumeration(_ index: Int) -> Int32 { g_value_get_enum(values + index + 1) }
    func argument<Value: SignalArgument>(_ index: Int) -> Value { Value.read(SignalValue(pointer: values + index + 1)) }
    func unsigned(_ index: Int) -> UInt32 { g_value_get_uint(values + index + 1) }
    func flags(_ index: Int) -> UInt32 { g_value_get_flags(values + index + 1) }
    /// Two arguments in a row, as x and y.
    func point(_ index: Int) -> Point {
      Point(x: g_value_get_double(values + index + 1), y: g_value_get_double(values + index + 2))
    }

    /// Answers a signal that asks whether it was handled.
    package func reply(_ isHandled: Bool) { g_value_set_boolean(result, isHandled.gboolean) }
  }

  /// A Swift value that C code holds by a pointer.
  final class Retained<Value> {
    let value: Value

    private init(_ value: Value) { self.value = value }

    static func pointer(to value: Value) -> UnsafeMutableRawPointer {
      Unmanaged.passRetained(Retained(value)).toOpaque()
    }

    static func value(at pointer: UnsafeMutableRawPointer?) -> Value? {
      pointer.map { Unmanaged<Retained>.fromOpaque($0).takeUnretainedValue().value }
    }
  }

  func releaseRetained(_ pointer: UnsafeMutableRawPointer?) {
    if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
  }

  /// Runs a handler for each emission of a signal, for as long as the object lives.
  @MainActor
  package func connect(_ object: OpaquePointer?, _ name: String, _ handler: @escaping @MainActor (Signal) -> Void) {
    let data = Retained<@MainActor (Signal) -> Void>.pointer(to: handler)
    let closure = g_closure_new_simple(UInt32(MemoryLayout<GClosure>.size), data)
    g_closure_add_finalize_notifier(closure, data) { data, _ in releaseRetained(data) }
    g_closure_set_marshal(closure) { closure, result, _, values, _, _ in
      guard let values else { return }
      Retained<@MainActor (Signal) -> Void>.value(at: closure?.pointee.data)?(Signal(values: values, result: result))
    }
    g_signal_connect_closure(UnsafeMutableRawPointer(object), name, closure, 0)
  }
#endif
