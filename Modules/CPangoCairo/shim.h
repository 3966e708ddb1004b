#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <pango/pangocairo.h>
#include <png.h>

static inline size_t sectional_png_size_bound(png_image image) { return PNG_IMAGE_PNG_SIZE_MAX(image); }

// g_signal_connect is a macro, and Swift cannot cast one C function type to another.
static inline void sectional_on_size_prepared(
  GdkPixbufLoader *loader, void (*handler)(GdkPixbufLoader *, int, int, void *), void *data) {
  g_signal_connect(loader, "size-prepared", G_CALLBACK(handler), data);
}
