#include "formats/picture/decoding.h"

#include <glib/gi18n.h>

#include "formats/picture/ending.h"

/* No format here packs more pixels into a byte, so a file that claims to has lost most of them. */
#define MAX_PIXELS_PER_BYTE 9000
/* A small drawing is enlarged up to this, so that its thin lines do not blur away. */
#define DRAWING_SIDE 1024
#define MOST_ENLARGED 4
/* And a middling one twice, for the sake of its dots. */
#define DOUBLED_SIDE 4096

typedef struct {
  gsize n_bytes;
  int width;
  int height;
  gboolean is_refused;
  gboolean is_drawing;
} Claim;

static gboolean
has_at (GBytes *data, gsize offset, const char *bytes, gsize length)
{
  return g_bytes_get_size (data) >= offset + length &&
         memcmp ((const char *) g_bytes_get_data (data, NULL) + offset, bytes, length) == 0;
}

const char *
mw_picture_get_type (GBytes *data)
{
  gsize size;
  const char *bytes = g_bytes_get_data (data, &size);
  g_autofree char *start = size > 0 && memchr (bytes, '<', MIN (size, 16)) != NULL
                               ? g_utf8_make_valid (bytes, (gssize) MIN (size, 2048))
                               : NULL;

  if (start != NULL && g_regex_match_simple ("^\\W*(<[?!][^>]*>\\s*)*<svg[\\s>]", start, 0, 0))
    return "svg";
  if (has_at (data, 0, "\x89PNG", 4))
    return "png";
  if (has_at (data, 0, "GIF87a", 6) || has_at (data, 0, "GIF89a", 6))
    return "gif";
  if (has_at (data, 0, "\xff\xd8\xff", 3))
    return "jpeg";
  return has_at (data, 0, "BM", 2) && has_at (data, 16, "\0\0", 2) ? "bmp" : NULL;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Claim *claim)
{
  int factor = CLAMP (DRAWING_SIDE / MAX (MAX (width, height), 1),
                      MAX (width, height) <= DOUBLED_SIDE ? 2 : 1, MOST_ENLARGED);

  *claim = (Claim){ claim->n_bytes, width, height,
                    MAX (width, height) > MW_MAX_SIDE ||
                        (guint64) width * height / MAX_PIXELS_PER_BYTE > claim->n_bytes,
                    claim->is_drawing };
  /* Asking for no pixels stops the decoder before it allocates them. */
  if (claim->is_refused)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (claim->is_drawing)
    gdk_pixbuf_loader_set_size (loader, width * factor, height * factor);
}

GdkPixbuf *
mw_picture_decode (MwReading *reading, GError **error)
{
  const char *type = mw_picture_get_type (reading->source.data);
  Claim claim = { mw_picture_measure (reading->source.data, type),
                  .is_drawing = g_str_equal (type, "svg") };
  g_autoptr (GError) failure = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      claim.n_bytes > 0 ? gdk_pixbuf_loader_new_with_type (type, &failure) : NULL;
  const guchar *data = g_bytes_get_data (reading->source.data, NULL);

  if (loader != NULL) {
    g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &claim);
    for (gsize done = 0; done < claim.n_bytes && failure == NULL && !claim.is_refused; done += 4096)
      if (mw_progress_report (reading->progress, 0.5, &failure))
        gdk_pixbuf_loader_write (loader, data + done, MIN (4096, claim.n_bytes - done), &failure);
    gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);
  }
  if (MAX (claim.width, claim.height) > MW_MAX_SIDE)
    mw_reading_fail (reading, 0, error,
                     _ ("the picture is %d by %d pixels, and the limit is %d a side"), claim.width,
                     claim.height, MW_MAX_SIDE);
  else if (claim.is_refused ||
           (failure == NULL && (loader == NULL || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)))
    mw_reading_fail (reading, 0, error, _ ("the picture is cut short"));
  else if (failure != NULL)
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), _ ("the picture is damaged: "));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}
