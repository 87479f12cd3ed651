#include "formats/picture/read.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/picture/lattice.h"

static const char *const tone_names[] = { [MW_LIGHT] = "light",
                                          [MW_DARK] = "dark",
                                          [MW_GREEN] = "green",
                                          [MW_RED] = "red",
                                          [MW_BLUE] = "blue" };

static MwRect
find_extent (const MwTones *tones, MwTone tone)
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

/* Whether the rim of @area, give or take a pixel of blur, is mostly of that tone. */
static gboolean
is_outlined (const MwTones *tones, MwRect area, MwTone tone, int percent)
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

/* A dark border around a light ring of corridor looks the same, but is no wider than the ring. */
static gboolean
is_light_on_dark (const MwTones *tones)
{
  MwRect light = find_extent (tones, MW_LIGHT);
  int margin = MIN (MIN (light.row, light.col), MIN (tones->bounds.rows - light.row - light.rows,
                                                     tones->bounds.cols - light.col - light.cols));
  int thickness = 1;

  if (margin < 2 || !is_outlined (tones, light, MW_LIGHT, 80))
    return FALSE;
  for (MwRect band = { light.row + 1, light.col, 1, light.cols };
       thickness < margin && 3 * mw_tones_count (tones, band, MW_LIGHT) > 2 * light.cols;
       band.row++)
    thickness++;
  return 2 * margin >= 3 * thickness || margin > thickness + 2;
}

static MwTone
choose_wall (MwReading *reading, const MwTones *tones)
{
  gpointer kind;

  for (MwTone tone = MW_LIGHT; tone <= MW_DARK; tone++)
    if ((reading->options.wall_values != NULL &&
         g_strv_contains ((const char *const *) reading->options.wall_values, tone_names[tone])) ||
        (g_hash_table_lookup_extended (reading->options.meanings, tone_names[tone], NULL, &kind) &&
         GPOINTER_TO_INT (kind) == MW_WALL))
      return tone;
  if (!is_light_on_dark (tones))
    return MW_DARK;
  mw_reading_note (reading,
                   _ ("light was read as wall, since it outlines the maze on a dark margin"));
  return MW_LIGHT;
}

/* Wipes out one patch of a tone. Returns its size in pixels, and sets its bounds. */
static int
take_patch (MwTones *tones, MwCell seed, MwRect *bounds)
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

/* Patches about one cell large become marks. Longer ones are a route, and smaller ones noise. */
static int
add_marks (MwTones *tones, const MwLattice *lattice, MwTone tone, MwKind kind, MwSheet *sheet)
{
  const guint8 *end = mw_tones_at (tones, tones->bounds.rows, 0);
  double cell = MAX (lattice->down.pitch, lattice->across.pitch);
  int count = 0;

  for (const guint8 *at = tones->pixels; (at = memchr (at, tone, end - at)) != NULL;) {
    MwRect patch;
    int size = take_patch (tones,
                           MW_CELL ((int) ((at - tones->pixels) / tones->bounds.cols),
                                    (int) ((at - tones->pixels) % tones->bounds.cols)),
                           &patch);
    int longer = MAX (patch.rows, patch.cols);

    if (size < 0.05 * cell * cell || longer > 1.7 * cell ||
        longer > 2 * MIN (patch.rows, patch.cols) || 5 * size < 2 * patch.rows * patch.cols)
      continue;
    mw_sheet_row (sheet, mw_axis_locate (&lattice->down, patch.row + patch.rows / 2.0))
        ->cells[mw_axis_locate (&lattice->across, patch.col + patch.cols / 2.0)] =
        mw_sheet_define (sheet, tone_names[tone], kind);
    count++;
  }
  return count;
}

static gboolean
sample_cells (MwReading *reading, const MwTones *tones, const MwLattice *lattice, MwTone wall,
              MwSheet *sheet, GError **error)
{
  guint8 symbols[] = { mw_sheet_define (sheet, tone_names[!wall], MW_FLOOR),
                       mw_sheet_define (sheet, tone_names[wall], MW_WALL) };
  g_autofree MwRect *columns = g_new (MwRect, lattice->across.n_cells);
  g_autofree double *widths = g_new (double, lattice->across.n_cells);

  for (int col = 0; col < lattice->across.n_cells; col++)
    widths[col] = mw_axis_sample (&lattice->across, col, &columns[col].col, &columns[col].cols);
  for (int row = 0; row < lattice->down.n_cells; row++) {
    MwRect area;
    double height = mw_axis_sample (&lattice->down, row, &area.row, &area.rows);

    for (int col = 0; col < lattice->across.n_cells; col++) {
      /* A line that ends on a post may cover only half of it. */
      double needed = lattice->down.line > 0 && row % 2 == 0 && col % 2 == 0 ? 0.2 : 0.45;

      area.col = columns[col].col;
      area.cols = columns[col].cols;
      mw_sheet_add (sheet,
                    symbols[mw_tones_count (tones, area, wall) > needed * height * widths[col]]);
    }
    mw_sheet_end_row (sheet, 0);
    if (!mw_progress_report (reading->progress, 0.5, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
mw_picture_recognise (const MwReading *reading)
{
  return mw_tones_get_type (reading->source.data) != NULL;
}

gboolean
mw_picture_read (MwReading *reading, GError **error)
{
  g_autoptr (MwTones) tones = mw_tones_decode (reading, error);
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  MwLattice lattice;
  MwTone wall;
  MwRect area;

  if (tones == NULL)
    return FALSE;
  if (reading->options.wall_values != NULL &&
      !g_strv_contains ((const char *const *) reading->options.wall_values, "dark") &&
      !g_strv_contains ((const char *const *) reading->options.wall_values, "light"))
    return mw_reading_fail (reading, 0, error,
                            _ ("for a picture, give --wall dark or --wall light"));
  wall = choose_wall (reading, tones);
  area = find_extent (tones, wall);
  if (!is_outlined (tones, area, wall, 70))
    area = tones->bounds;
  if (area.rows < tones->bounds.rows || area.cols < tones->bounds.cols)
    mw_reading_note (reading, _ ("the margin outside the outer wall was cropped"));
  lattice = mw_lattice_find (tones, area, wall);
  if (!lattice.is_regular)
    mw_reading_note (reading, _ ("no regular grid was found, so every pixel became a cell"));
  else if (lattice.down.line > 0)
    mw_reading_note (reading, _ ("read as %d by %d rooms between thin walls"),
                     lattice.down.n_cells / 2, lattice.across.n_cells / 2);
  else if (lattice.down.pitch > 1)
    mw_reading_note (reading, _ ("read with cells of about %d pixels"),
                     (int) (lattice.down.pitch + 0.5));
  if (!sample_cells (reading, tones, &lattice, wall, sheet, error))
    return FALSE;
  add_marks (tones, &lattice, MW_GREEN, MW_START, sheet);
  if (add_marks (tones, &lattice, MW_RED, MW_END, sheet) == 0)
    add_marks (tones, &lattice, MW_BLUE, MW_END, sheet);
  return mw_meaning_build_level (reading, sheet, error);
}
