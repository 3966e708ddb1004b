#include <glib-unix.h>
#include <gtk/gtk.h>
#include <signal.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>

static inline gboolean sectional_is_first_thread(void) { return syscall(SYS_gettid) == getpid(); }
#endif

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

// Whether a signal would end the process, since nobody has asked to handle or to ignore it.
static inline gboolean sectional_has_default_action(int number) {
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

static inline guint sectional_on_signal(int number, GSourceFunc handler, gpointer data, GDestroyNotify release) {
  return g_unix_signal_add_full(G_PRIORITY_DEFAULT, number, handler, data, release);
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

// Returns false where GTK cannot.
static inline gboolean sectional_announce(GtkWidget *widget, const char *words) {
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce(GTK_ACCESSIBLE(widget), words, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return TRUE;
#else
  return FALSE;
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

static inline void sectional_set_modal(GtkWidget *widget) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_MODAL, TRUE, -1);
}

static inline void sectional_set_position(GtkWidget *widget, int index, int count) {
  gtk_accessible_update_relation(
    GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_POS_IN_SET, index, GTK_ACCESSIBLE_RELATION_SET_SIZE, count, -1);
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

// The caller frees the result.
static inline char *sectional_text_setting(const char *name) {
  char *value = NULL;
  g_object_get(gtk_settings_get_default(), name, &value, NULL);
  return value;
}

// GTK 4.12 added fractional scales. The symbol is weak, so that a program built with an older GTK uses them too.
double gdk_surface_get_scale(GdkSurface *surface) __attribute__((weak));

static inline double sectional_surface_scale(GdkSurface *surface) {
  return gdk_surface_get_scale ? gdk_surface_get_scale(surface) : gdk_surface_get_scale_factor(surface);
}

// GTK 4.10 deprecates this, and has nothing in its place.
static inline gboolean sectional_theme_color(GtkWidget *widget, const char *name, GdkRGBA *color) {
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, color);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static inline GtkIconPaintable *sectional_symbolic_icon(GtkIconTheme *theme, const char *name, int size) {
  return gtk_icon_theme_lookup_icon(theme, name, NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

// The desktop's settings portal, or NULL where there is no session bus.
static inline GDBusProxy *sectional_settings_portal(void) {
  return g_dbus_proxy_new_for_bus_sync(
    G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES | G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, NULL,
    "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", NULL, NULL);
}

// One value of org.freedesktop.appearance if it has the given type, or NULL. The caller frees it.
static inline GVariant *sectional_read_appearance(GDBusProxy *portal, const char *key, const char *type) {
  GVariant *value = g_dbus_proxy_call_sync(
    portal, "Read", g_variant_new("(ss)", "org.freedesktop.appearance", key), G_DBUS_CALL_FLAGS_NONE, 1000, NULL, NULL);
  // It comes in a tuple, and in one or two variants.
  while (value && !g_variant_is_of_type(value, G_VARIANT_TYPE(type))) {
    gboolean is_wrapper = g_variant_is_container(value) && g_variant_n_children(value) == 1;
    GVariant *inner = is_wrapper ? g_variant_get_child_value(value, 0) : NULL;
    g_variant_unref(value);
    value = inner;
  }
  return value;
}

static inline void sectional_set_placeholder(GtkWidget *entry, const char *text) {
  g_object_set(entry, "placeholder-text", text, NULL);
}
