#if Window
  /// Keeps a secret out of an entry, which holds a dot for each of its characters.
  ///
  /// GTK 4.8 and 4.18 give an entry's text to any program on the accessibility bus, also while it is hidden.
  @MainActor
  final class MaskedText {
    private var secret: [Unicode.Scalar] = []
    private var isInsertingDots: Bool = false

    var text: String { String(String.UnicodeScalarView(secret)) }

    init(in entry: WidgetHandle) {
      let editable = gtk_editable_get_delegate(entry.opaque)
      connect(editable, "insert-text") { [weak self] signal in
        guard let self, !isInsertingDots, let position: OpaquePointer = signal.argument(2) as OpaquePointer? else {
          return
        }
        let (whole, length): (String, Int) = (signal.argument(0), signal.argument(1))
        let typed = (length < 0 ? whole : String(decoding: whole.utf8.prefix(length), as: UTF8.self)).unicodeScalars
        let cursor = UnsafeMutablePointer<Int32>(position)
        secret.insert(contentsOf: typed, at: index(Int(cursor.pointee)))
        isInsertingDots = true
        gtk_editable_insert_text(editable, String(repeating: "•", count: typed.count), -1, cursor)
        isInsertingDots = false
        g_signal_stop_emission_by_name(UnsafeMutableRawPointer(editable), "insert-text")
      }
      connect(editable, "delete-text") { [weak self] signal in
        guard let self else { return }
        let (start, end) = (index(signal.argument(0)), index(signal.argument(1)))
        secret.removeSubrange(min(start, end)..<max(start, end))
      }
    }

    /// A position below zero is the end.
    private func index(_ position: Int) -> Int { position < 0 ? secret.count : min(position, secret.count) }
  }
#endif
