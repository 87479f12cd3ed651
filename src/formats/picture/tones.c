#include "formats/picture/tones.h"

/* How far a colour lies from the greys, or from the picture's own two colours, to count as a third.
 */
#define COLOURED_FROM 52

#define N_BINS 4096

typedef struct {
  int r;
  int g;
  int b;
} Rgb;

/* Whether much of it is transparent, and what is not is light. */
static gboolean
is_cut_out (GdkPixbuf *pixbuf)
{
  gint64 counts[3] = { 0 };

  for (int y = 0; gdk_pixbuf_get_has_alpha (pixbuf) && y < gdk_pixbuf_get_height (pixbuf); y++) {
    const guint8 *pixel =
        gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = gdk_pixbuf_get_width (pixbuf); x > 0; x--, pixel += 4)
      counts[pixel[3] < 128 ? 0 : MIN (MIN (pixel[0], pixel[1]), pixel[2]) > 180 ? 1 : 2]++;
  }
  return 10 * counts[0] > counts[1] && counts[1] > 5 * counts[2];
}

/* Sorts each pixel, over white or black, into a bin of four bits a channel. */
static void
find_bins (GdkPixbuf *pixbuf, int y, int width, int ground, guint16 *bins)
{
  const guint8 *pixel =
      gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (int x = 0; x < width; x++, pixel += n_channels) {
    int alpha = n_channels == 4 ? pixel[3] : 255;

    bins[x] = 0;
    for (int i = 0; i < 3; i++)
      bins[x] = bins[x] << 4 | (pixel[i] * alpha + ground * (255 - alpha)) / 255 >> 4;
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
choose_tones (MwTones *self, const gint64 *counts, guint8 *tones, guint8 *is_halftone)
{
  gint64 n_pixels = (gint64) self->bounds.rows * self->bounds.cols;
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
  self->is_colour_on_black =
      chroma (light) > COLOURED_FROM && MAX (MAX (dark.r, dark.g), dark.b) < 40;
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
    is_halftone[bin] = tones[bin] <= MW_DARK && along > 0.22 && along < 0.78;
  }
}

MwTones *
mw_tones_new (GdkPixbuf *pixbuf)
{
  MwRect bounds = { 0, 0, gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  MwTones *self =
      g_memdup2 (&(MwTones){ bounds, g_malloc ((gsize) bounds.rows * bounds.cols),
                             mw_grid_new (bounds.rows, bounds.cols), is_cut_out (pixbuf) },
                 sizeof *self);
  g_autofree gint64 *counts = g_new0 (gint64, N_BINS);
  int ground = self->is_cut_out ? 0 : 255;
  guint16 bins[MW_MAX_SIDE];
  guint8 row[MW_MAX_SIDE];
  guint8 tones[N_BINS];
  guint8 is_halftone[N_BINS];

  for (int y = 0; y < bounds.rows; y++) {
    find_bins (pixbuf, y, bounds.cols, ground, bins);
    for (int x = 0; x < bounds.cols; x++)
      counts[bins[x]]++;
  }
  choose_tones (self, counts, tones, is_halftone);
  for (int y = 0; y < bounds.rows; y++) {
    guint8 *pixels = mw_tones_at (self, y, 0);

    find_bins (pixbuf, y, bounds.cols, ground, bins);
    for (int x = 0; x < bounds.cols; x++) {
      pixels[x] = tones[bins[x]];
      row[x] = is_halftone[bins[x]];
    }
    mw_grid_pack_row (self->halftones, y, row, bounds.cols, TRUE);
  }
  return self;
}

void
mw_tones_free (MwTones *self)
{
  g_free (self->pixels);
  mw_grid_free (self->halftones);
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

MwRect
mw_tones_find_extent (const MwTones *tones, MwTone tone)
{
  MwRect extent = { 0 };

  for (int y = 0; y < tones->bounds.rows; y++) {
    const guint8 *row = mw_tones_at (tones, y, 0);
    const guint8 *first = memchr (row, tone, tones->bounds.cols);
    int last = tones->bounds.cols - 1;

    if (first == NULL)
      continue;
    while (row[last] != tone)
      last--;
    extent = mw_rect_union (extent,
                            mw_rect_spanning (MW_CELL (y, (int) (first - row)), MW_CELL (y, last)));
  }
  return extent;
}

gboolean
mw_tones_is_outlined (const MwTones *tones, MwRect area, MwTone tone, int percent)
{
  for (int inset = 0; inset < 2 && MIN (area.rows, area.cols) > 2;
       inset++, area = mw_rect_grow (area, -1)) {
    int on_rim =
        mw_tones_count (tones, area, tone) - mw_tones_count (tones, mw_rect_grow (area, -1), tone);

    if (on_rim * 100 >= percent * 2 * (area.rows + area.cols - 2))
      return TRUE;
  }
  return FALSE;
}

int
mw_tones_take_patch (MwTones *tones, MwCell seed, MwRect *bounds)
{
  g_autoptr (GArray) stack = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (MwCell)), seed);
  guint8 tone = *mw_tones_at (tones, seed.row, seed.col);
  int size = 0;

  *bounds = (MwRect){ 0 };
  *mw_tones_at (tones, seed.row, seed.col) = MW_COLOURED;
  for (; stack->len > 0; size++) {
    MwCell pixel = g_array_index (stack, MwCell, stack->len - 1);

    g_array_set_size (stack, stack->len - 1);
    *bounds = mw_rect_union (*bounds, mw_rect_spanning (pixel, pixel));
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_cell_step (pixel, direction);

      if (!mw_rect_contains (tones->bounds, next) ||
          *mw_tones_at (tones, next.row, next.col) != tone)
        continue;
      *mw_tones_at (tones, next.row, next.col) = MW_COLOURED;
      g_array_append_val (stack, next);
    }
  }
  return size;
}
