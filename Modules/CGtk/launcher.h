// What the launcher needs of GLib and GTK that Swift cannot spell alike for all their versions.
#include <gtk/gtk.h>

static inline gboolean sectional_load_key_file(GKeyFile *file, const char *path) {
  return g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
}

static inline gboolean sectional_replace_file(const char *path, const char *bytes, gssize count, int mode, GError **error) {
  return g_file_set_contents_full(path, bytes, count, G_FILE_SET_CONTENTS_CONSISTENT, mode, error);
}

static inline GApplication *sectional_application_new(const char *id) { return g_application_new(id, 0); }

// GTK 4.20 deprecates textures from pixbufs, which alone can draw an SVG file at a size in GTK 4.6.
static inline void sectional_set_window_icon(GtkWidget *window, const char *path, int size) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  GdkPixbuf *pixbuf = surface ? gdk_pixbuf_new_from_file_at_size(path, size, size, NULL) : NULL;
  if (!pixbuf) return;
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GList *textures = g_list_append(NULL, gdk_texture_new_for_pixbuf(pixbuf));
  G_GNUC_END_IGNORE_DEPRECATIONS
  gdk_toplevel_set_icon_list(GDK_TOPLEVEL(surface), textures);
  g_list_free_full(textures, g_object_unref);
  g_object_unref(pixbuf);
}
