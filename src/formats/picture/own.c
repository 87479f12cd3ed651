#include "formats/picture/own.h"

#include <glib/gi18n.h>

#include "render/fixture-symbols.h"
#include "render/shapes.h"

/* Of an SVG that was enlarged for reading. */
#define LARGEST_CELL 1024
#define USUAL_CELL 16
/* The share of a cell's side at each end that a rounded corner can take. */
#define CORNER 0.3

typedef enum {
  OTHER,
  FLOOR,
  WALL,
  START,
  END,
  TREAT,
  GATE,
  ROUTE,
  PIECE,
  N_INKS
} Ink;

typedef struct {
  MwRect bounds;
  guint8 *inks;
  gint64 counts[N_INKS];
  /* Of the start and the end. */
  MwRect extents[2];
} Picture;

static Ink
find_ink (MwColour colour)
{
  const MwPalette *palette = mw_palette_get (FALSE);
  const MwColour colours[] = { [FLOOR] = palette->floor,        [WALL] = palette->wall,
                               [START] = palette->start,        [END] = palette->end,
                               [TREAT] = palette->treat,        [GATE] = palette->gate,
                               [ROUTE] = palette->route[MW_BFS] };

  for (Ink ink = FLOOR; ink < PIECE; ink++)
    if (colour == colours[ink])
      return ink;
  for (int i = 0; i < MW_MAX_KEY_NAMES; i++)
    if (colour == palette->keys[i])
      return PIECE;
  for (MwFixtureKind kind = 0; kind < MW_N_FIXTURE_KINDS; kind++)
    if (colour == mw_fixture_kind_get_colour (kind, palette))
      return PIECE;
  return colour == mw_colour_mix (palette->floor, palette->treat, MW_FLAT_TREAT) ? TREAT : OTHER;
}

static void
sort_pixels (Picture *self, GdkPixbuf *pixbuf)
{
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  MwColour last = G_MAXUINT32;
  Ink ink = OTHER;

  for (int y = 0; y < self->bounds.rows; y++) {
    const guint8 *pixel =
        gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < self->bounds.cols; x++, pixel += n_channels) {
      MwColour colour =
          n_channels == 4 && pixel[3] != 255 ? 0 : pixel[0] << 16 | pixel[1] << 8 | pixel[2];

      ink = colour == last ? ink : find_ink (colour);
      last = colour;
      self->counts[self->inks[(gsize) y * self->bounds.cols + x] = ink]++;
      if (ink == START || ink == END)
        self->extents[ink - START] =
            mw_rect_union (self->extents[ink - START], (MwRect){ y, x, 1, 1 });
    }
  }
}

/* Leaves out the corners. Returns how many pixels there were. */
static int
count_inks (const Picture *self, MwCell cell, int size, int counts[N_INKS])
{
  int corner = size >= MW_SHAPES_FROM ? (int) (size * CORNER + 0.5) : 0;

  memset (counts, 0, N_INKS * sizeof *counts);
  for (int y = 0; y < size; y++) {
    const guint8 *inks =
        self->inks + (gsize) (cell.row * size + y) * self->bounds.cols + (gsize) cell.col * size;
    int skipped = y < corner || y >= size - corner ? corner : 0;

    for (int x = skipped; x < size - skipped; x++)
      counts[inks[x]]++;
  }
  return size * size - 4 * corner * corner;
}

/* Each marker fills most of one cell, and no cell is part wall and part floor, but for the rim of
 * what stands on it. */
static gboolean
fits (const Picture *self, int size)
{
  int counts[N_INKS];

  if (self->bounds.rows % size != 0 || self->bounds.cols % size != 0)
    return FALSE;
  for (int i = 0; i < 2; i++) {
    MwRect extent = self->extents[i];

    if (!mw_rect_is_empty (extent) &&
        (2 * extent.cols <= size || extent.row % size + extent.rows > size ||
         extent.col % size + extent.cols > size))
      return FALSE;
  }
  for (int row = 0; row < self->bounds.rows / size; row++) {
    for (int col = 0; col < self->bounds.cols / size; col++) {
      int total = count_inks (self, MW_CELL (row, col), size, counts);

      if (size < MW_SHAPES_FROM
              ? counts[OTHER] > 0 || counts[self->inks[(gsize) row * size * self->bounds.cols +
                                                       (gsize) col * size]] < total
              : counts[WALL] > 0 && counts[FLOOR] > total - counts[WALL] - counts[FLOOR])
        return FALSE;
    }
  }
  return TRUE;
}

static int
find_size (const Picture *self)
{
  /* Bare floor has no size of its own. */
  if (self->counts[WALL] + self->counts[START] + self->counts[END] == 0)
    return self->counts[TREAT] > 0 && fits (self, USUAL_CELL) ? USUAL_CELL : 0;
  for (int size = MIN (MIN (self->bounds.rows, self->bounds.cols), LARGEST_CELL); size > 0; size--)
    if (fits (self, size))
      return size;
  return 0;
}

static void
fill_level (const Picture *self, int size, MwLevel *level)
{
  g_autoptr (GArray) gates = mw_fixtures_list (NULL);
  int counts[N_INKS];

  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);
    int total = count_inks (self, cell, size, counts);
    Ink middle = self->inks[(gsize) (cell.row * size + size / 2) * self->bounds.cols +
                            (gsize) cell.col * size + size / 2];

    mw_grid_set (level->walls, cell, 20 * counts[WALL] > total);
    /* A pellet without a treat is a ring. */
    mw_grid_set (level->treats, cell, counts[TREAT] > 0 && middle != FLOOR);
    if (counts[GATE] > 0)
      mw_fixture_list_add (gates, (MwFixture){ cell, MW_GATE });
  }
  for (int i = 0; i < 2; i++)
    if (!mw_rect_is_empty (self->extents[i]))
      mw_level_set (level, MW_CELL (self->extents[i].row / size, self->extents[i].col / size),
                    MW_START + i);
  mw_level_set_fixtures (level, gates);
  mw_level_tidy (level);
}

gboolean
mw_own_picture_read (MwReading *reading, GdkPixbuf *pixbuf)
{
  MwRect bounds = { 0, 0, gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  g_autofree guint8 *inks = g_malloc ((gsize) bounds.rows * bounds.cols);
  Picture self = { bounds, inks };
  int size;

  sort_pixels (&self, pixbuf);
  size = 3 * self.counts[OTHER] < 2 * (gint64) bounds.rows * bounds.cols ? find_size (&self) : 0;
  if (size == 0)
    return FALSE;
  reading->level = mw_level_new (bounds.rows / size, bounds.cols / size);
  reading->has_only_stated_markers = TRUE;
  fill_level (&self, size, reading->level);
  if (self.counts[PIECE] > 0)
    mw_reading_note (reading, _ ("the picture shows tunnels, teleporters, arrows, keys or doors, "
                                 "which are not read from it"));
  if (size < MW_SHAPES_FROM && self.counts[ROUTE] > 0)
    mw_reading_note (reading, _ ("treats under the drawn route cannot be seen"));
  return TRUE;
}
