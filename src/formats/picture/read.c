#include "formats/picture/read.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/guesses.h"
#include "formats/picture/colours.h"
#include "formats/picture/lattice.h"
#include "formats/picture/own.h"
#include "formats/picture/wall-tone.h"

/* In pixels of a cell's middle. */
#define SHRUNK_CELL 2

static const char *const tone_names[] = { [MW_LIGHT] = "light",
                                          [MW_DARK] = "dark",
                                          [MW_GREEN] = "green",
                                          [MW_RED] = "red",
                                          [MW_BLUE] = "blue" };

/* Patches about one cell large become marks. Longer ones are a route, and smaller ones noise. */
static int
add_marks (MwTones *tones, const MwLattice *lattice, MwTone tone, MwKind kind, MwSheet *sheet)
{
  const guint8 *end = mw_tones_at (tones, tones->bounds.rows, 0);
  double cell = MAX (lattice->down.pitch, lattice->across.pitch);
  int count = 0;

  for (const guint8 *at = tones->pixels; (at = memchr (at, tone, end - at)) != NULL;) {
    MwRect patch;
    int size = mw_tones_take_patch (tones,
                                    MW_CELL ((int) ((at - tones->pixels) / tones->bounds.cols),
                                             (int) ((at - tones->pixels) % tones->bounds.cols)),
                                    &patch);
    int longer = MAX (patch.rows, patch.cols);

    if (size < 0.05 * cell * cell || longer > 1.7 * cell ||
        longer > 2 * MIN (patch.rows, patch.cols) || 5 * size < 2 * patch.rows * patch.cols)
      continue;
    mw_sheet_row (sheet, mw_axis_locate (&lattice->down, patch.row + patch.rows / 2.0))
        ->cells[mw_axis_locate (&lattice->across, patch.col + patch.cols / 2.0)] =
        mw_sheet_build_in (sheet, tone_names[tone], kind);
    count++;
  }
  return count;
}

static int
count_halftones (const MwTones *tones, MwRect area, MwTone wall)
{
  int count = 0;

  area = mw_rect_intersect (area, tones->bounds);
  for (int y = area.row; y < area.row + area.rows; y++)
    for (int x = area.col; x < area.col + area.cols; x++)
      count += *mw_tones_at (tones, y, x) != wall && mw_grid_get (tones->halftones, MW_CELL (y, x));
  return count;
}

/* Shrinking makes a wall pale, but a large cell that is pale was painted so. */
static gboolean
is_wall (const MwTones *tones, MwRect area, MwTone wall, double needed, gboolean is_small,
         gboolean *is_doubtful)
{
  int count = mw_tones_count (tones, area, wall);

  *is_doubtful = count <= needed && count + count_halftones (tones, area, wall) > 1.5 * needed;
  return count > needed || (*is_doubtful && is_small);
}

static gboolean
sample_cells (MwReading *reading, const MwTones *tones, const MwLattice *lattice, MwTone wall,
              MwSheet *sheet, GError **error)
{
  guint8 symbols[] = { mw_sheet_build_in (sheet, tone_names[!wall], MW_FLOOR),
                       mw_sheet_build_in (sheet, tone_names[wall], MW_WALL) };
  g_autofree MwRect *columns = g_new (MwRect, lattice->across.n_cells);
  g_autofree double *widths = g_new (double, lattice->across.n_cells);
  g_autoptr (MwGrid) doubtful = mw_grid_new (lattice->down.n_cells, lattice->across.n_cells);
  int n_doubtful;

  for (int col = 0; col < lattice->across.n_cells; col++)
    widths[col] = mw_axis_sample (&lattice->across, col, &columns[col].col, &columns[col].cols);
  for (int row = 0; row < lattice->down.n_cells; row++) {
    MwRect area;
    double height = mw_axis_sample (&lattice->down, row, &area.row, &area.rows);

    for (int col = 0; col < lattice->across.n_cells; col++) {
      /* A line that ends on a post may cover only half of it. */
      double needed = lattice->down.line > 0 && row % 2 == 0 && col % 2 == 0 ? 0.2 : 0.45;
      gboolean is_doubtful;

      area.col = columns[col].col;
      area.cols = columns[col].cols;
      mw_sheet_add (sheet,
                    symbols[is_wall (tones, area, wall, needed * height * widths[col],
                                     MIN (height, widths[col]) <= SHRUNK_CELL, &is_doubtful)]);
      if (is_doubtful)
        mw_grid_set (doubtful, MW_CELL (row, col), TRUE);
    }
    mw_sheet_end_row (sheet, 0);
    if (!mw_progress_report (reading->progress, 0.5, error))
      return FALSE;
  }
  n_doubtful = mw_grid_count (doubtful);
  mw_reading_add_guess (reading, doubtful, 0, _ ("the picture has pale cells"));
  if (n_doubtful > 0)
    mw_reading_note (reading,
                     ngettext ("%d cell is so pale that it could be wall or floor",
                               "%d cells are so pale that they could be wall or floor", n_doubtful),
                     n_doubtful);
  return TRUE;
}

gboolean
mw_picture_recognise (const MwReading *reading)
{
  return mw_picture_get_type (reading->source.data) != NULL;
}

gboolean
mw_picture_recognise_by_legend (const MwReading *reading)
{
  return mw_picture_recognise (reading) && mw_colours_are_named (reading);
}

/* The tone that the options call wall, or -1. */
static int
find_named_wall (const MwReadOptions *options)
{
  for (MwTone tone = MW_LIGHT; tone <= MW_DARK; tone++) {
    MwMeaning meaning;

    if ((options->wall_values != NULL &&
         g_strv_contains ((const char *const *) options->wall_values, tone_names[tone])) ||
        (mw_legend_find (options->legend, tone_names[tone], &meaning) && meaning.kind == MW_WALL))
      return tone;
  }
  return -1;
}

static void
note_cell_size (MwReading *reading, int pixels)
{
  mw_reading_note (reading, _ ("read with cells of about %d pixels"), pixels);
}

static gboolean
read_tones (MwReading *reading, MwTones *tones, int named_wall, MwSheet **colours, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  MwLattice lattice;
  MwTone wall = named_wall >= 0 ? (MwTone) named_wall : mw_wall_tone_guess (reading, tones);
  MwRect area;

  sheet->knows_walls = TRUE;
  area = mw_tones_find_extent (tones, wall);
  if (!mw_tones_is_outlined (tones, area, wall, 70))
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
    note_cell_size (reading, (int) (lattice.down.pitch + 0.5));
  if (!sample_cells (reading, tones, &lattice, wall, sheet, error))
    return FALSE;
  add_marks (tones, &lattice, MW_GREEN, MW_START, sheet);
  if (add_marks (tones, &lattice, MW_RED, MW_END, sheet) == 0)
    add_marks (tones, &lattice, MW_BLUE, MW_END, sheet);
  if (*colours != NULL && named_wall < 0 && mw_colours_adopt (reading, *colours, sheet))
    return mw_colours_read (reading, g_steal_pointer (colours), error);
  return mw_meaning_build_level (reading, sheet, error);
}

gboolean
mw_picture_read (MwReading *reading, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = mw_picture_decode (reading, error);
  g_autoptr (MwTones) tones = NULL;
  g_autoptr (MwSheet) colours = NULL;
  int wall = find_named_wall (&reading->settings);

  if (pixbuf == NULL)
    return FALSE;
  colours = mw_colours_split (pixbuf);
  if (colours != NULL && mw_colours_include_walls (reading, colours)) {
    if (gdk_pixbuf_get_width (pixbuf) > colours->cols)
      note_cell_size (reading, gdk_pixbuf_get_width (pixbuf) / colours->cols);
    mw_colours_crop (reading, colours);
    return mw_colours_read (reading, g_steal_pointer (&colours), error);
  }
  if (wall < 0 && (reading->options.wall_values != NULL ||
                   mw_legend_has (reading->options.legend, (MwMeaning){ MW_WALL })))
    return mw_colours_refuse_walls (reading, colours, error);
  if (wall != MW_LIGHT && mw_own_picture_read (reading, pixbuf))
    return TRUE;
  tones = mw_tones_new (pixbuf);
  g_clear_object (&pixbuf);
  return read_tones (reading, tones, wall, &colours, error);
}
