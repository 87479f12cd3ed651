#include "formats/picture/colours.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/text/value.h"

#define MOST_COLOURS 64
/* A picture of more cells is a drawing, whose pixels are no cells. */
#define MOST_CELLS (1024 * 1024)
/* A smaller picture is all level, however wide its margins. */
#define SMALLEST_CANVAS (100 * 100)
#define OPAQUE 0xff
#define SWATCH_SIDE 32
#define SWATCH_RIM 0x808080a0

typedef struct {
  const guint8 *data;
  gsize stride;
  gsize n_channels;
} Pixels;

static guint32
get_pixel (const Pixels *self, int y, int x)
{
  const guint8 *at = self->data + y * self->stride + x * self->n_channels;
  guint32 alpha = self->n_channels == 4 ? at[3] : OPAQUE;

  return alpha == 0 ? 0 : (guint32) at[0] << 24 | at[1] << 16 | at[2] << 8 | alpha;
}

static int
find_common_divisor (int a, int b)
{
  while (b != 0) {
    int rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}

/* The side of the largest squares that are all of one colour; or 0 if there are too many. */
static int
measure_cell (const Pixels *pixels, int height, int width)
{
  int side = find_common_divisor (height, width);

  for (int y = 0; y < height; y++) {
    if ((gint64) height * width > (gint64) MOST_CELLS * side * side)
      return 0;
    for (int x = 0; x < width && side > 1; x++) {
      if (x > 0 && get_pixel (pixels, y, x) != get_pixel (pixels, y, x - 1))
        side = find_common_divisor (side, x);
      if (y > 0 && get_pixel (pixels, y, x) != get_pixel (pixels, y - 1, x))
        side = find_common_divisor (side, y);
    }
  }
  return side;
}

static guint8
intern_colour (MwSheet *sheet, guint32 colour)
{
  g_autofree char *text = colour == 0                   ? g_strdup (MW_TRANSPARENT)
                          : (colour & OPAQUE) == OPAQUE ? g_strdup_printf ("#%06x", colour >> 8)
                                                        : g_strdup_printf ("#%08x", colour);

  return mw_sheet_intern (sheet, (MwSpan){ text, (int) strlen (text), 0 });
}

MwSheet *
mw_colours_split (GdkPixbuf *pixbuf)
{
  Pixels pixels = { gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_rowstride (pixbuf),
                    gdk_pixbuf_get_n_channels (pixbuf) };
  int height = gdk_pixbuf_get_height (pixbuf);
  int width = gdk_pixbuf_get_width (pixbuf);
  int side = measure_cell (&pixels, height, width);
  g_autoptr (MwSheet) sheet = side > 0 ? mw_sheet_new () : NULL;

  for (int y = 0; side > 0 && y < height; y += side) {
    guint8 symbol = MW_BLANK;

    for (int x = 0; x < width; x += side) {
      if (x == 0 || get_pixel (&pixels, y, x) != get_pixel (&pixels, y, x - side))
        symbol = intern_colour (sheet, get_pixel (&pixels, y, x));
      if (symbol > MOST_COLOURS)
        return NULL;
      mw_sheet_add (sheet, symbol);
    }
    mw_sheet_end_row (sheet, 0);
  }
  return g_steal_pointer (&sheet);
}

guint32
mw_colour_parse (const char *value)
{
  guint32 digits = *value == '#' ? (guint32) g_ascii_strtoull (value + 1, NULL, 16) : 0;

  return strlen (value) == strlen ("#rrggbb") ? digits << 8 | OPAQUE : digits;
}

static void
find_colour_cb (const char *value, MwMeaning meaning, gpointer is_found)
{
  *(gboolean *) is_found |= mw_value_is_colour (value);
}

gboolean
mw_colours_are_named (const MwReading *reading)
{
  g_autoptr (MwLegend) walls = mw_naming_dup_walls (reading);
  gboolean is_found = FALSE;

  mw_legend_foreach_example (walls, find_colour_cb, &is_found);
  mw_legend_foreach_example (reading->settings.legend, find_colour_cb, &is_found);
  return is_found;
}

static gboolean
is_named_wall (const MwReading *reading, const MwSymbol *colour)
{
  g_autoptr (MwLegend) walls = mw_naming_dup_walls (reading);

  return mw_naming_finds_wall (walls, (MwSpan){ colour->text, (int) strlen (colour->text), 0 },
                               FALSE);
}

gboolean
mw_colours_include_walls (const MwReading *reading, const MwSheet *colours)
{
  for (int i = MW_BLANK + 1; i < colours->n_symbols; i++)
    if (is_named_wall (reading, &colours->symbols[i]))
      return TRUE;
  return FALSE;
}

void
mw_colours_crop (MwReading *reading, MwSheet *colours)
{
  MwRect all = mw_sheet_bounds (colours);
  guint8 blank = mw_sheet_get (colours, MW_CELL (all.rows - 1, all.cols - 1));
  MwRect drawn = { 0 };

  /* Where the blank part is wall, an edit could change what is left out. */
  if (all.rows * all.cols < SMALLEST_CANVAS || is_named_wall (reading, &colours->symbols[blank]))
    return;
  for (int i = 0; i < all.rows * all.cols; i++)
    if (mw_sheet_get (colours, mw_rect_get_cell (all, i)) != blank)
      drawn = mw_rect_union (drawn, mw_rect_around (mw_rect_get_cell (all, i), 0));
  if (4 * drawn.rows * drawn.cols > all.rows * all.cols)
    return;
  mw_sheet_crop (colours, drawn);
  reading->canvas = (MwRect){ -drawn.row, -drawn.col, all.rows, all.cols };
  mw_reading_note (
      reading,
      _ ("the picture is blank but for %dx%d cells from %d,%d, which were taken for the level"),
      drawn.rows, drawn.cols, drawn.row, drawn.col);
}

static char *
list_colours (const MwSheet *colours)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = MW_BLANK + 1; i < colours->n_symbols; i++)
    g_ptr_array_add (names, colours->symbols[i].text);
  return mw_reading_list_names (names);
}

gboolean
mw_colours_refuse_walls (MwReading *reading, const MwSheet *colours, GError **error)
{
  g_autofree char *list = colours != NULL ? list_colours (colours) : NULL;

  if (list == NULL)
    return mw_reading_fail (reading, 0, error,
                            _ ("for a picture, give --wall dark or --wall light"));
  return mw_reading_fail (
      reading, 0, error,
      _ ("for a picture, give --wall dark or --wall light, or name its colours: %s"), list);
}

gboolean
mw_colours_adopt (MwReading *reading, MwSheet *colours, const MwSheet *tones)
{
  MwRect bounds = mw_sheet_bounds (colours);
  int counts[MOST_COLOURS + 1][MW_N_KINDS] = { 0 };
  int n_explained = 0;
  guint kinds = 0;
  gboolean are_named = mw_colours_are_named (reading);
  g_autofree char *list = list_colours (colours);

  /* Light and dark say all there is to say of two colours. */
  if (bounds.rows != (int) tones->rows->len || bounds.cols != tones->cols ||
      (colours->n_symbols <= MW_BLANK + 3 && !are_named))
    return FALSE;
  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);

    counts[mw_sheet_get (colours, cell)][tones->symbols[mw_sheet_get (tones, cell)].meaning.kind]++;
  }
  for (int i = MW_BLANK + 1; i < colours->n_symbols; i++) {
    MwKind usual = MW_FLOOR;

    for (MwKind kind = 0; kind < MW_N_KINDS; kind++)
      usual = counts[i][kind] > counts[i][usual] ? kind : usual;
    mw_sheet_define (colours, colours->symbols[i].text, usual);
    n_explained += counts[i][usual];
    kinds |= 1U << usual;
  }
  colours->knows_walls = TRUE;
  if (!are_named && __builtin_popcount (kinds) < colours->n_symbols - 1)
    mw_reading_note (reading, _ ("a legend can say what each of its colours means: %s"), list);
  /* The editor's preview shows them, as long as that changes no cell. */
  return are_named || (reading->options.may_ask && n_explained == bounds.rows * bounds.cols);
}

/* With a rim, so that white shows on a light ground and black on a dark one. */
static GdkPixbuf *
draw_swatch (const char *colour)
{
  GdkPixbuf *swatch = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, SWATCH_SIDE, SWATCH_SIDE);
  g_autoptr (GdkPixbuf) inside =
      gdk_pixbuf_new_subpixbuf (swatch, 1, 1, SWATCH_SIDE - 2, SWATCH_SIDE - 2);

  gdk_pixbuf_fill (swatch, SWATCH_RIM);
  gdk_pixbuf_fill (inside, mw_colour_parse (colour));
  return swatch;
}

gboolean
mw_colours_read (MwReading *reading, MwSheet *colours, GError **error)
{
  gboolean is_read = mw_meaning_take_sheet (reading, colours, error);

  for (guint i = 0; i < reading->symbols->len; i++) {
    MwSymbol *symbol = &g_array_index (reading->symbols, MwSymbol, i);

    symbol->image.sheet = draw_swatch (symbol->text);
  }
  return is_read;
}
