#include <glib-unix.h>
#include <gtk/gtk.h>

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
