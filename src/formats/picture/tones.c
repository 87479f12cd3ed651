#define _GNU_SOURCE

#include "formats/picture/tones.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* No format here packs more pixels into a byte, so a file that claims to has lost most of them. */
#define MAX_PIXELS_PER_BYTE 9000

/* How far a colour lies from the greys, or from the picture's own two colours, to count as a third.
 */
#define COLOURED_FROM 52

#define N_BINS 4096

typedef struct {
  int r;
  int g;
  int b;
} Rgb;

typedef struct {
  gsize n_bytes;
  int width;
  int height;
  gboolean is_refused;
} Claim;

static gboolean
has_at (GBytes *data, gsize offset, const char *bytes, gsize length)
{
  return g_bytes_get_size (data) >= offset + length &&
         memcmp ((const char *) g_bytes_get_data (data, NULL) + offset, bytes, length) == 0;
}

static guint32
read_le32 (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint32) bytes[3] << 24;
}

/* The decoder allocates whatever these fields claim: file size, offset, header size and palette
 * size. */
static gboolean
is_whole_bmp (const guint8 *bytes, gsize size)
{
  return size >= 26 && read_le32 (bytes + 2) <= size && read_le32 (bytes + 10) <= size &&
         read_le32 (bytes + 14) <= size &&
         (bytes[14] < 40 || (size >= 54 && read_le32 (bytes + 46) <= size / 4));
}

/* The decoders fill in what is missing without a word. */
static gboolean
is_whole (GBytes *data, const char *type)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (data, &size);

  if (g_str_equal (type, "png"))
    return memmem (bytes, size, "IEND", 4) != NULL;
  if (g_str_equal (type, "gif"))
    return memmem (bytes + size - MIN (size, 16), MIN (size, 16), "\0;", 2) != NULL;
  if (g_str_equal (type, "bmp"))
    return is_whole_bmp (bytes, size);
  /* An embedded thumbnail has its own end, so look for one after the last scan begins. */
  for (gsize i = size - 2; i > 0; i--)
    if (bytes[i] == 0xff && (bytes[i + 1] == 0xd9 || bytes[i + 1] == 0xda))
      return bytes[i + 1] == 0xd9;
  return FALSE;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Claim *claim)
{
  *claim = (Claim){ claim->n_bytes, width, height,
                    MAX (width, height) > MW_MAX_SIDE ||
                        (guint64) width * height / MAX_PIXELS_PER_BYTE > claim->n_bytes };
  /* Asking for no pixels stops the decoder before it allocates them. */
  if (claim->is_refused)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
load (MwReading *reading, GError **error)
{
  const char *type = mw_tones_get_type (reading->source.data);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GdkPixbufLoader) loader = is_whole (reading->source.data, type)
                                           ? gdk_pixbuf_loader_new_with_type (type, &failure)
                                           : NULL;
  Claim claim = { 0 };
  const guchar *data = g_bytes_get_data (reading->source.data, &claim.n_bytes);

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

/* Sorts each pixel, over white, into a bin of four bits a channel. */
static void
find_bins (GdkPixbuf *pixbuf, int y, int width, guint16 *bins)
{
  const guint8 *pixel =
      gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (int x = 0; x < width; x++, pixel += n_channels) {
    int alpha = n_channels == 4 ? pixel[3] : 255;

    bins[x] = 0;
    for (int i = 0; i < 3; i++)
      bins[x] = bins[x] << 4 | (255 - (255 - pixel[i]) * alpha / 255) >> 4;
  }
}

static Rgb
colour_of (int bin)
{
  return (Rgb){ (bin >> 8) * 17, (bin >> 4 & 15) * 17, (bin & 15) * 17 };
}

static Rgb
minus (Rgb a, Rgb b)
{
  return (Rgb){ a.r - b.r, a.g - b.g, a.b - b.b };
}

static int
dot (Rgb a, Rgb b)
{
  return a.r * b.r + a.g * b.g + a.b * b.b;
}

static int
chroma (Rgb c)
{
  return MAX (MAX (c.r, c.g), c.b) - MIN (MIN (c.r, c.g), c.b);
}

static int
luma (Rgb c)
{
  return (3 * c.r + 6 * c.g + c.b) / 10;
}

/* The commonest bin that is clearly unlike @other, or -1. Weighing by the difference passes over
 * the half tones along edges. */
static int
find_common (const gint64 *counts, int other, gboolean only_grey, gint64 fewest)
{
  gint64 best_weight = 0;
  int best = -1;

  for (int bin = 0; bin < N_BINS; bin++) {
    Rgb difference = minus (colour_of (bin), colour_of (MAX (other, 0)));
    gint64 weight = other < 0 ? 1 : dot (difference, difference);

    if (counts[bin] < fewest || (other >= 0 && weight < 90 * 90) ||
        (only_grey && chroma (colour_of (bin)) > COLOURED_FROM) ||
        counts[bin] * weight <= best_weight)
      continue;
    best = bin;
    best_weight = counts[bin] * weight;
  }
  return best;
}

static MwTone
hue_of (Rgb c)
{
  if (c.g > c.r && c.g > c.b && 3 * (c.g - MAX (c.r, c.b)) >= chroma (c))
    return MW_GREEN;
  if (c.r > c.g && c.r > c.b && 3 * (c.r - c.g) >= 2 * chroma (c) && 4 * (c.r - c.b) >= chroma (c))
    return MW_RED;
  return c.b > c.r && c.b > c.g && 4 * (c.b - c.g) >= chroma (c) &&
                 3 * (c.b - c.r) >= 2 * chroma (c)
             ? MW_BLUE
             : MW_COLOURED;
}

/* Walls and floor are the two commonest greys or, if the picture has no two, colours. */
static void
choose_tones (const gint64 *counts, gint64 n_pixels, guint8 *tones)
{
  int first = find_common (counts, -1, TRUE, 1 + n_pixels / 50);
  int second = first >= 0 ? find_common (counts, first, TRUE, 1 + n_pixels / 400) : -1;
  Rgb dark = { 0, 0, 0 };
  Rgb light = { 255, 255, 255 };
  Rgb axis;

  if (second < 0) {
    first = find_common (counts, -1, FALSE, 1);
    second = find_common (counts, first, FALSE, 1 + n_pixels / 25);
  }
  if (second >= 0) {
    dark = colour_of (luma (colour_of (first)) < luma (colour_of (second)) ? first : second);
    light = colour_of (luma (colour_of (first)) < luma (colour_of (second)) ? second : first);
  }
  axis = minus (light, dark);
  for (int bin = 0; bin < N_BINS; bin++) {
    Rgb offset = minus (colour_of (bin), dark);
    double along = (double) dot (offset, axis) / dot (axis, axis);

    if (dot (offset, offset) - along * dot (offset, axis) > COLOURED_FROM * COLOURED_FROM &&
        chroma (colour_of (bin)) > COLOURED_FROM)
      tones[bin] = hue_of (colour_of (bin));
    /* A little past the middle, so that a line blurred over two pixels survives. */
    else
      tones[bin] = along < 0.56 ? MW_DARK : MW_LIGHT;
  }
}

const char *
mw_tones_get_type (GBytes *data)
{
  if (has_at (data, 0, "\x89PNG", 4))
    return "png";
  if (has_at (data, 0, "GIF87a", 6) || has_at (data, 0, "GIF89a", 6))
    return "gif";
  if (has_at (data, 0, "\xff\xd8\xff", 3))
    return "jpeg";
  return has_at (data, 0, "BM", 2) && has_at (data, 16, "\0\0", 2) ? "bmp" : NULL;
}

MwTones *
mw_tones_decode (MwReading *reading, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = load (reading, error);
  g_autofree gint64 *counts = g_new0 (gint64, N_BINS);
  guint16 bins[MW_MAX_SIDE];
  guint8 tones[N_BINS];
  MwRect bounds;
  MwTones *self;

  if (pixbuf == NULL)
    return NULL;
  bounds = (MwRect){ 0, 0, gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  self =
      g_memdup2 (&(MwTones){ bounds, g_malloc ((gsize) bounds.rows * bounds.cols) }, sizeof *self);
  for (int y = 0; y < bounds.rows; y++) {
    find_bins (pixbuf, y, bounds.cols, bins);
    for (int x = 0; x < bounds.cols; x++)
      counts[bins[x]]++;
  }
  choose_tones (counts, (gint64) bounds.rows * bounds.cols, tones);
  for (int y = 0; y < bounds.rows; y++) {
    guint8 *pixels = mw_tones_at (self, y, 0);

    find_bins (pixbuf, y, bounds.cols, bins);
    for (int x = 0; x < bounds.cols; x++)
      pixels[x] = tones[bins[x]];
  }
  return self;
}

void
mw_tones_free (MwTones *self)
{
  g_free (self->pixels);
  g_free (self);
}

int
mw_tones_count (const MwTones *self, MwRect area, MwTone tone)
{
  int count = 0;

  area = mw_rect_intersect (area, self->bounds);
  for (int y = area.row; y < area.row + area.rows; y++) {
    const guint8 *pixels = mw_tones_at (self, y, area.col);

    for (int x = 0; x < area.cols; x++)
      count += pixels[x] == tone;
  }
  return count;
}
