#include <glib-unix.h>
#include <gtk/gtk.h>

#if !GTK_CHECK_VERSION(4, 6, 0)
#error "Sectional's window needs GTK 4.6 or later. Without the trait Window, all else still builds."
#endif

// Swift imports GLib's flags as enums up to 2.84 and as option sets after it, so their names are spelled here.

static inline GType sectional_register_widget(const char *name, GClassInitFunc set_up_class) {
  return g_type_register_static_simple(
    GTK_TYPE_WIDGET, name, sizeof(GtkWidgetClass), set_up_class, sizeof(GtkWidget), NULL, 0);
}

static inline GFileMonitor *sectional_monitor_folder(GFile *folder) {
  return g_file_monitor_directory(folder, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
}

static inline void sectional_when_readable(int descriptor, gboolean (*handler)(int, unsigned, void *)) {
  g_unix_fd_add(descriptor, G_IO_IN, (GUnixFDSourceFunc)handler, NULL);
}

// What only some versions of GTK have.

static inline gboolean sectional_scrolls_by_pixels(GtkEventController *controller) {
#if GTK_CHECK_VERSION(4, 8, 0)
  return gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_SURFACE;
#else
  return FALSE;
#endif
}

static inline void sectional_load_css(GtkCssProvider *provider, const char *text) {
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, text);
#else
  gtk_css_provider_load_from_data(provider, text, -1);
#endif
}

// libdispatch's hooks for a foreign main loop. No header declares them.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

// Swift cannot call variadic C functions, so these stand in.

static inline GtkWidget *sectional_widget_new(GType type, GtkAccessibleRole role) {
  return g_object_new(type, "accessible-role", role, NULL);
}

static inline void sectional_set_label(GtkWidget *widget, const char *label) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static inline void sectional_set_description(GtkWidget *widget, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

// A value of -1 is GTK_ACCESSIBLE_VALUE_UNDEFINED.
static inline void sectional_set_state(GtkWidget *widget, GtkAccessibleState state, int value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

// GTK's checks return the actual value where it differs.
static inline gboolean sectional_is_match(char *difference) {
  gboolean is_match = difference == NULL;
  g_free(difference);
  return is_match;
}

static inline gboolean sectional_has_label(GtkWidget *widget, const char *label) {
  return sectional_is_match(
    gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label));
}

static inline gboolean sectional_has_state(GtkWidget *widget, GtkAccessibleState state, int value) {
  return sectional_is_match(gtk_test_accessible_check_state(GTK_ACCESSIBLE(widget), state, value));
}

static inline gboolean sectional_setting(const char *name) {
  gboolean value = FALSE;
  g_object_get(gtk_settings_get_default(), name, &value, NULL);
  return value;
}

static inline void sectional_set_setting(const char *name, gboolean value) {
  g_object_set(gtk_settings_get_default(), name, value, NULL);
}
