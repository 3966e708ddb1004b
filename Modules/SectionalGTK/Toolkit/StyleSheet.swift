#if Window
  /// CSS that holds for the whole display, for as long as this object lives.
  @MainActor
  package final class StyleSheet {
    private nonisolated(unsafe) let provider: UnsafeMutablePointer<GtkCssProvider> = gtk_css_provider_new()

    package init(_ text: String) {
      sectional_load_css(provider, text)
      gtk_style_context_add_provider_for_display(
        gdk_display_get_default(), OpaquePointer(provider), UInt32(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }

    deinit {
      gtk_style_context_remove_provider_for_display(gdk_display_get_default(), OpaquePointer(provider))
      g_object_unref(provider)
    }
  }
#endif
