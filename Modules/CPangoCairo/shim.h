#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <pango/pangocairo.h>

// g_signal_connect is a macro, and Swift cannot cast one C function type to another.
static inline void sectional_on_size_prepared(
  GdkPixbufLoader *loader, void (*handler)(GdkPixbufLoader *, int, int, void *), void *data) {
  g_signal_connect(loader, "size-prepared", G_CALLBACK(handler), data);
}
